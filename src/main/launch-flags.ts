import { parseArgs } from 'node:util';
import type { Source } from '../contract/calls';
import { setupWith } from '../engine/records/setup';
import { ok, refuse, type Result } from '../engine/result';
import { parseSeed } from '../engine/seed';
import { SHOW_IDS } from '../engine/show-ids';
import { rulesOf } from '../engine/shows';
import { english } from '../messages/words';
import { parseFixedAddress, type FixedAddress } from './phones/fixed-address';

/**
 * Returns the game that `--game` and `--seed` ask for, and ignores Electron's own flags. A refusal is English text for
 * the terminal.
 */
export function parseLaunchFlags(args: string[]): Result<Source | null> {
  const options = { game: { type: 'string' }, seed: { type: 'string' } } as const;
  const { game, seed } = parseArgs({ args, options, strict: false }).values;
  if (game === undefined) {
    return seed === undefined ? ok(null) : refuse(`--seed needs --game ${SHOW_IDS.join(' or --game ')}.`);
  }
  const show = SHOW_IDS.find((id) => id === game);
  if (!show) return refuse(`--game is ${SHOW_IDS.join(' or ')}.`);
  const setup = setupWith(show, rulesOf(show).plain);
  if (seed === undefined) return ok({ from: 'random', setup });
  const parsed = parseSeed(String(seed));
  return parsed.ok ? ok({ from: 'seed', setup, seed: String(seed) }) : refuse(english.say(parsed.reason));
}

/** Returns the address that `--phones-at` fixes, if the flag is given. */
export function parsePhonesFlag(args: string[]): Result<FixedAddress | null> {
  const { values } = parseArgs({ args, options: { 'phones-at': { type: 'string' } }, strict: false });
  return values['phones-at'] === undefined ? ok(null) : parseFixedAddress(String(values['phones-at']));
}
