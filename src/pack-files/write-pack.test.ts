import fc from 'fast-check';
import { readXlsx } from 'hucre/xlsx';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../engine/questions/packs/pack';
import { packQuestionOf } from '../engine/questions/packs/ticking';
import { outline, read } from './files.test-support';
import { WRITTEN_FORMATS } from './reading';
import { writePack } from './write-pack';

const TEMPTING = [
  '=1+1',
  '+44',
  '-5',
  '@me',
  '＝2',
  '007',
  '3/4',
  '25%',
  '$5',
  '1e5',
  'March 4',
  'TRUE',
  ' =1',
  '#N/A',
];
const AWKWARD = [
  ...`'",;\t\r\n\0 \ufeff\ud800<&`,
  '_x000D_',
  '_x005F',
  'مرحبا',
  'Question',
  'Title',
  'A. ',
  '{=a}',
];

const anyText = fc
  .array(fc.oneof(fc.constantFrom(...TEMPTING, ...AWKWARD), fc.string({ unit: 'binary', maxLength: 5 })), {
    maxLength: 4,
  })
  .map((pieces) => pieces.join(''));
const words = anyText.filter((text) => text.trim() !== '');
const question = fc
  .record(
    {
      text: words,
      right: words,
      wrong: fc.array(words, { maxLength: 7 }),
      rightPlace: fc.nat(7),
      explanation: anyText.filter(Boolean),
      difficulty: fc.constantFrom(...DIFFICULTIES),
    },
    { requiredKeys: ['text', 'right', 'wrong'] },
  )
  .filter(({ rightPlace = 0, wrong }) => rightPlace <= wrong.length);
const anyPack = fc.record({
  title: anyText,
  order: fc.constantFrom('keep', 'shuffle'),
  questions: fc.array(question, { maxLength: 5 }),
});

const packOf = (...questions) => ({ title: 'Bees', order: 'keep', questions });
const TEMPTING_PACK = packOf(...TEMPTING.map((right) => ({ text: 'Which?', right, wrong: [] })));

test.each(WRITTEN_FORMATS)('a pack written as %s reads back with nothing lost', async (format) => {
  const property = fc.asyncProperty(anyPack, async (pack) => {
    const back = await read(await writePack(pack, format));
    expect([back.format, back.pack, back.skipped, back.doubts]).toEqual([format, pack, [], []]);
  });
  await fc.assert(property, { seed: 13, numRuns: 100 });
});

test('in a CSV, whatever a spreadsheet would convert starts with an apostrophe', async () => {
  const { data } = Papa.parse(Buffer.from(await writePack(TEMPTING_PACK, 'csv')).toString(), {
    skipEmptyLines: true,
  });
  expect(data.slice(3).map((row) => row.slice(0, 2))).toEqual(TEMPTING.map((text) => ['Which?', `'${text}`]));
});

test('in an xlsx, every cell is text, and formatted as text', async () => {
  const [{ cells }] = (await readXlsx(await writePack(TEMPTING_PACK, 'xlsx'), { readStyles: true })).sheets;
  expect(TEMPTING.map((_, row) => cells.get(`${row + 3},1`))).toMatchObject(
    TEMPTING.map((value) => ({
      value,
      type: expect.stringMatching(/^(string|richText)$/),
      style: { numFmt: '@' },
    })),
  );
});

test('the empty template can be filled in by hand', async () => {
  const template = Buffer.from(await writePack(packOf(), 'csv')).toString();
  expect(await outline(`${template}'Tis what?,Winter,,Spring\r\nUnfinished?\r\n`)).toEqual([
    "'Tis what? | Winter | Spring",
    'Row 5: noKey',
  ]);
});

test.each(WRITTEN_FORMATS)(
  'for the editor, unfinished questions in %s come back in their places',
  async (format) => {
    const pack = packOf(
      { text: 'Half done?', right: '', wrong: ['No'] },
      { text: 'No tick?', right: '', wrong: [...'stuvwxyz'] },
      { text: 'Done?', right: 'Yes', wrong: ['No'] },
    );
    const { items } = await read(await writePack(pack, format));
    expect(items.map(packQuestionOf)).toEqual(pack.questions);
  },
);
