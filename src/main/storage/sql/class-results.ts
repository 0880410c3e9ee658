// The queries behind a class's report. Each reads a few weeks of running totals, or a fixed number of answers, so a report
// costs about the same however many shows the class has had.
import type { Tally } from '../../../engine/learning/history';
import { PACK_PREFIX, type Subject } from '../../../engine/learning/subjects';
import { weekOf } from '../../../engine/moment';
import type { AnswerRow } from './answers';
import type { Connection } from './connection';

/** What a report covers: a class's own shows and some pupils' practice, from one Monday's week to another's. */
export interface Scope {
  /** It is null to leave the shows out. */
  classId: string | null;
  /** The pupils whose practice counts. */
  practisingIds: readonly string[];
  weeks: readonly [first: string, last: string];
  /** The packs that the class has had a show on. Other packs that a pupil plays are none of the class's business. */
  packs: readonly Subject[];
}

export interface WeekResult extends Tally {
  subject: Subject;
  week: string;
  /** `shows` is for the answers that pupils gave by themselves in a show. */
  source: 'shows' | 'teams' | 'practice';
  /** At least this many pupils took part. */
  people: number;
}

const IS_MATHS = `topic NOT GLOB '${PACK_PREFIX}*'`;

/** The latest week before a date in which the class had a show, or one of these pupils practised maths. */
export const latestWeekBefore = (
  db: Connection,
  { classId, practisingIds }: Pick<Scope, 'classId' | 'practisingIds'>,
  date: string,
): string | null =>
  db.get<{ week: string | null }>(
    `SELECT max(week) AS week FROM (
       SELECT max(week) AS week FROM show_totals WHERE class_id = ?1 AND week < ?3 UNION ALL
       SELECT (SELECT week FROM practice_totals WHERE player_id = value AND week < ?3 AND ${IS_MATHS} ORDER BY week DESC LIMIT 1)
       FROM json_each(?2))`,
    ...[classId, JSON.stringify(practisingIds), date],
  )?.week ?? null;

export function showResultsOf(db: Connection, classId: string, weeks: Scope['weeks']): WeekResult[] {
  const rows = db.all<Omit<WeekResult, 'source'> & { teamRight: number; teamAsked: number }>(
    `SELECT topic AS subject, week, sum(correct) AS "right", sum(asked) AS asked, max(people) AS people,
       sum(team_correct) AS teamRight, sum(team_asked) AS teamAsked
     FROM show_totals WHERE class_id = ? AND week BETWEEN ? AND ? GROUP BY week, topic`,
    ...[classId, ...weeks],
  );
  return rows
    .flatMap(({ subject, week, people, right, asked, teamRight, teamAsked }): WeekResult[] => [
      { subject, week, people, source: 'shows', right, asked },
      { subject, week, people, source: 'teams', right: teamRight, asked: teamAsked },
    ])
    .filter(({ asked }) => asked > 0);
}

export const practiceResultsOf = (db: Connection, { practisingIds, weeks, packs }: Scope): WeekResult[] =>
  db.all(
    `SELECT topic AS subject, week, 'practice' AS source, sum(correct) AS "right", sum(asked) AS asked, count(*) AS people
     FROM practice_totals WHERE player_id IN (SELECT value FROM json_each(?)) AND week BETWEEN ? AND ?
     AND (${IS_MATHS} OR topic IN (SELECT value FROM json_each(?))) GROUP BY week, topic`,
    ...[JSON.stringify(practisingIds), ...weeks, JSON.stringify(packs)],
  );

/** The instants let the primary key narrow the search. They allow a day each way, because dates are local. */
const OWN_ANSWERS = `
  FROM answers WHERE player_id = ?1
  AND at BETWEEN unixepoch(?2, '-1 day') * 1000 AND unixepoch(?3, '+8 days') * 1000
  AND date >= ?2 AND date < (SELECT date(?3, '+7 days'))
  AND iif(source = 'show', class_id = ?4, ?5 AND (${IS_MATHS} OR topic IN (SELECT value FROM json_each(?6))))`;

const ownValues = (playerId: string, scope: Scope): (string | number | null)[] => [
  playerId,
  ...scope.weeks,
  scope.classId,
  Number(scope.practisingIds.includes(playerId)),
  JSON.stringify(scope.packs),
];

/** One pupil's own answers. A week can have several results for one subject and source. */
export const ownResultsOf = (db: Connection, playerId: string, scope: Scope): WeekResult[] =>
  db
    .all<Omit<WeekResult, 'week'> & { date: string }>(
      `SELECT topic AS subject, date, iif(source = 'show', 'shows', 'practice') AS source,
         sum(is_right) AS "right", count(*) AS asked, 1 AS people ${OWN_ANSWERS} GROUP BY 1, 2, 3`,
      ...ownValues(playerId, scope),
    )
    .map(({ date, ...result }) => ({ ...result, week: weekOf(date) }));

/** One pupil's latest answers, added up by subject. */
export const latestTalliesOf = (
  db: Connection,
  playerId: string,
  scope: Scope,
  most: number,
): (Tally & { subject: Subject })[] =>
  db.all(
    `SELECT topic AS subject, sum(is_right) AS "right", count(*) AS asked
     FROM (SELECT topic, is_right ${OWN_ANSWERS} ORDER BY at DESC LIMIT ?7) GROUP BY topic`,
    ...[...ownValues(playerId, scope), most],
  );

export const latestAnswersOf = (db: Connection, playerId: string, scope: Scope, most: number): AnswerRow[] =>
  db.all(`SELECT * ${OWN_ANSWERS} ORDER BY at DESC LIMIT ?7`, ...ownValues(playerId, scope), most);

/** The name that a seat had at the start of a show. */
export const seatNameIn = (db: Connection, showId: string, position: number): string | null =>
  db.get<{ name: string | null }>(
    `SELECT CASE WHEN json_valid(start) THEN json_extract(start, ?) END AS name FROM hosted_games WHERE id = ?`,
    ...[`$.seats[${position}].name`, showId],
  )?.name ?? null;
