import { FULL_GAME, SHORT_GAME } from '../../engine/questions/question';
import { newRecord } from '../../engine/records/record';
import type { SavedGame } from '../../engine/records/saved-game';
import { quizIn, setupWith, type Setup } from '../../engine/records/setup';
import { andThen, ok, type Result } from '../../engine/result';
import { rulesOf } from '../../engine/shows';
import type { Message } from '../../messages/message';
import type { Library } from '../packs/library';

/**
 * Puts the questions of a game on a pack or on the Quiz into its record, so that no later change to their source changes
 * the game. Only a random game prefers questions that have not been met. A typed seed must give everyone the same game,
 * and the same questions as its worksheet.
 */
export function withDrawnQuestions(game: SavedGame, library: Library): Result<SavedGame, Message> {
  const { record, origin, playerId } = game;
  const { show, options, seed } = record;
  const isRandom = origin.kind === 'random';
  const playing = (setup: Setup): Result<SavedGame, never> => ok({ ...game, record: newRecord(setup, seed) });

  const quiz = quizIn(record);
  if (quiz) {
    const wanted = { mode: quiz.mode, subjects: quiz.subjects, count: quiz.short ? SHORT_GAME : FULL_GAME };
    const questions = isRandom ? library.quiz.drawNew(wanted, seed) : library.quiz.drawSeeded(wanted, seed);
    return playing(setupWith(show, { ...quiz, questions }));
  }
  const { packs } = rulesOf(show);
  const pack = packs?.usedBy(options);
  if (!packs || !pack) return ok(game);
  return andThen(library.draw(pack.id, seed, isRandom ? { playerId } : {}), (drawn) =>
    playing(setupWith(show, packs.withDrawn(options, drawn))),
  );
}
