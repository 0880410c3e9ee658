import { existsSync, linkSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { flag } from '../../picture-files/drawings.test-support';
import { primetime } from '../run-cli.test-support';

const folder = mkdtempSync(path.join(tmpdir(), 'primetime-pack-'));
afterAll(() => rmSync(folder, { recursive: true }));

const inside = (name) => path.join(folder, name);
function fileOf(name, text) {
  writeFileSync(inside(name), text);
  return inside(name);
}

const SHEET = 'Question,A,B,Answer,Explanation\nWho makes honey?,Ants,Bees,B,From nectar.\nLost?,x,y,,\n';
const insects = fileOf('Insects.csv', SHEET);

test('lists the questions, what was left out, and how the file was read', () => {
  expect(primetime(['pack', insects])).toEqual({
    status: 0,
    stderr: '',
    stdout: `1. Who makes honey?
   * Bees
   - Ants
   From nectar.

Left out
  Row 3: No right answer is marked.
    Lost?

Insects: 1 question, 1 left out.
Read as a CSV sheet, where the key is the letter of the right choice.
`,
  });
});

test.each(['out.xlsx', 'out.CSV'])('--json prints the pack, and --out %s keeps it', (name) => {
  const first = primetime(['pack', insects, '--json', '--out', inside(name)]);
  const questions = [
    { text: 'Who makes honey?', right: 'Bees', wrong: ['Ants'], explanation: 'From nectar.' },
  ];
  expect(JSON.parse(first.stdout)).toMatchObject({
    title: 'Insects',
    format: 'csv',
    questions,
    skipped: [{ where: 'Row 3', reason: 'No right answer is marked.', choices: ['x', 'y'] }],
  });
  const back = JSON.parse(primetime(['pack', inside(name), '--json']).stdout);
  expect(back).toMatchObject({ title: 'Insects', questions, skipped: [] });
});

test('right answers that can be read in two ways need --key', () => {
  const sums = fileOf('sums.csv', 'Question,A,B,C,Answer\n1 + 1?,2,3,1,2\n');
  const asked = primetime(['pack', sums, '--out', inside('unsure.csv')]);
  expect([asked.status, asked.stdout, existsSync(inside('unsure.csv'))]).toEqual([2, '', false]);
  expect(asked.stderr).toMatch(/“2” may mean “2” or “3”.*--key text.*--key position/s);
  expect(JSON.parse(primetime(['pack', sums, '--key', 'text', '--json']).stdout).questions[0].right).toBe(
    '2',
  );
});

test.each([
  ['Question,Correct Answer,Incorrect Answer\n', 'No questions were found'],
  ['Question,A,B,Answer\nLost?,x,y,\n', 'None of the questions can be used'],
  ['%PDF-1.7', 'copy its text'],
])('%j has nothing to use', (text, words) => {
  const { status, stderr } = primetime(['pack', fileOf('nothing.txt', text), '--out', inside('none.csv')]);
  expect([status, stderr, existsSync(inside('none.csv'))]).toEqual([
    1,
    expect.stringContaining(words),
    false,
  ]);
});

test.each([
  ['cannot read', [inside('absent.csv')]],
  ['cannot write', [insects, '--out', inside('absent/out.csv')]],
  ['is not an encoding', [insects, '--encoding', 'klingon']],
  ['ends in .xlsx or .csv', [insects, '--out', inside('out.pdf')]],
])('a wrong call says "%s"', (words, args) => {
  expect(primetime(['pack', ...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

test('text that is not Unicode says how it was read, and --encoding changes that', () => {
  const polish = fileOf('polish.csv', Buffer.from('Question,Correct,Wrong\nBia\xb3y?,Snow,Coal\n', 'latin1'));
  expect(primetime(['pack', polish]).stdout).toMatch(/was read as \S+\. .*--encoding/);
  expect(
    JSON.parse(primetime(['pack', polish, '--encoding', 'windows-1250', '--json']).stdout),
  ).toMatchObject({
    encoding: 'windows-1250',
    questions: [{ text: 'Biały?' }],
  });
});

test('--out never replaces the file that is read, under any name', () => {
  linkSync(insects, inside('link.csv'));
  for (const out of [insects, inside('link.csv')])
    expect(primetime(['pack', insects, '--out', out]).status).toBe(2);
  expect(readFileSync(insects, 'utf8')).toBe(SHEET);
});

test('a question cannot steer the terminal', () => {
  const { stdout } = primetime([
    'pack',
    fileOf('sly.tsv', `Clear\x1b[2J?\tNo\n${'A plain question?\tYes\n'.repeat(8)}`),
  ]);
  expect(stdout).toContain('1. Clear\\u{1b}[2J?');
});

test('numbers, orders and pictures are listed, counted and written', () => {
  const picture = `data:image/png;base64,${Buffer.from(flag(0, 24)).toString('base64')}`;
  const bank = [
    { type: 'number', question: 'How wide?', answer: '25 ± 1 cm', image: picture },
    { type: 'order', question: 'Look at the diagram. In order?', items: ['Egg', 'Larva', 'Bee'] },
  ];
  const report = primetime([
    'pack',
    fileOf('Kinds.json', JSON.stringify(bank)),
    '--out',
    inside('kinds.xlsx'),
  ]);
  expect(report.stdout).toContain('1. How wide? (number)\n   [picture]\n   * 25 ± 1 cm\n');
  expect(report.stdout).toContain('1 is a number, 1 is an order, 1 has a picture and 1 needs its picture.');
  const again = primetime(['pack', inside('kinds.xlsx'), '--json', '--out', inside('kinds.csv')]);
  expect(again.stderr).toContain('A CSV cannot hold pictures');
  expect(JSON.parse(again.stdout).questions).toEqual([
    {
      kind: 'number',
      text: 'How wide?',
      right: '25',
      wrong: [],
      tolerance: '1',
      unit: 'cm',
      picture: { alt: '' },
    },
    {
      kind: 'order',
      text: bank[1].question,
      right: 'Egg → Larva → Bee',
      wrong: [],
      items: bank[1].items,
      needsPicture: true,
    },
  ]);
});
