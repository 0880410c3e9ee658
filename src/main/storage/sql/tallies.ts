// A player's right answers and answers given, for each operation and day.

import { totalOf, type Tally } from '../../../engine/learning/history';
import type { DayTally, Progress } from '../../../engine/learning/progress';

import { OPERATIONS } from '../../../engine/questions/syllabus';

import type { Connection } from './connection';

const DAYS_CHARTED = 20;
const DAYS_TOTALLED = 7;
const TALLIED = [...OPERATIONS, 'other' as const];

/** The tallies of an operation's latest days of play, the latest first. */
const latestDays = (db: Connection, playerId: string, operation: string, days: number): DayTally[] =>
  db.all<DayTally>(
    `SELECT date, correct AS "right", asked FROM tallies WHERE player_id = ? AND operation = ? ORDER BY date DESC LIMIT ?`,
    ...[playerId, operation, days],
  );

export const accuracyOf = (db: Connection, playerId: string): Progress['accuracy'] =>
  TALLIED.map((operation) => ({
    operation,
    days: latestDays(db, playerId, operation, DAYS_CHARTED).reverse(),
  }));

/** The total of the latest days of play. It counts days of play, so that it is not empty after a holiday. */
export const latestTallyOf = (db: Connection, playerId: string): Tally =>
  totalOf(TALLIED.flatMap((operation) => latestDays(db, playerId, operation, DAYS_TOTALLED)));
