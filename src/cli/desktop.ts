import path from 'node:path';
import type { Command } from 'commander';
import { SHOW_IDS } from '../engine/show-ids';
import { ensureElectron } from '../launcher/electron.mjs';
import { runElectron } from '../launcher/electron-run.mjs';
import { checkSandbox, hasDisplay, sandboxFlags } from '../launcher/linux.mjs';
import { PACKAGE_FOLDER } from './package-folder';
import { EXIT } from './terminal';

/** Use X11 where both are available. Wayland does not let an app place the projector window on a chosen display. */
const displayFlags = process.env.WAYLAND_DISPLAY && process.env.DISPLAY ? ['--ozone-platform=x11'] : [];

export interface DesktopFlags {
  game?: string;
  seed?: number;
  userDataDir?: string;
  phonesAt?: string;
}

export async function openDesktop(
  { game, seed, userDataDir, phonesAt }: DesktopFlags,
  program: Command,
): Promise<void> {
  if (program.args.length > 0) {
    const commands = program.commands.map((command) => command.name()).join(', ');
    program.error(`error: unknown command '${program.args[0]}'. The commands are ${commands}.`);
  }
  if (seed !== undefined && !game)
    program.error(`error: --seed needs --game ${SHOW_IDS.join(' or --game ')}.`);
  if (!hasDisplay) {
    throw new Error(
      'There is no display here. Play in the terminal: `primetime millionaire` or `primetime deal`.',
    );
  }
  const executable = await ensureElectron();
  checkSandbox(executable);
  const flags = Object.entries({
    game,
    seed,
    'phones-at': phonesAt,
    'user-data-dir': userDataDir && path.resolve(userDataDir),
  })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `--${name}=${value}`);
  const args = [PACKAGE_FOLDER, ...sandboxFlags, ...displayFlags, ...flags];
  process.exitCode = (await runElectron(executable, args)) ?? EXIT.failure;
}
