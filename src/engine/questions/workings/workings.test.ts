import { describe, expect, test } from 'vitest';
import { textOfSum } from '../../../messages/maths';
import { mathsEn } from '../../../messages/en/maths';
import { aloud } from '../../../messages/message';
import { english } from '../../../messages/words';
import { modeOf } from '../../millionaire/modes';
import { areEqual, evaluate } from '../sums/evaluate.test-support';
import { valueOf } from '../sums/expression';
import { parseFact } from '../sums/fact';
import { workingOf } from './working-of';
import { LEVEL_AGES, LEVELS, OPERATIONS, TABLES } from '../syllabus';
import { LETTERS } from '../question';
import { ARITHMETIC_TOPICS } from '../topics/arithmetic';
import { nameOfSkill, skillsIn } from '../topics/table';
import { practiceQuestions } from '../../../main/storage/migrations/old-practice/first-release';

const released = (level, tables, facts = []) => ({
  mode: 'practice',
  level,
  operations: facts.length > 0 ? [] : OPERATIONS,
  tables,
  facts,
});
const SOURCES = [
  ...ARITHMETIC_TOPICS.map(({ id, ages }) => [id, { mode: 'topics', topics: [id] }, ages[1]]),
  ...LEVELS.map((mode) => [mode, { mode }, LEVEL_AGES[mode][1]]),
  ['the released practice', released('junior', TABLES), 9],
  [
    'the released practice on facts',
    released('expert', [], ['3 + 4 + 5', '10 × 47', '20 + 3', '47 − 7', '50 − 6', '47 × 40']),
    14,
  ],
  ['rarer sums', ['720 ÷ 30', '4700 ÷ 100', '130 ÷ 13', '52634 + 28175', '40003 − 1236'], 14],
];

function draw(options, seed) {
  if (!Array.isArray(options))
    return options.mode === 'practice' ? practiceQuestions(options, seed) : modeOf(options).draw(seed, 15);
  return options.map((text) => {
    const working = workingOf(parseFact(text));
    return { text, choices: [String(evaluate(text))], answer: 'A', working, hints: { tip: working.method } };
  });
}

const lists = new Map();
/** The different questions among 3,000, each with its working in English. */
function questionsOf(options) {
  if (lists.has(options)) return lists.get(options);
  const drawn = Array.from({ length: 200 }, (_, index) => draw(options, index * 7919)).flat();
  const list = [
    ...new Map(drawn.map((question) => [question.maths ?? question.text, question])).values(),
  ].map((question) => ({
    ...question,
    said: textOfSum(question, english),
    right: question.choices[LETTERS.indexOf(question.answer)],
    method: english.say(question.working.method),
    lines: question.working.lines.map((line) => english.say(line)),
  }));
  return lists.set(options, list).get(options);
}

const SIZES = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const numbersIn = (text) => (text.match(/−?\d+(\.\d+)?/g) ?? []).map((number) => evaluate(number));
const factorsOf = (number) =>
  Array.from({ length: number }, (_, index) => index + 1).filter((each) => number % each === 0);

/** "5 sevens" gives [5, 7], and "3 tenths" gives [3, 0.1]. */
function groupsIn(text) {
  const [count, name] = text
    .replace(/,/g, '')
    .replace(/(x)es$|s$/, '$1')
    .split(' ');
  return [Number(count), { tenth: 0.1, hundredth: 0.01 }[name] ?? SIZES.indexOf(name) + 1];
}
const amountIn = (text) => groupsIn(text).reduce((count, size) => count * size);

function isTrueChain(chain, { right }) {
  const [first, ...others] = chain.split(' = ').map((side) => evaluate(side, evaluate(right)));
  return others.length > 0 && others.every((value) => areEqual(value, first));
}

const goesUpBy = (list, stride) => list.slice(1).every((number, index) => number - list[index] === stride);

/** Where a count must start from, and its stride, going by the method's own words. */
function countingIn(method) {
  const [start, , unit = 1] = numbersIn(method);
  if (/count back/.test(method)) return [start, -unit];
  if (/count on/.test(method)) return [start, unit];
  return [0, SIZES.findLastIndex((name) => method.includes(name)) + 1];
}

/** What each kind of line claims. `last` holds the numbers of the line before, and `before` all the earlier lines. */
const CLAIMS = [
  [
    /^Count: (.+)\.$/,
    ({ method }, list) => goesUpBy([countingIn(method)[0], ...numbersIn(list)], countingIn(method)[1]),
  ],
  [
    /^Count on (.+): (.+)\.$/,
    ({ last }, more, list) =>
      numbersIn(list).length === groupsIn(more)[0] &&
      goesUpBy([last.at(-1), ...numbersIn(list)], groupsIn(more)[1]),
  ],
  [/^That is (\d+) in each row\.$/, ({ last }, count) => last.length === +count],
  [
    /^(?:There (?:is|are)|You need) (\d+) (?:left|more|spaces? to fill)\.$/,
    ({ right }, count) => count === right,
  ],
  [
    /^(?:Ones|Tens|Hundreds|Thousands|Next column): (.+)\. Write (\d), carry (\d)\.$/,
    (context, chain, digit, carry) =>
      isTrueChain(chain, context) &&
      chain.endsWith(` ${carry}${digit}`) &&
      context.next.includes(` + ${carry} = `),
  ],
  [
    /^(?:Ones|Tens|Hundreds|Thousands): (\d+) ÷ (\d+) = (\d), remainder (\d+)\.$/,
    ({ next }, part, divisor, times, left) =>
      part % divisor === +left && times * divisor === part - left && new RegExp(`: ${left}\\d ÷`).test(next),
  ],
  [
    /^(Ones|Tens|Hundreds|Thousands|Next column): (?:exchange.*[Tt]hen )?(.+)\.$/,
    (context, place, chain) => {
      const [value, digits] = [numbersIn(chain).at(-1), context.right.replace('−', '')];
      const unit = { Ones: 1, Tens: 10, Hundreds: 100, Thousands: 1000 }[place] ?? 10_000;
      const isInAnswer = [Math.floor(digits / unit), Math.floor(digits / unit) % 10].includes(value);
      return isInAnswer && (chain === String(value) || isTrueChain(chain, context));
    },
  ],
  [/^Start with (\d+)\.$/, ({ said }, part) => said.startsWith(part)],
  [
    /^Bring down the (\d) to make (\d+)\.$/,
    ({ before, last }, digit, part) =>
      (/leaves/.test(before.at(-1)) ? 10 * last.at(-1) : 0) + +digit === +part,
  ],
  [
    /^Each digit is now worth (\S+) (?:times )?as much\.$/,
    ({ said, right }, worth) => numbersIn(said).some((number) => areEqual(number * evaluate(worth), +right)),
  ],
  [/^Put 0 in each empty place\.$/, ({ right }) => /^0|0$/.test(right)],
  [
    /^Start at (\S+) on the number line, and go (\d+) to the (left|right)\.$/,
    ({ right }, start, by, way) => evaluate(start) + (way === 'left' ? -by : +by) === evaluate(right),
  ],
  [
    /^Go (\d+) to reach zero, and then (\d+) more\.$/,
    ({ said, right }, first, more) =>
      Math.abs(numbersIn(said)[0]) === +first && Math.abs(evaluate(right)) === +more,
  ],
  [/^That is (\d+ \w+)\.$/, ({ last }, groups) => amountIn(groups) === last.at(-1)],
  [/^Split (\d+) into (\d+) and (\d+)\.$/, (_, whole, first, second) => whole - first === +second],
  [/^Double (\d+) is (\d+)\.$/, (_, number, double) => 2 * number === +double],
  [/^Half of (\d+) is (\d+)\.$/, (_, number, half) => number / 2 === +half],
  [/^One more is (\d+)\.$/, ({ last }, result) => last.at(-1) + 1 === +result],
  [/^(\d+ [a-z]+) (?:are|is) ([\d.]+)\.$/, (_, groups, total) => areEqual(amountIn(groups), +total)],
  [/^([\d.]+) is (\d+ [a-z]+)\.$/, (_, total, groups) => areEqual(amountIn(groups), +total)],
  [
    /^(\d+) is (1 \w+) less, so (\d+)\.$/,
    ({ last }, total, less, count) =>
      last.at(-1) - amountIn(less) === +total && count * amountIn(less) === +total,
  ],
  [
    /^(.+), which leaves (\d+)\.$/,
    (context, chain, left) =>
      isTrueChain(chain, context) && context.last.at(-1) - numbersIn(chain).at(-1) === +left,
  ],
  [/^Factors of (\d+): (.+)\.$/, (_, number, list) => factorsOf(+number).join(', ') === list],
  [
    /^The highest in both lists is (\d+)\.$/,
    ({ before }, highest) =>
      numbersIn(before[0])
        .slice(1)
        .findLast((factor) => numbersIn(before[1]).includes(factor)) === +highest,
  ],
  [
    /^(.+), so it is not prime\.$/,
    (context, chain) => isTrueChain(chain, context) && !numbersIn(chain).includes(1),
  ],
  [
    /^None of (.+) goes into (\d+)\. That is enough for a number below (.+)\.$/,
    (_, tried, prime, limit) => numbersIn(tried).every((each) => prime % each > 0) && prime < evaluate(limit),
  ],
  [
    /^(\d+) has exactly two factors, 1 and \1, so it is prime\.$/,
    (_, prime) => factorsOf(+prime).length === 2,
  ],
  [/^(\S+) lies between (\S+) and (\S+)\.$/, (_, number, low, high) => +low < +number && +number < +high],
  [/^Halfway is (\S+)\.$/, ({ last }, halfway) => areEqual((last[1] + last[2]) / 2, +halfway)],
  [
    /^(\S+) is (below|past|just) halfway, .* (down|up) to (\S+)\.$/,
    ({ last, before }, number, side, way, rounded) =>
      side === ['below', 'just', 'past'][Math.sign(number - last[0]) + 1] &&
      (way === 'down') === (side === 'below') &&
      +rounded === numbersIn(before[0])[way === 'down' ? 1 : 2],
  ],
  [
    /^(\d+\/\d+) of (\d+) is (\d+)\.$/,
    (_, part, amount, result) => areEqual(evaluate(part) * amount, +result),
  ],
  [
    /^Divide the numerator and denominator by (\d+): (\d+)\/(\d+) = (\d+)(?:\/(\d+))?\.$/,
    (_, by, top, bottom, newTop, newBottom = 1) => top / by === +newTop && bottom / by === +newBottom,
  ],
  [
    /^(?:Numerators:|Denominators:|Add the jumps:|Add the rows:|Altogether you added) (.+)\.$/,
    (context, chain) => isTrueChain(chain, context),
  ],
  [/^(\d+%) of (.+)$/, (context, percent, chain) => isTrueChain(`${percent} × ${chain}`, context)],
  [
    /^The signs are (the same|different), so the answer is (positive|negative)\.$/,
    ({ said, right }, signs, sign) =>
      numbersIn(said).reduce((a, b) => a * b) > 0 === (signs === 'the same') &&
      evaluate(right) > 0 === (sign === 'positive'),
  ],
  [
    /^(.+), which is too small\.$/,
    (context, chain) => isTrueChain(chain, context) && numbersIn(chain).at(-1) < numbersIn(context.said)[0],
  ],
  [
    /^(Add|Take|Multiply|Divide) (?:both sides by )?(\d+)(?: (?:to|from) both sides)?\.$/,
    ({ next }, verb, amount) =>
      next.includes(` ${{ Add: '+', Take: '−', Multiply: '×', Divide: '÷' }[verb]} ${amount} = `),
  ],
  [/^(.+)$/, (context, chain) => isTrueChain(chain, context)],
];

const falseLinesIn = (question) =>
  question.lines.filter((line, index, lines) => {
    const [pattern, isTrue] = CLAIMS.find(([pattern]) => pattern.test(line));
    const context = {
      ...question,
      line,
      before: lines.slice(0, index),
      last: numbersIn(lines[index - 1] ?? ''),
      next: lines[index + 1],
    };
    return !isTrue(context, ...pattern.exec(line).slice(1));
  });

/** The amounts that a diagram shows, one of which must be the answer. */
function amountsShown(diagram) {
  const total = (numbers) => numbers.reduce((sum, number) => sum + number);
  switch (diagram.kind) {
    case 'frames':
      return [diagram.first + diagram.second - diagram.taken, diagram.second];
    case 'array':
      return [
        (total(diagram.bands) - diagram.taken) * diagram.columns,
        diagram.columns,
        total(diagram.bands),
      ];
    case 'bars':
      return diagram.bars.flatMap(({ parts, shaded }) => [
        (shaded / parts) * (diagram.amount ?? 1),
        parts,
        shaded,
      ]);
    case 'chart':
      return [Number(diagram.rows.at(-1).number)];
    case 'rounding':
      return [Number(+diagram.number < +diagram.halfway ? diagram.low : diagram.high)];
    case 'line': {
      const { stops } = diagram;
      const lastJump = Math.abs(stops.at(-1) - stops.at(-2));
      return [stops.at(-1), stops.at(-1) - stops[0], stops.at(-1) / lastJump];
    }
  }
}

const brief = (questions) =>
  questions.slice(0, 3).map(({ said, method, lines }) => [said, method, ...lines].join(' | '));

describe.each(SOURCES)('the workings of %s', (_name, options, oldestAge) => {
  test('are true in every line, and end with the answer', () => {
    const endsWithAnswer = ({ lines, right }) =>
      new RegExp(`(^|[ /])${right.replace('.', '\\.')}($|[ /]|\\.$)`).test(lines.at(-1));
    const faulty = questionsOf(options).filter(
      (question) => falseLinesIn(question).length > 0 || !endsWithAnswer(question),
    );
    expect(brief(faulty)).toEqual([]);
  });

  test('open with words that are the friend’s hint, and fit the board', () => {
    const isFaulty = ({ method, lines, hints }) =>
      !/[a-z]{3}/.test(method) ||
      english.say(hints.tip) !== method ||
      lines.length > 11 ||
      method.length > 80;
    expect(brief(questionsOf(options).filter(isFaulty))).toEqual([]);
  });

  test('have a diagram up to age 9, and every diagram shows the answer or a step towards it', () => {
    const isFaulty = ({ working: { diagram }, right, text, lines }) => {
      if (!diagram) return oldestAge <= 9 && !/÷ 1$/.test(text);
      // A longer question sets out only its hard steps, so each sum in columns must be the result of some line.
      if (diagram.kind === 'written')
        return diagram.sums.some(
          (sum) => !lines.some((line) => Math.abs(numbersIn(line).at(-1)) === valueOf(sum)),
        );
      return !amountsShown(diagram).some((amount) => areEqual(amount, evaluate(right)));
    };
    expect(brief(questionsOf(options).filter(isFaulty))).toEqual([]);
  });
});

test('a false line is caught', () => {
  const question = { said: '25 ÷ 5', right: '5', method: 'How many fives make 25?' };
  const lines = ['Count: 5, 10, 20, 25.', 'That is 4 fives.', '5 × 5 = 26', 'Double 6 is 13.'];
  expect(falseLinesIn({ ...question, lines })).toEqual(lines);
});

test('up to age 9, no division is explained by another, or by the product that it asks for', () => {
  const divisions = SOURCES.filter(([, , oldestAge]) => oldestAge <= 9)
    .flatMap(([, options]) => questionsOf(options))
    .filter(({ text }) => /^\d+ ÷ (?!1$)\d+$/.test(text));
  expect(divisions.length).toBeGreaterThan(200);
  expect(brief(divisions.filter(({ lines }) => lines.some((line) => /[×÷]/.test(line))))).toEqual([]);
});

test('the catalogue has exactly the phrases that the engine uses', () => {
  const names = ARITHMETIC_TOPICS.flatMap(({ id, name }) => [name, ...skillsIn([id]).map(nameOfSkill)]);
  const used = JSON.stringify([names, SOURCES.map(([, options]) => questionsOf(options))]).match(
    /maths\.[\w.-]+/g,
  );
  expect([...new Set(used)].sort()).toEqual(Object.keys(mathsEn).sort());
});

test.each([
  ['3/4 + 1/2', '3 quarters + 1 half'],
  ['2/3 = ?/12', '2 thirds = what over 12'],
  ['7 + ? = 10', '7 + what = 10'],
  ['What is 5/14 in its simplest form?', 'What is 5 over 14 in its simplest form?'],
  ['7² + 2⁵ + √49', '7 squared + 2 to the power of 5 + the square root of 49'],
])('%s is read out as "%s"', (line, said) => {
  expect(english.say(aloud(line))).toBe(said);
});
