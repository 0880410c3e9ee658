import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from '@playwright/test';
import { runnerOf } from '../src/cli/check/check-program';
import { compile, findCompiler } from '../src/cli/check/compiler';
import { examine } from '../src/cli/check/examine';
import { Scratch } from '../src/cli/check/scratch';
import { BIN } from '../src/cli/run-cli.test-support';
import { unwrap } from '../src/engine/result';
import { elapsedMs, medians, report } from './report';

const SOLUTION = fileURLToPath(new URL('../src/cli/check/solution.cpp', import.meta.url));
const PRINT_PEAK_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error(String(process.resourceUsage().maxRSS)))";

/** Gives the checker's peak memory, in megabytes. */
function check(target) {
  const args = ['--import', PRINT_PEAK_MEMORY, BIN, 'check', target];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`The correct program did not pass:\n${stdout}${stderr}`);
  return Number(stderr) / 1024;
}

async function onlySpawn(executable, inputs) {
  for (const input of inputs) {
    const child = spawn(executable);
    child.stdout.resume();
    child.stdin.end(input);
    await once(child, 'close');
  }
}

async function checkCopies(executable, count) {
  const folder = path.join(path.dirname(executable), `class of ${count}`);
  mkdirSync(folder);
  for (let copy = 0; copy < count; copy++) copyFileSync(executable, path.join(folder, `${copy}.exe`));
  let megabytes;
  const ms = await elapsedMs(() => (megabytes = check(folder)));
  return { msEach: ms / count, megabytes };
}

test('check', async () => {
  const compiler = findCompiler();
  if (!compiler.ok) return console.log(`skipped check: ${compiler.reason}`);
  const scratch = new Scratch();
  try {
    const executable = unwrap((await compile(scratch, compiler.value, SOLUTION)).executable);
    const [runner, inputs] = [runnerOf(scratch, [executable]), []];
    await examine((input, limit) => (inputs.push(input), runner(input, limit)));
    const [value, baseline] = await medians(
      3,
      () => elapsedMs(() => check(executable)),
      () => elapsedMs(() => onlySpawn(executable, inputs)),
    );
    const against = `only spawning its ${inputs.length} runs`;
    report({ what: 'check, one correct program', value, baseline, against, unit: 'ms', atMost: 2 });

    const [ten, forty] = [await checkCopies(executable, 10), await checkCopies(executable, 40)];
    for (const [what, figure, unit] of [
      ['time per program', 'msEach', 'ms'],
      ['peak memory', 'megabytes', 'MB'],
    ]) {
      const [value, baseline] = [forty[figure], ten[figure]];
      report({ what: `check, ${what} at 40`, value, baseline, against: 'at 10', unit, atMost: 1.2 });
    }
  } finally {
    scratch.clear();
  }
});
