import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { textOfSum } from '../../../messages/maths';
import { english } from '../../../messages/words';
import { randomStream } from '../../random-stream';
import { areEqual, evaluate } from '../sums/evaluate.test-support';
import { LETTERS } from '../question';
import { questionAfter, starterQuestions, topicQuestions } from './questions';
import { skillsIn, stepOf, TOPIC_IDS, TOPICS } from './table';

const GAMES = 200;
const gamesOf = (draw, firstSeed = 0) =>
  Array.from({ length: GAMES }, (_, index) => draw(firstSeed + index * 7919));
const SOURCES = [
  ...TOPIC_IDS.map((id) => [id, (seed) => topicQuestions([id], seed)]),
  ['starter', starterQuestions],
];
const rightOf = ({ choices, answer }) => choices[LETTERS.indexOf(answer)];
const distinctBy = (items, keyOf) => [...new Map(items.map((item) => [keyOf(item), item])).values()];

const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1);
const roundTo = (number, unit) => Math.floor(evaluate(number) / unit + 0.5 + 1e-9) * unit;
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
  [/^(\S+) of (\d+)$/, (value, _, part, amount) => areEqual(value, evaluate(part) * amount)],
  [/^What is (\d+) to the nearest (\d+)\?$/, (value, _, number, unit) => value === roundTo(number, unit)],
  [/^What is (\S+) to the nearest whole number\?$/, (value, _, number) => value === roundTo(number, 1)],
  [/^What is (\S+) to one decimal place\?$/, (value, _, number) => areEqual(value, roundTo(number, 0.1))],
  [
    /^What is (\S+) (?:as a fraction )?in its simplest form\?$/,
    (value, choice, given) => areEqual(value, evaluate(given)) && isLowest(choice),
  ],
  [
    /^What is (\S+) as a percentage\?$/,
    (value, choice, given) => areEqual(value, evaluate(given)) && /%/.test(choice),
  ],
  [
    /^What is (\S+) as a decimal\?$/,
    (value, choice, given) => areEqual(value, evaluate(given)) && /\./.test(choice),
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
  [/^(.+)$/, (value, _, sum) => areEqual(value, evaluate(sum))],
];

function answers(choice, text) {
  const [pattern, isRight] = READINGS.find(([pattern]) => pattern.test(text));
  return isRight(evaluate(choice), choice, ...pattern.exec(text).slice(1));
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const shared = (a, b) => [...a].filter((character, place) => b[place] === character).length;
const reversed = (text) => [...text].reverse().join('');

/** Ways to score a choice from the choices alone. A guesser takes the highest score, or the lowest. */
const CLUES = {
  place: ({ slot }) => slot,
  middlePlace: ({ slot }) => Math.abs(slot - 1.5),
  size: ({ value }) => value,
  secondSmallest: ({ value, values }) => Math.abs(values.filter((other) => other < value).length - 1),
  secondLargest: ({ value, values }) => Math.abs(values.filter((other) => other > value).length - 1),
  distance: ({ value, values }) => sum(values.map((other) => Math.abs(other - value))),
  fromMean: ({ value, values }) => Math.abs(value - sum(values) / 4),
  length: ({ choice }) => choice.length,
  sameStart: ({ choice, choices }) => sum(choices.map((other) => shared(choice, other))),
  sameEnd: ({ choice, choices }) => sum(choices.map((other) => shared(reversed(choice), reversed(other)))),
  parity: ({ value, values }) => values.filter((other) => other % 2 === value % 2).length,
  sign: ({ value, values }) => values.filter((other) => other * value > 0).length,
  round: ({ value }) => Number(value % 5 === 0),
  bottom: ({ choice }) => Number(choice.split('/')[1] ?? 1),
};

/** Learns from other games how often a choice is right: by itself, or among those very choices. */
function learnedFrom(questions, keyOf) {
  const tallies = new Map();
  for (const question of questions) {
    for (const choice of question.choices) {
      const [right, seen] = tallies.get(keyOf(choice, question.choices)) ?? [1, 4];
      tallies.set(keyOf(choice, question.choices), [right + Number(choice === rightOf(question)), seen + 1]);
    }
  }
  return ({ choice, choices }) => {
    const [right, seen] = tallies.get(keyOf(choice, choices)) ?? [1, 4];
    return right / seen;
  };
}

function guessers(otherQuestions) {
  const clues = {
    ...CLUES,
    learnedValues: learnedFrom(otherQuestions, (choice) => choice),
    learnedSets: learnedFrom(otherQuestions, (choice, choices) => `${choice} of ${choices.toSorted()}`),
  };
  return Object.entries(clues).flatMap(([name, clue]) => [
    [`most ${name}`, clue],
    [`least ${name}`, (seen) => -clue(seen)],
  ]);
}

/** The share of questions that a guesser gets right. A tie counts as a random guess among the tied choices. */
function scoreOf(clue, questions) {
  const chances = questions.map(({ choices, values, answer }) => {
    const scores = choices.map((choice, slot) =>
      clue({ choice, choices, slot, values, value: values[slot] }),
    );
    const best = Math.max(...scores);
    return Number(scores[LETTERS.indexOf(answer)] === best) / scores.filter((score) => score === best).length;
  });
  return sum(chances) / questions.length;
}

const values = new Map();
const valueOf = (choice) => values.get(choice) ?? values.set(choice, evaluate(choice)).get(choice);
const withValues = (question) => ({ ...question, values: question.choices.map(valueOf) });

describe.each(SOURCES)('%s, over 3,000 questions', (id, draw) => {
  const games = gamesOf(draw);
  const questions = games.flat().map(withValues);

  test('only the marked choice is right, and no two are equal', () => {
    const faulty = distinctBy(
      questions,
      ({ text, maths = text, choices }) => maths + choices.toSorted(),
    ).filter((question) => {
      const text = textOfSum(question, english);
      const right = question.choices.filter((choice) => answers(choice, text));
      const equalPairs = question.values.flatMap((a) => question.values.filter((b) => areEqual(a, b)));
      return right.join() !== rightOf(question) || equalPairs.length !== 4;
    });
    expect([questions.length, faulty.slice(0, 3)]).toEqual([3000, []]);
  });

  test('nobody who sees only the choices scores 32%', () => {
    const fair = questions.filter(({ teaches }) => !teaches.needsChoices);
    const scores = guessers(gamesOf(draw, 1).flat()).map(([name, clue]) => [name, scoreOf(clue, fair)]);
    expect(scores.filter(([, score]) => score >= 0.32)).toEqual([]);
  });

  test('a game goes from easy to hard, and never asks one question twice running', () => {
    const isFaulty = (game) =>
      game.slice(1).some(({ key, teaches }, index) => {
        const before = game[index];
        return key === before.key || stepOf(teaches).stage < stepOf(before.teaches).stage;
      });
    expect(games.filter(isFaulty)).toEqual([]);
    expect(new Set(games.flat().map(({ teaches }) => stepOf(teaches).stage)).size).toBe(
      id === 'starter' ? 6 : 3,
    );
  });
});

test('those guessers beat choices that are merely near the answer', () => {
  const stream = randomStream(1);
  const naive = () =>
    Array.from({ length: 3000 }, () => {
      const right = stream.between(20, 90);
      const choices = stream.shuffled([right, right + 1, right - 10, right + 10]).map(String);
      return withValues({ choices, answer: LETTERS[choices.indexOf(String(right))] });
    });
  const questions = naive();
  expect(Math.max(...guessers(naive()).map(([, clue]) => scoreOf(clue, questions)))).toBeGreaterThan(0.5);
});

test.each(TOPIC_IDS)('%s offers a real mistake with every question, and mostly real ones', (id) => {
  const stream = randomStream(1);
  const counts = skillsIn([id]).flatMap((skill) =>
    Array.from({ length: 100 }, () => {
      const { exercise, choices } = stepOf(skill).draw(stream);
      return choices.filter((choice) => choice !== exercise.answer && exercise.mistakes.includes(choice))
        .length;
    }),
  );
  expect(Math.min(...counts)).toBeGreaterThan(0);
  expect(sum(counts) / counts.length).toBeGreaterThan(3 / 2);
});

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
  const comebacks = SOURCES.flatMap(([, draw]) => distinctBy(gamesOf(draw).flat(), ({ key }) => key))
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
    const again = (firstSeed) => {
      const stream = randomStream(firstSeed);
      return gamesOf((seed) => topicQuestions([id], seed), firstSeed)
        .flat()
        .map(({ key, teaches }) => questionAfter([], { ...teaches, fact: key }, stream));
    };
    const questions = again(0).map(withValues);
    const scores = guessers(again(1)).map(([name, clue]) => [name, scoreOf(clue, questions)]);
    expect(scores.filter(([, score]) => score >= 0.32)).toEqual([]);
  },
);

test('Starter never leaves 0 to 20, and has no × or ÷, in a question, a choice or a working', () => {
  const said = gamesOf(starterQuestions)
    .flat()
    .flatMap(({ text, maths = text, choices, working }) => [
      maths,
      ...choices,
      ...[working.method, ...working.lines].map((line) => english.say(line)),
    ]);
  const isFaulty = (line) => /[×÷]|−\d/.test(line) || line.match(/\d+/g)?.some((number) => number > 20);
  expect([...new Set(said)].filter(isFaulty)).toEqual([]);
});

test('a game on some topics asks each of them, and no other', () => {
  const chosen = ['times-6', 'times-7', 'times-8'];
  for (const game of gamesOf((seed) => topicQuestions(chosen, seed))) {
    expect(game.map(({ teaches }) => teaches.topic).sort()).toEqual(
      chosen.flatMap((id) => Array(5).fill(id)),
    );
    expect(game.filter(({ text }) => !/^[678] × \d+$|^\d+ × [678]$/.test(text))).toEqual([]);
  }
});

test('any number of questions can be drawn on any number of topics', () => {
  const sizes = [1, 15, 40].flatMap((count) => [1, 20, TOPICS.length].map((topics) => [count, topics]));
  expect(sizes.map(([count, topics]) => topicQuestions(TOPIC_IDS.slice(0, topics), 1, count).length)).toEqual(
    sizes.map(([count]) => count),
  );
});

test('a seed keeps its questions, choices, answers, 50:50 and audience', () => {
  const digest = (draw) => {
    const shown = gamesOf(draw)
      .slice(0, 20)
      .flat()
      .map(({ text, maths = text, choices, answer, hints }) => [
        maths,
        choices,
        answer,
        hints.removed,
        hints.votes,
      ]);
    return createHash('sha256').update(JSON.stringify(shown)).digest('hex').slice(0, 8);
  };
  const mixed = (seed) => topicQuestions(['rounding', 'times-7', 'within-20', 'equations'], seed);
  // Once a topic is released its digest must never change, or its stored games would not replay.
  expect(
    [...SOURCES, ['mixed', mixed]].map(([id, draw]) => `${id} ${digest(draw)}`).join(', '),
  ).toMatchInlineSnapshot(
    `"within-10 8f70d4c8, within-20 6090a57f, number-bonds d55119ce, doubles-halves a6636950, tens-ones d3f5e2a6, times-2 bbc38162, times-3 43703a4f, times-4 5b56d03d, times-5 565bfbb0, times-6 617f2df5, times-7 3525133a, times-8 2e891617, times-9 a7206281, times-10 8716e98c, times-11 eac35415, times-12 ee4bfb0a, divide-2 8171c412, divide-3 d7f7b651, divide-4 de189978, divide-5 ba5a1520, divide-6 c8ae80b3, divide-7 0225a282, divide-8 81f272c0, divide-9 3a1e91ec, divide-10 b1a0c985, divide-11 6f454b16, divide-12 08ac299e, within-100 ba8c840c, within-1000 6370fc89, fractions-of-amounts a711e418, large-numbers a3cbd2c0, long-multiplication 2d4e8b7f, division 6c0529e2, rounding 79aacc82, equivalent-fractions 638bf51c, adding-fractions bf751186, decimals cb6ddad0, powers-of-ten 9ddf217b, percentages bc9d1533, factors-primes 584e99c2, negative-numbers cebd6efe, order-of-operations 2fe47e74, multiplying-fractions 7cecf49c, conversions e4b7c709, powers-roots e23373c3, equations 7933c328, starter 31c9bdcc, mixed 1e4bf5ac"`,
  );
});
