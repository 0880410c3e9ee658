import { equationOf, keyOf, minus, over, plus, textOf, times, valueOf } from '../sums/expression';
import type { Calculation, SimpleCalculation } from '../sums/expression';
import { jumping } from '../workings/jumps';
import { formatNumber, span } from '../numbers';
import { phrase } from '../phrase';
import { worked, type Working } from '../workings/working';
import { forPairs } from './sources';
import type { Exercise } from './topic';

const signed = (sizes: readonly number[]): number[] => sizes.flatMap((size) => [size, -size]);

const exerciseOf = (sum: Calculation, mistakes: number[], working: () => Working): Exercise => ({
  text: textOf(sum),
  key: keyOf(sum),
  answer: formatNumber(valueOf(sum)),
  mistakes: mistakes.map(formatNumber),
  working,
});

/** A working that moves along the number line, with a stop at zero if zero is on the way. */
function moving(start: number, by: number): Working {
  const method = phrase(by > 0 ? 'goRight' : 'goLeft', { start, amount: Math.abs(by) });
  if (start * (start + by) >= 0) return jumping(method, start, [by]);
  const { lines, diagram } = jumping(method, start, [-start, start + by]);
  const split = phrase('throughZero', { first: Math.abs(start), second: Math.abs(start + by) });
  return worked(method, [split, ...lines], diagram);
}

/** The mistakes lose the sign, go the wrong way, or both. */
function mistakesMoving(start: number, by: number): number[] {
  const [answer, wrongWay] = [start + by, start - by];
  return [-answer, wrongWay, -wrongWay];
}

const move = (start: number, by: number): Calculation => (by > 0 ? plus(start, by) : minus(start, -by));

export const throughZero = (): Exercise[] =>
  forPairs(signed(span(1, 9)), signed(span(2, 9)), (start, by) =>
    Math.min(start, start + by) < 0 && start + by !== 0
      ? exerciseOf(move(start, by), mistakesMoving(start, by), () => moving(start, by))
      : null,
  );

export const negativeTerms = (): Exercise[] =>
  forPairs(signed(span(1, 12)), signed(span(2, 9)), (start, by) => {
    if (Math.abs(start) === Math.abs(by)) return null;
    const sum = by > 0 ? minus(start, -by) : plus(start, by);
    return exerciseOf(sum, mistakesMoving(start, by), () => {
      const { method, lines, diagram } = moving(start, by);
      const rewritten = `${textOf(sum)} = ${textOf(move(start, by))}`;
      return worked(
        phrase(by > 0 ? 'takeNegative' : 'addNegative'),
        [rewritten, method, ...lines.filter((line) => typeof line === 'string')],
        diagram,
      );
    });
  });

function signRule(sum: SimpleCalculation): Working {
  const sizes = { ...sum, left: Math.abs(sum.left), right: Math.abs(sum.right) };
  const rule = phrase(sum.left * sum.right > 0 ? 'sameSigns' : 'differentSigns');
  return worked(phrase('signLast'), [equationOf(sizes), rule, equationOf(sum)]);
}

/** The mistakes get the sign wrong, take the table's next row, or both. */
export const negativeProducts = (): Exercise[] =>
  forPairs(signed(span(2, 9)), signed(span(2, 9)), (left, right) =>
    [times(left, right), over(left * right, right)].flatMap(({ operation, ...operands }) => {
      const sum = { operation, left: valueOf(operands.left), right: valueOf(operands.right) };
      if (sum.left > 0 && sum.right > 0) return [];
      const [answer, row] = [valueOf(sum), operation === 'multiply' ? right : 1];
      return exerciseOf(sum, [-answer, ...signed([answer + row, answer - row])], () => signRule(sum));
    }),
  );
