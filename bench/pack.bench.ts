import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { BIN } from '../src/cli/run-cli.test-support';
import { unwrap } from '../src/engine/result';
import { readPack } from '../src/pack-files/read-pack';
import { peakMegabytes } from './peak-memory';
import { questionsUpTo, WRITERS } from './question-files';
import { elapsedMs, medians, report } from './report';

const [FEW, MANY] = [2_000, 20_000];

const msToRead = (bytes, count) =>
  elapsedMs(async () => expect(unwrap(await readPack(bytes, '')).items.length).toBe(count));

test('pack, at ten times the size', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'primetime-bench-'));
  try {
    for (const [format, write] of Object.entries(WRITERS)) {
      const fileOf = (count) => path.join(folder, `${format} ${count}`);
      for (const count of [1, FEW, MANY]) writeFileSync(fileOf(count), await write(questionsUpTo(count)));
      const times = await medians(
        3,
        ...[MANY, FEW].map((count) => () => msToRead(readFileSync(fileOf(count)), count)),
      );
      const [many, few, one] = [MANY, FEW, 1].map((count) => peakMegabytes(BIN, 'pack', fileOf(count)));
      for (const [what, [value, baseline], unit] of [
        ['time', times, 'ms'],
        ['added memory', [many - one, few - one], 'MB'],
      ]) {
        report({
          what: `pack, ${format}, ${what} at 20,000`,
          value,
          baseline,
          against: 'at 2,000',
          unit,
          atMost: 12,
        });
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
});
