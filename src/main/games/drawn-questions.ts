import { newRecord } from '../../engine/records/record';
import type { SavedGame } from '../../engine/records/saved-game';
import { setupWith } from '../../engine/records/setup';
import { andThen, ok, type Result } from '../../engine/result';
import { rulesOf } from '../../engine/shows';
import type { Message } from '../../messages/message';
import type { Library } from '../packs/library';

/** Puts a pack game's questions into its record, so that editing or deleting the pack never changes the game. */
export function withDrawnQuestions(game: SavedGame, library: Library): Result<SavedGame, Message> {
  const { record, origin, playerId } = game;
  const { packs } = rulesOf(record.show);
  const pack = packs?.usedBy(record.options);
  if (!packs || !pack) return ok(game);
  // Only a random game prefers questions that the player has not met. A typed seed must give everyone the same game,
  // and the same questions as its worksheet.
  const drawn = library.draw(pack.id, record.seed, origin.kind === 'random' ? { playerId } : {});
  return andThen(drawn, (questions) => {
    const setup = setupWith(record.show, packs.withDrawn(record.options, questions));
    return ok({ ...game, record: newRecord(setup, record.seed) });
  });
}
