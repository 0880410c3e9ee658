import type { Command } from 'commander';
import { ok, refuse, type Result } from '../../engine/result';
import { bankerOption, parsedBy, seedOption } from '../options';

const MAX_GAMES = 1_000_000;

const parseGames = (text: string): Result<number> =>
  /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_GAMES
    ? ok(Number(text))
    : refuse(`The number of games is a whole number from 1 to ${MAX_GAMES}.`);

export function addSimulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('compare Deal or No Deal strategies over the same games')
    .allowExcessArguments(false)
    .option('--games <n>', 'how many games to play', parsedBy(parseGames), 10_000)
    .addOption(seedOption("the first game's seed").default(1))
    .addOption(bankerOption())
    .option('--json', 'print JSON')
    .action(async (flags) => (await import('./simulate')).simulate(flags));
}
