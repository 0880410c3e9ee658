import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { BIN, primetime } from '../src/cli/run-cli.test-support';
import { TV_RATIOS } from '../src/engine/deal/banker';
import { AMOUNTS, CLOSED_AT_OFFER } from '../src/engine/deal/money-board';
import { peakMegabytes } from './peak-memory';
import { elapsedMs, medians, report } from './report';

const BOARD = AMOUNTS.filter((amount) => ![0.01, 5, 25, 200, 400, 5000].includes(amount / 100));
const RATIOS_BY_COUNT = Array.from({ length: 21 }, (_, count) => TV_RATIOS[CLOSED_AT_OFFER.indexOf(count)]);
const ADVISE = ['advise', '--json', '--amounts', BOARD.map((amount) => amount / 100).join()];

/**
 * The baseline: a direct version of the solver's recurrence, for the tv Banker at risk aversion 1. It uses nothing
 * outside itself, because its source is run in a new Node process, as the command is.
 */
function plainThreshold(amounts, ratiosByCount) {
  const wealth = 10_000_000;
  const rounded = (cents) => {
    const step = cents >= 1e6 ? 1e5 : cents >= 1e5 ? 1e4 : cents >= 1e4 ? 2500 : cents >= 1000 ? 100 : 1;
    return Math.round(cents / step) * step;
  };
  const values = new Float64Array(2 ** amounts.length);
  let playingOn = 0;
  for (let subset = 1; subset < values.length; subset++) {
    let children = 0;
    let count = 0;
    let sum = 0;
    for (let rest = subset; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      children += values[subset ^ bit];
      sum += amounts[31 - Math.clz32(bit)];
      count++;
    }
    playingOn = count === 1 ? Math.log(wealth + sum) : children / count;
    values[subset] = playingOn;
    const ratios = ratiosByCount[count];
    if (!ratios) continue;
    const smallest = amounts[31 - Math.clz32(subset & -subset)];
    let best = 0;
    for (const ratio of ratios) {
      let offer = rounded((sum * ratio) / (1000 * count));
      if (offer <= smallest) offer = rounded((smallest + sum / count) / 2);
      best += Math.max(playingOn, Math.log(wealth + offer));
    }
    values[subset] = best / ratios.length;
  }
  return Math.exp(playingOn) - wealth;
}

test("the first offer's solve", async () => {
  expect(JSON.parse(primetime(ADVISE).stdout).threshold).toBeCloseTo(
    plainThreshold(BOARD, RATIOS_BY_COUNT) / 100,
    2,
  );
  const plainLoop = `(${plainThreshold})(...${JSON.stringify([BOARD, RATIOS_BY_COUNT])})`;
  const evaluate = (code) => execFileSync(process.execPath, ['-e', code]);
  const [advise, startUp, plain] = await medians(
    21,
    () => elapsedMs(() => primetime(ADVISE)),
    () => elapsedMs(() => evaluate('')),
    () => elapsedMs(() => evaluate(plainLoop)),
  );
  const what = "primetime advise at the first offer, less Node's start-up";
  report({
    what,
    value: advise - startUp,
    baseline: plain - startUp,
    against: 'a plain loop, likewise',
    unit: 'ms',
    atMost: 0.5,
  });
});

test("the solve's memory", async () => {
  const [advise, bare] = await medians(
    3,
    () => peakMegabytes(BIN, ...ADVISE),
    () => peakMegabytes('-e', ''),
  );
  const what = "Peak memory of primetime advise at the first offer, less Node's";
  report({ what, value: advise - bare, baseline: 32, against: 'the budget', unit: 'MB', atMost: 1 });
});

test('a lesson', async () => {
  const ms = await elapsedMs(() => expect(primetime(['simulate']).status).toBe(0));
  const what = 'primetime simulate, 10,000 games';
  report({ what, value: ms / 1000, baseline: 10, against: 'the budget', unit: 's', atMost: 1 });
});
