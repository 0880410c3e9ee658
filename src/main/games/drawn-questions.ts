import type { SavedGame } from '../../engine/records/saved-game';
import { andThen, ok, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import type { Library } from '../packs/library';

/** Puts a pack game's questions into its record, so that editing or deleting the pack never changes it. */
export function withDrawnQuestions(game: SavedGame, library: Library): Result<SavedGame, Message> {
  const { record, origin, playerId } = game;
  if (record.show !== 'millionaire' || !('packId' in record.options)) return ok(game);
  const { options } = record;
  // A typed seed gives everyone the same game, and the same as its worksheet.
  const drawn = library.draw(options.packId, record.seed, origin.kind === 'random' ? { playerId } : {});
  return andThen(drawn, (drawn) => ok({ ...game, record: { ...record, options: { ...options, drawn } } }));
}
