import { expect, test } from 'vitest';
import { QUIZ_OF_KINDS } from '../../engine/hosting/hosted.test-support';
import { millionaire } from '../../engine/millionaire/show';
import { LEVELS } from '../../engine/questions/syllabus';
import { packQuestions } from '../../engine/questions/packs/questions';
import { parseGameCode } from '../../engine/records/game-code';
import { unwrap } from '../../engine/result';
import { PSEUDO_LANGUAGE } from '../../messages/languages';
import { wordsIn } from '../../messages/translations';
import { english, Words } from '../../messages/words';
import { launch } from '../saves.test-support';
import { sheetsFor } from './sheets';
import { WorksheetPages } from './worksheet-page';

const sheetsOf = (source, more = {}, copy = launch()) =>
  sheetsFor({ source, count: 15, versions: 1, ...more }, 9, copy);
const pagesOf = (source, style = 'choices', words = english) =>
  new WorksheetPages(unwrap(sheetsOf(source)), style, words);
const bodyOf = (page) => page.slice(page.indexOf('<section'));
const textsOf = ({ questions }) => questions.map(({ text, maths = text }) => maths);

test('the code on a level’s worksheet plays its questions, and only the key has the working', () => {
  const pages = pagesOf({ from: 'level', level: 'expert' });
  const [sheet, key] = [pages.questions, pages.answerKey].map((page) => page.replaceAll('\u00a0', ' '));
  const { options, seed } = parseGameCode(/Game code <b>(.*?)</.exec(sheet)[1]).value;
  const { questions } = millionaire.start(options, seed);
  expect(questions).toHaveLength(15);
  for (const { text, working } of questions) {
    const last = english.maths(working.lines.at(-1));
    expect([sheet.includes(`${english.maths(text)} =`), sheet.includes(last), key.includes(last)]).toEqual([
      true,
      false,
      true,
    ]);
  }
});

test('a key has each working’s diagram, and an italic x is drawn on both pages', () => {
  const count = (page, pattern) => bodyOf(page).match(pattern)?.length ?? 0;
  const division = pagesOf({ from: 'topics', topics: ['division'] });
  const drawn = unwrap(sheetsOf({ from: 'topics', topics: ['division'] }))[0].questions.filter(
    ({ working }) => working.diagram?.kind === 'written',
  );
  expect(drawn.length).toBeGreaterThan(10);
  expect([division.questions, division.answerKey].map((page) => count(page, /set out in columns/g))).toEqual([
    0,
    drawn.length,
  ]);
  const equations = pagesOf({ from: 'topics', topics: ['equations'] });
  expect(count(equations.questions, /class="variable"/g)).toBe(30);
  expect(
    bodyOf(equations.answerKey).replace(/"variable"><span>x|<(?!span class="variable)[^>]*>/g, ' '),
  ).not.toMatch(/(?<![a-z])x(?![a-z])/i);
});

test.each([
  ...LEVELS.map((level) => ({ from: 'level', level })),
  { from: 'topics', topics: ['decimals', 'rounding'] },
  { from: 'quiz', mode: 'quiz-adults', subjects: ['nature', 'food'] },
])('%j gives 40 different questions in each of its different versions, with no code', (source) => {
  const sheets = unwrap(sheetsOf(source, { count: 40, versions: 3 }));
  expect(sheets.map((sheet) => [new Set(textsOf(sheet)).size, sheet.code])).toEqual(
    Array(3).fill([40, null]),
  );
  expect(new Set(sheets.map((sheet) => textsOf(sheet).join())).size).toBe(3);
});

test('a sheet of what needs work has the missed facts, and says so when there are none', () => {
  const copy = launch();
  expect(english.say(sheetsOf({ from: 'needs' }, {}, copy).reason)).toMatch(/^Nothing needs work for Player/);
  copy.practise(['times-7']);
  copy.play();
  const facts = copy.progress.needsWork
    .map(({ shown }) => shown)
    .filter((shown) => typeof shown === 'string');
  const [sheet] = unwrap(sheetsOf({ from: 'needs' }, {}, copy));
  const eitherWay = (text) => text.split(' × ').sort().join();
  expect(textsOf(sheet).map(eitherWay)).toEqual(expect.arrayContaining(facts.map(eitherWay)));
  expect(new Set(sheet.questions.map(({ teaches }) => teaches.topic))).toEqual(new Set(['times-7']));
});

test('a write-in sheet has choices only where a question needs them, and stacks its fractions', () => {
  const count = (page, pattern) => bodyOf(page).match(pattern)?.length ?? 0;
  const primes = pagesOf({ from: 'topics', topics: ['factors-primes'] }, 'write-in').questions;
  expect([count(primes, /class="choices/g), count(primes, /Which number is prime/g)]).toEqual([5, 5]);
  const fractions = pagesOf({ from: 'topics', topics: ['adding-fractions'] }, 'write-in').questions;
  expect([count(fractions, /class="fraction"/g), count(fractions, /\d\/\d|class="choices/g)]).toEqual([
    30, 0,
  ]);
});

test('every word on a worksheet and its key is from the catalogue', () => {
  const { questions, answerKey: key } = pagesOf(
    { from: 'level', level: 'junior' },
    'choices',
    new Words(PSEUDO_LANGUAGE),
  );
  const text = (questions + key).replace(/<style>[^]*?<\/style>|<b>.*?<\/b>|<[^>]*>|HK\$/g, ' ');
  expect([text.includes('Ŕíñğ'), text.match(/[a-z]+/gi)]).toEqual([true, null]);
});

test('a pack’s markup stays text, its maths is drawn, and only the key has the explanations', () => {
  const written = [
    { text: '<script>alert(1)</script> $5 or $6?', right: '<b>', wrong: ['=1+1'], explanation: 'Because.' },
    { text: String.raw`Half is \(\frac{1}{2}\)?`, right: 'نعم', wrong: [String.raw`\(\href{x}{y}\)`] },
    { text: String.raw`\(\text{<img src=x>}\)`, right: String.raw`\(\nonsense<i>\)`, wrong: ['b'] },
  ];
  const sheets = [{ title: '</title><img>', questions: packQuestions(written, 1), ladder: null, code: null }];
  const pages = new WorksheetPages(sheets, 'choices', english);
  const [sheet, key] = [pages.questions, pages.answerKey].map(bodyOf);
  expect(sheet).toContain('&lt;script&gt;alert(1)&lt;/script&gt; $5 or $6?');
  expect(sheet).toContain('<mfrac>');
  expect(sheet + key).not.toMatch(/<(script|b|i|img|a|\/title)\b|href=/);
  expect([sheet.includes('Because.'), key.includes('Because.')]).toEqual([false, true]);
});

function pagesOfKinds(words = english, isStored = () => true) {
  const questions = packQuestions(QUIZ_OF_KINDS.source.drawn.questions, 1);
  const pages = new WorksheetPages(
    [{ title: 'Kinds', questions, ladder: null, code: null }],
    'choices',
    words,
    isStored,
  );
  const itemsOf = (page) => bodyOf(page).match(/<li>.*?<\/li>/g);
  return { questions, sheet: itemsOf(pages.questions), key: itemsOf(pages.answerKey) };
}

test('a number has a line and its unit, an order has boxes, and only the key has their answers', async () => {
  const { questions, sheet, key } = pagesOfKinds();
  expect(sheet[0]).toContain('<u></u><bdi>m/s</bdi>');
  expect(sheet[1].match(/class="box"/g)).toHaveLength(3);
  expect(sheet.join()).not.toMatch(/2\.5|→/);
  const numbers = questions[1].choices.map((thing) => ['Ant', 'Cat', 'Cow'].indexOf(thing) + 1);
  expect(key[0]).toContain('2.5 ± 0.1 m/s');
  expect(key[1]).toMatch(new RegExp(`Ant → Cat → Cow.*In the boxes: ${numbers.join(', ')}`));
  const spanish = await wordsIn({ locale: 'es-ES', moneySign: '€' });
  expect(pagesOfKinds(spanish).key[0]).toContain('2,5 ± 0,1 m/s');
});

test('a picture is in its question’s item, and its description stands in for a missing file', () => {
  expect(pagesOfKinds().sheet[2]).toMatch(/Where is this.*<img src="primetime:[^>]* alt="A map".*Peru/);
  const missing = pagesOfKinds(english, () => false).sheet[2];
  expect([missing.includes('<img'), missing.includes('<bdi>A map</bdi>')]).toEqual([false, true]);
});
