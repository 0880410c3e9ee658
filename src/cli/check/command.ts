import { Option, type Command } from 'commander';
import { RNG_NAMES } from '../../engine/random-stream';
import type { CheckFlags } from './check';

const NOTES = `
A .cpp file is built with $CXX, or else c++.

Programs get a bare environment and limits on memory and disk. On Linux (with
bubblewrap) and macOS they also run in a sandbox, away from your files and the
network. Where there is no sandbox, it says so before it runs anything.`;

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('check solutions to the Millionaire assignment')
    .argument('<path...>', "a .cpp file, an executable, or a class's folder or .zip")
    .addOption(
      new Option('--rng <name>', 'the random stream to require; detected unless given').choices(RNG_NAMES),
    )
    .option('--csv <file>', 'also write a mark sheet')
    .option('--json', 'print the results as JSON')
    .option('--unconfined', 'run programs that you trust with your environment, files and network')
    .addHelpText('after', NOTES)
    .action(async (paths: string[], flags: CheckFlags, command: Command) =>
      (await import('./check')).check(paths, flags, command),
    );
}
