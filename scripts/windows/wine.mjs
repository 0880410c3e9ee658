import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ensurePackages } from '../../src/launcher/linux.mjs';
import { run, succeeds } from '../../src/launcher/run.mjs';

const WINDOWS_NODE = 'nodejs=22.22.2';

/**
 * This folder is kept between runs. It is outside the checkout, so that Windows Node cannot find Linux's
 * `node_modules`.
 */
export const WINE_HOME = path.join(os.homedir(), '.cache/primetime/wine');
const NODE = path.join(WINE_HOME, WINDOWS_NODE.replace('=', '-'));
const PREFIX = path.join(WINE_HOME, 'prefix');

/**
 * @param {string} file
 * @returns {string}
 */
export const windowsPath = (file) => `Z:${file.replaceAll('/', '\\')}`;

// Wine gets only these variables, because the ones that Linux's npm sets contain Linux paths.
const ENVIRONMENT = {
  PATH: process.env.PATH,
  HOME: process.env.HOME,
  LC_ALL: 'C.UTF-8',
  WINEPREFIX: PREFIX,
  WINEPATH: windowsPath(NODE),
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
};

/**
 * Builds for Windows with MinGW.
 * @param {'gcc' | 'g++'} compiler
 * @param {string[]} args
 * @returns {void}
 */
export const crossCompile = (compiler, args) => void run(`x86_64-w64-mingw32-${compiler}`, args);

/** @returns {void} */
export function prepareWine() {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new Error('This runs Windows Node under Wine, on x86-64 Linux. On Windows, run `npm test`.');
  }
  ensurePackages(['wine', 'wine64', 'g++-mingw-w64-x86-64-posix']);
  if (!fs.existsSync(path.join(NODE, 'node.exe'))) {
    if (!succeeds('micromamba', ['--version'])) {
      throw new Error('Windows Node comes from conda-forge. Install micromamba, and try again.');
    }
    run('micromamba', [
      'create',
      '-yq',
      '-p',
      NODE,
      '--platform',
      'win-64',
      '-c',
      'conda-forge',
      WINDOWS_NODE,
    ]);
  }
  const library = path.join(PREFIX, 'drive_c/windows/system32/bcryptprimitives.dll');
  if (fs.existsSync(library)) return;
  run('wine', ['wineboot', '-i'], { env: ENVIRONMENT });
  run('wine', ['winecfg', '-v', 'win10'], { env: ENVIRONMENT });
  // Build the library only if it is still missing. Later versions of Wine include it.
  if (!fs.existsSync(library))
    crossCompile('gcc', ['-shared', 'scripts/windows/process-prng.c', '-o', library]);
}

/**
 * Runs a Windows program to its end, prints its output, and throws if it fails.
 * @param {string[]} command
 * @param {{ cwd: string, input?: string, env?: NodeJS.ProcessEnv }} options
 * @returns {string} standard output and standard error together
 */
export function wine(command, { cwd, input = '', env }) {
  console.log(`\n> wine ${command.join(' ')}`);
  // Input and output go through files, because Windows Node cannot use Linux's pipes.
  const [inputFile, outputFile] = [path.join(WINE_HOME, 'input.txt'), path.join(WINE_HOME, 'output.txt')];
  fs.writeFileSync(inputFile, input);
  const [stdin, stdout] = [fs.openSync(inputFile, 'r'), fs.openSync(outputFile, 'w')];
  const { status } = spawnSync('wine', command, {
    cwd,
    env: { ...ENVIRONMENT, ...env },
    stdio: [stdin, stdout, stdout],
  });
  for (const descriptor of [stdin, stdout]) fs.closeSync(descriptor);
  const output = fs.readFileSync(outputFile, 'utf8');
  console.log(output);
  if (status !== 0) throw new Error(`\`${command.join(' ')}\` failed on Windows Node.`);
  return output;
}
