import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { ensureElectron } from '../src/launcher/electron.mjs';
import { checkSandbox, ELECTRON_LIBRARIES, ensurePackages } from '../src/launcher/linux.mjs';
import { npm, run } from '../src/launcher/run.mjs';

export const CLEAN_INSTALL = [
  'ci',
  '--include=dev',
  '--ignore-scripts',
  '--no-audit',
  '--no-fund',
  '--loglevel=error',
];

/**
 * Installs what a folder's lockfile lists, unless that has been done already.
 * @param {string} folder
 * @returns {void}
 */
export function installDependencies(folder) {
  const stamp = path.join(folder, 'node_modules/.primetime-lock-hash');
  const lockfile = fs.readFileSync(path.join(folder, 'package-lock.json'));
  const lockHash = createHash('sha256').update(lockfile).digest('hex');
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === lockHash) return;
  npm(CLEAN_INSTALL, { cwd: folder });
  fs.writeFileSync(stamp, lockHash);
}

const QUIET = ['--logLevel', 'warn'];

/** @returns {void} */
export function buildCommandLine() {
  run(process.execPath, [
    'node_modules/vite/bin/vite.js',
    'build',
    '--config',
    'vite.cli.config.ts',
    ...QUIET,
  ]);
}

/** @returns {void} */
export function build() {
  run(process.execPath, ['node_modules/electron-vite/bin/electron-vite.js', 'build', ...QUIET]);
  buildCommandLine();
}

/** @returns {void} */
export function installAndBuild() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
    throw new Error(`Primetime needs Node 20.19+ or 22.12+, and this is ${process.version}.`);
  }
  installDependencies('.');
  build();
}

/**
 * @param {string[]} [packages] Debian packages needed besides Electron's libraries
 * @returns {Promise<void>}
 */
export async function prepareDesktop(packages = []) {
  const executable = await ensureElectron();
  ensurePackages([...ELECTRON_LIBRARIES, ...packages]);
  checkSandbox(executable);
}
