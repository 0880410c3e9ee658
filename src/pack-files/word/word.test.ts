import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { docxOf, outline, read } from '../files.test-support';

// The two Word files in `samples` were written from the sources beside them, by pandoc 2.17 and LibreOffice 7.4:
//   pandoc pandoc.md -o pandoc.docx
//   soffice --headless --convert-to docx libreoffice.fodt

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));
const BIRD_AND_FRUIT = [
  'Which bird cannot fly? | Emu | Robin | Heron',
  'Which is a fruit? | Plum | Leek | Kale',
];

test('a file that pandoc wrote', async () => {
  expect(await outline(sample('pandoc.docx'))).toEqual([
    'Who makes honey? | Bees | Ants | Moths',
    'What is H₂O at 10² °C? | Steam | Ice | Salt',
    String.raw`What is \(\frac{1}{2}+\sqrt{{x}^{2}}\), where \(x=1\)? | \(\frac{3}{2}\) | \(\frac{1}{2}\)`,
    'Which planet is red? | Mars | Venus',
    'What does this print?\nif 2 > 1:\n    print(5) | 5 | 2',
    'Ice floats on water. | True | False',
    ...BIRD_AND_FRUIT,
  ]);
  const { format, pack } = await read(sample('pandoc.docx'));
  expect([format, pack.questions[4].explanation]).toEqual(['docx', 'Two is more than one.']);
});

test('a file that LibreOffice wrote', async () => {
  expect(await outline(sample('libreoffice.docx'))).toEqual([
    'Who makes honey? | Bees | Ants | Moths',
    'What is ice? | Water | Salt | Glass',
    'Which planet is red? | Mars | Venus | Saturn',
    'What is 2³? | 8 | 6 | 9',
    String.raw`What is \({x}^{2}+\frac{3}{4}\) when x is 0? | 0.75 | 1`,
    'Which is a metal? | Tin | Clay',
    ...BIRD_AND_FRUIT,
    'Question 7: noKey',
  ]);
});

const run = (text, settings = '') => `<w:r><w:rPr>${settings}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (...parts) =>
  `<w:p>${parts.map((part) => (part.startsWith('<') ? part : run(part))).join('')}</w:p>`;
const table = (...rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;

test('tracked changes are read as they will be, and hidden text is not read', async () => {
  const body = [
    paragraph(
      '1. Who makes ',
      `<w:del>${run('silk')}</w:del>`,
      `<w:ins>${run('honey')}</w:ins>`,
      run(' or wax', '<w:vanish/>'),
      '?',
    ),
    paragraph(
      'A. Ants',
      '<w:r><w:br/></w:r>',
      'B. Bees ',
      '<w:r><w:sym w:font="Wingdings" w:char="F0FC"/></w:r>',
    ),
  ];
  expect(await outline(docxOf(body.join('')))).toEqual(['Who makes honey? | Bees | Ants']);
});

test('only a choice’s letter may be underlined, and a near-black is no colour', async () => {
  const body = [
    paragraph('Câu 1. Who makes honey?'),
    paragraph(
      run('A. Ants', '<w:color w:val="222222"/>'),
      '<w:r><w:tab/></w:r>',
      run('B', '<w:u w:val="single"/>'),
      '. Bees',
    ),
  ];
  expect(await outline(docxOf(body.join('')))).toEqual(['Who makes honey? | Bees | Ants']);
});

test('a table may lay out the choices, or hold facts for the question', async () => {
  const body = [
    paragraph('1. Who has more legs?'),
    table(['Bee', '6'], ['Spider', '8']),
    table(['A.', 'Bee', 'C.', 'Neither'], ['B.', 'Spider', '', '']),
    paragraph('Answer: B'),
  ];
  expect(await outline(docxOf(body.join('')))).toEqual([
    'Who has more legs?\nBee | 6\nSpider | 8 | Spider | Bee | Neither',
  ]);
});

test('a question with a picture is flagged', async () => {
  const body = [
    paragraph('1. Whose flag?'),
    paragraph('<w:r><w:drawing/></w:r>'),
    paragraph('*A. Peru'),
    paragraph('B. Mali'),
  ];
  expect((await read(docxOf(body.join('')))).flagged).toMatchObject([{ text: 'Whose flag?' }]);
});
