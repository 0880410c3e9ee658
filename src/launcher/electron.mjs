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
 * The two differ when set-up has fallen back on the stand-in.
 * @returns {{ installed: string, wanted: string }}
 */
export function electronVersions() {
  const read = (/** @type {string} */ file) => fs.readFileSync(path.join(electronHome(), file), 'utf8');
  return {
    installed: read('dist/version').trim().replace(/^v/, ''),
    wanted: JSON.parse(read('package.json')).version,
  };
}
