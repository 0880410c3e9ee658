import { expect, test } from 'vitest';
import { DEAL_TV, finishedGame } from './played.test-support';
import { noScores, topTen, withGame } from './scores';

const DAY = { date: '2027-03-01', utcOffset: 0 };
const CLASSIC = { show: 'millionaire', options: { mode: 'classic', rng: 'libc++' } };
const scored = (games, setup) =>
  games
    .map(({ id, ...rest }) => ({ ...finishedGame(id, 'p', 1, setup), ...rest }))
    .reduce((scores, game) => withGame(scores, game, DAY), noScores('p'));
const ids = (scores, setup) => topTen(scores.top, setup).map(({ gameId }) => gameId);

const TIED = [
  { id: 'early-slow', winnings: 100, playingMs: 9000, finishedAt: 1 },
  { id: 'late-fast', winnings: 100, playingMs: 1000, finishedAt: 2 },
  { id: 'richest', winnings: 200, playingMs: 99_000, finishedAt: 3 },
];

test('Millionaire ties go to the shorter playing time, and Deal ties to the earlier game', () => {
  expect(ids(scored(TIED, CLASSIC), CLASSIC)).toEqual(['richest', 'late-fast', 'early-slow']);
  expect(ids(scored(TIED), DEAL_TV)).toEqual(['richest', 'early-slow', 'late-fast']);
});

test('each table keeps its own best ten, and the totals count them all', () => {
  const twelve = Array.from({ length: 12 }, (_, index) => ({ id: `g${index}`, winnings: index }));
  const scores = withGame(scored(twelve), finishedGame('other', 'p', 1, CLASSIC), DAY);
  expect(scores.top).toHaveLength(11);
  expect(ids(scores, DEAL_TV).at(-1)).toBe('g2');
  expect(scores.totals.deal).toEqual({ games: 12, ranked: 12, best: 11, winnings: 66 });
});

test('a game on a chosen seed is counted, and no more', () => {
  const { top, totals } = scored([{ id: 'g', origin: { kind: 'chosen' }, winnings: 500 }]);
  expect([top, totals.deal]).toEqual([[], { games: 1, ranked: 0, best: 0, winnings: 0 }]);
});

test('a challenge can be a player’s best, but joins no top ten', () => {
  const origin = { kind: 'daily', date: '2026-01-01', utcOffset: 0 };
  const { top, totals } = scored([{ id: 'g', origin, winnings: 500 }]);
  expect([top, totals.deal]).toEqual([[], { games: 1, ranked: 1, best: 500, winnings: 500 }]);
});

test('a game on a board of its own stays out of the standard table and bests', () => {
  const game = finishedGame('own', 'p');
  const record = { ...game.record, options: { banker: 'tv', amounts: [1, 2, 3, 4, 5, 6] } };
  const { top, totals } = withGame(noScores('p'), { ...game, record });
  expect([top, totals.deal]).toEqual([[], { games: 1, ranked: 0, best: 0, winnings: 0 }]);
});
