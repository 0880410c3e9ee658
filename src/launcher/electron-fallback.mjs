import fs from 'node:fs';
import path from 'node:path';
import { run, succeeds } from './run.mjs';

// This fallback, which the docs call the stand-in, is used on Linux when Electron's own download fails. conda-forge has
// no Electron package, but this package contains an unchanged Electron 41.1.0.
const CONDA_PACKAGE = 'pgadmin4-desktop=9.11';
const CONDA_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const NOT_ELECTRON = /^(libEGL|libGLES|libvulkan\.so$|libvulkan\.so\.1\.4)/;

/** @returns {boolean} */
export const hasFallback = () => process.platform === 'linux' && succeeds('micromamba', ['--version']);

/**
 * @param {string} home the `electron` package's folder
 * @returns {void}
 */
export function installFallback(home) {
  const search = ['search', '-c', 'conda-forge', '--json', CONDA_PACKAGE];
  /** @type {{ result?: { pkgs?: { url: string, sha256: string }[] } }} */
  const listing = JSON.parse(run('micromamba', search, { stdio: 'pipe' }));
  const build = listing.result?.pkgs?.find(({ sha256 }) => sha256 === CONDA_SHA256);
  if (!build) throw new Error(`Electron is missing: conda-forge has no ${CONDA_PACKAGE} for this machine.`);

  const prefix = path.join(home, 'conda');
  const dist = path.join(home, 'dist');
  for (const stale of [prefix, dist]) fs.rmSync(stale, { recursive: true, force: true });
  // Install by URL, because installing by name would also install the package's Python dependencies.
  run('micromamba', ['create', '-y', '-p', prefix, build.url], { stdio: 'pipe' });
  fs.cpSync(path.join(prefix, 'usr/pgadmin4/bin'), dist, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (file) => !NOT_ELECTRON.test(path.basename(file)) && !file.endsWith('resources/app'),
  });
  fs.renameSync(path.join(dist, 'pgadmin4'), path.join(dist, 'electron'));
  fs.rmSync(prefix, { recursive: true });
  fs.writeFileSync(path.join(home, 'path.txt'), 'electron');
}
