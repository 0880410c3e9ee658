import { expect, test } from 'vitest';
import { STANDARD_LADDER } from '../millionaire/format';
import { QUIZ } from './hosted.test-support';
import { ladderFor } from './ladder';
import { questionsOf } from './questions';
import { pointsLadder } from './quiz.test-support';

const LONG = Array.from({ length: 35 }, (_, index) => index + 16);

test.each([
  { mode: 'starter' },
  { mode: 'junior' },
  { mode: 'expert' },
  { mode: 'topics', topics: ['times-7', 'money'] },
])('a show on $mode asks as many questions as the host chose, and a level repeats none', (source) => {
  for (const length of [3, 15, 16, 50]) {
    const keys = questionsOf({ ...QUIZ, source, length }, 7).map(({ key }) => key);
    expect(source.topics ? keys.length : new Set(keys).size).toBe(length);
  }
});

test('a long ladder keeps every standard prize, and rises at every rung', () => {
  for (const rungs of LONG) {
    const prizes = ladderFor(null, rungs).ladder.map(({ prize }) => prize);
    expect(prizes).toEqual(expect.arrayContaining(STANDARD_LADDER.map(({ prize }) => prize)));
    expect(prizes.filter((prize, index) => prize > (prizes[index - 1] ?? 0))).toHaveLength(rungs);
  }
  expect(ladderFor(null, 20).ladder.map(({ prize }) => prize / 100_000)).toEqual([
    1, 2, 2.5, 3, 4, 8, 9, 10, 20, 30, 35, 40, 60, 80, 120, 150, 250, 500, 800, 1000,
  ]);
});

test('a host’s short ladder is spread over a longer show, with its net where that prize is reached', () => {
  const { ladder } = ladderFor(pointsLadder(3, 2), 7);
  expect(ladder.map(({ prize, isSafetyNet }) => `${prize / 100}${isSafetyNet ? '!' : ''}`).join(' ')).toBe(
    '0 0 1 1 2! 2 3',
  );
});

test('a short show on a few times tables repeats no fact', () => {
  const source = { mode: 'topics', topics: ['times-7', 'times-4', 'money'] };
  const repeats = Array.from(
    { length: 30 },
    (_, seed) => 12 - new Set(questionsOf({ ...QUIZ, source, length: 12 }, seed).map(({ key }) => key)).size,
  );
  expect(repeats).toEqual(Array(30).fill(0));
});
