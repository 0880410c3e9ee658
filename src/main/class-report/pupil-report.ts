import type { ClassReportRequest, PupilReport, PupilShow } from '../../contract/class-report';
import { nameOfAsked } from '../../engine/learning/subjects';
import { ok, refuse, type Result } from '../../engine/result';
import { listOf, message, type Message } from '../../messages/message';
import { sideBySide } from '../../messages/side-by-side';
import { answerIn } from '../storage/sql/answers';
import {
  latestAnswersOf,
  latestTalliesOf,
  ownResultsOf,
  seatNameIn,
  type Scope,
} from '../storage/sql/class-results';
import { findClass, liveClasses, nameOfClass, type StoredClass } from '../storage/sql/classes';
import type { Connection } from '../storage/sql/connection';
import { countedShowsOf, tallyAt, type CountedShow, type Sheet } from '../storage/sql/counted-shows';
import { LATEST_ANSWERS, pupilWith } from './class-report';
import { coveredBy, isWeak, judged, named, periodOf } from './period';
import { FEWEST_ON_A_TOPIC, MOST_WEAK_TOPICS, wasAbsent, weakAmong } from './who-needs-help';

/** This is a show on every school day of the weeks that are covered. */
const MOST_SHOWS = 40;
const MOST_MISSES = 8;
const MOST_SUBJECTS_NAMED = 3;

/** It is null if the pupil was not in the class that day. */
function outcomeFor(
  db: Connection,
  copyId: string,
  sheet: Sheet,
  playerId: string,
): Pick<PupilShow, 'outcome' | 'isOwn'> | null {
  const position = sheet.seats.findIndex(({ playerIds }) => playerIds.includes(playerId));
  const [seat, tally] = [sheet.seats[position], tallyAt(sheet.questions, position)];
  if (seat && tally.asked > 0) {
    if (!seat.isTeam) return { outcome: message('progress.tally', { ...tally }), isOwn: true };
    const team = seatNameIn(db, copyId, position) ?? message('number.none');
    return { outcome: message('classReport.show.team', { team, ...tally }), isOwn: false };
  }
  if (wasAbsent(sheet, playerId)) return { outcome: message('classReport.show.absent'), isOwn: false };
  return seat || sheet.presentIds.includes(playerId)
    ? { outcome: message('classReport.show.noAnswers'), isOwn: false }
    : null;
}

function showFor(db: Connection, { copyId, date, sheet }: CountedShow, playerId: string): PupilShow[] {
  const outcome = sheet && outcomeFor(db, copyId, sheet, playerId);
  if (!outcome) return [];
  const names = [...new Set(sheet.questions.map(({ subject }) => subject))].map(
    (subject) => named(subject).name,
  );
  const subjects = names.length > MOST_SUBJECTS_NAMED ? message('sheet.mixedTopics') : sideBySide(names);
  return [{ id: copyId, date, subjects, ...outcome }];
}

function missesOf(db: Connection, playerId: string, scope: Scope): PupilReport['misses'] {
  const answers = latestAnswersOf(db, playerId, scope, LATEST_ANSWERS).map((row) => ({
    row,
    name: nameOfAsked(answerIn(row)),
  }));
  const byQuestion = Map.groupBy(answers, ({ row, name }) => row.key ?? JSON.stringify(name));
  return [...byQuestion.values()]
    .flatMap(([latest]) => (latest && !latest.row.is_right ? latest : []))
    .slice(0, MOST_MISSES)
    .map(({ row, name }) => ({
      name,
      isOwnText: row.operation === null,
      isStep: row.kind === null && row.step !== null,
      date: row.date,
    }));
}

function noteOn(playerId: string, schoolClass: StoredClass, classes: readonly StoredClass[]): Message | null {
  if (!schoolClass.pupilIds.includes(playerId)) return message('classReport.hasLeft');
  const others = classes.filter(({ id, pupilIds }) => id !== schoolClass.id && pupilIds.includes(playerId));
  if (others.length === 0) return null;
  return message('classReport.alsoIn', { classes: listOf(others.map(nameOfClass), 'conjunction') });
}

/** Gives the pages of some of a class's pupils, in the order of `playerIds`. What they share is read only once. */
export function pupilReportsOf(
  db: Connection,
  request: ClassReportRequest,
  playerIds: readonly string[],
): Result<PupilReport[], Message> {
  const schoolClass = findClass(db, request.classId);
  if (!schoolClass) return refuse({ id: 'classReport.noClass' });
  const pupils = playerIds.flatMap((id) => pupilWith(db, id) ?? []);
  if (pupils.length < playerIds.length) return refuse({ id: 'classReport.noPupil' });
  const [covered, classes] = [coveredBy(db, schoolClass, request), liveClasses(db)];
  const { scope } = covered;
  const shows = scope.classId === null ? [] : countedShowsOf(db, scope.classId, scope.weeks, MOST_SHOWS);
  return ok(
    pupils.map((pupil) => {
      const topics = judged(ownResultsOf(db, pupil.id, scope));
      const weak = [
        ...weakAmong(latestTalliesOf(db, pupil.id, scope, LATEST_ANSWERS)),
        ...topics.filter((topic) => isWeak(topic, FEWEST_ON_A_TOPIC)),
      ];
      return {
        ...periodOf(schoolClass, covered, topics),
        pupil,
        note: noteOn(pupil.id, schoolClass, classes),
        shows: shows.flatMap((show) => showFor(db, show, pupil.id)),
        weak: [...new Set(weak.map(({ subject }) => subject))].slice(0, MOST_WEAK_TOPICS).map(named),
        misses: missesOf(db, pupil.id, scope),
      };
    }),
  );
}
