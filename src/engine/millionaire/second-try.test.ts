import { expect, test } from 'vitest';
import { LETTERS } from '../questions/question';

import { millionaire } from './show';

import { playLive, practiceOfNewPlayer, startLive } from './practice.test-support';

const practice = (topic = 'times-7') => startLive(practiceOfNewPlayer([topic]), 1);

/** Plays each instruction in turn. An instruction is `right`, `miss`, or any move. */
const after = (start, ...steps) =>
  steps.reduce((state, step) => {
    const { answer } = state.questions.at(-1);
    const wrong = millionaire
      .view(state)
      .legalMoves.find((move) => LETTERS.includes(move) && move !== answer);
    return playLive(state, { right: answer, miss: wrong }[step] ?? step);
  }, start);

test('a miss gets a hint and a second try, and shows neither the answer nor the working', () => {
  const state = after(practice(), 'miss');
  const { current, past, legalMoves } = millionaire.view(state);
  expect([past, current.number, current.miss.hint]).toEqual([[], 1, state.questions[0].working.method]);
  expect(legalMoves).toEqual([
    ...LETTERS.filter((letter) => letter !== current.miss.letter),
    'audience',
    'withdraw',
  ]);
  expect(Object.keys(current)).not.toEqual(expect.arrayContaining(['answer']));
  expect(JSON.stringify(current)).not.toContain('lines');
  expect(millionaire.play(state, current.miss.letter).reason.id).toBe('millionaire.triedAlready');
});

test.each([
  [['right'], 'right'],
  [['miss', 'right'], 'second-try'],
  [['miss', 'miss'], 'wrong'],
  // There is no second try here, because only the answer would be left.
  [['fifty-fifty', 'miss'], 'wrong'],
])('%j is %s, and the game goes on', (steps, outcome) => {
  const { past, current } = millionaire.view(after(practice(), ...steps));
  expect([past.map((question) => question.outcome), current.number]).toEqual([[outcome], 2]);
});

test('it climbs on right first tries, and steps back after misses even if the second tries are right', () => {
  const { questions } = after(
    practice('within-100'),
    'right',
    'right',
    'right',
    'miss',
    'right',
    'miss',
    'right',
  );
  expect(questions.map(({ teaches }) => teaches.step)).toEqual([0, 0, 0, 1, 1, 0]);
});

test('no view holds the answer of a worded question', () => {
  const state = after(practice('factors-primes'), ...Array(6).fill('right'));
  const { choices, ...rest } = millionaire.view(state).current;
  expect([state.questions[6].maths, choices.length]).toEqual([expect.stringMatching(/^prime\(\d+\)$/), 4]);
  expect(JSON.stringify(rest)).not.toContain('prime(');
});
