// Says whether a topic is getting better. Teams score above pupils, and Practice keeps everyone near four in five, so a
// change of source could pass for progress. The earlier and the later weeks are therefore compared within one source.
import type { Trend } from '../../contract/class-report';
import { percentRight } from '../../engine/learning/bands';
import { totalOf, type Tally } from '../../engine/learning/history';
import { message } from '../../messages/message';
import type { WeekResult } from '../storage/sql/class-results';

/** Nothing is concluded from fewer answers than this. */
export const FEWEST_ANSWERS = 10;
/** With fewer answers than this on each side, a small difference does not show that nothing has changed. */
const FEWEST_FOR_STEADY = 20;
const LEAST_CHANGE = 0.1;
/** Luck alone gives a difference of this many standard errors, up or down, about one time in ten. */
const BEYOND_LUCK = 1.645;

const shareOf = ({ right, asked }: Tally): number => right / asked;

/** The first half of the weeks and the last half. The middle week of an odd number is in neither. */
function halvesOf(results: readonly WeekResult[]): [Tally, Tally] {
  const weeks = [...new Set(results.map(({ week }) => week))].sort();
  const half = Math.floor(weeks.length / 2);
  const during = (some: string[]): WeekResult[] => results.filter(({ week }) => some.includes(week));
  const [before, after] = [during(weeks.slice(0, half)), during(weeks.slice(weeks.length - half))];
  // A subject that is in only one half is left out, or moving on to a harder topic would look like slipping.
  const alsoIn = (other: WeekResult[]) => (result: WeekResult) =>
    other.some(({ subject }) => subject === result.subject);
  return [totalOf(before.filter(alsoIn(after))), totalOf(after.filter(alsoIn(before)))];
}

function kindOf(before: Tally, after: Tally): Trend['kind'] {
  const change = shareOf(after) - shareOf(before);
  // The change is rounded, so that 70% to 80% is not taken for a hair under ten points.
  if (Math.abs(Number(change.toFixed(6))) < LEAST_CHANGE)
    return Math.min(before.asked, after.asked) >= FEWEST_FOR_STEADY ? 'steady' : 'unclear';
  const overall = shareOf(totalOf([before, after]));
  const standardError = Math.sqrt(overall * (1 - overall) * (1 / before.asked + 1 / after.asked));
  if (Math.abs(change) < BEYOND_LUCK * standardError) return 'unclear';
  return change > 0 ? 'better' : 'worse';
}

/** `results` are those of one subject, or of all together. The first source that has enough answers on both sides decides. */
export function trendOf(results: readonly WeekResult[]): Trend {
  for (const source of ['shows', 'teams', 'practice'] as const) {
    const [before, after] = halvesOf(results.filter((result) => result.source === source));
    if (Math.min(before.asked, after.asked) < FEWEST_ANSWERS) continue;
    const figures = { before: percentRight(before), after: percentRight(after) };
    return { kind: kindOf(before, after), detail: message(`classReport.change.${source}`, figures) };
  }
  return { kind: 'unclear', detail: message('classReport.change.none', { fewest: FEWEST_ANSWERS }) };
}
