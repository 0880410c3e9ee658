import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { lines, odsOf, odsRow, outline, read, xlsxOf } from '../files.test-support';

const xlsx = (rows, more = {}) => writeXlsx({ sheets: [{ name: 'One', rows, ...more }] });

const BEES = 'Who makes honey? | Bees | Ants | Moths';
const ICE = 'What is ice? | Water | Salt | Glass';

describe('other layouts of the same two questions', () => {
  test.each([
    [
      'choices in the question’s cell',
      'Question,Answer\nWho makes honey? A. Ants B. Bees C. Moths,B\nWhat is ice? A. Water B. Salt C. Glass,A',
    ],
    ['a star', 'Question,A,B,C\nWho makes honey?,Ants,*Bees,Moths\nWhat is ice?,Water *,Salt,Glass'],
    ['a tick', 'Who makes honey?,Ants,Bees ✓,Moths\nWhat is ice?,✅ Water,Salt,Glass'],
    [
      'labels out of order',
      'Who makes honey?,b) Ants,a) Bees,c) Moths,A\nWhat is ice?,a) Salt,b) Glass,c) Water,C',
    ],
    [
      'a key that repeats its label',
      'Who makes honey?,a) Ants,b) Bees,c) Moths,b) Bees\nWhat is ice?,a) Water,b) Salt,c) Glass,a) Water',
    ],
    [
      'Cyrillic letters',
      'Вопрос,А,Б,В,Ответ\nWho makes honey?,Ants,Bees,Moths,Б\nWhat is ice?,Salt,Glass,Water,В',
    ],
    [
      'a yes or no beside each choice',
      'Question,Option 1,Correct 1,Option 2,Correct 2,Option 3,Correct 3\nWho makes honey?,Ants,0,Bees,1,Moths,0\nWhat is ice?,Water,1,Salt,0,Glass,0',
    ],
    [
      'a row for each choice',
      'Question,Choice,Correct\nWho makes honey?,Ants,\n,Bees,x\n,Moths,\nWhat is ice?,Water,x\n,Salt,\n,Glass,',
    ],
    [
      'an empty column among the choices',
      'Who makes honey?,,Ants,Bees,,Moths,B\nWhat is ice?,,Salt,Glass,,Water,C',
    ],
    [
      'headings with no series',
      'Kysymys,Eka,Toka,Kolmas,Oikea\nWho makes honey?,Ants,Bees,Moths,B\nWhat is ice?,Salt,Glass,Water,C',
    ],
  ])('%s', async (_, sheet) => {
    expect(await outline(sheet)).toEqual([BEES, ICE]);
  });

  const rows = [
    ['Question', 'A', 'B', 'C'],
    ['Who makes honey?', 'Ants', 'Bees', 'Moths'],
    ['What is ice?', 'Water', 'Salt', 'Glass'],
  ];
  const styled = (style, ...places) =>
    xlsx(rows, { cells: new Map(places.map((place) => [place, { style }])) });

  test.each([
    ['bold', { font: { bold: true } }],
    ['green', { fill: { type: 'pattern', pattern: 'solid', fgColor: { rgb: '92D050' } } }],
  ])('a cell in %s, unless that is a whole column', async (_, style) => {
    expect(await outline(await styled(style, '1,2', '2,1'))).toEqual([BEES, ICE]);
    expect((await outline(await styled(style, '1,1', '2,1'))).at(-1)).toBe('? noKey');
  });

  test('a merged cell covers all of its rows', async () => {
    const file = await xlsx(
      [
        ['Question', 'Choice', 'Answer'],
        ...[
          ['Who makes honey?', 'Ants', 'B'],
          [null, 'Bees'],
          [null, 'Moths'],
        ],
        ...[
          ['What is ice?', 'Water', 'A'],
          [null, 'Salt'],
          [null, 'Glass'],
        ],
      ],
      { merges: [1, 4].map((startRow) => ({ startRow, endRow: startRow + 2, startCol: 0, endCol: 0 })) },
    );
    expect(await outline(file)).toEqual([BEES, ICE]);

    const levels = [
      ['Level', 'Question', 'Correct', 'Wrong'],
      ['hard', 'Who?', 'Bees', 'Ants'],
      [null, 'What?', 'Ice', 'Salt'],
    ];
    const inXlsx = await xlsx(levels, { merges: [{ startRow: 1, endRow: 2, startCol: 0, endCol: 0 }] });
    const [header, first, second] = levels.map((cells) => odsRow(cells.map((cell) => cell ?? '')));
    const inOds = odsOf(
      header + first.replace('table-cell>', 'table-cell table:number-rows-spanned="2">') + second,
    );
    for (const merged of [inXlsx, inOds])
      expect((await read(merged)).pack.questions).toMatchObject([
        { difficulty: 'hard' },
        { difficulty: 'hard' },
      ]);
  });
});

test('a star is part of a choice, where other questions have none', async () => {
  const sheet = lines(
    'Question,A,B',
    'Which reads a pointer?,*p,&p',
    'Which ends a line?,;,.',
    'Which adds?,+,-',
  );
  expect((await read(sheet)).items[0]).toMatchObject({ choices: ['*p', '&p'], right: null });
});

test('an answer that is none of three choices is the fourth', async () => {
  const sheet = lines(
    'question,optionA,optionB,optionC,answer',
    'Who?,Ants,Moths,Flies,Bees',
    'Ice?,Salt,Glass,Sand,Water',
  );
  expect(await outline(sheet)).toEqual([
    'Who? | Bees | Ants | Moths | Flies',
    'Ice? | Water | Salt | Glass | Sand',
  ]);
});

test('a pupil’s answer is no key, and two keys must agree', async () => {
  const sheet = (headings) => lines(`Question,A,B,${headings}`, 'Who?,Ants,Bees,A,B');
  for (const headings of ['Your answer,Answer', 'Answer,Correct answer'])
    expect(await outline(sheet(headings))).toEqual(['Who? | Bees | Ants']);
  expect(await outline(sheet('Correct option,Correct answer'))).toEqual(['Row 2: keysDisagree']);
});

test('a key and a mark that disagree leave the question with no tick', async () => {
  expect(await outline('Question,A,B,Answer\nWho?,Ants (correct),Bees,B')).toEqual(['Row 2: keysDisagree']);
  expect(await outline('Question,A,B,Answer\nWho?,Ants,Bees,a) Bees\nIce?,Yes,No,A')).toContain(
    'Row 2: keyFitsNothing',
  );
});

test('a formula with no saved value, and an error, are named by their cell', async () => {
  const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (...cells) =>
    `<row>${cells.map((cell) => (cell.startsWith('<') ? cell : text(cell))).join('')}</row>`;
  const inXlsx = xlsxOf(
    row('Question', 'Correct', 'Wrong') +
      row('6 × 7?', '<c><f>6*7</f></c>', '41') +
      row('6 ÷ 0?', '6', '<c t="e"><f>6/0</f><v>#DIV/0!</v></c>') +
      row('6 + 7?', '<c><f>6+7</f><v>13</v></c>', '12'),
  );
  const formula = (shown) =>
    `<table:table-cell table:formula="of:=6/0">${shown}</table:table-cell></table:table-row>`;
  const inOds = odsOf(
    odsRow(['Question', 'Correct', 'Wrong']) +
      odsRow(['6 × 7?']).replace('</table:table-row>', formula('')) +
      odsRow(['6 ÷ 0?', '6']).replace('</table:table-row>', formula('<text:p>#DIV/0!</text:p>')) +
      odsRow(['6 + 7?', '13', '12']),
  );
  for (const file of [inXlsx, inOds]) {
    const { pack, skipped } = await read(file);
    expect(pack.questions).toMatchObject([{ right: '13' }]);
    expect(skipped.map(({ reason }) => reason)).toEqual([
      { id: 'packSkip.noValue', values: { cell: 'B2' } },
      { id: 'packSkip.cellError', values: { cell: 'C3', error: '#DIV/0!' } },
    ]);
  }
  expect((await read('Question,Correct,Wrong\n6 ÷ 0?,6,#DIV/0!')).flagged).toMatchObject([
    { reason: { id: 'packFlag.error' } },
  ]);
});
