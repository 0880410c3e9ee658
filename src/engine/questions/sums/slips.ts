// A slip is a mistake that a child makes in a sum, such as losing a carry. Each slip is written as a change to the sum,
// so that the changed sum's right answer is the child's wrong answer. Those answers become the wrong choices.

import type { RandomStream } from '../../random-stream';
import {
  isAdditive,
  isSimple,
  isCalculation,
  plus,
  swapped,
  tableCellOf,
  times,
  valueOf,
  type Expression,
  type SimpleCalculation,
  type Calculation,
} from './expression';

/** Turns a question into another question, whose right answer is what the slip would give. */
type Slip = (question: Calculation) => Calculation;
type Pair = readonly [Slip, Slip];
type Side = 'left' | 'right';
type Fits = (question: Calculation) => boolean;

const SIDES = ['left', 'right'] as const;

/** A count is out by one twice as often as by two. */
const MISCOUNTS = [1, 1, 2];
/** Few carry slips land on another product of the same form, so a wrong row is tried only once in this many. */
const WRONG_ROW_ODDS = { byOneDigit: 8, byMore: 40 };
/** Inside a longer question, a number from here up is out by ten rather than by one. */
const OUT_BY_TEN_FROM = { inSum: 20, inProduct: 50 };

const signed = (size: number, stream: RandomStream): number => (stream.below(2) ? size : -size);

const changed =
  (side: Side, change: (operand: Expression) => Expression): Slip =>
  ({ operation, left, right }) =>
    side === 'left' ? { operation, left: change(left), right } : { operation, left, right: change(right) };

const within = (side: Side, slip: Slip): Slip =>
  changed(side, (part) => (isCalculation(part) ? slip(part) : part));

/**
 * Changes one operand. In an addition, this models a miscount or a lost carry. In a product, it models a wrong row of
 * the times table.
 */
const moved = (side: Side, by: number): Slip => changed(side, (operand) => valueOf(operand) + by);

const quotientMoved =
  (by: number): Slip =>
  (question) =>
    moved('left', by * valueOf(question.right))(question);

/** Models writing one zero too many or too few. */
const placeValue = (value: number): Slip =>
  changed('left', (operand) => (value % 100 === 0 ? valueOf(operand) / 10 : valueOf(operand) * 10));

/**
 * Models a carry that is lost or added in a product. It looks for two other factors that give that wrong answer, and
 * otherwise adds the error to the question.
 */
const miscarried =
  (by: number, largest: number, fits: Fits): Slip =>
  (question) => {
    const target = valueOf(question) + by;
    for (let factor = Math.floor(Math.sqrt(target)); factor > 1 && factor * largest >= target; factor--) {
      if (target % factor === 0 && fits(times(target / factor, factor)))
        return times(target / factor, factor);
    }
    return plus(question, by);
  };

/** Models a wrong order of operations: `a + b × c` for `(a + b) × c`, and the reverse. */
const regrouped: Slip = ({ operation, left, right }) => {
  if (isCalculation(right)) return { ...right, left: { operation, left, right: right.left } };
  if (!isCalculation(left)) return { operation, left, right };
  if (!isSimple(left)) return { operation, left: regrouped(left), right };
  return { ...left, right: { operation, left: left.right, right } };
};

/** Models a subtraction that is done the wrong way round. */
const wrongSign: Slip = (question) =>
  question.operation === 'subtract'
    ? swapped(question)
    : within('left', wrongSign)(within('right', wrongSign)(question));

/** The sizes of two errors that suit an answer of this size, so that the four choices stay close together. */
function errorSizesFor(answer: number, stream: RandomStream): [number, number] {
  const miscount = stream.pick(MISCOUNTS);
  if (answer < 20) return [1, 2];
  if (answer < 200) return [miscount, 10];
  if (answer < 2000) return [10, 100];
  return [miscount * 10, stream.pick([100, 1000])];
}

/** In the 11 and 12 times tables, a longer stride can step over the easy × 10. */
const strideFor = (table: number, stream: RandomStream): number => (table > 10 ? stream.between(2, 3) : 2);

const wrongRow = (side: Side, rows: number, stream: RandomStream): Slip => moved(side, signed(rows, stream));

/** Two slips in a times table: the next row and the next column, or else two other rows of one table. */
function tableSlips({ left, right }: SimpleCalculation, stream: RandomStream): Pair {
  const side = stream.pick(SIDES);
  if (stream.below(2)) return [wrongRow('left', 1, stream), wrongRow('right', 1, stream)];
  return [wrongRow(side, 1, stream), wrongRow(side, strideFor(Math.max(left, right), stream), stream)];
}

/** Two slips in a long product: the carry from the ones is lost, and another carry is lost or added further up. */
function carrySlips({ left, right }: SimpleCalculation, stream: RandomStream, fits: Fits): Pair {
  const carryFromOnes = Math.floor(((left % 10) * (right % 10)) / 10);
  // If the ones carry nothing, there is no carry to lose, so the answer is 20 too small instead.
  const lostCarry = -10 * (carryFromOnes || 2);
  const otherCarry = signed(stream.pick(left * right < 1000 ? [10] : [10, 100, 100]), stream);
  const largestFactor = 10 ** String(left).length - 1;
  return [miscarried(lostCarry, largestFactor, fits), miscarried(otherCarry, largestFactor, fits)];
}

function productSlips(question: SimpleCalculation, stream: RandomStream, fits: Fits): Pair {
  const { left, right } = question;
  if (tableCellOf(question)) return tableSlips(question, stream);
  if (left % 10 === 0) return [wrongRow('right', 1, stream), placeValue(left)];
  const odds = right < 10 ? WRONG_ROW_ODDS.byOneDigit : WRONG_ROW_ODDS.byMore;
  if (stream.below(odds) > 0) return carrySlips(question, stream, fits);
  const rows = right < 100 ? 1 : 10;
  return [wrongRow('left', rows, stream), wrongRow('right', rows, stream)];
}

/** Two amounts by which the answer is out, up or down. */
type Errors = readonly [number, number];

function divisionSlips(question: Calculation, [first, second]: Errors, stream: RandomStream): Pair {
  if (tableCellOf(question)) {
    const stride = strideFor(valueOf(question.right), stream);
    return [quotientMoved(first), quotientMoved(signed(stride, stream))];
  }
  const quotient = valueOf(question);
  const isRound = quotient > 10 && quotient % 10 === 0;
  if (!isRound) return [quotientMoved(first), quotientMoved(second)];
  return [quotientMoved(signed(quotient % 100 === 0 ? 100 : 10, stream)), placeValue(quotient)];
}

const mayBeSwapped = (question: Calculation, fits: Fits): boolean =>
  valueOf(question) < 0 && fits(wrongSign(question));

function sumSlips(question: Calculation, [first, second]: Errors, stream: RandomStream, fits: Fits): Pair {
  const miscount = moved(stream.pick(SIDES), first);
  return [miscount, mayBeSwapped(question, fits) ? wrongSign : moved(stream.pick(SIDES), second)];
}

/** A small error in any one number of a longer question. */
function slipInside(question: Calculation, stream: RandomStream): Slip {
  if (question.operation === 'divide') return quotientMoved(signed(1, stream));
  const side = stream.pick(SIDES);
  const part = question[side];
  if (isCalculation(part)) return within(side, slipInside(part, stream));
  const outByTenFrom = isAdditive(question) ? OUT_BY_TEN_FROM.inSum : OUT_BY_TEN_FROM.inProduct;
  return moved(side, signed(part < outByTenFrom ? 1 : 10, stream));
}

function longerSlips(question: Calculation, [first, second]: Errors, stream: RandomStream, fits: Fits): Pair {
  const inside = slipInside(question, stream);
  const hasLoneNumber = !isCalculation(question.left) || !isCalculation(question.right);
  if (hasLoneNumber && fits(regrouped(question))) return [inside, regrouped];
  if (mayBeSwapped(question, fits)) return [inside, wrongSign];
  const endsInPlainTerm = isAdditive(question) && !isCalculation(question.right);
  return endsInPlainTerm
    ? [moved('right', first), moved('right', second)]
    : [inside, slipInside(question, stream)];
}

/** Some of the random numbers drawn here are not used. Keep drawing them, or a seed would give a different game. */
function slipsFor(question: Calculation, stream: RandomStream, fits: Fits): Pair {
  if (isSimple(question) && question.operation === 'multiply') return productSlips(question, stream, fits);
  const [first, second] = errorSizesFor(Math.abs(valueOf(question)), stream);
  const errors = [signed(first, stream), signed(second, stream)] as const;
  if (question.operation === 'divide') return divisionSlips(question, errors, stream);
  return (isSimple(question) ? sumSlips : longerSlips)(question, errors, stream, fits);
}

/** Returns four sums: the question, and what it becomes after one slip, after another, and after both. */
export function withSlips(question: Calculation, stream: RandomStream, fits: Fits): Calculation[] {
  const [first, second] = slipsFor(question, stream, fits);
  const slipped = first(question);
  return [question, slipped, second(question), second(slipped)];
}
