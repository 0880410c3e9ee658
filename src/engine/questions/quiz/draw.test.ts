import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LETTERS } from '../question';
import { GRADES, QUIZ_MODES, QUIZ_SUBJECTS } from './bank';
import { drawQuiz } from './draw';
import { quizQuestions } from './questions';

const question = (source, subject, grade, id) => ({
  ...{ id, source, subject, grade, about: id.split('/')[1] },
  ...{ text: `${id}?`, right: 'Yes', wrong: ['No', 'Never', 'Maybe'], explanation: 'Because.' },
});
const upTo = (count) => [...Array(count).keys()];

/** Twelve written questions for each subject and grade, and one on each of six countries in every grade. */
const BANK = GRADES.flatMap((grade) => [
  ...QUIZ_SUBJECTS.flatMap((subject) =>
    upTo(12).map((n) => question('written', subject, grade, `${subject}-${grade}-${n}`)),
  ),
  ...upTo(6).map((n) => question('data', 'geography', grade, `data-${grade}/country-${n}`)),
]);
const BY_ID = new Map(BANK.map((each) => [each.id, each]));
const draw = (wanted = {}, seed = 1, bank = BANK) =>
  drawQuiz(bank, seed, { mode: 'quiz-adults', subjects: [], count: 15, ...wanted });
const gradesIn = (wanted) =>
  draw(wanted)
    .map(({ grade }) => grade)
    .join('');
const idsIn = (drawn) => drawn.map(({ id }) => id);
const dataIn = (drawn) => drawn.map(({ id }) => BY_ID.get(id)).filter(({ source }) => source === 'data');

test('a game climbs evenly from a child’s question to its top grade', () => {
  expect([15, 7, 3].map((count) => gradesIn({ count }))).toEqual(['111222333444555', '1123345', '135']);
  expect([15, 7, 3].map((count) => gradesIn({ count, mode: 'quiz-children' }))).toEqual([
    '111112222233333',
    '1112233',
    '123',
  ]);
});

test('any length on any subjects climbs, has at most four from data, and is never twice about one thing', () => {
  const wanted = fc.record({
    mode: fc.constantFrom(...QUIZ_MODES),
    subjects: fc.subarray([...QUIZ_SUBJECTS], { maxLength: 3 }),
    count: fc.integer({ min: 3, max: 50 }),
  });
  const property = fc.property(wanted, fc.integer(), ({ mode, subjects, count }, seed) => {
    const drawn = draw({ mode, subjects, count }, seed);
    const [grades, data] = [drawn.map(({ grade }) => grade), dataIn(drawn)];
    expect(new Set(idsIn(drawn)).size).toBe(count);
    expect([grades[0], grades]).toEqual([1, grades.toSorted()]);
    expect(data.length).toBeLessThanOrEqual(4);
    expect(new Set(data.map(({ id }) => id.split('/')[1])).size).toBe(data.length);
    if (subjects.length > 0)
      expect(subjects).toEqual(expect.arrayContaining(drawn.map(({ subject }) => subject)));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a full game on everything has all ten subjects, and three questions from data', () => {
  for (const seed of upTo(20)) {
    const drawn = draw({}, seed);
    expect([new Set(drawn.map(({ subject }) => subject)).size, dataIn(drawn).length]).toEqual([10, 3]);
  }
});

test('a seed draws the same questions whatever the bank’s order, and another seed draws others', () => {
  expect(draw({}, 5, BANK.toReversed())).toEqual(draw({}, 5));
  expect(draw({}, 6)).not.toEqual(draw({}, 5));
});

test('a grade whose written questions have run out gets the game’s questions from data', () => {
  const askedAt = new Map(
    BANK.filter(({ id, grade }) => grade === 4 && !id.startsWith('data')).map(({ id }) => [id, 1]),
  );
  for (const seed of upTo(20))
    expect(idsIn(draw({ askedAt }, seed)).filter((id) => askedAt.has(id))).toEqual([]);
});

test('the audience and the friend are less often right as the grade rises', () => {
  const shares = GRADES.map((grade) => {
    const asked = quizQuestions(
      upTo(1000).map(() => question('written', 'food', grade, 'a')),
      grade,
    );
    const shareOf = (isRight) => asked.filter(isRight).length / asked.length;
    return {
      audience: shareOf(
        ({ answer, hints: { votes } }) => LETTERS[votes.indexOf(Math.max(...votes))] === answer,
      ),
      friend: shareOf(({ answer, hints }) => hints.tip.values.letter === answer),
    };
  });
  for (const helper of ['audience', 'friend']) {
    const rising = shares.map((share) => share[helper]).reverse();
    expect(rising).toEqual(rising.toSorted());
    expect(rising[0]).toBeGreaterThan(0.4);
    expect(rising[0]).toBeLessThan(0.6);
    expect(rising[4]).toBeGreaterThan(0.95);
  }
});

test('a stored game keeps its choices and hints', () => {
  expect(
    quizQuestions([question('written', 'food', 3, 'a')], 7).map(({ choices, hints }) =>
      JSON.stringify([choices, hints]),
    ),
  ).toMatchInlineSnapshot(`
    [
      "[["Yes","No","Maybe","Never"],{"removed":["B","D"],"votes":[113,49,32,64],"tip":{"id":"tip.fairlySure","values":{"letter":"A"}}}]",
    ]
  `);
});
