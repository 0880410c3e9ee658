import type { Job } from './run';
import { IS_WINDOWS } from './scratch';

/** What any program needs in order to find its libraries. Windows looks for DLLs on the `PATH`. */
const LOADER_VARIABLES = IS_WINDOWS ? ['PATH', 'PATHEXT', 'SYSTEMROOT'] : ['LD_LIBRARY_PATH'];
/** On Windows, Node copies these from the marker's environment unless they are given. */
const PERSONAL_VARIABLES = ['HOMEDRIVE', 'HOMEPATH', 'LOGONSERVER', 'USERDOMAIN', 'USERNAME', 'USERPROFILE'];

/** A program can print its environment into the report, so it gets none of the marker's beyond what it needs. */
export function environmentOf({ confinement, variables = [] }: Job, folder: string): NodeJS.ProcessEnv {
  // Temporary files land in the run's folder, so a compiler that is stopped leaves none behind.
  const temporary = { TMPDIR: folder, TMP: folder, TEMP: folder };
  if (!confinement) return { ...process.env, ...temporary };
  const bare = IS_WINDOWS
    ? Object.fromEntries(PERSONAL_VARIABLES.map((name) => [name, '']))
    : { PATH: '/usr/local/bin:/usr/bin:/bin' };
  const kept = [...LOADER_VARIABLES, ...variables].filter((name) => process.env[name] !== undefined);
  return {
    ...bare,
    ...Object.fromEntries(kept.map((name) => [name, process.env[name]])),
    ...temporary,
    HOME: folder,
  };
}
