import { Option, type Command } from 'commander';
import { RNG_NAMES } from '../../engine/random-stream';
import type { CheckFlags } from './check';

const NOTES = `
A .cpp file is built with $CXX, or else c++.

This is no sandbox: it runs the code that it is given, with your permissions.
Check programs that you do not trust in a virtual machine or a container.`;

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('check solutions to the Millionaire assignment')
    .argument('<path...>', 'an executable, a .cpp file, or a folder to search for them')
    .addOption(
      new Option('--rng <name>', 'the random stream to require; detected unless given').choices(RNG_NAMES),
    )
    .option('--csv <file>', 'also write a mark sheet')
    .option('--json', 'print the results as JSON')
    .addHelpText('after', NOTES)
    .action(async (paths: string[], flags: CheckFlags, command: Command) =>
      (await import('./check')).check(paths, flags, command),
    );
}
