// Says which pupils need help, from each one's latest answers of their own. A topic that is hard for the whole class calls
// for a lesson, so a pupil is named only for falling behind the others.
import type { PupilLine } from '../../contract/class-report';
import { BANDS, percentRight } from '../../engine/learning/bands';
import { totalOf, type Tally } from '../../engine/learning/history';
import type { Subject } from '../../engine/learning/subjects';
import { present } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import type { Sheet } from '../storage/sql/counted-shows';
import { isWeak, named, needIn, squareOf } from './period';
import { FEWEST_ANSWERS } from './trend';

/** A pupil under this percentage needs help, however the class does. */
const LOW = 50;
/** A pupil under the lowest band needs help if they are this many points below the class. */
const POINTS_BEHIND = 10;
/** One weak topic is noticed only from this many answers on it. */
export const FEWEST_ON_A_TOPIC = 5;
/** Bad luck gives someone in most classes three misses in five, so it takes more to single a pupil out. */
const FEWEST_MISSES = 4;
export const MOST_WEAK_TOPICS = 3;
const STANDINGS: readonly PupilLine['standing'][] = ['behind', 'topic', 'keeping-up', 'early', 'none'];

export interface PupilAnswers extends Pick<PupilLine, 'id' | 'name' | 'badge'> {
  tallies: (Tally & { subject: Subject })[];
}

/** The subjects that a pupil is weak in, the weakest first. */
export const weakAmong = (tallies: PupilAnswers['tallies']): PupilAnswers['tallies'] =>
  tallies
    .filter((tally) => isWeak({ subject: tally.subject, latest: tally }, FEWEST_ON_A_TOPIC))
    .sort((a, b) => needIn(b) - needIn(a));

/** A pupil who came late stays in the list of absentees, but has a seat. */
export const wasAbsent = ({ absentIds, seats }: Sheet, playerId: string): boolean =>
  absentIds.includes(playerId) && !seats.some(({ playerIds }) => playerIds.includes(playerId));

/** `sheets` are those of the class's latest shows. */
export function pupilLinesOf(pupils: readonly PupilAnswers[], sheets: readonly Sheet[]): PupilLine[] {
  const everyones = pupils.flatMap(({ tallies }) => tallies);
  const classPercent = percentRight(totalOf(everyones));
  const bySubject = new Map(
    [...Map.groupBy(everyones, ({ subject }) => subject)].map(([subject, tallies]) => [
      subject,
      totalOf(tallies),
    ]),
  );
  const isHardForOthers = ({ subject, right, asked }: PupilAnswers['tallies'][number]): boolean => {
    const all = present(bySubject.get(subject));
    return isWeak({ subject, latest: { right: all.right - right, asked: all.asked - asked } });
  };
  const lines = pupils.map(({ tallies, ...pupil }): PupilLine => {
    const latest = squareOf(tallies);
    const percent = percentRight(latest);
    const weak = weakAmong(tallies);
    const alone = weak.filter(
      (tally) =>
        !isHardForOthers(tally) && percentRight(tally) < LOW && tally.asked - tally.right >= FEWEST_MISSES,
    );
    const isBehind = percent < LOW || (percent < BANDS.fair && percent <= classPercent - POINTS_BEHIND);
    const judgement = isBehind ? 'behind' : alone.length > 0 ? 'topic' : 'keeping-up';
    const standing = latest.asked === 0 ? 'none' : latest.asked < FEWEST_ANSWERS ? 'early' : judgement;
    const listed = standing === 'behind' ? weak : standing === 'topic' ? alone : [];
    const missed = sheets.filter((sheet) => wasAbsent(sheet, pupil.id)).length;
    return {
      ...pupil,
      latest,
      standing,
      weakTopics: listed.slice(0, MOST_WEAK_TOPICS).map(({ subject }) => named(subject).name),
      absences: missed > 0 ? message('classReport.absences', { missed, count: sheets.length }) : null,
    };
  });
  // Only those who need help are ranked. The others stay in order of name.
  const rankOf = ({ standing, latest }: PupilLine): number =>
    STANDINGS.indexOf(standing) - (standing === 'behind' ? needIn(latest) : 0);
  return lines.sort((a, b) => rankOf(a) - rankOf(b));
}

export function helpSummaryOf(lines: readonly PupilLine[]): Message {
  const countOf = (...wanted: PupilLine['standing'][]): number =>
    lines.filter(({ standing }) => wanted.includes(standing)).length;
  const [count, unknown] = [countOf('behind', 'topic'), countOf('early', 'none')];
  if (count > 0) return message('classReport.help.some', { count, total: lines.length });
  if (countOf('none') === lines.length) return message('classReport.help.noAnswers');
  if (unknown === lines.length) return message('classReport.help.tooEarly', { fewest: FEWEST_ANSWERS });
  return unknown > 0
    ? message('classReport.help.noneSoFar', { count: unknown })
    : message('classReport.help.none');
}
