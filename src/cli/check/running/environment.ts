import type { CommandJob } from './run';
import { IS_WINDOWS } from './scratch';

/** The variables that any program needs in order to find its libraries. Windows looks for DLLs on the `PATH`. */
const LOADER_VARIABLES = IS_WINDOWS ? ['PATH', 'PATHEXT', 'SYSTEMROOT'] : ['LD_LIBRARY_PATH'];
/** On Windows, Node copies these variables from the teacher's environment unless they are given a value. */
const PERSONAL_VARIABLES = ['HOMEDRIVE', 'HOMEPATH', 'LOGONSERVER', 'USERDOMAIN', 'USERNAME', 'USERPROFILE'];

/**
 * A confined job gets only the variables that it needs, because it could print the teacher's secrets into the report.
 */
export function environmentOf(
  { confinement, variables = [] }: CommandJob,
  folder: string,
): NodeJS.ProcessEnv {
  // Temporary files go in the run's folder, so that a compiler which is stopped leaves none behind.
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
