import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { BIN, primetime } from '../src/cli/run-cli.test-support';
import { TV_RATIOS, tvOffer } from '../src/engine/deal/banker';
import { AMOUNTS, CLOSED_AT_OFFER } from '../src/engine/deal/board';
import { elapsedMs, medians, report } from './report';

const BOARD = AMOUNTS.filter((amount) => ![0.01, 5, 25, 200, 400, 5000].includes(amount / 100));
const WEALTH = 10_000_000;
const adviseOn = (board) => ['advise', '--json', '--amounts', board.map((amount) => amount / 100).join()];

/** The recurrence as it reads, for the tv Banker at r = 1: one pass over every subset. */
function plainThreshold(amounts) {
  const ratiosByCount = Array.from({ length: 21 }, (_, count) => TV_RATIOS[CLOSED_AT_OFFER.indexOf(count)]);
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
    playingOn = count === 1 ? Math.log(WEALTH + sum) : children / count;
    values[subset] = playingOn;
    const ratios = ratiosByCount[count];
    if (!ratios) continue;
    const smallest = amounts[31 - Math.clz32(subset & -subset)];
    let best = 0;
    for (const ratio of ratios)
      best += Math.max(playingOn, Math.log(WEALTH + tvOffer(sum, count, smallest, ratio)));
    values[subset] = best / ratios.length;
  }
  return Math.exp(playingOn) - WEALTH;
}

test("the first offer's solve", async () => {
  expect(JSON.parse(primetime(adviseOn(BOARD)).stdout).threshold).toBeCloseTo(plainThreshold(BOARD) / 100, 2);
  const [advise, startUp, plain] = await medians(
    21,
    () => elapsedMs(() => primetime(adviseOn(BOARD))),
    () => elapsedMs(() => spawnSync(process.execPath, ['-e', ''])),
    () => elapsedMs(() => plainThreshold(BOARD)),
  );
  const what = "primetime advise at the first offer, less Node's start-up";
  report({
    what,
    value: advise - startUp,
    baseline: plain,
    against: 'a plain loop',
    unit: 'ms',
    atMost: 0.5,
  });
});

function peakMegabytes(...args) {
  const probe =
    'data:text/javascript,process.on("exit", () => console.error(`${process.resourceUsage().maxRSS}`))';
  // Linux starts a child's peak at its parent's size, so a bare Node stands between this runner and the command.
  const relay = 'child_process.spawnSync(process.execPath, process.argv.slice(1), { stdio: "inherit" })';
  const { stderr } = spawnSync(process.execPath, ['-e', relay, '--', '--import', probe, ...args]);
  return parseInt(stderr.toString().trim().split('\n').at(-1)) / 1024;
}

test("the solve's memory", async () => {
  const [advise, bare] = await medians(
    3,
    () => peakMegabytes(BIN, ...adviseOn(BOARD)),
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
