import { expect, test } from 'vitest';
import { mathsPartsOf } from './maths-parts';
import { aloud } from './message';
import { wordsIn } from './translations';

const LOCALES = ['en', 'es', 'zh-Hant-HK', 'zh-Hans'];
const inEachLanguage = (say) =>
  Promise.all(LOCALES.map(async (locale) => say(await wordsIn({ locale, moneySign: '$' }))));

test('a remainder is written as each language’s schools write it', async () => {
  expect(await inEachLanguage((words) => words.maths('23 ÷ 3 = 7 r 2'))).toEqual([
    '23 ÷ 3 = 7 r 2',
    '23 ÷ 3 = 7 resto 2',
    '23 ÷ 3 = 7…2',
    '23 ÷ 3 = 7⋯⋯2',
  ]);
});

test.each([
  ['7 r 2', '7 remainder 2', '7 resto 2', '7 餘 2', '7 余 2'],
  ['3 : 5', '3 to 5', '3 a 5', '3 比 5', '3 比 5'],
  ['2 3/4', '2 and 3 quarters', '2 y 3 cuartos', '2 又 四分之 3', '2 又 四分之 3'],
  ['40°', '40 degrees', '40 grados', '40 度', '40 度'],
  ['12 cm²', '12 square centimetres', '12 centímetros cuadrados', '12 平方厘米', '12 平方厘米'],
  ['1 km', '1 kilometre', '1 kilómetro', '1 公里', '1 千米'],
  ['2.1 L', '2.1 litres', '2,1 litros', '2.1 升', '2.1 升'],
])('%s is read aloud in words', async (line, ...said) => {
  expect(await inEachLanguage((words) => words.say(aloud(line)))).toEqual(said);
});

test.each(['3 más que 4', '5 groups', '1 less than 9', 'Count: 5', 'at 3:45'])(
  '“%s” has no unit and no ratio',
  (text) => {
    expect(mathsPartsOf(text)).toEqual([{ kind: 'text', text }]);
  },
);
