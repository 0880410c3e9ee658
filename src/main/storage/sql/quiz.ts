// What this computer remembers of the Quiz: when each question was last on screen. It names no player, game or
// language, so it holds for everyone, and deleting a player or a show does not bring their questions back.
import type { Connection } from './connection';

/** Notes that a question is on screen. It becomes the latest, even if the computer's clock has been put back. */
export const markAsked = (db: Connection, id: string, now: number): void =>
  db.run(
    'REPLACE INTO quiz_asked VALUES (?, max(?, (SELECT coalesce(max(at), 0) + 1 FROM quiz_asked)))',
    ...[id, now],
  );

export const askedOfQuiz = (db: Connection): { id: string; at: number }[] =>
  db.all('SELECT id, at FROM quiz_asked ORDER BY id');
