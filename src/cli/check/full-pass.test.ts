import { expect, onTestFinished, test } from 'vitest';
import { BIN } from '../run-cli.test-support';
import { runnerOf } from './check-program';
import { findCompiler } from './compiler';
import { examine } from './examine';
import { Scratch } from './scratch';

// Starting Node for each route is slow, and with a compiler the C++ test makes a full pass already.
test.skipIf((await findCompiler()).ok)(
  'the terminal game passes as a real program',
  async () => {
    const scratch = new Scratch();
    onTestFinished(() => scratch.clear());
    const runner = runnerOf(scratch, [process.execPath, BIN, 'millionaire']);
    expect(await examine(runner, { lanes: 2 })).toEqual({ rng: 'libc++', faults: [] });
  },
  300_000,
);
