import { isAid } from '../millionaire/moves';
import type { DrawnQuestion } from '../questions/quiz/choice';
import { isFinished, type SavedGame } from './saved-game';

/** Splits a game's Quiz questions into those that have been on screen, and the rest. Any other game has neither. */
export function quizProgressOf(game: SavedGame): { reached: DrawnQuestion[]; ahead: DrawnQuestion[] } {
  const { record } = game;
  if (record.show !== 'millionaire' || !('subjects' in record.options)) return { reached: [], ahead: [] };
  const { questions = [] } = record.options;
  const count = record.moves.filter((move) => !isAid(move)).length + Number(!isFinished(game));
  return { reached: questions.slice(0, count), ahead: questions.slice(count) };
}
