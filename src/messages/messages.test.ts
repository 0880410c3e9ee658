import fs from 'node:fs';
import path from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { en } from './en';
import { dateAt, dayOf, duration, money, percent, roughMoney } from './figures';
import { PSEUDO_LANGUAGE } from './languages';
import { phrasesEn } from './phrases-en';
import { aloud, listOf, message, numeral } from './message';
import { localeFor, TRANSLATIONS, wordsIn } from './translations';
import { english } from './words';

/** Returns the names of a message's arguments and tags, and the text between them. */
function partsOf(text) {
  const parts = { names: [], text: '' };
  const visit = ({ type, value, options = {}, children = [] }) => {
    if (type === 0) parts.text += value;
    else if (value) parts.names.push(value);
    [...Object.values(options).flatMap((option) => option.value), ...children].forEach(visit);
  };
  new IntlMessageFormat(text, 'en').getAst().forEach(visit);
  return parts;
}

/** For each file, the name of its area and the ids that it holds. */
const idsByArea = (files) =>
  Object.fromEntries(files.map(([file, texts]) => [path.parse(file).name, Object.keys(texts).sort()]));

const ENGLISH_AREAS = idsByArea(
  Object.entries(import.meta.glob('./en/*.ts', { eager: true })).map(([file, module]) => [
    file,
    Object.values(module)[0],
  ]),
);

test('the catalogue has every area, and no id is in two of them', () => {
  expect(Object.values(ENGLISH_AREAS).flat().sort()).toEqual(Object.keys({ ...en, ...phrasesEn }).sort());
});

test('each translation keeps an id in the same area as English does', () => {
  const files = Object.entries(
    import.meta.glob('./translations/*/*.json', { eager: true, import: 'default' }),
  );
  const folders = new Set(files.map(([file]) => path.dirname(file)));
  expect(folders.size).toBe(TRANSLATIONS.filter(({ load }) => load).length);
  for (const folder of folders)
    expect(idsByArea(files.filter(([file]) => path.dirname(file) === folder))).toEqual(ENGLISH_AREAS);
});

test('the pseudo-language keeps every argument, loses every plain letter, and is 40% longer', () => {
  const lengths = { english: 0, pseudo: 0 };
  for (const [id, text] of Object.entries({ ...en, ...phrasesEn })) {
    const [original, pseudo] = [partsOf(text), partsOf(PSEUDO_LANGUAGE.textOf(id))];
    expect([id, pseudo.names, pseudo.text.match(/[a-z]/gi)]).toEqual([id, original.names, null]);
    lengths.english += original.text.length;
    lengths.pseudo += pseudo.text.length;
  }
  expect(lengths.pseudo / lengths.english).toBeCloseTo(1.4, 1);
});

test.each([
  [money('millionaire', 1_000_000_00), 'HK$1,000,000'],
  [money('deal', 1), '$0.01'],
  [money('deal', 1234_50), '$1,234.50'],
  [roughMoney('deal', -1234_50.4), '−$1,235'],
  [roughMoney('deal', -0.2), '$0'],
  [percent(0.285), '28%'],
  [duration(67_000), '1:07'],
  [dayOf('2027-09-01'), '1 September'],
  [dateAt(new Date(2027, 8, 1).getTime()), '1 Sep 2027'],
  [message('players.games', { games: 1 }), '1 game'],
  [message('players.games', { games: 1200 }), '1,200 games'],
  [message('aid.removed', { letters: listOf(['A', 'C'], 'conjunction') }), '50:50 takes away A and C.'],
])('%j is %s', (value, text) => {
  expect(english.say(value)).toBe(text);
});

test('a user’s text stays text', () => {
  const name = "<money>{x}</money> '#";
  expect(english.partsOf(message('frame.playing', { name }))).toEqual([
    { text: 'Playing:', mark: 'unseen' },
    { text: name, mark: 'person' },
  ]);
});

test('sentences in a row are each closed, except the last', () => {
  const sentences = [message('verdict.right'), message('case.numbered', { number: 3 }), message('case.pick')];
  expect(english.sayAll(sentences)).toBe('Right! Case 3. Choose a case to be yours');
});

describe.each(TRANSLATIONS.filter(({ load }) => load))('$tag', ({ load }) => {
  const argumentsIn = (catalogue) =>
    Object.fromEntries(
      Object.entries(catalogue).map(([id, text]) => [id, [...new Set(partsOf(text).names)].sort()]),
    );

  test('has English’s ids, each with the same arguments and tags', async () => {
    expect(argumentsIn((await load()).default)).toEqual(argumentsIn({ ...en, ...phrasesEn }));
  });

  test('asks with a question mark wherever English does, since the board adds “= ?” to the rest', async () => {
    const asking = (catalogue) =>
      Object.keys(phrasesEn).filter((id) => id.startsWith('maths.ask.') && /\S[?？]/.test(catalogue[id]));
    expect(asking((await load()).default)).toEqual(asking(phrasesEn));
  });

  test('has no character that the bundled type lacks', async () => {
    const styles = ['outfit', 'noto-sans-hk', 'noto-sans-sc'].map((font) =>
      fs.readFileSync(`node_modules/@fontsource-variable/${font}/index.css`, 'utf8'),
    );
    const ranges = [...styles.join().matchAll(/U\+(\w+)(?:-(\w+))?/g)].map(([, from, to = from]) =>
      [from, to].map((hex) => parseInt(hex, 16)),
    );
    const isCovered = (point) => ranges.some(([from, to]) => point >= from && point <= to);
    const characters = new Set(Object.values((await load()).default).join(''));
    expect([...characters].filter((character) => !isCovered(character.codePointAt(0)))).toEqual([]);
  });
});

test.each([
  [undefined, ['zh-HK', 'en-GB'], 'zh-Hant-HK'],
  [undefined, ['zh-Hant-TW'], 'zh-Hant-HK'],
  [undefined, ['yue-Hant-HK'], 'zh-Hant-HK'],
  [undefined, ['zh-Hans-HK'], 'zh-Hans'],
  [undefined, ['zh-CN'], 'zh-Hans'],
  [undefined, ['en-HK', 'zh-HK'], 'en'],
  [undefined, ['', 'ca-ES', 'es-ES'], 'es-ES'],
  [undefined, ['est', 'fr'], 'en'],
  ['system', ['es-419'], 'es-419'],
  ['es', ['en-US', 'es-MX'], 'es-MX'],
  ['es', ['en-US'], 'es'],
  ['en', ['zh-HK'], 'en'],
])('with the setting %s on a system in %j, the app speaks %s', (chosen, system, locale) => {
  expect(localeFor(chosen, system)).toBe(locale);
});

test.each([
  ['en', '205,535 − 1000 = 0.50', '£1,000,000'],
  ['es', '205.535 − 1000 = 0,50', '£1.000.000'],
  ['es-MX', '205,535 − 1000 = 0.50', '£1,000,000'],
])('in %s, large numbers are grouped, and the money sign can be changed', async (locale, sum, prize) => {
  const words = await wordsIn({ locale, moneySign: '£' });
  expect([words.maths('205535 − 1000 = 0.50'), words.say(aloud('205535 − 1000 = 0.50'))]).toEqual([sum, sum]);
  expect(words.maths(message('game.youGot', { winnings: money('millionaire', 1_000_000_00) }))).toContain(
    prize,
  );
});

test.each([
  ['en', '1945', '1945'],
  ['en', '-12345.6780', '−12,345.6780'],
  ['es', '-12345.6780', '−12.345,6780'],
  ['es-MX', '0.5', '0.5'],
  ['es', '-3/4', '−3/4'],
  ['en', '9007199254740993.000000000000000000001', '9,007,199,254,740,993.000000000000000000001'],
])('in %s, the answer %s is written %s', async (locale, stored, written) => {
  const words = await wordsIn({ locale, moneySign: '$' });
  expect(words.say(numeral(stored))).toBe(written);
});

test.each([
  ['en', '3, 5, 7'],
  ['es', '3, 5 y 7'],
  ['zh-Hans', '3、5、7'],
  ['zh-Hant-HK', '3、5及7'],
])('in %s, the items of a list stay apart', async (locale, list) => {
  const words = await wordsIn({ locale, moneySign: '$' });
  expect(words.say(listOf([3, 5, 7]))).toBe(list);
});
