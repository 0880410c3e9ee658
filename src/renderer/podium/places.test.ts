import { expect, test } from 'vitest';
import { awardOf, revealOrder, revealTime, type PodiumPlace } from './places';

const podium = (...rows: [place: number, hasWon: boolean][]): PodiumPlace[] =>
  rows.map(([place, hasWon]) => ({ place, hasWon, name: '', figure: '' }));

test('places are revealed from third to first, after the rest', () => {
  const places = podium([1, true], [2, true], [3, true], [4, true]);
  expect(places.map(awardOf)).toEqual(['cup', 'silver', 'bronze', null]);
  expect(places.map(({ place }) => revealTime(places, place))).toEqual([2700, 1400, 500, 0]);
});

test('a tie shares its award and its moment', () => {
  const places = podium([1, true], [1, true], [3, true]);
  expect(places.map(awardOf)).toEqual(['cup', 'cup', 'bronze']);
  expect(revealOrder(places)).toEqual([3, 1]);
});

test('winning nothing gets no award and no suspense', () => {
  const places = podium([1, false], [1, false]);
  expect(places.map(awardOf)).toEqual([null, null]);
  expect(revealTime(places, 1)).toBe(0);
});
