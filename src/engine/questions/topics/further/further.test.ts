import { expect, test } from 'vitest';
import { mathsFurtherEn } from '../../../../messages/en/maths-further';
import { textOfSum } from '../../../../messages/maths';
import { english } from '../../../../messages/words';
import { randomStream } from '../../../random-stream';
import { areEqual } from '../../sums/evaluate.test-support';
import { digestOf, gamesOf, testTopics, testWorkings } from '../checks.test-support';
import { distinctBy } from '../games.test-support';
import {
  answerDrawn,
  commonFactorOf,
  gapsIn,
  inOrder,
  numbersIn,
  READER,
  totalOf,
  valueOf,
} from './reader.test-support';
import { FURTHER_TOPICS } from './topics';

function isTrueChain(chain) {
  const [first, ...others] = chain.split(' = ').map(valueOf);
  return others.length > 0 && others.every((value) => areEqual(value, first));
}

const termsIn = (said) => numbersIn(/\d+(, \d+)+/.exec(said)[0]);

/** What each kind of line claims, given its numbers and its question. */
const CLAIMS = [
  [/^\d+ ÷ \d+ = \d+ r \d+$/, ([whole, by, times, left]) => by * times + left === whole && left < by],
  [/^The area is \d+ cm²\.$/, ([area], { lines }) => lines.at(-2).endsWith(`= ${area}`)],
  [/^The perimeter is \d+ cm\.$/, ([length], { lines }) => lines.at(-2).endsWith(`= ${length}`)],
  [
    /^It goes up by \d+ each time\.$/,
    ([step], { said }) => gapsIn(termsIn(said)).every((gap) => gap === step),
  ],
  [
    /^It goes down by \d+ each time\.$/,
    ([step], { said }) => gapsIn(termsIn(said)).every((gap) => gap === -step),
  ],
  [
    /^It is multiplied by \d+ each time\.$/,
    ([factor], { said }) => termsIn(said).every((term, index, [first]) => term === first * factor ** index),
  ],
  [/^The steps are [\d, ]+\.$/, (steps, { said }) => steps.join() === gapsIn(termsIn(said)).join()],
  [/^The \d+th term is \d+ steps after the first\.$/, ([place, steps]) => 1 + steps === place],
  [
    /^The highest common factor of \d+ and \d+ is \d+\.$/,
    ([a, b, factor]) => commonFactorOf(a, b) === factor,
  ],
  [/^In order: [\d, ]+\.$/, (list, { said }) => list.join() === inOrder(termsIn(said)).join()],
  [
    /^The middle number is \d+\.$/,
    ([middle], { lines }) => 2 * numbersIn(lines[0]).indexOf(middle) + 1 === numbersIn(lines[0]).length,
  ],
  [
    /^(\d+) appears \d+ times, so the mode is \1\.$/,
    ([mode, times], { said }) => termsIn(said).filter((each) => each === mode).length === times,
  ],
];

function isTrue(line, _index, explained) {
  const [, claim] = CLAIMS.find(([pattern]) => pattern.test(line)) ?? [];
  return claim ? claim(numbersIn(line), explained) : isTrueChain(line.replace(/^[A-Za-z ]+: /, ''));
}

function showsAnswer(diagram, { said, right }) {
  if (diagram.kind === 'bars') {
    const shaded = totalOf(diagram.bars.map(({ parts, shaded }) => shaded / parts));
    return areEqual(shaded * (diagram.amount ?? 1), valueOf(right));
  }
  if (diagram.kind !== 'line') return answerDrawn(diagram, said.includes('perimeter')) === right;
  if (!said.includes('÷')) return diagram.stops.join() === [...termsIn(said), right].join();
  const [dividend, grouped] = diagram.stops.toReversed();
  return right === `${grouped / numbersIn(said)[1]} r ${dividend - grouped}`;
}

testTopics(FURTHER_TOPICS, READER);
testWorkings(FURTHER_TOPICS, mathsFurtherEn, { isTrue, showsAnswer });

test('a false line is caught', () => {
  const lines = [
    '17 ÷ 5 = 2 r 7',
    '2 3/4 = 9/4',
    '3 : 5 = 6 : 8',
    'Total: 3 × 4 = 7',
    'It goes up by 3 each time.',
  ];
  expect(
    lines.filter((line) => isTrue(line, 0, { said: 'What comes next in the sequence 1, 4, 8?' })),
  ).toEqual([]);
});

const asked = (id) => distinctBy(gamesOf(id).flat(), ({ key }) => key);

test('shapes and angles always come with a drawing that shows no working, and a key of its own', () => {
  const questions = ['area-perimeter', 'angles'].flatMap((id) => gamesOf(id).flat());
  const drawings = new Set(questions.map(({ key, diagram }) => `${key} ${JSON.stringify(diagram)}`));
  expect([...drawings].filter((drawing) => /undefined|shows|isSolved|isBoxed/.test(drawing))).toEqual([]);
  expect(drawings.size).toBe(asked('area-perimeter').length + asked('angles').length);
});

test.each(FURTHER_TOPICS)(
  'every wrong choice in $id is a mistake, or near the answer or the typical mistake',
  ({ steps }) => {
    const stream = randomStream(2);
    const isFar = (choice, from) =>
      Math.abs(parseInt(choice) - parseInt(from)) > Math.max(1, parseInt(from) / 4);
    const absurd = steps
      .flatMap((step) => Array.from({ length: 100 }, () => step.draw(stream)))
      .filter(({ exercise: { answer, mistakes }, choices }) =>
        choices.some(
          (choice) => !mistakes.includes(choice) && isFar(choice, answer) && isFar(choice, mistakes[0]),
        ),
      );
    expect(absurd).toEqual([]);
  },
);

test.each([
  ['the area for the perimeter', 'area-perimeter', /perimeter/, ([a, b]) => `${a * b} cm`],
  ['the whole rectangle', 'area-perimeter', /triangle/, ([a, b]) => `${a * b} cm²`],
  ['360 for 180', 'angles', /^Three.*straight line/, ([a, b]) => `${360 - a - b}°`],
  ['the sum for the mean', 'averages', /the mean of/, (numbers) => `${totalOf(numbers)}`],
  ['adding for scaling', 'ratio', /=/, ([a, b, c]) => `${b + c - a}`],
  ['too large a remainder', 'remainders', /÷/, ([a, b]) => `${Math.floor(a / b) - 1} r ${(a % b) + b}`],
])('%s is offered with at least one question in ten', (_name, id, pattern, mistakeFor) => {
  const questions = gamesOf(id)
    .flat()
    .map((question) => ({ ...question, said: textOfSum(question, english) }))
    .filter(({ said }) => pattern.test(said));
  const offered = questions.filter(({ said, choices }) => choices.includes(mistakeFor(numbersIn(said))));
  expect(offered.length / questions.length).toBeGreaterThan(0.1);
});

test('a seed keeps its questions, choices, answers, 50:50 and audience', () => {
  // Once a topic is released its digest must never change, or its stored games would not replay.
  expect(FURTHER_TOPICS.map(({ id }) => `${id} ${digestOf(gamesOf(id))}`).join(', ')).toMatchInlineSnapshot(
    `"remainders bd8653c0, area-perimeter 9501d608, angles 2803e785, mixed-numbers 71ce34a1, sequences 58cfc721, ratio ab093d06, averages 52e34883"`,
  );
});
