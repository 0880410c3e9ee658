import { describe, expect, test } from 'vitest';
import { FORM_LEVELS } from '../syllabus';
import { LETTERS } from '../question';
import { randomStream } from '../../random-stream';
import { parseFact } from './fact';
import { problemFor } from '../../../main/storage/migrations/old-practice/first-release';
import { levelQuestions } from '../levels/questions';

const LIMIT = 0.27;

const digitsOf = (value) => String(Math.abs(value));
const count = (values, holds) => values.filter(holds).length;
const sharing = (trait) => (value, others) => count(others, (other) => trait(other) === trait(value));
const gapsOf = (value, others) => others.map((other) => Math.abs(other - value));
const differsInOneDigit = (a, b) =>
  a.length === b.length && count([...a], (digit, at) => digit !== b[at]) === 1;

/** What a player who cannot see the question can tell about one choice. */
const CLUES = {
  slot: (_value, _others, slot) => slot,
  rank: (value, others) => count(others, (other) => other < value),
  nearestGap: (value, others) => Math.min(...gapsOf(value, others)),
  gapToMean: (value, others) => Math.abs(3 * value - others[0] - others[1] - others[2]),
  firstDigit: sharing((value) => digitsOf(value)[0]),
  lastDigit: sharing((value) => digitsOf(value).at(-1)),
  parity: (value) => Math.abs(value % 2),
  sharedParity: sharing((value) => Math.abs(value % 2)),
  length: (value) => digitsOf(value).length,
  sharedLength: sharing((value) => digitsOf(value).length),
  sign: (value) => Math.sign(value),
  roundness: (value) => count([5, 10, 100], (unit) => value % unit === 0),
  smallFactors: (value) => count([2, 3, 4, 5, 6, 7, 8, 9, 11, 12], (factor) => value % factor === 0),
  hubByGap: (value, others) => count(gapsOf(value, others), (gap) => [1, 2, 10, 100].includes(gap)),
  hubByDigit: (value, others) =>
    count(others, (other) => differsInOneDigit(digitsOf(value), digitsOf(other))),
  value: (value) => value,
};
const CLUE_NAMES = Object.keys(CLUES);

function blindQuestions(mode, firstSeed) {
  const games = Array.from({ length: 1000 }, (_, index) => levelQuestions(mode, firstSeed + index));
  return games.flat().map(({ choices, answer }) => {
    const values = choices.map((choice) => Number(choice.replace('−', '-')));
    const clues = values.map((value, slot) =>
      Object.values(CLUES).map((clue) => clue(value, values.toSpliced(slot, 1), slot)),
    );
    return { clues, answer: LETTERS.indexOf(answer) };
  });
}

/** The share of right answers for a player who takes the choice it rates highest, and guesses among ties. */
function scoreOf(questions, rate) {
  const scores = questions.map(({ clues, answer }) => {
    const ratings = clues.map(rate);
    const best = Math.max(...ratings);
    return ratings[answer] === best ? 1 / count(ratings, (rating) => rating === best) : 0;
  });
  return scores.reduce((sum, score) => sum + score) / scores.length;
}

/** A naive Bayes guesser. It learns how often a choice is right, for each value of each clue. */
function learnFrom(questions) {
  const seen = CLUE_NAMES.map(() => new Map());
  const tallyOf = (reading, clue) => seen[clue].get(reading) ?? [1, 3];
  for (const { clues, answer } of questions) {
    for (const [slot, readings] of clues.entries()) {
      readings.forEach((reading, clue) => {
        const [right, wrong] = tallyOf(reading, clue);
        seen[clue].set(reading, slot === answer ? [right + 1, wrong] : [right, wrong + 1]);
      });
    }
  }
  return (readings) => readings.map(tallyOf).reduce((odds, [right, wrong]) => (odds * right) / wrong, 1);
}

describe.each(FORM_LEVELS)('a player who sees only the choices of 1,000 %s games', (mode) => {
  const questions = blindQuestions(mode, 0);

  test.each(CLUE_NAMES)('gains nothing by %s', (name) => {
    const clue = CLUE_NAMES.indexOf(name);
    const targets = [-1e9, 1, 2, 1e9];
    const scores = targets.map((target) =>
      scoreOf(questions, (readings) => -Math.abs(readings[clue] - target)),
    );
    expect(Math.max(...scores)).toBeLessThan(LIMIT);
  });

  test('gains nothing by learning from 1,000 others', () => {
    expect(scoreOf(questions, learnFrom(blindQuestions(mode, 1000)))).toBeLessThan(LIMIT);
  });
});

test('the learning player does beat Classic-style choices, which are drawn with no regard to the answer', () => {
  const stream = randomStream(1);
  const questions = Array.from({ length: 2000 }, () => {
    const values = [
      stream.between(2, 12) * stream.between(2, 12),
      ...[1, 2, 3].map(() => stream.between(1, 100)),
    ];
    return {
      clues: values.map((value, slot) =>
        Object.values(CLUES).map((clue) => clue(value, values.toSpliced(slot, 1), 0)),
      ),
      answer: 0,
    };
  });
  expect(scoreOf(questions.slice(1000), learnFrom(questions.slice(0, 1000)))).toBeGreaterThan(0.4);
});

test.each([
  ['47 + 38', 'a dropped carry', 75],
  ['47 × 6', 'a dropped carry', 242],
  ['7 × 8', 'the next row', 63],
  ['56 ÷ 7', 'the next row', 9],
  ['60 × 7', 'place value', 4200],
  ['3 + 4 × 5', 'the order of operations', 35],
  ['137 − 584', 'the sign', 447],
])('%s can offer %s, %i', (text, _slip, choice) => {
  const stream = randomStream(1);
  expect(Array.from({ length: 20 }, () => problemFor(parseFact(text), stream).choices).flat()).toContain(
    choice,
  );
});
