import { factsToBringBack } from '../engine/arithmetic/practice';
import { progressOf, type Progress } from '../engine/arithmetic/progress';
import { isFinished, type SavedGame } from '../engine/saved-game';
import type { Source } from '../preload/contract';
import { localDay } from './calendar';
import type { Storage } from './storage/storage';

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
export function withDueFacts(source: Source, storage: Storage, playerId: string): Source {
  if (!('setup' in source) || source.setup.show !== 'millionaire') return source;
  const { options } = source.setup;
  // With no operations, the player has chosen the facts.
  if (options.mode !== 'practice' || options.operations.length === 0) return source;
  const facts = factsToBringBack(progressFor(storage, playerId).due, options);
  return {
    ...source,
    setup: { show: 'millionaire', options: { ...options, facts } },
  };
}
