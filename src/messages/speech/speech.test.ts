import { describe, expect, test } from 'vitest';
import { aloud } from '../message';
import { wordsIn } from '../translations';
import { english } from '../words';
import { inChinese } from './chinese-numbers';
import { speechOf } from './speech';

const LANGUAGES = await Promise.all(
  ['en', 'es', 'zh-Hant-HK', 'zh-Hans'].map((locale) => wordsIn({ locale, moneySign: '$' })),
);
const inEach = (value) => LANGUAGES.map((words) => speechOf(value, words));

test.each([
  [
    '7 + ? = 12',
    '7 plus what equals 12',
    '7 más qué número es igual a 12',
    '七加多少等於十二',
    '七加几等于十二',
  ],
  [
    '−3 − (−4) × 2',
    'negative 3 minus negative 4 times 2',
    'menos 3 menos menos 4 por 2',
    '負三減負四乘二',
    '负三减负四乘二',
  ],
  [
    '(88 − 141) ÷ 5',
    'open bracket, 88 minus 141, close bracket, divided by 5',
    'abre paréntesis, 88 menos 141, cierra paréntesis, entre 5',
    '開括號，八十八減一百四十一，關括號，除以五',
    '左括号，八十八减一百四十一，右括号，除以五',
  ],
  [
    '?/8 = 3/4',
    'what over 8 equals 3 quarters',
    'qué número sobre 8 es igual a 3 cuartos',
    '八分之多少等於四分之三',
    '八分之几等于四分之三',
  ],
  [
    '2 1/2 > 7/20',
    '2 and 1 half is greater than 7 over 20',
    '2 y un medio es mayor que 7 sobre 20',
    '二又二分之一大於二十分之七',
    '二又二分之一大于二十分之七',
  ],
  [
    '0.25 = 25%',
    '0 point 2 5 equals 25 per cent',
    '0 coma 2 5 es igual a 25 por ciento',
    '零點二五等於百分之二十五',
    '零点二五等于百分之二十五',
  ],
  ['105 + 10010', '105 plus 10010', '105 más 10010', '一百零五加一萬零一十', '一百零五加一万零一十'],
  [
    '3² + 2⁵ − √49',
    '3 squared plus 2 to the power of 5 minus the square root of 49',
    '3 al cuadrado más 2 elevado a 5 menos la raíz cuadrada de 49',
    '三的平方加二的五次方減四十九的平方根',
    '三的平方加二的五次方减根号四十九',
  ],
  ['3x + 1 = 7', '3 x plus 1 equals 7', '3 x más 1 es igual a 7', '三 x 加一等於七', '三 x 加一等于七'],
  [
    'HK$1000000, £1.05, €0.50',
    '1000000 dollars, 1 pound and 5 pence, 50 cents',
    '1000000 de dólares, una libra con 5 peniques, 50 céntimos',
    '一百萬元, 一英鎊五便士, 五角',
    '一百万元, 一英镑五便士, 五角',
  ],
  [
    '3:00, 1:05, 12:45',
    '3 o’clock, 1 oh 5, 12 45',
    'las 3 en punto; la una y 5; las 12 y 45',
    '三點正、一點零五分、十二點四十五分',
    '三点整、一点零五分、十二点四十五分',
  ],
  [
    '1 m = 100 cm, 2 cm², ? kg',
    '1 metre equals 100 centimetres, 2 square centimetres, how many kilograms',
    '1 metro es igual a 100 centímetros, 2 centímetros cuadrados, cuántos kilogramos',
    '一米等於一百厘米, 二平方厘米, 多少公斤',
    '一米等于一百厘米, 二平方厘米, 多少千克',
  ],
  [
    '90°, −2 °C',
    '90 degrees, negative 2 degrees Celsius',
    '90 grados, menos 2 grados Celsius',
    '九十度, 攝氏負二度',
    '九十度, 摄氏负二度',
  ],
  ['2 : 3', '2 to 3', '2 a 3', '二比三', '二比三'],
  ['8 : ?', '8 to what', '8 a qué número', '八比多少', '八比几'],
  ['7 r 2', '7 remainder 2', '7 resto 2', '七餘二', '七余二'],
])('%s is said in words, in each language', (line, ...said) => {
  expect(inEach(aloud(line))).toEqual(said);
});

test('a question mark after a bracket is not a blank', () => {
  expect(['Is it 2 + (−4)?', 'Is it 2 × (3 + 1)?'].map((line) => speechOf(aloud(line), english))).toEqual([
    'Is it 2 plus negative 4?',
    'Is it 2 times open bracket, 3 plus 1, close bracket?',
  ]);
});

test('a time on the hour is said once', () => {
  const line = aloud({ id: 'maths.clock.oClock', values: { hour: 3, time: '3:00' } });
  expect(speechOf(line, english)).toBe('The clock shows 3 o’clock.');
});

test('a young child hears “take away”', () => {
  expect(speechOf(aloud('5 − 2'), english, true)).toBe('5 take away 2');
});

test.each([
  ['0', '零'],
  ['10', '十'],
  ['110', '一百一十'],
  ['1005', '一千零五'],
  ['1050', '一千零五十'],
  ['100000', '十万'],
  ['205535', '二十万五千五百三十五'],
  ['1000200', '一百万零二百'],
  ['007', '零零七'],
])('%s is %s', (digits, characters) => {
  expect(inChinese(digits, false)).toBe(characters);
});

describe('a pack’s text', () => {
  test.each([
    [String.raw`What is \(\frac{1}{2} + \dfrac34\)?`, 'What is 1 half plus 3 quarters?'],
    [String.raw`\(2\frac{1}{3} \times -\frac{1}{2}\)`, '2 and 1 third times negative 1 half'],
    [
      String.raw`\(x^2 - 4x \le 10^{-3}\)`,
      'x squared minus 4 x is less than or equal to 10 to the power of negative 3',
    ],
    [String.raw`\(\sqrt{16} \div \sqrt[3]{8}\)`, 'the square root of 16 divided by the cube root of 8'],
    [String.raw`\(\frac{a+b}{2}\)`, 'open bracket, a plus b, close bracket, over 2'],
    [String.raw`\(2\left(x+1\right)\)`, '2 times open bracket, x plus 1, close bracket'],
    [String.raw`\(\sin 30^\circ = 50\%\)`, 'sin 30 degrees equals 50 per cent'],
    [String.raw`\(5\,\text{cm}\) of \(H_2O\)`, '5 centimetres of H 2 O'],
    [String.raw`Invert \(\begin{pmatrix}1&2\\3&4\end{pmatrix}\).`, 'Invert a formula.'],
    [String.raw`\(\frac{1\)`, '1 over'],
    ['What is 3 x 4 - 2?', 'What is 3 times 4 minus 2?'],
  ])('%s is “%s”', (written, said) => {
    expect(speechOf({ written }, english)).toBe(said);
  });

  test.each([
    'Who won the war (1939-1945) on 8/5/1945?',
    'Which X-ray of the 1990s is well-known (or famous)?',
    'Is it 1914 - 1918?',
  ])('“%s” is not taken for maths', (written) => {
    expect(speechOf({ written }, english)).toBe(written);
  });

  test('a fraction in LaTeX has the order of the language', () => {
    expect(inEach({ written: String.raw`\(\frac{x}{5}\)` })).toEqual([
      'x over 5',
      'x sobre 5',
      '五分之 x',
      '五分之 x',
    ]);
  });
});
