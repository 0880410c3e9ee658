import { describe, expect, test } from 'vitest';
import { drawingOf } from '../../../../diagrams/table';
import { mathsEverydayEn } from '../../../../messages/en/maths-everyday';
import { textOfSum } from '../../../../messages/maths';
import { english } from '../../../../messages/words';
import { areEqual, evaluate } from '../../sums/evaluate.test-support';
import { digestOf, gamesOf, testTopics, testWorkings } from '../checks.test-support';
import { distinctBy, remembering, rightOf } from '../games.test-support';
import {
  amountIn,
  amountShown,
  everydayReader,
  minutesOf,
  numbersIn,
  sumOf,
  valueOf,
} from './questions.test-support';
import { EVERYDAY_TOPICS } from './topics';

const IDS = EVERYDAY_TOPICS.map(({ id }) => id);
const evaluated = remembering((side) => evaluate(side));

function isTrueSum(chain) {
  const unit = / ([a-zL]+)$/.exec(chain)?.[1];
  const [first, ...others] = chain
    .split(' = ')
    .map((side) => (unit ? amountIn(side, unit) : evaluated(side)));
  return others.length > 0 && others.every((value) => areEqual(value, first));
}

const isTime = (time, hour, minutes) => minutesOf(time) === ((hour % 12) * 60 + minutes + 720) % 720;
const MINUTES_NAMED = { 'quarter past': 15, 'half past': 30, 'quarter to': -15 };

/** What each kind of line claims. `shown` is the question's diagram, and `last` holds the numbers of the line before. */
const CLAIMS = [
  [
    /^Count: (.+)\.$/,
    ({ shown, last }, list) => {
      const stride = shown.kind === 'scale' ? last.at(-1) : 1;
      return numbersIn(list).every(
        (number, index, all) => number === amountShown(shown) - (all.length - 1 - index) * stride,
      );
    },
  ],
  [
    /^(?:There are|There is just|There are none, so we write) (\d+)\.$/,
    ({ shown }, count) => shown.count === +count,
  ],
  [/^(\d+) (?:is|are) left over\.$/, ({ shown }, count) => amountShown(shown) === +count],
  [/^None are left over: the rows are the same\.$/, ({ shown }) => shown.top === shown.bottom],
  [
    /^The short hand (points to|has passed) (\d+)\.$/,
    ({ shown }, how, hour) => shown.hour === +hour && (how === 'points to') === (shown.minute === 0),
  ],
  [/^The long hand points straight up to 12\.$/, ({ shown }) => shown.minute === 0],
  [
    /^The long hand points to (\d+), which is (\d+) minutes\.$/,
    ({ shown }, number, minutes) => 5 * number === shown.minute && +minutes === shown.minute,
  ],
  [/^It is (\d+) o’clock, or (.+)\.$/, (_, hour, time) => isTime(time, hour, 0)],
  [/^It is (\w+ \w+) (\d+), or (.+)\.$/, (_, name, hour, time) => isTime(time, hour, MINUTES_NAMED[name])],
  [/^(?:It is|The clock shows) (\d+:\d+)\.$/, ({ shown }, time) => minutesOf(time) === amountShown(shown)],
  [
    /^(\d+) minutes after (.+) is (.+)\.$/,
    (_, minutes, start, end) => isTime(end, 0, minutesOf(start) + +minutes),
  ],
  [
    /^The reading is (\d+) (\w+)\.$/,
    ({ shown }, amount, unit) => amountShown(shown) === +amount && shown.unit === unit,
  ],
  [
    /^One space: (.+)\.$/,
    ({ shown }, sum) => isTrueSum(sum) && sum.startsWith(`${shown.interval} ÷ ${shown.spaces} =`),
  ],
  [/^(?:Add what you counted on|Equal parts): (.+)\.$/, (_, sum) => isTrueSum(sum)],
  [/^(\S+) of (\d+) is (.+)\.$/, (_, part, amount, result) => isTrueSum(`${part} × ${amount} = ${result}`)],
  [/^(.+)$/, (_, sum) => isTrueSum(sum)],
];

function isTrue(line, index, { question, lines }) {
  const [pattern, holds] = CLAIMS.find(([pattern]) => pattern.test(line));
  return holds(
    { shown: question.diagram, last: numbersIn(lines[index - 1] ?? '') },
    ...pattern.exec(line).slice(1),
  );
}

/** Each label of a model must be the size of what it marks, when the answer is put in place of the question mark. */
function modelShows({ bars, above, below, beside, answer }, right) {
  const lengthOf = (blocks) => sumOf(blocks.map(({ size }) => size));
  const labels = [
    ...bars.flat().map(({ label, size }) => [label, size]),
    [above, lengthOf(bars[0])],
    [below?.label, lengthOf(bars.at(-1).slice(0, below?.blocks))],
    [beside, lengthOf(bars.flat())],
  ].filter(([label]) => label);
  const wholeOfPercent = beside ?? (above === '?' ? bars[0][0].size : above);
  const sizeOf = (label) =>
    label.endsWith('%') ? evaluate(label) * wholeOfPercent : Number(label === '?' ? right : label);
  const isAsked = labels.some(([label]) => label === '?');
  return (
    labels.every(([label, size]) => areEqual(sizeOf(label), size)) &&
    (isAsked ? answer === right : bars[0].length === +right)
  );
}

function showsAnswer(diagram, { right }) {
  if (diagram.kind === 'model') return modelShows(diagram, right);
  if (diagram.kind === 'chart')
    return (
      isTrueSum(`${diagram.rows[0].number} ${diagram.rows[1].sign} = ${right}`) &&
      diagram.rows[1].number === right
    );
  if (diagram.kind === 'line') return diagram.stops.at(-1) - diagram.stops[0] === +right;
  if (diagram.kind === 'frames')
    return [diagram.first + diagram.second - diagram.taken, diagram.second].includes(+right);
  return amountShown(diagram) === valueOf(right);
}

testTopics(EVERYDAY_TOPICS, everydayReader);
testWorkings(EVERYDAY_TOPICS, mathsEverydayEn, { isTrue, showsAnswer });

test('a false line is caught', () => {
  const lines = [
    'It is quarter to 3, or 3:45.',
    '20 minutes after 2:50 is 2:10.',
    '2 kg = 200 g',
    'The short hand has passed 4.',
  ];
  const question = { diagram: { kind: 'clock', hour: 3, minute: 45 } };
  expect(lines.filter((line, index) => isTrue(line, index, { question, lines }))).toEqual([]);
});

describe.each(IDS)('%s', (id) => {
  const questions = () => distinctBy(gamesOf(id).slice(0, 60).flat(), ({ maths }) => maths);

  test('has a hint that never gives the answer', () => {
    const isFaulty = (question) => {
      const { working, hintDiagram } = question;
      const isInMethod = numbersIn(english.say(working.method)).includes(valueOf(rightOf(question)));
      const { answer, numbered, count, added, values, shows, isRead } = hintDiagram ?? {};
      return (
        isInMethod ||
        answer ||
        isRead ||
        shows === 'counted' ||
        (count > 0 && numbered >= count) ||
        added >= values?.length
      );
    };
    expect(questions().filter(isFaulty).slice(0, 3)).toEqual([]);
  });

  test('gives the same key only to the same numbers and drawing', () => {
    const contentOf = (question) => [
      numbersIn(textOfSum(question, english)).toSorted(),
      { ...question.diagram, values: question.diagram?.values?.toSorted() },
    ];
    const contents = new Map(
      questions().map((question) => [question.key, JSON.stringify(contentOf(question))]),
    );
    expect(questions().filter((each) => contents.get(each.key) !== JSON.stringify(contentOf(each)))).toEqual(
      [],
    );
  });

  test('draws every diagram inside its own size', () => {
    const diagrams = questions().flatMap(({ diagram, hintDiagram, working }) =>
      [diagram, hintDiagram, working.diagram].filter(Boolean),
    );
    const isFaulty = (diagram) => {
      const { width, height, shapes } = drawingOf(diagram, english);
      return shapes.some(({ x = 0, y = 0 }) => !(x >= 0 && x <= width && y >= 0 && y <= height));
    };
    expect(diagrams.slice(0, 200).filter(isFaulty).slice(0, 3)).toEqual([]);
  });
});

test.each(IDS.filter((id) => id.startsWith('word-problems')))(
  '%s has no 1 before a plural, and only whole answers',
  (id) => {
    const isFaulty = (question) =>
      numbersIn(textOfSum(question, english)).includes(1) ||
      question.choices.some((choice) => !/^\d+$/.test(choice));
    expect(
      distinctBy(gamesOf(id).flat(), ({ key }) => key)
        .filter(isFaulty)
        .slice(0, 3),
    ).toEqual([]);
  },
);

test('a step of a game seldom tells a story twice', () => {
  const tellings = gamesOf('word-problems-5').map(
    (game) => new Set(game.slice(0, 5).map(({ wording }) => wording.id)).size,
  );
  // Five stories picked at random from the eight would be 3.9 different ones.
  expect(sumOf(tellings) / tellings.length).toBeGreaterThan(4.9);
});

test.each([
  ['counting', 'count(0, star)', '1'],
  ['counting', 'compare(7, 5)', '7'],
  ['time', 'clock(3:00)', '12:15'],
  ['time', 'clock(3:45)', '4:45'],
  ['time', 'clock(4:10)', '2:20'],
  ['money', 'change(35 from 100)', '75'],
  ['measures', 'convert(3 kg, g)', '300'],
  ['word-problems-5', 'story(leave, 5, 3)', '8'],
])('in %s, %s is sometimes offered %s', (id, asked, mistake) => {
  const offered = gamesOf(id)
    .flat()
    .flatMap(({ key, choices }) => (key === asked ? choices : []));
  expect(offered).toContain(mistake);
});

test('a seed keeps its questions, choices, answers, 50:50 and audience', () => {
  // Once a topic is released its digest must never change, or its stored games would not replay.
  expect(IDS.map((id) => `${id} ${digestOf(gamesOf(id))}`).join(', ')).toMatchInlineSnapshot(
    `"counting e54ccdfb, money f8f114f3, time 8ef2e3a8, measures 1489a13a, word-problems-5 d4def04d, word-problems-7 6e1f2a50, word-problems-9 815f3e60, word-problems-11 100b7a19"`,
  );
});
