import type { CommandLine, CommandJob, Limits } from './run';
import { IS_WINDOWS } from './scratch';
import { MEGABYTE } from './usage';

/** The name given to the launching shell. Its error messages start with this, and so differ from the program's. */
export const LAUNCHER = 'primetime-launcher';
const ULIMIT_BLOCK_BYTES = 512;

/** The command line that starts a job within its confinement. */
export function launchCommand(job: CommandJob, folder: string, { diskMb }: Limits): CommandLine {
  const { command, confinement, readable = [] } = job;
  if (!confinement || IS_WINDOWS) return command;
  // A program can fill a disk between two measurements, so `ulimit` also stops any one file just past the limit.
  const blocks = (diskMb * MEGABYTE) / ULIMIT_BLOCK_BYTES + 1;
  const script = `{ ulimit -c 0; ulimit -f ${blocks}; } 2>/dev/null; exec "$@"`;
  const limited: CommandLine = ['/bin/sh', '-c', script, LAUNCHER, ...command];
  return confinement.sandbox?.(limited, { readable, folder }) ?? limited;
}
