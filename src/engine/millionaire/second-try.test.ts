import { expect, test } from 'vitest';
import { LETTERS } from '../questions/question';
import { stepOf } from '../questions/topics/table';
import { millionaire } from './show';
import { practiceOn } from './practice';
import { playLive, startLive } from './practice.test-support';

const practice = (course, seed = 1) =>
  startLive(practiceOn({ level: 'junior', topics: ['times-7'], stage: 10, revision: [], ...course }), seed);

/** Plays each instruction in turn. An instruction is `right`, `miss`, or any move. */
const after = (start, ...steps) =>
  steps.reduce((state, step) => {
    const { answer } = state.questions.at(-1);
    const wrong = millionaire
      .view(state)
      .legalMoves.find((move) => LETTERS.includes(move) && move !== answer);
    return playLive(state, { right: answer, miss: wrong }[step] ?? step);
  }, start);
const stagesOf = ({ questions }) => questions.map(({ teaches }) => stepOf(teaches).stage);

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

test('it climbs on right first tries, and falls on a miss even if the second try is right', () => {
  const state = after(practice(), 'right', 'right', 'right', 'right', 'miss', 'right');
  expect(stagesOf(state)).toEqual([10, 10, 10, 11, 11, 10]);
});

test('at most a third of a game is revision', () => {
  const revision = Array(15).fill({ topic: 'within-10', step: 0 });
  const { questions } = after(practice({ revision }), ...Array(15).fill('right'));
  expect(questions.map(({ teaches }) => teaches.topic).filter((topic) => topic === 'within-10')).toHaveLength(
    5,
  );
});

test('revision waits until it is within reach', () => {
  const course = {
    topics: ['within-10', 'within-1000'],
    stage: 0,
    revision: [{ topic: 'within-1000', step: 0 }],
  };
  expect(new Set(stagesOf(after(practice(course), ...Array(28).fill('miss'))))).toEqual(new Set([0]));
});

test('a record keeps its game', () => {
  const course = {
    topics: ['times-7', 'within-20'],
    stage: 5,
    revision: [{ topic: 'within-20', step: 1, fact: '(6+7)' }],
  };
  const steps = ['right', 'right', 'right', 'right', 'miss', 'miss', ...Array(10).fill('right')];
  // Stored games do not depend on this, so a deliberate change to the planner may update it.
  expect(
    after(practice(course, 7), ...steps)
      .questions.map(({ text, maths = text, answer }) => `${maths} ${answer}`)
      .join(', '),
  ).toMatchInlineSnapshot(
    `"12 − 6 D, 15 − 9 A, 7 + 6 B, 4 × 7 D, 5 × 7 C, 13 − 9 A, 11 − 7 A, 12 − 8 C, 7 × 1 A, 2 × 7 C, 7 × 6 A, 3 × 7 C, 7 × 7 D, 12 × 7 A, 11 × 7 C"`,
  );
});

test('no view holds the answer of a worded question', () => {
  const state = practice({ topics: ['factors-primes'], stage: 17 });
  const { choices, ...rest } = millionaire.view(state).current;
  expect([state.questions[0].maths, choices.length]).toEqual([expect.stringMatching(/^prime\(\d+\)$/), 4]);
  expect(JSON.stringify(rest)).not.toContain('prime(');
});
