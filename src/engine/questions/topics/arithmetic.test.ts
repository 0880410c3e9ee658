import { expect, test } from 'vitest';
import { english } from '../../../messages/words';
import { randomStream } from '../../random-stream';
import { areEqual, evaluate } from '../sums/evaluate.test-support';
import { ARITHMETIC_TOPICS } from './arithmetic';
import { digestOf, gamesOf, MOST_GUESSED, testQuestions, testTopics } from './checks.test-support';
import { distinctBy, drawGames, remembering, rightOf } from './games.test-support';
import { scoresOfGuessers } from './guessers.test-support';
import { questionAfter } from './questions';
import { skillsIn, stepOf } from './table';

const SOURCES = [...ARITHMETIC_TOPICS.map(({ id }) => id), 'starter'];

const valueOf = remembering((text) => evaluate(text));
const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1);
const roundTo = (number, unit) => Math.floor(valueOf(number) / unit + 0.5 + 1e-9) * unit;
const holds = (equation, x) => areEqual(...equation.split(' = ').map((side) => evaluate(side, x)));
const isLowest = (choice) => {
  const [top, bottom] = choice.split('/').map(Number);
  return upTo(bottom).every((factor) => factor === 1 || top % factor > 0 || bottom % factor > 0);
};

/** Reads a question in English, as a child would, and says whether a choice answers it. */
const READINGS = [
  [/^Double (\d+)$/, (value, _, number) => value === 2 * number],
  [/^Half of (\d+)$/, (value, _, number) => value === number / 2],
  [/^(\d) tens? and (\d) ones?$/, (value, _, tens, ones) => value === Number(tens + ones)],
  [/^(\d+) more than (\d+)$/, (value, _, by, number) => value - by === +number],
  [/^(\d+) less than (\d+)$/, (value, _, by, number) => value === number - by],
  [/^(\S+) of (\d+)$/, (value, _, part, amount) => areEqual(value, valueOf(part) * amount)],
  [/^What is (\d+) to the nearest (\d+)\?$/, (value, _, number, unit) => value === roundTo(number, unit)],
  [/^What is (\S+) to the nearest whole number\?$/, (value, _, number) => value === roundTo(number, 1)],
  [/^What is (\S+) to one decimal place\?$/, (value, _, number) => areEqual(value, roundTo(number, 0.1))],
  [
    /^What is (\S+) (?:as a fraction )?in its simplest form\?$/,
    (value, choice, given) => areEqual(value, valueOf(given)) && isLowest(choice),
  ],
  [
    /^What is (\S+) as a percentage\?$/,
    (value, choice, given) => areEqual(value, valueOf(given)) && /%/.test(choice),
  ],
  [
    /^What is (\S+) as a decimal\?$/,
    (value, choice, given) => areEqual(value, valueOf(given)) && /\./.test(choice),
  ],
  [
    /^What is the first multiple of (\d+) after (\d+)\?$/,
    (value, _, table, after) => value === upTo(200).find((number) => number > after && number % table === 0),
  ],
  [
    /^What is the highest common factor of (\d+) and (\d+)\?$/,
    (value, _, a, b) => value === upTo(a).findLast((factor) => a % factor === 0 && b % factor === 0),
  ],
  [/^Which number is prime\?$/, (value) => upTo(value).filter((factor) => value % factor === 0).length === 2],
  [/^If (.+), what is x\?$/, (value, _, equation) => holds(equation, value)],
  [/^(.*\?.*)$/, (_, choice, equation) => holds(equation.replace('?', choice))],
  [/^(.+)$/, (value, _, sum) => areEqual(value, valueOf(sum))],
];

function answers(choice, text) {
  const [pattern, isRight] = READINGS.find(([pattern]) => pattern.test(text));
  return isRight(valueOf(choice), choice, ...pattern.exec(text).slice(1));
}

testTopics(ARITHMETIC_TOPICS, { valueOf, answers });
testQuestions('starter', { valueOf, answers }, 6);

test.each([
  ['adding-fractions', '2/7 + 3/7', '5/14'],
  ['adding-fractions', '1/3 + 1/4', '2/7'],
  ['decimals', '0.7 + 0.5', '0.12'],
  ['decimals', '0.3 × 4', '0.12'],
  ['powers-roots', '7²', '14'],
  ['order-of-operations', '3 + 4 × 5', '35'],
])('in %s, %s is sometimes offered %s', (id, text, mistake) => {
  const stream = randomStream(1);
  const isOffered = () =>
    skillsIn([id]).some((skill) => {
      const { exercise, choices } = stepOf(skill).draw(stream);
      return exercise.text === text && choices.includes(mistake);
    });
  expect(upTo(20_000).some(isOffered)).toBe(true);
});

test('every fact that is asked can come back as itself, with four choices', () => {
  const stream = randomStream(1);
  const comebacks = SOURCES.flatMap((source) => distinctBy(gamesOf(source).flat(), ({ key }) => key))
    .filter(({ teaches }) => stepOf(teaches).facts)
    .map((question) => [question, stepOf(question.teaches).facts.draw(question.key, stream)]);
  const isFaulty = ([question, { exercise, choices }]) =>
    new Set(choices).size !== 4 || exercise.answer !== rightOf(question);
  expect(comebacks.length).toBeGreaterThan(500);
  expect(comebacks.filter(isFaulty)).toEqual([]);
});

test.each(['within-10', 'within-20', 'number-bonds', 'doubles-halves', 'times-7'])(
  'the facts of %s that come back cannot be guessed either',
  (id) => {
    const again = (games, firstSeed) => {
      const stream = randomStream(firstSeed);
      return games.flat().map(({ key, teaches }) => questionAfter([], { ...teaches, fact: key }, stream));
    };
    const scores = scoresOfGuessers(again(gamesOf(id), 0), again(drawGames(id, 1), 1), valueOf);
    expect(scores.filter(([, score]) => score >= MOST_GUESSED)).toEqual([]);
  },
);

test('Starter never leaves 0 to 20, and has no × or ÷, in a question, a choice or a working', () => {
  const said = gamesOf('starter')
    .flat()
    .flatMap(({ text, maths = text, choices, working }) => [
      maths,
      ...choices,
      ...[working.method, ...working.lines].map((line) => english.say(line)),
    ]);
  const isFaulty = (line) => /[×÷]|−\d/.test(line) || line.match(/\d+/g)?.some((number) => number > 20);
  expect([...new Set(said)].filter(isFaulty)).toEqual([]);
});

test('a seed keeps its questions, choices, answers, 50:50 and audience', () => {
  const mixed = `mixed ${digestOf(drawGames('rounding,times-7,within-20,equations', 0, 20))}`;
  // Once a topic is released its digest must never change, or its stored games would not replay.
  expect(
    [...SOURCES.map((source) => `${source} ${digestOf(gamesOf(source))}`), mixed].join(', '),
  ).toMatchInlineSnapshot(
    `"within-10 8f70d4c8, within-20 6090a57f, number-bonds d55119ce, doubles-halves a6636950, tens-ones d3f5e2a6, times-2 bbc38162, times-3 43703a4f, times-4 5b56d03d, times-5 565bfbb0, times-6 617f2df5, times-7 3525133a, times-8 2e891617, times-9 a7206281, times-10 8716e98c, times-11 eac35415, times-12 ee4bfb0a, divide-2 8171c412, divide-3 d7f7b651, divide-4 de189978, divide-5 ba5a1520, divide-6 c8ae80b3, divide-7 0225a282, divide-8 81f272c0, divide-9 3a1e91ec, divide-10 b1a0c985, divide-11 6f454b16, divide-12 08ac299e, within-100 ba8c840c, within-1000 6370fc89, fractions-of-amounts a711e418, large-numbers a3cbd2c0, long-multiplication 2d4e8b7f, division 6c0529e2, rounding 79aacc82, equivalent-fractions 638bf51c, adding-fractions bf751186, decimals cb6ddad0, powers-of-ten 9ddf217b, percentages bc9d1533, factors-primes 584e99c2, negative-numbers cebd6efe, order-of-operations 2fe47e74, multiplying-fractions 7cecf49c, conversions e4b7c709, powers-roots e23373c3, equations 7933c328, starter 31c9bdcc, mixed 1e4bf5ac"`,
  );
});
