import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { runnerFor } from '../src/cli/check/check-program';
import { compile } from '../src/cli/check/compiling/compile';
import { jobForExecutable } from '../src/cli/check/compiling/find-compiler';
import { testProgram } from '../src/cli/check/test-program';
import { Scratch } from '../src/cli/check/running/scratch';
import { findSubmissions } from '../src/cli/check/submissions/find-submissions';
import { findToolchain } from '../src/cli/check/compiling/toolchain';
import { BIN, primetime } from '../src/cli/run-cli.test-support';
import { unwrap } from '../src/engine/result';
import { peakMegabytes } from './peak-memory';
import { elapsedMs, medians, report } from './report';

const SOLUTION = fileURLToPath(new URL('../src/cli/check/solution.cpp', import.meta.url));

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
  const ms = await elapsedMs(() => (megabytes = peakMegabytes(BIN, 'check', folder)));
  return { msEach: ms / count, megabytes };
}

test('check', async () => {
  const toolchain = await findToolchain({ needsCompiler: true, isConfined: true }, console.log);
  if (!toolchain.ok) return console.log(`skipped check: ${toolchain.reason}`);
  const { compiler } = toolchain.value;
  const [program] = unwrap(await findSubmissions([SOLUTION], console.log));
  const scratch = new Scratch();
  try {
    const executable = unwrap((await compile(scratch, compiler, program)).executable);
    const [runner, inputs] = [runnerFor(scratch, jobForExecutable(executable, null, compiler)), []];
    await testProgram((input, limit) => (inputs.push(input), runner(input, limit)));
    const [value, baseline] = await medians(
      3,
      () => elapsedMs(() => expect(primetime(['check', executable]).status).toBe(0)),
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
