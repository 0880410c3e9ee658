import type { RandomStream } from '../random-stream';
import {
  isAdditive,
  isSimple,
  isStep,
  plus,
  swapped,
  tableCellOf,
  times,
  valueOf,
  type Expression,
  type SimpleStep,
  type Step,
} from './expression';

/** Turns a question into the one whose right answer is what that slip would give. */
type Slip = (question: Step) => Step;
type Pair = readonly [Slip, Slip];
type Side = 'left' | 'right';
type Fits = (question: Step) => boolean;

const SIDES = ['left', 'right'] as const;

const signed = (size: number, stream: RandomStream): number => (stream.below(2) ? size : -size);

const changed =
  (side: Side, change: (operand: Expression) => Expression): Slip =>
  ({ operation, left, right }) =>
    side === 'left' ? { operation, left: change(left), right } : { operation, left, right: change(right) };

const within = (side: Side, slip: Slip): Slip => changed(side, (part) => (isStep(part) ? slip(part) : part));

/** In a sum, a miscount or a lost carry; in a product, the next row of the table. */
const moved = (side: Side, by: number): Slip => changed(side, (operand) => valueOf(operand) + by);

const quotientMoved =
  (by: number): Slip =>
  (question) =>
    moved('left', by * valueOf(question.right))(question);

/** A zero too many or too few. */
const placeValue = (value: number): Slip =>
  changed('left', (operand) => (value % 100 === 0 ? valueOf(operand) / 10 : valueOf(operand) * 10));

/** A carry lost or added in a product. Only other factors, if there are any, give that answer. */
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

/** The order of operations: `a + b × c` for `(a + b) × c`, and the reverse. */
const regrouped: Slip = ({ operation, left, right }) => {
  if (isStep(right)) return { ...right, left: { operation, left, right: right.left } };
  if (!isStep(left)) return { operation, left, right };
  if (!isSimple(left)) return { operation, left: regrouped(left), right };
  return { ...left, right: { operation, left: left.right, right } };
};

/** A subtraction done the wrong way round. */
const wrongSign: Slip = (question) =>
  question.operation === 'subtract'
    ? swapped(question)
    : within('left', wrongSign)(within('right', wrongSign)(question));

/** Two errors that suit an answer of this size, so that the four choices stay close together. */
function errorsFor(size: number, stream: RandomStream): [number, number] {
  const small = stream.pick([1, 1, 2]);
  const [first, second] =
    size < 20
      ? [1, 2]
      : size < 200
        ? [small, 10]
        : size < 2000
          ? [10, 100]
          : [small * 10, stream.pick([100, 1000])];
  return [signed(first, stream), signed(second, stream)];
}

/** In the 11 and 12 times tables, a longer stride can step over the easy × 10. */
const strideFor = (table: number, stream: RandomStream): number => (table > 10 ? stream.between(2, 3) : 2);

function productSlips(question: SimpleStep, stream: RandomStream, fits: Fits): Pair {
  const { left, right } = question;
  const row = (side: Side, by = 1): Slip => moved(side, signed(by, stream));
  if (tableCellOf(question)) {
    const side = stream.pick(SIDES);
    return stream.below(2)
      ? [row('left'), row('right')]
      : [row(side), row(side, strideFor(Math.max(left, right), stream))];
  }
  if (left % 10 === 0) return [row('right'), placeValue(left)];
  // Few carry slips land on another product of the same form, so they are tried far more often.
  const rows = right < 100 ? 1 : 10;
  if (stream.below(right < 10 ? 8 : 40) === 0) return [row('left', rows), row('right', rows)];
  const carry = Math.floor(((left % 10) * (right % 10)) / 10);
  const other = signed(stream.pick(left * right < 1000 ? [10] : [10, 100, 100]), stream);
  const largest = Number('9'.repeat(String(left).length));
  return [miscarried(-10 * (carry || 2), largest, fits), miscarried(other, largest, fits)];
}

/** A small error in any one number of a longer question. */
function slipInside(question: Step, stream: RandomStream): Slip {
  if (question.operation === 'divide') return quotientMoved(signed(1, stream));
  const side = stream.pick(SIDES);
  const part = question[side];
  if (isStep(part)) return within(side, slipInside(part, stream));
  return moved(side, signed(part < (isAdditive(question) ? 20 : 50) ? 1 : 10, stream));
}

function slipsFor(question: Step, stream: RandomStream, fits: Fits): Pair {
  const value = valueOf(question);
  if (isSimple(question) && question.operation === 'multiply') return productSlips(question, stream, fits);
  const [first, second] = errorsFor(Math.abs(value), stream);
  if (question.operation === 'divide') {
    if (tableCellOf(question)) {
      const stride = strideFor(valueOf(question.right), stream);
      return [quotientMoved(first), quotientMoved(signed(stride, stream))];
    }
    return value > 10 && value % 10 === 0
      ? [quotientMoved(signed(value % 100 === 0 ? 100 : 10, stream)), placeValue(value)]
      : [quotientMoved(first), quotientMoved(second)];
  }
  const maySwap = value < 0 && fits(wrongSign(question));
  if (isSimple(question)) {
    const slip = moved(stream.pick(SIDES), first);
    return [slip, maySwap ? wrongSign : moved(stream.pick(SIDES), second)];
  }
  const slip = slipInside(question, stream);
  const hasLoneNumber = !isStep(question.left) || !isStep(question.right);
  if (hasLoneNumber && fits(regrouped(question))) return [slip, regrouped];
  if (maySwap) return [slip, wrongSign];
  return isAdditive(question) && !isStep(question.right)
    ? [moved('right', first), moved('right', second)]
    : [slip, slipInside(question, stream)];
}

/** The question, then what it becomes after one slip, after another, and after both. */
export function withSlips(question: Step, stream: RandomStream, fits: Fits): Step[] {
  const [first, second] = slipsFor(question, stream, fits);
  const slipped = first(question);
  return [question, slipped, second(question), second(slipped)];
}
