import { execFileSync } from 'node:child_process';
import path from 'node:path';
import electron from 'electron';
import { build } from 'vite';
import { newFolder } from './running-app';

/** Builds a script and runs it on Electron's Node, which has SQLite. It is given a new folder, and must print JSON. */
export async function runOnElectronNode(script) {
  const built = newFolder();
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['electron'] },
    build: {
      ssr: script,
      outDir: built,
      rolldownOptions: { output: { entryFileNames: 'index.mjs', chunkFileNames: '[name].mjs' } },
    },
  });
  const printed = execFileSync(electron, ['--no-warnings', path.join(built, 'index.mjs'), newFolder()], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  return JSON.parse(printed);
}
