import type { Command } from 'commander';
import { bankerOption, parsedBy } from '../options';
import type { AdviseFlags } from './advise';
import { parseAmounts, parseDollars, parseNumber } from './numbers';

export function addAdviseCommand(program: Command): void {
  program
    .command('advise')
    .description('find the lowest offer worth taking on a Deal or No Deal board')
    .requiredOption(
      '--amounts <a,b,…>',
      'the dollar amounts still in play, yours included',
      parsedBy(parseAmounts),
    )
    .option('--offer <dollars>', 'an offer to judge', parsedBy(parseDollars))
    .addOption(bankerOption())
    .option('--risk <r>', 'risk aversion, from 0 to 5 (default: 1)', parsedBy(parseNumber))
    .option(
      '--wealth <dollars>',
      'what you own already, from 1000 to 1000000000 (default: 100000)',
      parsedBy(parseDollars),
    )
    .option('--json', 'print JSON')
    .action(async (flags: AdviseFlags, command: Command) =>
      (await import('./advise')).advise(flags, command),
    );
}
