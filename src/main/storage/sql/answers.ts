import type { Answer } from '../../../engine/learning/answers';
import type { Moment } from '../../../engine/moment';
import type { Connection } from './connection';
import type { RunningTotals } from './running-totals';

/** Adds an answer to the player's tallies and knowledge. It comes from a game, or from a round of Quick fire. */
export function countAnswer(
  db: Connection,
  game: { id: string; playerId: string },
  answer: Answer,
  when: Moment,
  totals: RunningTotals,
): void {
  const { isRight, operation } = answer;
  db.run(
    `INSERT INTO tallies VALUES (?, ?, ?, ?, 1)
     ON CONFLICT DO UPDATE SET correct = correct + excluded.correct, asked = asked + 1`,
    ...[game.playerId, operation, when.date, Number(isRight)],
  );
  totals.countAnswer(game, answer, when);
}

/** Stores an answer, and adds it to the player's tallies and knowledge. Storing it again changes nothing. */
export function addAnswer(
  db: Connection,
  game: { number: number; id: string; playerId: string },
  answer: Answer,
  when: Moment,
  totals: RunningTotals,
): void {
  const { turn, text, isRight, isAided } = answer;
  const isNew = db.tryRun(
    'INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)',
    ...[game.number, turn, when.at, when.date, text, Number(isRight), Number(isAided)],
  );
  if (!isNew) return;
  countAnswer(db, game, answer, when, totals);
}

/** How many first tries of a game are stored. */
export const countAnswersIn = (db: Connection, gameId: string): number =>
  db.get<{ count: number }>(
    'SELECT count(*) AS count FROM answers JOIN games ON number = game_number WHERE id = ?',
    gameId,
  )?.count ?? 0;
