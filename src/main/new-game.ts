import { randomInt, randomUUID } from 'node:crypto';
import { challengeSeed } from '../engine/challenge';
import { parseGameCode } from '../engine/game-code';
import type { Player } from '../engine/player';
import { newRecord, type GameRecord, type Setup, type Show } from '../engine/record';
import { ok, type Result } from '../engine/result';
import type { Origin, SavedGame } from '../engine/saved-game';
import { MAX_SEED, parseSeed } from '../engine/seed';
import type { Source } from '../preload/contract';
import { today } from './calendar';

export const randomSeed = (): number => randomInt(MAX_SEED + 1);

/** The options that a launch flag or a challenge plays Classic and Deal with. */
export const PLAIN_SETUPS: Record<Show, Setup> = {
  millionaire: { show: 'millionaire', options: { mode: 'classic', rng: 'libc++' } },
  deal: { show: 'deal', options: { banker: 'tv' } },
};

function challengeSetup(show: Show, { remembered: { millionaire } }: Player): Setup {
  return show === 'deal' || millionaire.mode === 'classic'
    ? PLAIN_SETUPS[show]
    : { show, options: millionaire };
}

export function newGame(source: Source, player: Player): Result<SavedGame> {
  const game = (origin: Origin, record: GameRecord): Result<SavedGame> =>
    ok({ id: randomUUID(), playerId: player.id, origin, startedAt: Date.now(), playingMs: 0, record });
  switch (source.from) {
    case 'random':
      return game({ kind: 'random' }, newRecord(source.setup, randomSeed()));
    case 'seed': {
      const seed = parseSeed(source.seed);
      return seed.ok ? game({ kind: 'chosen' }, newRecord(source.setup, seed.value)) : seed;
    }
    case 'code': {
      const record = parseGameCode(source.code);
      return record.ok ? game({ kind: 'chosen' }, record.value) : record;
    }
    case 'challenge': {
      const day = today();
      const record = newRecord(challengeSetup(source.show, player), challengeSeed(source.show, day.date));
      return game({ kind: 'daily', ...day }, record);
    }
  }
}
