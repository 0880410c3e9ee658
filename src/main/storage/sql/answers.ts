import type { Answer } from '../../../engine/learning/answers';
import type { DayTally, Progress } from '../../../engine/learning/progress';
import { OPERATIONS } from '../../../engine/questions/syllabus';
import type { Moment } from '../../../engine/moment';
import type { Connection } from './connection';
import type { RunningTotals } from './running-totals';

const DAYS_CHARTED = 20;

/** Adds an answer to the player's tallies and knowledge. It comes from a game, or from a round of Quick fire. */
export function countAnswer(
  db: Connection,
  game: { id: string; playerId: string },
  answer: Answer,
  when: Moment,
  totals: RunningTotals,
): void {
  const { isRight, operation, learnables } = answer;
  db.run(
    `INSERT INTO tallies VALUES (?, ?, ?, ?, 1)
     ON CONFLICT DO UPDATE SET correct = correct + excluded.correct, asked = asked + 1`,
    ...[game.playerId, operation, when.date, Number(isRight)],
  );
  for (const learnable of learnables) totals.countAnswer(game, learnable, answer, when);
}

/** Stores an answer, and adds it to the player's tallies, knowledge and stages. Storing it again changes nothing. */
export function addAnswer(
  db: Connection,
  game: { number: number; id: string; playerId: string },
  answer: Answer,
  when: Moment,
  totals: RunningTotals,
): void {
  const { turn, text, isRight, isAided, reached } = answer;
  const isNew = db.tryRun(
    'INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)',
    ...[game.number, turn, when.at, when.date, text, Number(isRight), Number(isAided)],
  );
  if (!isNew) return;
  countAnswer(db, game, answer, when, totals);
  if (!reached) return;
  // A game may have begun below the stored stage, as on a second computer or from an old backup. The stored stage
  // then falls only by as much as this answer fell.
  db.run(
    `INSERT INTO stages SELECT ?, value, ?, ? FROM json_each(?) WHERE true
     ON CONFLICT DO UPDATE SET stage = max(excluded.stage, stage - ?), at = excluded.at WHERE at <= excluded.at`,
    ...[
      game.playerId,
      reached.stage,
      when.at,
      JSON.stringify(reached.stageKeys),
      Math.max(0, reached.from - reached.stage),
    ],
  );
}

/** Where Practice last left a player in each topic, and at each level. */
export const stagesOf = (db: Connection, playerId: string): Map<string, number> =>
  new Map(
    db
      .all<{ place: string; stage: number }>('SELECT place, stage FROM stages WHERE player_id = ?', playerId)
      .map(({ place, stage }) => [place, stage]),
  );

export function accuracyOf(db: Connection, playerId: string): Progress['accuracy'] {
  const sql = `
    SELECT date, correct AS "right", asked FROM tallies WHERE player_id = ? AND operation = ?
    ORDER BY date DESC LIMIT ?`;
  return [...OPERATIONS, 'other' as const].map((operation) => ({
    operation,
    days: db.all<DayTally>(sql, playerId, operation, DAYS_CHARTED).reverse(),
  }));
}
