import { describe, expect, test } from 'vitest';
import { countByReadiness, isPackOfPairs, readinessOf } from '../../engine/questions/packs/pack';
import { english } from '../../messages/words';
import { answersIn, lines, odsOf, odsRow, outline, read, xlsxOf } from '../files.test-support';

const quizWith = (...answers) =>
  lines(
    'Question\tCorrect answer\tWrong answer',
    'Who makes honey?\tBees\tAnts',
    ...answers.map((answer) => `How many legs?\t${answer}\t`),
  );

test.each([
  ['25 m/s', '25 [m/s]'],
  ['£4.50', '4.50 [£]'],
  ['-HK$5', '-5 [HK$]'],
  ['4,50 €', '4.50 [€]'],
  ['40%', '40 [%]'],
  ['0,5', '0.5'],
  ['1/2', '1/2'],
  ['1½ hours', '3/2 [hours]'],
  ['−4 °C', '-4 [°C]'],
  ['12cm²', '12 [cm²]'],
  ['1,234,567', '1234567'],
  ['30 metros por segundo.', '30 [metros por segundo]'],
  ['２５公里', '25 [公里]'],
  ['8 legs', '8 [legs]'],
  ['9.8 ± 0.1', '9.8 ±0.1'],
  ['(9.8 ± 0.1) m/s²', '9.8 ±0.1 [m/s²]'],
  ['200 g +/- 5%', '200 ±10 [g]'],
  ['40% ± 5%', '40 ±5 [%]'],
])('the answer %s is a number', async (answer, expected) => {
  expect(await answersIn(quizWith(answer))).toEqual(['Bees', expected]);
  expect((await read(quizWith(answer))).flagged).toEqual([]);
});

test.each([
  ...['3rd', '2x', '1939-1945', '12 March', '3:45', '007', '2 and 3', '7 dwarfs and a witch', '50 Cent'],
  ...[
    '1960s',
    '4K',
    '3D',
    '12/03',
    '1/2/2020',
    '2, 3',
    '10²',
    '3月',
    '£5 million',
    '5 m ± 2 s',
    '1/0',
    '3 pm',
  ],
])('the answer %s is not', async (answer) => {
  expect(await outline(quizWith(answer))).toEqual(['Who makes honey? | Bees | Ants', 'Row 3: typed']);
});

describe('a number with two readings', () => {
  test.each([
    [['1,500', '0.25'], '1500'],
    [['1,500', '0,25'], '1.500'],
    [['1.500', '0,25'], '1500'],
    [['1.500', '2.000.000'], '1500'],
    [['1.500', '1,234.5'], '1.500'],
  ])('follows the rest of its file: %j', async (answers, expected) => {
    const { pack, flagged } = await read(quizWith(...answers));
    expect([pack.questions[1].right, flagged]).toEqual([expected, []]);
  });

  test.each([
    [['1,500'], 'read as 1500.'],
    [['1.500'], 'read as the decimal 1.500'],
    [['1,500', '0.5', '0,5'], 'read as 1500.'],
    [['40 ± 5%'], 'read as 40 ± 2.'],
  ])('is otherwise flagged with how it was read: %j', async (answers, words) => {
    const { flagged } = await read(quizWith(...answers));
    expect(flagged.map(({ reason }) => english.say(reason))).toEqual([expect.stringContaining(words)]);
  });

  test('has only one where the file stores it as a number', async () => {
    const text = (words) => `<c t="inlineStr"><is><t>${words}</t></is></c>`;
    const xlsx = xlsxOf(
      `<row>${text('¿Pi?')}<c><v>3.142</v></c></row><row>${text('¿La mitad?')}${text('0,5')}</row>`,
    );
    const cell = (value, shown) =>
      odsRow([`How many is ${value}?`, shown]).replace(`><text:p>${shown}`, ` office:value="${value}"$&`);
    expect(await answersIn(xlsx)).toEqual(['3.142', '0.5']);
    expect(await answersIn(odsOf(cell(1500, '1.500') + cell(2.125, '2,125')))).toEqual(['1500', '2.125']);
    expect(await answersIn('[{"question":"¿0,5 + 2,642?","answer":3.142}]')).toEqual(['3.142']);
  });
});

describe('a list of pairs', () => {
  const kindsIn = async (...pairs) => {
    const { pack, skipped } = await read(lines(...pairs));
    const isPairs = isPackOfPairs(countByReadiness(pack.questions.map(readinessOf)));
    return [pack.questions.filter(({ kind }) => kind).length, isPairs, skipped.length];
  };

  test('becomes number questions if all its answers are numbers', async () => {
    expect(await kindsIn('7 × 8\t56', '6 × 7\t42', '9 × 9\t81')).toEqual([3, false, 0]);
  });

  test('stays playable, and whole, if it is vocabulary', async () => {
    const words = ['perro\tdog', 'gato\tcat', 'pez\tfish', 'oso\tbear'];
    const numbers = ['diez\t10', 'once\t11', 'doce\t12', 'trece\t13'];
    expect(await kindsIn(...words, numbers[0])).toEqual([1, true, 0]);
    expect(await kindsIn(...words, ...numbers)).toEqual([0, true, 0]);
    expect(await kindsIn(...numbers, words[0])).toEqual([0, true, 0]);
  });

  test('is a quiz if most of it asks for numbers', async () => {
    expect(await kindsIn('7 × 8?\t56', '6 × 7?\t42', 'Its name?\tA product')).toEqual([2, false, 1]);
  });
});
