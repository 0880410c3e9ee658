import type { CommandLine, Job, Limits } from './run';
import { IS_WINDOWS } from './scratch';
import { MEGABYTE } from './usage';

/** The shell starts its own complaints with this name, which tells them from the program's. */
export const LAUNCHER = 'primetime-launcher';
const ULIMIT_BLOCK_BYTES = 512;

/** The command line that starts a job within its confinement. */
export function launchCommand(job: Job, folder: string, { diskMb }: Limits): CommandLine {
  const { command, confinement, readable = [] } = job;
  if (!confinement || IS_WINDOWS) return command;
  // A disk fills faster than it can be watched, so the system stops any one file just past the limit.
  const blocks = (diskMb * MEGABYTE) / ULIMIT_BLOCK_BYTES + 1;
  const script = `{ ulimit -c 0; ulimit -f ${blocks}; } 2>/dev/null; exec "$@"`;
  const limited: CommandLine = ['/bin/sh', '-c', script, LAUNCHER, ...command];
  return confinement.sandbox?.(limited, { readable, folder }) ?? limited;
}
