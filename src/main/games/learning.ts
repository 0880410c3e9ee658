import { factsToBringBack } from '../../engine/learning/due-facts';
import { progressOf, type Progress } from '../../engine/learning/progress';
import { isFinished, type SavedGame } from '../../engine/records/saved-game';
import { localDay } from '../clock';
import type { Storage } from '../storage/storage';
import type { FreshSource } from './new-game';

const playedAt = (game: SavedGame): number => (isFinished(game) ? game.finishedAt : game.startedAt);

export function progressFor({ abandoned, openGames, history }: Storage, playerId: string): Progress {
  const unfinished = [...abandoned.all(), ...openGames.all()].filter((game) => game.playerId === playerId);
  // A game that is in two files counts once, from the later of them.
  const games = new Map([...unfinished, ...history.of(playerId)].map((game) => [game.id, game]));
  return progressOf(
    [...games.values()]
      .sort((a, b) => playedAt(a) - playedAt(b))
      .flatMap((game) =>
        game.record.show === 'millionaire'
          ? [{ record: game.record, date: localDay(playedAt(game)).date }]
          : [],
      ),
  );
}

/** Puts the facts that are due into a practice game's options, where its record keeps them. */
export function withDueFacts(source: FreshSource, storage: Storage, playerId: string): FreshSource {
  if (!('setup' in source) || source.setup.show !== 'millionaire') return source;
  const { options } = source.setup;
  // With no operations, the player has chosen the facts.
  if (!('facts' in options) || options.operations.length === 0) return source;
  const facts = factsToBringBack(progressFor(storage, playerId).due, options);
  return {
    ...source,
    setup: { show: 'millionaire', options: { ...options, facts } },
  };
}
