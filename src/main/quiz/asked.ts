import { latestQuizDraw } from '../../engine/hosting/quiz-progress';
import type { DrawnQuestion } from '../../engine/questions/quiz/choice';
import { quizProgressOf } from '../../engine/records/quiz-progress';
import { SavedGameSchema } from '../../engine/records/saved-game';
import type { Connection } from '../storage/sql/connection';
import { parseAs } from '../storage/sql/json';
import { askedOfQuiz } from '../storage/sql/quiz';
import { readShow, type ShowRow } from '../storage/sql/shows';

/** This text is in every record of the Quiz, so that few other records are parsed. */
const QUIZ_MARK = '"mode":"quiz-';
const OPEN_GAMES = `
  SELECT game FROM games WHERE state = 'open' AND instr(game, ?) AND player_id IN (SELECT id FROM live_players)`;
const OPEN_SHOWS = 'SELECT * FROM live_shows WHERE NOT is_over AND instr(start, ?)';

/**
 * When this computer last used each question, by its id. A question that waits in an unfinished game or show counts as
 * used when that began. So two open games never share one, and it is new again if its game ends without reaching it.
 */
export function timesAsked(db: Connection): Map<string, number> {
  const askedAt = new Map(askedOfQuiz(db).map(({ id, at }) => [id, at]));
  const hold = (questions: readonly DrawnQuestion[], since: number): void => {
    for (const { id } of questions) askedAt.set(id, Math.max(since, askedAt.get(id) ?? 0));
  };
  for (const row of db.all<{ game: string }>(OPEN_GAMES, QUIZ_MARK)) {
    const game = parseAs(SavedGameSchema, row.game);
    if (game) hold(quizProgressOf(game).ahead, game.startedAt);
  }
  for (const row of db.all<ShowRow>(OPEN_SHOWS, QUIZ_MARK)) {
    const record = readShow(db, row)?.record;
    if (record) hold(latestQuizDraw(record), record.startedAt);
  }
  return askedAt;
}
