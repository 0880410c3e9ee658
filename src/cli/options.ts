import { InvalidArgumentError, Option } from 'commander';
import { BANKERS } from '../engine/deal/banker';
import { ok, refuse, type Result } from '../engine/result';
import { parseSeed } from '../engine/seed';
import { wholeNumber } from '../engine/typed-number';
import { inEnglish, type Reason } from './terminal';

/** Lets commander report a parser's refusal as a wrong call. */
export const parsedBy =
  <T>(parse: (text: string) => Result<T, Reason>) =>
  (text: string): T => {
    const result = parse(text);
    if (!result.ok) throw new InvalidArgumentError(inEnglish(result.reason));
    return result.value;
  };

export function parseGames(text: string, most: number): Result<number> {
  const games = wholeNumber(text);
  return games >= 1 && games <= most
    ? ok(games)
    : refuse(`The number of games is a whole number from 1 to ${most}.`);
}

export const seedOption = (help: string): Option =>
  new Option('--seed <n>', help).argParser(parsedBy(parseSeed));

export const bankerOption = (): Option =>
  new Option('--banker <name>', 'who makes the offers').choices(BANKERS).default('tv');
