import { describe, expect, test } from 'vitest';
import { drawingOf } from '../../../diagrams/table';
import { textOfSum, workingInOneLine } from '../../../messages/maths';
import { mathsPartsOf } from '../../../messages/maths-parts';
import { phrasesEn } from '../../../messages/phrases-en';
import { wordsIn } from '../../../messages/translations';
import { english } from '../../../messages/words';
import { levelQuestions } from '../levels/questions';
import { span } from '../numbers';
import { phrase } from '../phrase';
import { LETTERS } from '../question';
import { parseFact } from '../sums/fact';
import { FORM_LEVELS } from '../syllabus';
import { addingEquations } from '../topics/algebra';
import { hundredthSums, roundingDecimals, shifts } from '../topics/decimals';
import { bonds } from '../topics/first-sums';
import { negativeTerms, throughZero } from '../topics/negatives';
import { percentagesOf } from '../topics/percentages';
import { topicQuestions } from '../topics/questions';
import { TOPIC_IDS } from '../topics/table';
import { workingOf } from './working-of';

const LOCALES = ['en', 'es-ES', 'zh-Hant-HK', 'zh-Hans'];
const LANGUAGES = await Promise.all(LOCALES.map((locale) => wordsIn({ locale, moneySign: '$' })));
const [, spanish, , chinese] = LANGUAGES;

const EXERCISES = [
  ...bonds([7, 10, 13, 20]),
  ...percentagesOf([15, 35, 45, 55, 90, 95]),
  ...throughZero(),
  ...negativeTerms(),
  ...shifts(() => true),
  ...hundredthSums(),
  ...roundingDecimals(),
];
const workingFor = (sum) =>
  EXERCISES.find(({ text }) => text === sum)?.working() ?? workingOf(parseFact(sum));
const labelsOf = (diagram, words = english) =>
  drawingOf(diagram, words).shapes.filter(({ kind }) => kind === 'label');

// prettier-ignore
test.each([
  ['3 − 2', 'frames', 'Start with 3, and take 2 away. Count what is left. There is 1 left. 3 − 2 = 1'],
  ['12 − 9', 'frames', 'Go down to 10 first, then take away the rest. Split 9 into 2 and 7. 12 − 2 = 10. 10 − 7 = 3'],
  ['1 + ? = 10', 'frames', 'Put 1 in a ten frame, and count the empty spaces. There are 9 spaces to fill. 1 + 9 = 10'],
  ['8 + ? = 13', 'frames', 'Fill the ten frame first, then go on to 13. 8 + 2 = 10. 10 + 3 = 13. Altogether you added 2 + 3 = 5.'],
  ['6 + 7', 'frames', 'Start from double 6. Double 6 is 12. One more is 13.'],
  ['8 × 8', 'array', 'Double 8, double again, and double again. Double 8 is 16. Double 16 is 32. Double 32 is 64.'],
  ['8 × 10', 'chart', 'Multiplying by 10 turns ones into tens. 8 tens are 80.'],
  ['25 ÷ 5', 'line', 'How many fives make 25? Count: 5, 10, 15, 20, 25. That is 5 fives.'],
  ['99 ÷ 11', 'line', 'How many elevens make 99? 10 elevens are 110. 99 is 1 eleven less, so 9.'],
  ['391 − 97', 'line', 'Take away 100, then give 3 back. 391 − 100 = 291. 291 + 3 = 294'],
  ['786 + 696', 'line', 'Add 700, then take 4 back off. 786 + 700 = 1486. 1486 − 4 = 1482'],
  ['2993 + 4568', 'line', 'Add 3000, then take 7 back off. 4568 + 3000 = 7568. 7568 − 7 = 7561'],
  ['678 + 503', 'line', 'Add 503 in parts, the largest first. 678 + 500 = 1178. 1178 + 3 = 1181'],
  ['103 − 96', 'line', 'The numbers are close, so count up from 96 to 103. 96 + 4 = 100. 100 + 3 = 103. Add the jumps: 4 + 3 = 7. 103 − 96 = 7'],
  ['7136 + 9479', 'written', 'Add in columns. Start with the ones, and carry when you reach 10. Ones: 6 + 9 = 15. Write 5, carry 1. Tens: 3 + 7 + 1 = 11. Write 1, carry 1. Hundreds: 1 + 4 + 1 = 6. Thousands: 7 + 9 = 16. 7136 + 9479 = 16615'],
  ['6404 − 3067', 'written', 'Subtract in columns. Start with the ones, and exchange when you need to. Ones: exchange across the 0, which becomes 9. Then 14 − 7 = 7. Tens: 9 − 6 = 3. Hundreds: 3 − 0 = 3. Thousands: 6 − 3 = 3. 6404 − 3067 = 3337'],
  ['47 × 6', 'written', 'Multiply in columns, one digit at a time. Start with the ones. Ones: 7 × 6 = 42. Write 2, carry 4. Tens: 4 × 6 + 4 = 28. 47 × 6 = 282'],
  ['68 × 38', 'written', 'Use long multiplication: make a row for each digit, then add the rows. 68 × 8 = 544. 68 × 30 = 2040. Add the rows: 544 + 2040 = 2584.'],
  ['12 × 5', 'array', 'Start from 10 fives, then add 2 fives. 10 fives are 50. 2 fives are 10. 50 + 10 = 60'],
  ['69 + 71 × 47 − 424', 'written', 'Multiply and divide before you add or take away. 71 × 47 = 3337. 69 + 3337 = 3406. 3406 − 424 = 2982'],
  ['47 × 99', undefined, 'Think of 99 as 100 − 1. 100 × 47 = 4700. 47 × 99 = 4700 − 47 = 4653'],
  ['432 ÷ 9', 'written', 'Use short division. Start on the left, and carry each remainder. Tens: 43 ÷ 9 = 4, remainder 7. Ones: 72 ÷ 9 = 8. 432 ÷ 9 = 48'],
  ['2856 ÷ 34', 'written', 'Use long division: divide, multiply, subtract, and bring down the next digit. Start with 285. 8 × 34 = 272, which leaves 13. Bring down the 6 to make 136. 4 × 34 = 136. 2856 ÷ 34 = 84'],
  ['of(95%, 240)', undefined, 'Think of 95% as 100% − 5%. 10% of 240 = 240 ÷ 10 = 24. 5% of 240 = 24 ÷ 2 = 12. 95% of 240 = 240 − 12 = 228'],
  ['of(90%, 60)', 'bars', 'Think of 90% as 100% − 10%. 10% of 60 = 60 ÷ 10 = 6. 90% of 60 = 60 − 6 = 54'],
  ['of(45%, 80)', undefined, 'Think of 45% as 50% − 5%. 50% of 80 = 80 ÷ 2 = 40. 10% of 80 = 80 ÷ 10 = 8. 5% of 80 = 8 ÷ 2 = 4. 45% of 80 = 40 − 4 = 36'],
  ['−7 + 6', 'line', 'Start at −7 on the number line, and go 6 to the right. −7 + 6 = −1'],
  ['3 − 8', 'line', 'Start at 3 on the number line, and go 8 to the left. Go 3 to reach zero, and then 5 more. 3 − 3 = 0. 0 − 5 = −5'],
  ['3.6 × 1000', 'chart', 'Move every digit 3 places to the left. Each digit is now worth 1000 times as much. Put 0 in each empty place. 3.6 × 1000 = 3600'],
])('%s is explained as a teacher would, with the diagram %s', (sum, kind, explanation) => {
  const working = workingFor(sum);
  expect([working.diagram?.kind, workingInOneLine(working, english)]).toEqual([kind, explanation]);
});

test('within 20, every subtraction takes counters away, and no bond is counted on', () => {
  for (const from of span(2, 20))
    for (const taken of span(1, from - 1))
      expect(workingFor(`${from} − ${taken}`).diagram).toEqual({
        kind: 'frames',
        first: from,
        second: 0,
        taken,
      });
  for (const { answer, working } of bonds(span(3, 20))) {
    expect(working().diagram).toMatchObject({ kind: 'frames', second: +answer });
    expect(workingInOneLine(working(), english)).not.toMatch(/count on|Count:/);
  }
});

test('each doubling has its result beside the dots', () => {
  expect(labelsOf(workingFor('8 × 8').diagram).map(({ text }) => text)).toEqual(['8', '16', '32', '64']);
});

test.each([
  ['en', /exactly two factors/],
  ['es-ES', /exactamente dos divisores/],
  ['zh-Hant-HK', /剛好有兩個因數/],
  ['zh-Hans', /恰好有两个因数/],
])('in %s, the test for a prime is right for every number up to 120', (locale, definition) => {
  const method = LANGUAGES[LOCALES.indexOf(locale)].say(phrase('ruleOutFactors'));
  const tried = method
    .match(/\d+/g)
    .map(Number)
    .filter((divisor) => divisor > 1);
  // A child who follows the method knows the factors 1 and the number itself, and finds any among those tried.
  const passes = (number) => new Set([1, number, ...tried.filter((each) => number % each === 0)]).size === 2;
  const isPrime = (number) => span(1, number).filter((factor) => number % factor === 0).length === 2;
  expect(method).toMatch(definition);
  expect([1, 22, 25].filter(passes)).toEqual([]);
  expect(span(1, 120).filter(passes)).toEqual(span(1, 120).filter(isPrime));
});

test('a line with negative numbers marks zero, and grows to the right', () => {
  for (const { working } of [...throughZero(), ...negativeTerms()]) {
    const { diagram } = working();
    const marks = labelsOf(diagram).filter(({ colour }) => !colour);
    const expected = new Set(Math.min(...diagram.stops) < 0 ? [...diagram.stops, 0] : diagram.stops);
    expect(marks.sort((a, b) => a.x - b.x).map(({ text }) => +text.replace('−', '-'))).toEqual(
      [...expected].sort((a, b) => a - b),
    );
    expect(workingInOneLine(working(), english)).toMatch(
      diagram.stops[1] > diagram.stops[0] ? /to the right/ : /to the left/,
    );
  }
});

test.each([
  ['3.6 × 1000', chinese, ['千位3', '百位6', '十位0', '个位30', '十分位6']],
  ['48 ÷ 1000', spanish, ['D4', 'U80', 'd0', 'c4', 'm8']],
  ['0.25 + 0.4', spanish, ['U000', 'd246', 'c505']],
])('the chart of %s has each digit under the name of its place', (sum, words, columns) => {
  const labels = labelsOf(workingFor(sum).diagram, words).filter(({ text }) => /^[\d\p{L}]+$/u.test(text));
  const places = [...new Set(labels.map(({ x }) => x))].sort((a, b) => a - b);
  expect(places.map((x) => labels.flatMap((label) => (label.x === x ? label.text : [])).join(''))).toEqual(
    columns,
  );
});

test('no phrase speaks of the top or the bottom of a fraction', () => {
  const texts = Object.values(phrasesEn).map((text) => text.replace(/\{\w+/g, ''));
  expect(
    texts.filter((text) => /\b(tops|bottoms|(the|missing) (top|bottom))\b(?! (of|row|side))/i.test(text)),
  ).toEqual([]);
});

test.each(LANGUAGES)('in $locale, every x is drawn as a variable, and no letter of a word is', (words) => {
  const variablesIn = (line) =>
    mathsPartsOf(words.maths(line)).filter(({ kind }) => kind === 'variable').length;
  const [{ wording, working }] = addingEquations();
  expect(
    [wording, working().method, ...working().lines, '3x = 6 × x', 'six, next, máximo'].map(variablesIn),
  ).toEqual([2, 1, 0, 1, 2, 0]);
});

describe('over every level and topic', () => {
  const drawn = span(1, 12).flatMap((seed) => [
    ...TOPIC_IDS.flatMap((topic) => topicQuestions([topic], seed)),
    ...FORM_LEVELS.flatMap((level) => levelQuestions(level, seed)),
  ]);
  const questions = [...new Map(drawn.map((question) => [question.key, question])).values()];
  const distinct = (values) => [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
  const diagrams = distinct(questions.flatMap(({ working }) => working.diagram ?? []));

  test('Spanish has no comma between two numbers', () => {
    const lines = distinct(
      questions.flatMap(({ text, wording, choices, working }) => [
        wording ?? text,
        ...choices,
        working.method,
        ...working.lines,
      ]),
    );
    const said = lines.map((line) => spanish.maths(line));
    expect(said).toContain('Cuenta: 5; 10; 15.');
    expect(said.filter((line) => /[\d?%°],\s+[−\d]|\d,\d+,\d/.test(line)).slice(0, 5)).toEqual([]);
  });

  test('no hint names the answer, unless the question has that number too', () => {
    const numbersIn = (text) => text.match(/−?\d+(?:[./:]\d+)?%?/g) ?? [];
    const telling = questions.flatMap((question) => {
      const [asked, hint] = [textOfSum(question, english), english.say(question.working.method)];
      const right = question.choices[LETTERS.indexOf(question.answer)];
      // A power of ten in a hint is the size of a step or of a unit, whatever the answer is.
      const tells =
        numbersIn(hint).includes(right) &&
        !numbersIn(`${asked} ${asked.replaceAll('/', ' ')}`).includes(right) &&
        !/^10*$/.test(right);
      return tells ? `${asked} | ${hint}` : [];
    });
    expect(telling.slice(0, 9)).toEqual([]);
  });

  test.each(LANGUAGES)(
    'in $locale, the labels of every diagram are inside it, and none is on another',
    (words) => {
      const isFaulty = (diagram) => {
        const { width, height, shapes } = drawingOf(diagram, words);
        const labels = shapes.filter(({ kind }) => kind === 'label');
        const isOutside = ({ x, y }) => !(x >= 0 && x <= width && y >= 0 && y <= height);
        return labels.some(isOutside) || new Set(labels.map(({ x, y }) => `${x} ${y}`)).size < labels.length;
      };
      expect(diagrams.filter(isFaulty).slice(0, 3)).toEqual([]);
    },
  );
});
