import { calculationsIn, isAdditive, isSimple, tableCellOf, valueOf } from '../sums/expression';
import type { Calculation } from '../sums/expression';
import { difference, division, either, product, range, sum, where, type Form } from '../sums/form';
import { borrowing, carrying, termFirst, termLast } from '../levels/rungs';
import { sums } from './sources';
import type { ExerciseSource } from './topic';

// The steps whose sums are drawn from forms, as a level's are. Each also says which sums it covers. A sum that is
// answered in a level's game counts towards the first step that covers it, in each topic.

const ONES = range(3, 9);
const TEEN = range(13, 19);
const TWO_DIGITS = range(23, 98);
const THREE_DIGITS = range(123, 987);
const FOUR_DIGITS = range(1234, 9876);

const step = (form: Form<Calculation>, covers: (sum: Calculation) => boolean): ExerciseSource => ({
  ...sums(form),
  covers,
});

const upTo = (most: number, form: Form<Calculation>): Form<Calculation> =>
  where(form, (left, right) => left + right <= most);

/** Covers an addition or subtraction whose largest number is in a range, and whose smaller operand is below a limit. */
const additive =
  (above: number, most: number, smallerBelow = Infinity) =>
  (sum: Calculation): boolean => {
    if (!isSimple(sum) || !isAdditive(sum)) return false;
    const largest = Math.max(sum.left, sum.right, valueOf(sum));
    return largest > above && largest <= most && Math.min(sum.left, sum.right) < smallerBelow;
  };

/** Covers a product or division beyond the times tables. A division is judged by the product that it undoes. */
const beyondTables =
  (operation: 'multiply' | 'divide', largerBelow: number, smallerBelow: number) =>
  (sum: Calculation): boolean => {
    if (!isSimple(sum) || sum.operation !== operation || tableCellOf(sum)) return false;
    const factors = [operation === 'multiply' ? sum.left : valueOf(sum), sum.right];
    return Math.max(...factors) < largerBelow && Math.min(...factors) < smallerBelow;
  };

const longer =
  (mostParts: number, largestNumber = Infinity) =>
  (sum: Calculation): boolean => {
    const parts = calculationsIn(sum);
    return (
      parts.length > 1 && parts.length <= mostParts && parts.every((part) => valueOf(part) <= largestNumber)
    );
  };

export const LONG_SUMS = {
  acrossTens: step(either(carrying(range(23, 89), ONES), borrowing(TWO_DIGITS, ONES)), additive(20, 100, 10)),
  twoDigits: step(
    either(upTo(100, carrying(range(14, 69), range(14, 49))), borrowing(range(51, 97), range(13, 39))),
    additive(20, 100),
  ),
  pastHundred: step(
    either(
      where(sum(range(56, 99), range(23, 99)), (left, right) => left + right > 100),
      difference(range(101, 159), range(43, 98)),
    ),
    additive(100, 200, 100),
  ),
  hundredsAndTens: step(
    either(carrying(range(123, 879), TWO_DIGITS), borrowing(THREE_DIGITS, TWO_DIGITS)),
    additive(100, 1000, 100),
  ),
  threeDigits: step(
    either(
      upTo(1000, carrying(range(123, 689), range(123, 489))),
      borrowing(range(512, 987), range(123, 389)),
    ),
    additive(100, 1000),
  ),
  pastThousand: step(
    where(carrying(range(456, 987), range(345, 987)), (left, right) => left + right > 1000),
    additive(1000, 2000, 1000),
  ),
  addingThousands: step(
    carrying(FOUR_DIGITS, FOUR_DIGITS),
    (sum) => sum.operation === 'add' && additive(1000, Infinity)(sum),
  ),
  takingThousands: step(borrowing(range(5123, 9876), range(1234, 4876)), additive(1000, Infinity)),

  twoDigitsByOne: step(product(range(13, 98), ONES), beyondTables('multiply', 100, 10)),
  threeDigitsByOne: step(product(THREE_DIGITS, ONES), beyondTables('multiply', Infinity, 10)),
  byTwoDigits: step(product(TWO_DIGITS, range(13, 59)), beyondTables('multiply', Infinity, Infinity)),
  twoDigitQuotients: step(division(range(13, 59), range(3, 6)), beyondTables('divide', 100, 10)),
  threeDigitQuotients: step(division(range(112, 489), ONES), beyondTables('divide', Infinity, 10)),
  overTwoDigits: step(division(range(13, 59), range(13, 29)), beyondTables('divide', Infinity, Infinity)),

  twoOperations: step(
    either(termFirst(sum, range(2, 9), ONES, ONES), termLast(difference, ONES, range(6, 12), range(2, 9))),
    longer(2, 170),
  ),
  largerOperations: step(
    either(termFirst(sum, range(13, 49), TEEN, ONES), sum(division(range(4, 12), ONES), TWO_DIGITS)),
    longer(2),
  ),
  threeOperations: step(
    either(
      difference(termFirst(sum, TEEN, ONES, ONES), range(2, 19)),
      sum(product(ONES, ONES), product(ONES, ONES)),
      product(sum(ONES, ONES), difference(range(8, 15), range(2, 7))),
    ),
    longer(Infinity),
  ),
} satisfies Record<string, ExerciseSource>;
