import { expect, test } from 'vitest';
import { shareOf, stretchFor } from './race-track';

const stretch = (rungCount: number, ...climbs: [number, number][]) =>
  stretchFor(
    climbs.map(([rungBefore, rung]) => ({ rungBefore, rung })),
    rungCount,
  );

test('the track covers only the rungs in play', () => {
  expect(stretch(15, [0, 1], [0, 0])).toEqual({ from: 0, to: 3 });
  expect(stretch(15, [11, 12], [7, 7])).toEqual({ from: 7, to: 13 });
  expect(stretch(15, [9, 5], [8, 9])).toEqual({ from: 5, to: 10 });
  expect(stretch(15)).toEqual({ from: 0, to: 3 });
});

test('the track ends at the top of the ladder, even for a runner who was given more', () => {
  const top = stretch(5, [6, 7]);
  expect([top, shareOf(7, top)]).toEqual([{ from: 2, to: 5 }, 1]);
  expect(stretch(2, [0, 1])).toEqual({ from: 0, to: 2 });
});
