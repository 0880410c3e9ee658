import type { Command } from 'commander';
import { bankerOption, parsedBy, parseGames, seedOption } from '../options';
import type { SimulateFlags } from './simulate';

const MAX_GAMES = 1_000_000;

export function addSimulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('compare Deal or No Deal strategies over the same games')
    .option(
      '--games <n>',
      'how many games to play',
      parsedBy((text) => parseGames(text, MAX_GAMES)),
      10_000,
    )
    .addOption(seedOption("the first game's seed").default(1))
    .addOption(bankerOption())
    .option('--json', 'print JSON')
    .action(async (flags: SimulateFlags) => (await import('./simulate')).simulate(flags));
}
