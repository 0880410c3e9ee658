import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { readXlsx } from 'hucre/xlsx';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../engine/questions/packs/pack';
import { packQuestionOf } from '../engine/questions/packs/ticking';
import { unwrap } from '../engine/result';
import { checkPicture } from '../picture-files/check-picture';
import { flag } from '../picture-files/drawings.test-support';
import { answersIn, lines, outline, read } from './files.test-support';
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

const FILES = [0, 1, 2].map((index) => flag(index, 24)).map((bytes) => [unwrap(checkPicture(bytes)), bytes]);
const BYTES = new Map(FILES.map(([{ file }, bytes]) => [file, bytes]));

const numeral = fc.constantFrom('0', '25', '1.500', '3.142', '0.50', '3/4', '1500');
const thing = fc.oneof(
  words.map((text) => text.trim()),
  fc.constantFrom('→', 'a → b', 'x > 1', 'a, b'),
);
const ofAnyKind = fc
  .tuple(
    fc.oneof(
      question,
      fc.record({ text: words, right: fc.constantFrom('7', '25 m/s', 'a → b → c'), wrong: fc.constant([]) }),
      fc.record(
        {
          kind: fc.constant('number'),
          text: words,
          right: fc.oneof(numeral, fc.constant('-1.250')),
          wrong: fc.constant([]),
          tolerance: numeral,
          unit: words,
        },
        { requiredKeys: ['kind', 'text', 'right', 'wrong'] },
      ),
      fc.record({
        kind: fc.constant('order'),
        text: words,
        right: fc.constant(''),
        wrong: fc.constant([]),
        items: fc.uniqueArray(thing, { maxLength: 4 }),
      }),
    ),
    fc.record(
      {
        picture: fc.tuple(fc.constantFrom(...FILES), anyText).map(([[file], alt]) => ({ ...file, alt })),
        needsPicture: fc.boolean(),
      },
      { requiredKeys: [] },
    ),
  )
  .map(([answer, picture]) => ({ ...answer, ...picture }));

test.each(WRITTEN_FORMATS)('numbers, orders and pictures come back from %s', async (format) => {
  const asInCsv = ({ picture, ...rest }) => ({ ...rest, ...(picture && { needsPicture: true }) });
  const property = fc.asyncProperty(fc.array(ofAnyKind, { maxLength: 6 }), async (questions) => {
    const { items, pictures = new Map() } = await read(
      await writePack(packOf(...questions), format, undefined, BYTES),
    );
    const expected = format === 'csv' ? questions.map(asInCsv) : questions;
    expect(items.map(packQuestionOf)).toEqual(expected);
    for (const { picture } of expected.filter((each) => each.picture))
      expect(Buffer.compare(pictures.get(picture.file), BYTES.get(picture.file))).toBe(0);
  });
  await fc.assert(property, { seed: 26, numRuns: 100 });
});

test('a picture that many rows share is stored once', async () => {
  const picture = { ...FILES[0][0], alt: 'A flag' };
  const pack = packOf(
    ...Array.from({ length: 200 }, (_, index) => ({ text: `${index}?`, right: 'a', wrong: ['b'], picture })),
  );
  const file = await writePack(pack, 'xlsx', undefined, BYTES);
  expect(Object.keys(unzipSync(file)).filter((name) => name.includes('media/'))).toHaveLength(1);
  expect((await read(file)).pack).toEqual(pack);
});

test('a pack of plain questions has only the first release’s columns, in which a number stays a pair', async () => {
  const pack = packOf({ text: 'Look at the diagram. How many?', right: '7', wrong: [] });
  const file = await writePack(pack, 'csv');
  expect(Buffer.from(file).toString()).toContain('Difficulty,Fixed place\r\n');
  expect((await read(file)).pack).toEqual(pack);
});

test('numbers and orders can be typed into the template', async () => {
  const template = Buffer.from(await writePack(packOf(), 'csv')).toString();
  const toKind = ','.repeat(11);
  const typed = lines(
    'Speed?,25 m/s',
    `g?,"9,8"${toKind}Number,m/s²,"0,1"`,
    `Metres?,1.500${toKind}number`,
    'Grow,Egg → Larva → Bee',
    `Grow,Egg; Larva; Bee${toKind}order`,
    `Grow,Egg,Larva,Bee${toKind.slice(2)}order`,
    `Too many,a; b; c; d; e${toKind}order`,
  );
  const order = 'Egg → Larva → Bee';
  expect(await answersIn(template + typed)).toEqual([
    '25 [m/s]',
    '9.8 ±0.1 [m/s²]',
    '1500',
    order,
    order,
    order,
    'orderSize',
  ]);
});
