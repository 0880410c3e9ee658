import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { hasDisplay } from '../src/launcher/linux.mjs';
import { installAndBuild, prepareChecker, prepareElectron } from './project.mjs';
import { runScript } from '../src/launcher/run.mjs';

const LONGEST_REPLY = 1000;

/**
 * @param {string[]} args
 * @returns {void}
 */
function primetime(args) {
  const { status } = spawnSync(process.execPath, ['bin/primetime.cjs', ...args], { stdio: 'inherit' });
  process.exitCode = status ?? 0;
}

/**
 * Reads one line, a byte at a time, so that the rest of the input is left for the game.
 * @returns {string}
 */
function readLine() {
  const byte = Buffer.alloc(1);
  let line = '';
  while (fs.readSync(0, byte) === 1 && byte.toString() !== '\n') {
    line += byte.toString();
    if (line.length > LONGEST_REPLY) throw new Error(`A reply can be at most ${LONGEST_REPLY} characters.`);
  }
  return line.trim();
}

/** @returns {void} */
function offerTerminalGames() {
  console.log(
    'There is no display here, so the desktop app cannot open; both shows also play in the terminal.',
  );
  console.log('  1  Millionaire      (npm start -- millionaire)\n  2  Deal or No Deal  (npm start -- deal)');
  for (;;) {
    process.stdout.write('Type 1 or 2, or Enter to leave: ');
    const reply = readLine();
    if (reply === '') return console.log();
    if (reply === '1' || reply === '2') return primetime([reply === '1' ? 'millionaire' : 'deal']);
  }
}

await runScript(async () => {
  const args = process.argv.slice(2);
  installAndBuild();
  if (args[0] === 'check') prepareChecker();
  const isSubcommand = args[0] !== undefined && !args[0].startsWith('-');
  if (isSubcommand) return primetime(args);
  if (hasDisplay) {
    await prepareElectron();
    return primetime(args);
  }
  // The terminal games do not need Electron, so a failure here is printed and the script continues.
  await runScript(prepareElectron);
  return args.length > 0 ? primetime(args) : offerTerminalGames();
});
