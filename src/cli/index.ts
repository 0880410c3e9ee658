// The `primetime` command. It opens the desktop app, plays both shows in the terminal, and has tools for teachers. It
// uses the same engine as the app, but runs on plain Node and always speaks English.
//
// This file declares the commands and turns errors into exit codes. A larger command has a folder, whose command.ts
// declares its flags. Scripts rely on the output, the JSON keys and the exit codes: see docs/command-line.md.
import { Command, CommanderError, Option } from 'commander';
import { description, version } from '../../package.json';
import { RNG_NAMES } from '../engine/random-stream';
import { SHOW_IDS } from '../engine/show-ids';
import { addAdviseCommand } from './advise/command';
import { addCheckCommand } from './check/command';
import type { DealFlags } from './deal';
import type { DesktopFlags } from './desktop';
import type { MillionaireFlags } from './millionaire';
import { bankerOption, seedOption } from './options';
import { addPackCommand } from './pack/command';
import { addQuestionCommands } from './questions/command';
import { addSimulateCommand } from './simulate/command';
import { EXIT, InputEnded } from './terminal';

// Each command imports its code only when it runs, so that start-up does not load the code of the other commands.
const program = new Command('primetime')
  .description(`${description}.\nWith no command, opens the desktop app.`)
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see what is allowed.')
  .exitOverride()
  .addOption(new Option('--game <show>', 'go straight into Classic or Deal').choices(SHOW_IDS))
  .addOption(seedOption('the seed of that game'))
  .option('--user-data-dir <folder>', 'keep scores and saved games in this folder')
  .option('--phones-at <address:port>', 'listen for phones there, in a show that takes them')
  .action(async (flags: DesktopFlags, command: Command) =>
    (await import('./desktop')).openDesktop(flags, command),
  );

program
  .command('millionaire')
  .description('play Classic Millionaire in the terminal')
  .addOption(seedOption('the seed; asked for unless given'))
  .addOption(
    new Option('--rng <name>', "the C++ library's random stream").choices(RNG_NAMES).default('libc++'),
  )
  .option('--echo', 'print each reply, as a terminal would show it')
  .action(async (flags: MillionaireFlags) => (await import('./millionaire')).playMillionaire(flags));

program
  .command('deal')
  .description('play Deal or No Deal in the terminal')
  .addOption(seedOption('the seed; random unless given'))
  .addOption(bankerOption())
  .action(async (flags: DealFlags) => (await import('./deal')).playDeal(flags));

addQuestionCommands(program);
addPackCommand(program);
addAdviseCommand(program);
addSimulateCommand(program);
addCheckCommand(program);

// Allow extra arguments, so that desktop.ts can report an unknown command in its own words. This call must come last,
// because subcommands that are added after it would inherit the setting.
program.allowExcessArguments();

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') console.error(`Could not write the output: ${error.message}`);
    process.exit(error.code === 'EPIPE' ? EXIT.success : EXIT.failure);
  });
}

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.success : EXIT.usageError;
    return;
  }
  if (error instanceof InputEnded && process.stdin.isTTY) console.error();
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = EXIT.failure;
});
