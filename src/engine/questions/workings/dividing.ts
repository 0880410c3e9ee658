import { isRound, span, unitOf } from '../numbers';
import { phrase } from '../phrase';
import { counting, equalGroups, groupsOf, numberLine, worked, type Working } from './working';
import { equationOf, over, times } from '../sums/expression';
import { LAST_TABLE } from '../syllabus';
import { groupsLine } from './multiplying';
import { shifting } from './powers-of-ten';
import { columnDivision } from './written-methods';

/** Children can count in twos, fives and tens before they know any table. */
const COUNTED_IN = [2, 5, 10];
/** A child can count this many groups of any size. */
const FEW = 5;

/** Counts the groups in a dividend, starting from zero or from a known five or ten groups. */
function fromTheTables(dividend: number, size: number): Working {
  const quotient = dividend / size;
  const method = phrase('howMany', { groups: phrase(`groupName.${size}`), total: dividend });
  const thatIs = phrase('thatIs', { groups: groupsOf(quotient, size) });
  if (quotient <= FEW || quotient === 10 || COUNTED_IN.includes(size)) {
    return worked(method, [counting(span(size, dividend, size)), thatIs], equalGroups(quotient, size));
  }
  if (quotient === 9) {
    const oneLess = phrase('oneGroupLess', { total: dividend, less: groupsOf(1, size), count: quotient });
    return worked(method, [groupsLine(10, size), oneLess], numberLine(0, 10 * size, dividend));
  }
  const known = quotient < 10 ? FEW : 10;
  const further = span((known + 1) * size, dividend, size);
  const countOn = phrase('countMore', { more: groupsOf(further.length, size), list: further.join(', ') });
  return worked(method, [groupsLine(known, size), countOn, thatIs], numberLine(0, known * size, ...further));
}

/** 720 ÷ 30 is 72 ÷ 3. */
function byRound(dividend: number, divisor: number): Working {
  const unit = unitOf(divisor);
  if (unit === divisor) return shifting(String(dividend), -Math.log10(unit), String(dividend / unit));
  const simpler = over(dividend / unit, divisor / unit);
  const { diagram } = dividing(dividend / unit, divisor / unit);
  return worked(
    phrase('divideInTurn', { unit, divisor: divisor / unit }),
    [equationOf(over(dividend, unit)), equationOf(simpler)],
    diagram,
  );
}

export function dividing(dividend: number, divisor: number): Working {
  const [quotient, division] = [dividend / divisor, over(dividend, divisor)];
  if (divisor === 1) return worked(phrase('overOne'), [equationOf(division)]);
  if (quotient <= LAST_TABLE && divisor <= LAST_TABLE) return fromTheTables(dividend, divisor);
  if (isRound(divisor)) return byRound(dividend, divisor);
  const unit = unitOf(quotient);
  if (!isRound(quotient) || quotient === unit) return columnDivision(dividend, divisor);
  return worked(phrase('useDivision', { dividend: dividend / unit, divisor, unit }), [
    equationOf(over(dividend / unit, divisor)),
    equationOf(division, times(quotient / unit, unit)),
  ]);
}
