import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { csvOf, separatorIn } from './write-csv';

const textOf = (...args) => Buffer.from(csvOf(...args)).toString();
const cellOf = (cell) => Papa.parse(textOf([[cell, 'end']]), { delimiter: ',' }).data[0][0];

test.each([
  ...['7-1', '007', '3/4', '10:30', '1e5', '1E+5', '(5)', '5%', ' 12', '７-１', '1,5'],
  ...['May 2', '7-Jan', 'SEPT2', '3 pm', '5 de mayo', '1月2日', 'TRUE', 'Falso'],
  ...['=1+1', '+44', '-x', '@here', ' =1+1', '\t1'],
])('a spreadsheet would convert “%s”, so it is guarded', (name) => {
  expect(cellOf(name)).toBe(`'${name}`);
});

test.each([
  'Emma 2',
  'May',
  'Mark 3',
  '7B',
  '20 points',
  'A: 3/4',
  '38 + 13',
  'HK$1,000',
  '<b>',
  '陳大文',
  'e',
  '',
])('“%s” is written as it is', (name) => expect(cellOf(name)).toBe(name));

test('numbers stay numbers, and a cell with any separator is quoted', () => {
  const rows = [['a;=1+1', 'b,c', 'say "hi"', 7, 0.5]];
  expect(textOf(rows)).toBe('\ufeff"a;=1+1","b,c","say ""hi""",7,0.5\r\n');
  expect(textOf(rows, ';')).toBe('\ufeff"a;=1+1";"b,c";"say ""hi""";7;"0,5"\r\n');
});

test.each([
  [',', ['en-US', 'en-GB', 'es-MX', 'zh-HK', 'zh-Hans-CN', 'en-US@posix']],
  [';', ['es-ES', 'de-DE', 'fr-CA', 'en-DE', 'de-CH', 'pt-BR']],
])('the separator is %s in %s', (separator, locales) => {
  expect(locales.map(separatorIn)).toEqual(locales.map(() => separator));
});
