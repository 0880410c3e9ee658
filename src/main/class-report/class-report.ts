import type { ClassReport, ClassReportRequest, PupilLine } from '../../contract/class-report';
import { BANDS } from '../../engine/learning/bands';
import { weekOf } from '../../engine/moment';
import { ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import { badgeOf } from '../storage/sql/badges';
import { latestTalliesOf, practiceResultsOf } from '../storage/sql/class-results';
import { findClass } from '../storage/sql/classes';
import type { Connection } from '../storage/sql/connection';
import { countedShowsOf, RIGHT, WRONG, type CountedShow } from '../storage/sql/counted-shows';
import { coveredBy, isWeak, judged, periodOf, weakTopicOf, type Judged } from './period';
import { FEWEST_ANSWERS } from './trend';
import { helpSummaryOf, pupilLinesOf } from './who-needs-help';

/** Who needs help is judged on this many of each pupil's answers, which is about four shows. */
export const LATEST_ANSWERS = 60;
/** Absences and the hardest questions come from this many shows. */
const LATEST_SHOWS = 5;
const MOST_TO_RETEACH = 3;
/** A topic that fewer of the class than this have met says something about them, and not about the class. */
const LEAST_SHARE_OF_CLASS = 1 / 3;

/** Gives nothing for a player who has been deleted or erased. */
export function pupilWith(db: Connection, id: string): Pick<PupilLine, 'id' | 'name' | 'badge'> | undefined {
  const name = db.get<{ name: string }>('SELECT name FROM live_players WHERE id = ?', id)?.name;
  return name === undefined ? undefined : { id, name, badge: badgeOf(db, id) };
}

const COLLATOR = new Intl.Collator(undefined, { numeric: true });
export const byName = (a: { name: string }, b: { name: string }): number => COLLATOR.compare(a.name, b.name);

/** The question on a topic that was missed most, among the shows in the weeks that the topic is judged on. */
function hardestOn(
  { subject, since }: Judged,
  shows: readonly CountedShow[],
): ClassReport['reteach'][number]['hardest'] {
  const [hardest = null] = shows
    .filter(({ date }) => weekOf(date) >= since)
    .flatMap(({ sheet }) => sheet?.questions ?? [])
    .filter((question) => question.subject === subject)
    .map(({ name, results }) => {
      const countOf = (wanted: string): number => [...results].filter((result) => result === wanted).length;
      return { name, missed: countOf(WRONG), asked: countOf(WRONG) + countOf(RIGHT) };
    })
    .filter(({ missed }) => missed > 1)
    .sort((a, b) => b.missed - a.missed);
  return hardest;
}

export function classReportOf(db: Connection, request: ClassReportRequest): Result<ClassReport, Message> {
  const schoolClass = findClass(db, request.classId);
  if (!schoolClass) return refuse({ id: 'classReport.noClass' });
  const covered = coveredBy(db, schoolClass, request);
  const { scope } = covered;
  const topics = judged([...covered.shows, ...practiceResultsOf(db, scope)]);
  const shows = scope.classId === null ? [] : countedShowsOf(db, scope.classId, scope.weeks, LATEST_SHOWS);

  const answers = schoolClass.pupilIds
    .flatMap((id) => pupilWith(db, id) ?? [])
    .sort(byName)
    .map((pupil) => ({ ...pupil, tallies: latestTalliesOf(db, pupil.id, scope, LATEST_ANSWERS) }));
  const pupils = pupilLinesOf(
    answers,
    shows.flatMap(({ sheet }) => sheet ?? []),
  );

  const ofClass = topics.filter(
    ({ people, latest }) => people >= pupils.length * LEAST_SHARE_OF_CLASS && latest.asked >= FEWEST_ANSWERS,
  );
  return ok({
    ...periodOf(schoolClass, covered, [...ofClass, ...topics.filter((topic) => !ofClass.includes(topic))]),
    reteach: ofClass
      .filter((topic) => isWeak(topic))
      .slice(0, MOST_TO_RETEACH)
      .map((topic) => ({ ...weakTopicOf(topic), hardest: hardestOn(topic, shows) })),
    noReteach:
      ofClass.length > 0
        ? message('classReport.noReteach', { percent: BANDS.fair })
        : message('classReport.reteachTooEarly'),
    pupils,
    help: helpSummaryOf(pupils),
    judgedOn: message('classReport.judgedOn', { count: LATEST_ANSWERS }),
  });
}
