import { createHash } from 'node:crypto';
import { imageDimensionsFromData } from 'image-dimensions';
import { describe, expect, test } from 'vitest';
import { GRADES, QUIZ_SUBJECTS } from '../engine/questions/quiz/bank';
import { TRANSLATIONS } from '../messages/translations';
import { BANK_LANGUAGES } from './languages';
import { pictureBytes, readBank } from './read-bank';

const bankIn = (language) => readBank('out/quiz', language);
const english = bankIn('en');
const choicesOf = ({ right, wrong }) => [right, ...wrong];
const from = (source, bank) => bank.filter((question) => question.source === source);

/** The share of questions that a player gets right by taking the choice with the best score. A tie is settled by lot. */
function scoreOf(questions, rate) {
  const points = questions.map((question) => {
    const scores = choicesOf(question).map((choice) => rate(choice, question));
    const best = Math.max(...scores);
    return scores[0] === best ? 1 / scores.filter((score) => score === best).length : 0;
  });
  return points.reduce((sum, point) => sum + point) / questions.length;
}

/** Players who see only the choices. Each rates a choice, and takes the best. */
function guessersFor(questions) {
  const timesAs = (choices) => {
    const times = new Map();
    for (const choice of choices) times.set(choice, (times.get(choice) ?? 0) + 1);
    return (choice) => times.get(choice) ?? 0;
  };
  const timesOffered = timesAs(questions.flatMap(choicesOf));
  const timesRight = timesAs(questions.map(({ right }) => right));
  const sharedLetters = (choice, question) =>
    choicesOf(question)
      .filter((other) => other !== choice)
      .flatMap((other) => [...new Set(other)])
      .filter((letter) => choice.includes(letter)).length / choice.length;
  return {
    'the longest': (choice) => choice.length,
    'the shortest': (choice) => -choice.length,
    'the most words': (choice) => choice.split(' ').length,
    'the most often offered': timesOffered,
    'the least often offered': (choice) => -timesOffered(choice),
    'the most often right elsewhere': (choice, { right }) =>
      (timesRight(choice) - Number(choice === right) + 0.25) / timesOffered(choice),
    'the most like the others': sharedLetters,
    'the odd one out': (choice, question) => -sharedLetters(choice, question),
  };
}

test('the bank has a file for each language of the app, and a regional locale reads its language', () => {
  expect(BANK_LANGUAGES.toSorted()).toEqual(TRANSLATIONS.map(({ tag }) => tag).toSorted());
  expect(bankIn('es-MX')).toEqual(bankIn('es'));
});

test('at least 750 questions are written, in every subject and grade, and at least 750 are made from data', () => {
  const written = from('written', english);
  expect(written.length).toBeGreaterThanOrEqual(750);
  expect(from('data', english).length).toBeGreaterThanOrEqual(750);
  expect(new Set(english.map(({ id }) => id)).size).toBe(english.length);
  for (const subject of QUIZ_SUBJECTS)
    for (const grade of GRADES)
      expect(
        written.filter((one) => one.subject === subject && one.grade === grade).length,
      ).toBeGreaterThanOrEqual(10);
});

describe.each(BANK_LANGUAGES)('in %s', (language) => {
  const bank = bankIn(language);

  test('it has the same questions as in English, each with four different choices and an explanation', () => {
    const shapeOf = ({ id, subject, grade, picture }) => [id, subject, grade, picture?.file];
    expect(bank.map(shapeOf)).toEqual(english.map(shapeOf));
    const isWhole = (question) =>
      new Set(choicesOf(question)).size === 4 &&
      [question.text, question.explanation, ...choicesOf(question)].every((text) => /^\S(.*\S)?$/.test(text));
    expect(bank.filter((question) => !isWhole(question))).toEqual([]);
  });

  test('no question is there twice, or has its answer in its text', () => {
    const texts = bank.map(({ text, picture }) => picture?.file ?? text);
    expect(texts.filter((text, index) => texts.indexOf(text) !== index)).toEqual([]);
    const isTold = ({ text, right }) =>
      right.length > (language.startsWith('zh') ? 1 : 3) && text.toLowerCase().includes(right.toLowerCase());
    expect(bank.filter(isTold)).toEqual([]);
  });

  test.each(['written', 'data'])('a player who sees only the %s choices scores under 32 in 100', (source) => {
    const questions = from(source, bank);
    for (const [name, rate] of Object.entries(guessersFor(questions)))
      expect.soft(scoreOf(questions, rate), name).toBeLessThan(0.32);
  });

  test('the right choice is the longest, or the shortest, no more often than chance allows', () => {
    for (const sign of [1, -1])
      expect(scoreOf(bank, (choice) => sign * choice.length)).toBeLessThan(
        0.25 + 2 * Math.sqrt((0.25 * 0.75) / bank.length),
      );
  });
});

test('those players do beat a bank whose right choice is always the longest', () => {
  const padded = english.map((question) => ({ ...question, right: question.right.padEnd(60, '.') }));
  expect(scoreOf(padded, guessersFor(padded)['the longest'])).toBe(1);
});

test.each([
  [
    'capital/au',
    'en',
    'What is the capital of Australia?',
    'Canberra',
    ['Wellington', 'Port Moresby', 'Suva'],
  ],
  ['capital/nl', 'es', '¿Cuál es la capital de Países Bajos?', 'Ámsterdam', ['Berlín', 'Vaduz', 'Berna']],
  ['currency/th', 'zh-Hans', '泰国的货币叫什么？', '铢', ['林吉特', '比索', '基普']],
  ['symbol/fe', 'zh-Hant-HK', '哪種元素的符號是 Fe？', '鐵', ['氟', '鎵', '鍺']],
])('%s in %s is asked among its neighbours', (id, language, text, right, wrong) => {
  expect(bankIn(language).find((question) => question.id === id)).toMatchObject({ text, right, wrong });
});

test('each flag and outline is a file named by its hash, of the size that its question says', () => {
  const pictures = english.flatMap(({ picture }) => picture ?? []);
  expect(pictures.length).toBeGreaterThan(250);
  for (const { file, width, height } of pictures) {
    const bytes = pictureBytes('out/quiz', file);
    expect(`${createHash('sha256').update(bytes).digest('hex')}.png`).toBe(file);
    expect(imageDimensionsFromData(bytes)).toMatchObject({ width, height });
  }
});
