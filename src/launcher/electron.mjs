// The launcher installs and starts Electron, for the command line and for the npm scripts. Electron's binary is
// downloaded only when something needs it, so the terminal games work without it. These files are JavaScript with JSDoc
// types and import no package at load time, because the scripts use them before anything is installed or built.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { DownloadFailed, installOfficial } from './electron-download.mjs';
import { hasFallback, installFallback } from './electron-fallback.mjs';

/** @returns {string} the `electron` package's folder */
const electronHome = () => path.dirname(createRequire(import.meta.url).resolve('electron/package.json'));

/**
 * Fetches Electron's binary unless it is there already.
 * @returns {Promise<string>} the executable's path
 */
export async function ensureElectron() {
  const home = electronHome();
  const pointer = path.join(home, 'path.txt');
  const executable = () => path.join(home, 'dist', fs.readFileSync(pointer, 'utf8'));
  if (fs.existsSync(pointer) && fs.existsSync(executable())) return executable();

  try {
    await installOfficial(home);
  } catch (error) {
    if (!(error instanceof DownloadFailed && hasFallback())) throw error;
    console.error(`${error.message}\nTaking Electron 41 from conda-forge instead…`);
    installFallback(home);
  }
  return executable();
}

/**
 * Returns the installed version and the one that the `electron` package asks for. They differ if the fallback is
 * installed.
 * @returns {{ installed: string, wanted: string }}
 */
export function electronVersions() {
  const read = (/** @type {string} */ file) => fs.readFileSync(path.join(electronHome(), file), 'utf8');
  return {
    installed: read('dist/version').trim().replace(/^v/, ''),
    wanted: JSON.parse(read('package.json')).version,
  };
}
