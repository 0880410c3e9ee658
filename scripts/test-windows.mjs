// Tests the command line on Windows Node, under Wine. It copies the checkout, plays both terminal games through `npm
// start`, and runs the unit tests. It does not test the desktop app, because there is no Windows Electron here.
import fs from 'node:fs';
import path from 'node:path';
import { CLEAN_INSTALL } from './project.mjs';
import { runScript, npm, run } from '../src/launcher/run.mjs';
import { crossCompile, prepareWine, windowsPath, wine, WINE_HOME } from './windows/wine.mjs';

const CLONE = path.join(WINE_HOME, 'My Games/primetime');
const NPM_CACHE = path.join(WINE_HOME, 'npm-cache');
const PROGRAMS = path.join(WINE_HOME, 'programs');

/** Copies the files that a fresh clone would have, including changes that are not yet committed. */
function copyCheckout() {
  fs.rmSync(CLONE, { recursive: true, force: true });
  const listing = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    stdio: 'pipe',
  });
  for (const file of listing.split('\0').filter(fs.existsSync)) fs.cpSync(file, path.join(CLONE, file));
}

/**
 * npm inside Wine cannot reach the registry, so Linux's npm fills a cache for it to install from.
 * @returns {NodeJS.ProcessEnv} the settings that use that cache
 */
function cacheWindowsPackages() {
  npm([...CLEAN_INSTALL, '--os=win32', '--cpu=x64', `--cache=${NPM_CACHE}`], { cwd: CLONE });
  fs.rmSync(path.join(CLONE, 'node_modules'), { recursive: true });
  return {
    npm_config_offline: 'true',
    npm_config_cache: windowsPath(NPM_CACHE),
    npm_config_registry: npm(['config', 'get', 'registry'], { stdio: 'pipe' }).trim(),
    npm_config_update_notifier: 'false',
  };
}

/** @param {NodeJS.ProcessEnv} env */
function playBothGames(env) {
  const games = [
    { game: 'millionaire', input: '1 d b e f\r\n', ending: 'You got $2000!' },
    { game: 'deal --seed 7', input: '1\r\n2\r\n3\r\n4\r\n5\r\n6\r\n7\r\ndeal\r\n', ending: 'You got $' },
  ];
  for (const { game, input, ending } of games) {
    const output = wine(['cmd', '/c', `npm start -- ${game}`], { cwd: CLONE, input, env });
    if (!output.includes(ending)) throw new Error(`\`npm start -- ${game}\` did not play to its end.`);
  }
}

/** Builds the programs for the checker's tests with MinGW, because there is no compiler inside Wine. */
function buildSolutions() {
  fs.mkdirSync(PROGRAMS, { recursive: true });
  const source = 'src/cli/check/solution.cpp';
  crossCompile('g++', [source, '-static', '-o', path.join(PROGRAMS, 'right.exe')]);
  crossCompile('g++', [source, '-o', path.join(PROGRAMS, 'without its DLLs.exe')]);
}

/** Puts an empty file in the place of Electron's binary. Otherwise importing the package would try to download it. */
function installFakeElectron() {
  const home = path.join(CLONE, 'node_modules/electron');
  fs.mkdirSync(path.join(home, 'dist'), { recursive: true });
  fs.writeFileSync(path.join(home, 'dist/electron.exe'), '');
  fs.writeFileSync(path.join(home, 'path.txt'), 'electron.exe');
}

await runScript(() => {
  prepareWine();
  copyCheckout();
  playBothGames(cacheWindowsPackages());
  installFakeElectron();
  buildSolutions();
  wine(['node', 'node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)], {
    cwd: CLONE,
    env: { WINE_PROGRAMS: windowsPath(PROGRAMS), NO_COLOR: '1' },
  });
});
