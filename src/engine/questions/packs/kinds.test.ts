import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modeOf } from '../../millionaire/modes';
import { legalMoves, outcomesOf, play, start } from '../../millionaire/rules';
import { view } from '../../millionaire/view';
import { unwrap } from '../../result';
import { isNumeral, readNumeral, valueOfNumeral } from '../kinds/numeral';
import { kindOfQuestion } from '../kinds/table';
import { drawFromPack } from './draw';
import { keyOfPackQuestion } from './key';
import { readinessOf } from './pack';
import { packQuestions } from './questions';
import { listedOf, packQuestionOf } from './ticking';

const SEEDS = Array.from({ length: 300 }, (_, seed) => seed);
const pictureOf = (n) => ({
  file: `${String(n).padStart(64, '0')}.png`,
  width: 3,
  height: 2,
  alt: `Flag ${n}`,
});
const SPEED = { kind: 'number', text: 'How fast?', right: '25', wrong: [], unit: 'm/s' };
const SIZES = {
  kind: 'order',
  text: 'Smallest first',
  right: '',
  wrong: [],
  items: ['Ant', 'Cat', 'Cow', 'Whale'],
};
const FLAG = { text: 'Which flag is this?', right: 'Peru', wrong: ['Chad', 'Mali'], picture: pictureOf(1) };
const packOf = (questions) => ({ title: 'Quiz', order: 'keep', questions });

function gameOn(questions, seed = 1) {
  const drawn = { title: 'Quiz', edition: 1, questions: drawFromPack(packOf(questions), new Set(), seed) };
  const { format, draw } = modeOf({ mode: 'pack', packId: 'quiz', drawn });
  return start(format, draw(seed, 15));
}

test.each([
  [SPEED, 'full'],
  [{ ...SPEED, right: 'fast' }, 'unfinished'],
  [{ ...SPEED, tolerance: '-1' }, 'unfinished'],
  [SIZES, 'full'],
  [{ ...SIZES, items: ['Ant', 'Cat', ' '] }, 'unfinished'],
  [{ ...SIZES, items: ['Ant', 'Cat', 'Ant '] }, 'unfinished'],
  [{ ...FLAG, needsPicture: true }, 'full'],
  [{ ...SPEED, needsPicture: true }, 'unfinished'],
  [{ ...SPEED, needsPicture: false }, 'full'],
])('%j is %s', (question, readiness) => {
  expect(readinessOf(question)).toBe(readiness);
});

test.each([{ ...SPEED, tolerance: '0.5' }, SIZES, FLAG])(
  '$text survives being listed for a file',
  (question) => {
    expect(packQuestionOf(listedOf(question))).toEqual(question);
  },
);

test('a game has each kind, and shows a picture only with its own question', () => {
  let game = gameOn([SPEED, SIZES, FLAG]);
  expect(legalMoves(game)).toEqual(['jump', 'fifty-fifty', 'friend', 'withdraw']);
  expect(JSON.stringify(view(game))).not.toMatch(/"25"|\.png/);
  expect(['A', 'ABCD'].map((response) => play(game, response).ok)).toEqual([false, false]);

  game = unwrap(play(game, '50/2'));
  expect(['1', 'ABC', 'AABC'].map((response) => play(game, response).ok)).toEqual([false, false, false]);
  const { choices } = view(game).current;
  game = unwrap(
    play(game, SIZES.items.map((item) => choices.find(({ text }) => text === item).letter).join('')),
  );
  expect(outcomesOf(game)).toEqual(['right', 'right']);
  expect(view(game).current.picture).toEqual(FLAG.picture);
});

test('a question that waits for its picture is never drawn, and fields of another kind stay behind', () => {
  const waiting = { ...FLAG, picture: undefined, needsPicture: true };
  const changed = { ...SPEED, wrong: ['30'], items: ['x'] };
  expect(drawFromPack(packOf([waiting, changed]), new Set(), 1)).toEqual([SPEED]);
});

test('questions that differ only in their pictures have their own keys, and lend each other answers', () => {
  const flags = SEEDS.slice(0, 20).map((n) => ({
    ...FLAG,
    right: `Land ${n}`,
    wrong: [],
    picture: pictureOf(n),
  }));
  expect(new Set(flags.map((flag) => keyOfPackQuestion({ ...flag, right: 'True' }))).size).toBe(20);
  const drawn = drawFromPack(packOf([...flags, SPEED]), new Set(), 1, 21);
  const borrowed = drawn.filter(({ kind }) => !kind).flatMap(({ wrong }) => wrong);
  expect(borrowed).toEqual(Array(60).fill(expect.stringMatching(/^Land/)));
});

test('an order never starts solved, and 50:50 places the true first thing', () => {
  const answers = SEEDS.map((seed) => {
    const game = unwrap(play(gameOn([SIZES, SPEED, FLAG], seed), 'fifty-fifty'));
    const { choices, help } = view(game).current;
    expect(choices.find(({ letter }) => letter === help.first).text).toBe('Ant');
    return game.questions[0].answer;
  });
  expect(new Set(answers).size).toBe(23);
  expect(answers).not.toContain('ABCD');
});

test('a range holds the answer and a wrong number, and the friend names a number in it', () => {
  const numeral = fc
    .oneof(
      fc.stringMatching(/^-?\d{1,5}(\.\d{1,3}|\/\d{1,3}|0{1,34})?$/),
      fc.stringMatching(/^0\.0{30}\d{1,8}$/),
    )
    .map((typed) => readNumeral(typed))
    .filter(Boolean);
  const tolerances = fc.constantFrom('0', '0.05', '1', '30');
  fc.assert(
    fc.property(numeral, tolerances, fc.nat(), (right, tolerance, seed) => {
      const [question] = packQuestions([{ ...SPEED, right, tolerance }], seed);
      const { range, tip } = question.hints;
      const isInRange = (each) =>
        valueOfNumeral(range[0]).lte(valueOfNumeral(each)) &&
        valueOfNumeral(range[1]).gte(valueOfNumeral(each));
      expect([right, tip.values.letter].every(isInRange)).toBe(true);
      expect(range.every(isNumeral)).toBe(true);
      expect(range.every((end) => kindOfQuestion(question).isRight(question, end))).toBe(false);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ['1945', ['1940', '1941', '1942', '1943', '1944', '1945']],
  ['300', ['250', '260', '270', '280', '290', '300']],
  ['2.5', ['2', '2.1', '2.2', '2.3', '2.4', '2.5']],
  ['2', ['0', '1', '2']],
])('%s may be at any place in its range', (right, starts) => {
  const found = SEEDS.map((seed) => packQuestions([{ ...SPEED, right }], seed)[0].hints.range[0]);
  expect([...new Set(found)].sort()).toEqual(starts);
});
