import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ladderOf, STANDARD_LADDER } from '../../millionaire/format';
import { millionaire } from '../../millionaire/show';
import { unwrap } from '../../result';
import { LETTERS } from '../question';
import { drawFromPack } from './draw';
import { keyOfPackQuestion } from './key';
import { DIFFICULTIES, textAndMaths } from './pack';
import { packQuestions } from './questions';

const SEEDS = Array.from({ length: 300 }, (_, seed) => seed);
const numbered = (count, more = () => ({})) =>
  Array.from({ length: count }, (_, n) => ({
    text: `Q${n}`,
    right: `R${n}`,
    wrong: ['x', 'y', 'z'],
    ...more(n),
  }));
const draw = (questions, { order = 'keep', seen = [], seed = 1 } = {}) =>
  drawFromPack({ title: '', order, questions }, new Set(seen), seed);
const textsOf = (questions) => questions.map(({ text }) => text);
const gameOn = (questions, seed) => packQuestions(draw(questions, { seed }), seed);

/** Finds every order in which the first question's choices are shown, over many seeds. */
const ordersOf = (first) =>
  new Set(SEEDS.map((seed) => gameOn([first, ...numbered(2)], seed)[0].choices.join()));

test.each([
  [3, [8000, 60_000, 1_000_000], []],
  [5, [3000, 10_000, 40_000, 150_000, 1_000_000], []],
  [6, [3000, 8000, 30_000, 60_000, 250_000, 1_000_000], [2, 4]],
  [10, [2000, 3000, 8000, 10_000, 30_000, 40_000, 80_000, 150_000, 500_000, 1_000_000], [3, 7]],
])('%i questions have evenly spaced prizes', (rungs, prizes, nets) => {
  const ladder = ladderOf(rungs);
  expect(ladder.map(({ prize }) => prize / 100)).toEqual(prizes);
  expect(ladder.flatMap(({ isSafetyNet }, index) => (isSafetyNet ? index + 1 : []))).toEqual(nets);
});

test('fifteen have the show’s own ladder', () => {
  expect(ladderOf(15)).toEqual(STANDARD_LADDER);
});

test('a pack is asked in its order or shuffled, as it says, and never more than fifteen', () => {
  expect(textsOf(draw(numbered(20)))).toEqual(textsOf(numbered(15)));
  const shuffled = textsOf(draw(numbered(9), { order: 'shuffle' }));
  expect(shuffled).not.toEqual(textsOf(numbered(9)));
  expect(shuffled.toSorted()).toEqual(textsOf(numbered(9)));
});

test.each(['keep', 'shuffle'])(
  'with difficulties, three games (%s) each go from easy to hard, and ask all 45',
  (order) => {
    const questions = numbered(45, (n) => ({ difficulty: DIFFICULTIES[n % 3] }));
    const seen = [];
    for (const seed of [1, 2, 3]) {
      const drawn = draw(questions, { order, seen, seed });
      const texts = textsOf(drawn);
      expect(texts.map((text) => Number(text.slice(1)) % 3).join('')).toBe('000001111122222');
      seen.push(...drawn.map(keyOfPackQuestion));
    }
    expect(new Set(seen).size).toBe(45);
    expect(draw(questions, { order, seen })).toHaveLength(15);
  },
);

test('twenty questions with one text and different answers are twenty questions', () => {
  const questions = numbered(20, () => ({ text: ' Which flag is this? ' }));
  const seen = draw(questions).map(keyOfPackQuestion);
  expect(gameOn(questions, 1).map(({ key }) => key)).toEqual(seen);
  const next = draw(questions, { seen }).map(keyOfPackQuestion);
  expect(new Set([...seen, ...next]).size).toBe(20);
});

test('unfinished questions stay out, and so does a bare one among multiple-choice ones', () => {
  const unfinished = [
    { text: ' ', right: 'a', wrong: ['b'] },
    { text: 'No answer', right: '', wrong: ['b'] },
    { text: 'Bare', right: 'a', wrong: ['', ' a '] },
  ];
  expect(textsOf(draw([...unfinished, ...numbered(3)]))).toEqual(['Q0', 'Q1', 'Q2']);
});

test('pairs borrow each other’s answers, but never one that is right too', () => {
  const pairs = [
    ['cat', 'chat'],
    ['talk', 'CHAT'],
    ['cat', 'minou'],
    ['dog', 'chien'],
    ['cow', 'vache'],
  ];
  for (const seed of SEEDS) {
    const [cat] = draw(
      pairs.map(([text, right]) => ({ text, right, wrong: [] })),
      { seed },
    );
    expect(cat.wrong.toSorted()).toEqual(['chien', 'vache']);
  }
});

test('choices are shuffled, but true and false keep their order, and “All of the above” stays last', () => {
  expect(ordersOf(numbered(1)[0]).size).toBe(24);
  expect(ordersOf({ text: '?', right: 'False', wrong: ['True'] })).toEqual(new Set(['True,False']));
  expect(ordersOf({ text: '?', right: 'c', wrong: ['a', 'b', 'd'], rightPlace: 2 })).toEqual(
    new Set(['a,b,c,d']),
  );
  for (const last of ['All of the above', 'None of these.', '以上皆是']) {
    const expected = new Set([`a,b,${last}`, `b,a,${last}`]);
    expect(ordersOf({ text: '?', right: last, wrong: ['a', 'b'] })).toEqual(expected);
    expect(ordersOf({ text: '?', right: 'a', wrong: [last, 'b'] })).toEqual(expected);
  }
});

test('whatever the pack, a game shows two to four different choices with the right one among them', () => {
  const word = fc.constantFrom(
    '',
    ' ',
    'a',
    'A',
    'a ',
    'b',
    'c',
    'd',
    'e',
    'True',
    'False',
    'All of the above',
  );
  const question = fc.record(
    { text: word, right: word, wrong: fc.array(word, { maxLength: 7 }), rightPlace: fc.nat(8) },
    { requiredKeys: ['text', 'right', 'wrong'] },
  );
  const property = fc.property(fc.array(question, { maxLength: 20 }), fc.integer(), (questions, seed) => {
    const drawn = draw(questions, { seed });
    fc.pre(drawn.length >= 3);
    packQuestions(drawn, seed).forEach(({ choices, answer, hints }, index) => {
      expect([2, 3, 4]).toContain(new Set(choices).size);
      expect([choices.length, choices[LETTERS.indexOf(answer)]]).toEqual([
        new Set(choices).size,
        drawn[index].right,
      ]);
      expect([
        choices.length - hints.removed.length,
        hints.removed.includes(hints.tip.values.letter),
      ]).toEqual([2, false]);
    });
  });
  fc.assert(property, { seed: 13, numRuns: 200 });
});

test('the friend is less often right higher up, and more often right when sure', () => {
  const calls = SEEDS.flatMap((seed) =>
    gameOn(numbered(15), seed).map(({ answer, hints: { tip } }, place) => ({
      place,
      id: tip.id,
      isRight: tip.values.letter === answer,
    })),
  );
  const rate = (wanted) =>
    calls.filter(wanted).filter(({ isRight }) => isRight).length / calls.filter(wanted).length;
  expect(rate(({ place }) => place < 2)).toBeGreaterThan(0.88);
  expect(rate(({ place }) => place > 12)).toBeLessThan(0.6);
  expect(rate(({ id }) => id === 'tip.sure')).toBeGreaterThan(rate(({ id }) => id === 'tip.guessing') + 0.3);
});

test('with no prizes a miss does not end the game, and two choices leave no 50:50', () => {
  const questions = draw(numbered(3, () => ({ wrong: ['x'] })));
  let state = millionaire.start({ mode: 'pack-practice', packId: 'a', drawn: { questions } }, 1);
  expect(millionaire.view(state).legalMoves).toEqual(['A', 'B', 'audience', 'friend', 'withdraw']);
  for (const { answer } of state.questions)
    state = unwrap(millionaire.play(state, answer === 'A' ? 'B' : 'A'));
  expect(millionaire.view(state).ending).toEqual({ kind: 'practised', winnings: 0 });
});

test('a stored pack game gives the same choices and help in every release', () => {
  // The digest leaves out each question's kind and key, which no player sees.
  const games = SEEDS.map((seed) =>
    packQuestions(numbered(15), seed).map((question) => ({ ...question, kind: undefined, key: undefined })),
  );
  expect(createHash('sha256').update(JSON.stringify(games)).digest('hex').slice(0, 16)).toBe(
    '24e6b6d4523ea30c',
  );
});

test('only text between \\( and \\) is maths', () => {
  expect(textAndMaths(String.raw`$1 and $2: \(x^2\) or \(y`)).toEqual([
    { text: '$1 and $2: ', isMaths: false },
    { text: 'x^2', isMaths: true },
    { text: ' or ', isMaths: false },
    { text: String.raw`\(y`, isMaths: false },
  ]);
});

test('of more than four choices that keep their places, the first ones are shown', () => {
  const question = {
    text: 'Metals?',
    right: 'Both A and B',
    wrong: ['Tin', 'Zinc', 'Clay', 'Wood', 'Wax'],
    rightPlace: 5,
  };
  for (let seed = 0; seed < 10; seed++) {
    expect(drawFromPack({ title: '', order: 'keep', questions: [question] }, new Set(), seed)).toEqual([
      { ...question, wrong: ['Tin', 'Zinc', 'Clay'], rightPlace: 3 },
    ]);
  }
});
