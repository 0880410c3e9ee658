// The set-up that the npm scripts share. A script in this folder first installs and builds whatever it needs, so that
// it works in a fresh clone. Stamp files record what has been done, so that a second run skips it. Scripts must not
// import a package before they have installed the dependencies.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { ensureElectron } from '../src/launcher/electron.mjs';
import { checkSandbox, ELECTRON_LIBRARIES, ensurePackages } from '../src/launcher/linux.mjs';
import { npm, run } from '../src/launcher/run.mjs';
import { buildAndStamp, isUpToDate } from './build-stamp.mjs';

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

/**
 * @param {string[]} args a Vite command that builds
 * @returns {void}
 */
function runVite(args) {
  run(process.execPath, [...args, '--logLevel', 'warn']);
}

/** Every file that a build may read. The lockfile is listed in place of node_modules. */
const SOURCES = [
  'src',
  'scripts',
  'resources',
  'LICENSE',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'electron.vite.config.ts',
  'vite.cli.config.ts',
  'vite.phone.config.ts',
];

/** @type {import('./build-stamp.mjs').Target} */
const APP = {
  sources: SOURCES,
  outputs: ['out/main', 'out/preload', 'out/renderer'],
  stamp: 'out/.app-stamp',
  build: () => runVite(['node_modules/electron-vite/bin/electron-vite.js', 'build']),
};

/** @type {import('./build-stamp.mjs').Target} */
const COMMAND_LINE = {
  sources: SOURCES,
  outputs: ['out/cli'],
  stamp: 'out/.cli-stamp',
  build: () => runVite(['node_modules/vite/bin/vite.js', 'build', '--config', 'vite.cli.config.ts']),
};

/** @type {import('./build-stamp.mjs').Target} */
const PHONE_PAGE = {
  sources: SOURCES,
  outputs: ['out/phone'],
  stamp: 'out/.phone-stamp',
  build: () => runVite(['node_modules/vite/bin/vite.js', 'build', '--config', 'vite.phone.config.ts']),
};

/** @type {import('./build-stamp.mjs').Target} */
const QUIZ_BANK = {
  // Drawing the flags takes several seconds, so a change elsewhere in `src` does not do it again.
  sources: ['src/quiz-bank', 'src/engine/questions/quiz/bank.ts', 'package-lock.json'],
  outputs: ['out/quiz'],
  stamp: 'out/.quiz-stamp',
  build: () => run(process.execPath, ['scripts/build-quiz.mjs']),
};

const TARGETS = [APP, COMMAND_LINE, PHONE_PAGE, QUIZ_BANK];

/**
 * Builds the command line and the Quiz's bank, which it reads, unless they are up to date.
 * @returns {void}
 */
export function buildCommandLine() {
  [COMMAND_LINE, QUIZ_BANK].filter((target) => !isUpToDate(target)).forEach(buildAndStamp);
}

/**
 * Builds everything, even what is up to date.
 * @returns {void}
 */
export function build() {
  TARGETS.forEach(buildAndStamp);
}

/**
 * Checks Node's version, and installs the project's dependencies.
 * @returns {void}
 */
export function install() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
    throw new Error(`Primetime needs Node 20.19+ or 22.12+, and this is ${process.version}.`);
  }
  installDependencies('.');
}

/**
 * Installs and builds whatever is not up to date.
 * @returns {void}
 */
export function installAndBuild() {
  install();
  const stale = TARGETS.filter((target) => !isUpToDate(target));
  // A build prints nothing for several seconds, which a person at a terminal could take for a hang.
  if (stale.length > 0 && process.stderr.isTTY) console.error('Building Primetime…');
  stale.forEach(buildAndStamp);
}

/**
 * Installs what opening the app needs.
 * @param {string[]} [packages] Debian packages needed besides Electron's libraries
 * @returns {Promise<void>}
 */
export async function prepareElectron(packages = []) {
  const executable = await ensureElectron();
  ensurePackages([...ELECTRON_LIBRARIES, ...packages]);
  checkSandbox(executable);
}

/** On Linux, the checker confines students' programs with these. */
const CHECKER_PACKAGES = ['bubblewrap'];

/**
 * Tries to install the checker's sandbox. A failure is only printed, because the checker can run without it.
 * @returns {void}
 */
export function prepareChecker() {
  try {
    ensurePackages(CHECKER_PACKAGES);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
}

/**
 * Installs what the tests need, which is what both the app and the checker need.
 * @param {string[]} [packages] further Debian packages
 * @returns {Promise<void>}
 */
export function prepareTests(packages = []) {
  return prepareElectron([...CHECKER_PACKAGES, ...packages]);
}
