import { factsToBringBack } from '../engine/arithmetic/practice';
import { progressOf, type Progress } from '../engine/arithmetic/progress';
import type { Source } from '../preload/contract';
import { localDay } from './calendar';
import type { Storage } from './storage/storage';

export const progressFor = (storage: Storage, playerId: string): Progress =>
  progressOf(
    storage.history
      .of(playerId)
      .flatMap(({ record, finishedAt }) =>
        record.show === 'millionaire' ? [{ record, date: localDay(finishedAt).date }] : [],
      ),
  );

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
