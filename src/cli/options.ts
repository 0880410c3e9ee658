import { InvalidArgumentError, Option } from 'commander';
import { BANKERS } from '../engine/deal/banker';
import { ok, refuse, type Result } from '../engine/result';
import { MAX_SEED, MIN_SEED, parseSeed } from '../engine/seed';
import { wholeNumber } from '../engine/typed-number';

/** Adapts a parser for commander, which then reports the parser's refusal as a usage error. */
export const parsedBy =
  <T>(parse: (text: string) => Result<T>) =>
  (text: string): T => {
    const result = parse(text);
    if (!result.ok) throw new InvalidArgumentError(result.reason);
    return result.value;
  };

export function parseGames(text: string, most: number): Result<number> {
  const games = wholeNumber(text);
  return games >= 1 && games <= most
    ? ok(games)
    : refuse(`The number of games is a whole number from 1 to ${most}.`);
}

/**
 * This repeats the message `seed.invalid`. Options are parsed before any command's code is loaded, and importing the
 * catalogue here would slow down the start of every command.
 */
function parseSeedFlag(text: string): Result<number> {
  const seed = parseSeed(text);
  return seed.ok ? seed : refuse(`A seed is a whole number from ${MIN_SEED} to ${MAX_SEED}.`);
}

export const seedOption = (help: string): Option =>
  new Option('--seed <n>', help).argParser(parsedBy(parseSeedFlag));

export const bankerOption = (): Option =>
  new Option('--banker <name>', 'who makes the offers').choices(BANKERS).default('tv');
