import { expect, test } from 'vitest';
import { AMOUNTS } from '../money-board';
import { meanOf } from '../odds';
import { compareStrategies, RULES_OF_THUMB } from './simulation';

test("never dealing converges on the board's mean, $131,477.54", () => {
  const [mean, games] = [13_147_754, 20_000];
  expect(Math.round(meanOf(AMOUNTS))).toBe(mean);
  const standardError = Math.sqrt(meanOf(AMOUNTS.map((amount) => (amount - mean) ** 2)) / games);
  const [outcome] = compareStrategies(RULES_OF_THUMB.slice(0, 1), { banker: 'tv', seed: 1, games });
  expect(outcome.name).toBe('never-deal');
  expect(Math.abs(outcome.mean - mean)).toBeLessThan(3 * standardError);
  expect(Math.abs(outcome.chanceOfBigWin - 7 / 26)).toBeLessThan(0.01);
  expect(outcome.histogram.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 9);
});
