import { ensureElectron } from '../src/launcher/electron.mjs';
import { run } from '../src/launcher/run.mjs';

/**
 * Runs the unit tests. The command line must already be built. The main process's tests run on Electron's own Node,
 * because Node 20 has no `node:sqlite`.
 * @param {{ withSlow: boolean, filters?: string[] }} options
 * @returns {Promise<void>}
 */
export async function runUnitTests({ withSlow, filters = [] }) {
  /** @type {(...projects: string[]) => string[]} */
  const vitest = (...projects) => [
    'node_modules/vitest/vitest.mjs',
    'run',
    ...projects.filter((name) => withSlow || !name.endsWith('slow')).map((name) => `--project=${name}`),
    // Vitest runs twice, and a filter may match files in only one of the two runs.
    ...(filters.length > 0 ? ['--passWithNoTests', ...filters] : []),
  ];
  run(process.execPath, vitest('slow', 'node', 'renderer', 'page'));
  run(await ensureElectron(), vitest('main-slow', 'main'), {
    env: {
      ...process.env,
      ELECTRON_RUN_AS_NODE: '1',
      NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --disable-warning=ExperimentalWarning`,
    },
  });
}
