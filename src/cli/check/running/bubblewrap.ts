import { lstatSync, readlinkSync } from 'node:fs';
import { softwareIn } from './installed-software';
import type { Sandbox } from './run';

/** Paths outside the software folders that the dynamic loader, interpreters and the compiler's symbolic links need. */
const SYSTEM_FILES = ['/etc/alternatives', '/etc/ld.so.cache', '/usr/share'];

/** Most systems make `/bin` and `/lib` links into `/usr`, and a link is quicker to make than a mount. */
const systemMount = (file: string): string[] =>
  lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()
    ? ['--symlink', readlinkSync(file), file]
    : ['--ro-bind-try', file, file];

/**
 * The sandbox on Linux. The command starts in an empty file system, to which only the system's software and its own
 * files are added. It has no network and sees no other process. All of its child processes end when it does.
 */
export function bubblewrap(bwrap: string): Sandbox {
  const system = [...['/usr', '/usr/local', '/'].flatMap(softwareIn), ...SYSTEM_FILES];
  const systemMounts = system.flatMap(systemMount);
  const isInSystem = (file: string): boolean => system.some((folder) => `${file}/`.startsWith(`${folder}/`));
  return (command, { readable, folder }) => [
    bwrap,
    ...['--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'],
    ...systemMounts,
    ...['--dev', '/dev', '--proc', '/proc'],
    ...readable.filter((file) => !isInSystem(file)).flatMap((file) => ['--ro-bind-try', file, file]),
    ...['--bind', folder, folder, '--chdir', folder],
    // Make these two read-only. They are held in memory, so no limit would count what is written to them.
    ...['--remount-ro', '/dev', '--remount-ro', '/'],
    '--',
    ...command,
  ];
}
