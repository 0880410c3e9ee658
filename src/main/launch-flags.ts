import { parseArgs } from 'node:util';
import { andThen, ok, refuse, type Result } from '../engine/result';
import { parseSeed } from '../engine/seed';
import type { Source } from '../preload/contract';
import { PLAIN_SETUPS } from './new-game';

/** The game that `--game` and `--seed` ask for. Other flags are Electron's. */
export function parseLaunchFlags(args: string[]): Result<Source | null> {
  const options = { game: { type: 'string' }, seed: { type: 'string' } } as const;
  const { game, seed } = parseArgs({ args, options, strict: false }).values;
  if (game === undefined)
    return seed === undefined ? ok(null) : refuse('--seed needs --game millionaire or --game deal.');
  if (game !== 'millionaire' && game !== 'deal') return refuse('--game is millionaire or deal.');
  const setup = PLAIN_SETUPS[game];
  if (seed === undefined) return ok({ from: 'random', setup });
  return andThen(parseSeed(String(seed)), () => ok({ from: 'seed', setup, seed: String(seed) }));
}
