import { describe, expect, test } from 'vitest';
import { listedOf } from '../../engine/questions/packs/ticking';
import { ok, unwrap } from '../../engine/result';
import { checkPicture } from '../../picture-files/check-picture';
import { flag } from '../../picture-files/drawings.test-support';
import { addPack, editQuestion } from '../making.test-support';
import { launch } from '../saves.test-support';
import { picturesToExport } from './exported-pictures';
import { ImportedPictures } from './imported-pictures';
import { PackUpdate } from './pack-update';
import { PendingImport } from './pending-import';

const pictureOf = (n, alt = '') => ({ file: `${String(n).padStart(64, '0')}.png`, width: 3, height: 2, alt });
const LANDS = ['Peru', 'Mali', 'Chad'];
const flagOfLand = (n, more = {}) => ({
  text: 'Which flag is this?',
  right: LANDS[n],
  wrong: LANDS.toSpliced(n, 1),
  picture: pictureOf(n),
  ...more,
});
const FLAGS = [0, 1, 2].map((n) => flagOfLand(n));
const NEEDS = { picture: undefined, needsPicture: true };
const SPEED = { kind: 'number', text: 'How fast?', right: '25', wrong: [] };

const readingOf = (questions, pictures = undefined) => ({
  title: 'Flags',
  order: 'keep',
  doubts: [],
  pictures,
  items: questions.map((question, row) => ({
    ...listedOf(question),
    where: { id: 'packPlace.row', values: { row } },
  })),
});

function previewing(inFile, inPack = undefined) {
  const pack = inPack && {
    id: 'pack',
    title: 'Flags',
    entries: inPack.map((question, place) => ({ id: `old ${place}`, place, question })),
  };
  const pending = new PendingImport();
  pending.show(readingOf(inFile), () => pack);
  pending.chooseUpdate(Boolean(pack));
  return {
    pending,
    preview: () => unwrap(pending.preview()),
    edit: () => new PackUpdate(pack, pending.questions).edit,
    correct: (index, change) =>
      pending.correct({ ...pending.pageOf('questions', 0).items[index], ...change }),
  };
}
const UNCHANGED = { added: 0, changed: 0, removed: 0 };

describe('the pictures of a file', () => {
  function importer() {
    const [added, shares] = [[], []];
    const pictures = new ImportedPictures(
      (bytes) => Promise.resolve(checkPicture(added[added.push(bytes) - 1])),
      (work) => work((share) => shares.push(share)),
    );
    return { added, shares, store: async (reading) => unwrap(await pictures.store(ok(reading))) };
  }

  test('are each stored once, and a refused one leaves its question waiting, with the reason', async () => {
    const { added, shares, store } = importer();
    const reading = readingOf(
      [flagOfLand(0, { picture: pictureOf(0, 'Stripes') }), flagOfLand(1), flagOfLand(0)],
      new Map([
        [pictureOf(0).file, flag(0)],
        [pictureOf(1).file, Buffer.from('<svg>')],
      ]),
    );
    await store(reading);
    const { items } = await store(reading);
    const stored = unwrap(checkPicture(flag(0)));
    expect(items.map(({ picture }) => picture)).toEqual([
      { ...stored, alt: 'Stripes' },
      undefined,
      { ...stored, alt: '' },
    ]);
    expect(items[1]).toMatchObject({ text: FLAGS[1].text, needsPicture: true, flag: { id: 'picture.svg' } });
    expect([added.length, shares]).toEqual([2, []]);
  });

  test('show their progress if they are many, and a later reading does not overtake them', async () => {
    const { shares, store } = importer();
    const many = new Map(Array.from({ length: 10 }, (_, n) => [pictureOf(n).file, flag(n)]));
    const finished = [];
    await Promise.all(
      [readingOf(FLAGS, many), readingOf([SPEED])].map((reading, at) =>
        store(reading).then(() => finished.push(at)),
      ),
    );
    expect([finished, shares.length, shares.at(-1)]).toEqual([[0, 1], 10, 1]);
  });
});

describe('the preview', () => {
  test('keeps a mended number and “needs none” through another reading', () => {
    const inFile = [{ ...SPEED, unit: 'm' }, flagOfLand(0, NEEDS)];
    const { pending, preview, correct } = previewing(inFile);
    expect(preview()).toMatchObject({ lackingPictures: [1], ready: 1 });
    correct(0, { choices: ['26'], unit: undefined, tolerance: '1' });
    correct(1, { needsPicture: false });
    const next = readingOf(inFile.map((question) => ({ ...question, text: `${question.text}!` })));
    pending.carryCorrectionsTo(next);
    pending.show(next, () => undefined);
    expect(pending.questions[0]).toEqual({ ...SPEED, text: 'How fast?!', right: '26', tolerance: '1' });
    expect(preview()).toMatchObject({ lackingPictures: [], ready: 2 });
  });

  test('keeps a tick with its own picture when the file’s order changes', () => {
    const unticked = FLAGS.map((question) => ({ ...question, right: '', wrong: LANDS }));
    const { pending, correct } = previewing(unticked);
    correct(0, { right: 0 });
    pending.show(readingOf(unticked.toReversed()), () => undefined);
    expect(pending.questions.map(({ right }) => right)).toEqual(['', '', 'Peru']);
  });
});

describe('importing again', () => {
  test('follows each picture among questions with one text, and gives each its own tick', () => {
    const unticked = FLAGS.map((question) => ({ ...question, right: '', wrong: LANDS }));
    const { pending, preview, edit } = previewing(unticked.toReversed(), FLAGS);
    expect(pending.questions).toEqual(FLAGS.toReversed());
    expect(preview().earlier.effect).toEqual(UNCHANGED);
    expect(edit().put.map(({ id, place }) => [id, place])).toEqual([
      ['old 2', 0],
      ['old 0', 2],
    ]);
  });

  test('keeps the pictures, descriptions, units and “needs none” that the file lacks', () => {
    const inPack = [
      flagOfLand(0, { picture: pictureOf(0, 'Red and white') }),
      flagOfLand(1, { picture: pictureOf(1, 'Three bands'), needsPicture: true }),
      flagOfLand(2, { picture: undefined, needsPicture: false }),
      { ...SPEED, unit: 'm/s', tolerance: '1', items: ['From its earlier kind'] },
    ];
    const { preview, pending } = previewing(
      [SPEED, flagOfLand(2, NEEDS), flagOfLand(1, NEEDS), FLAGS[0]],
      inPack,
    );
    expect(preview()).toMatchObject({ lackingPictures: [] });
    expect(preview().earlier.effect).toEqual(UNCHANGED);
    expect(pending.questions.slice(1)).toEqual(inPack.slice(0, 3).reverse());
  });

  test('never gives a picture to another question with that text, and says that it goes', () => {
    const other = { ...flagOfLand(1, NEEDS), right: 'Fiji' };
    const { pending, preview, edit } = previewing([flagOfLand(0, NEEDS), other], FLAGS.slice(0, 2));
    expect(pending.questions.map(({ picture }) => picture)).toEqual([pictureOf(0), undefined]);
    expect(preview().earlier.effect).toEqual({ added: 1, changed: 0, removed: 1, lostPictures: 1 });
    expect(edit().remove).toEqual(['old 1']);
  });

  test('says when the file’s picture replaces the pack’s', () => {
    const { preview } = previewing([FLAGS[0]], [flagOfLand(0, { picture: pictureOf(9) })]);
    expect(preview().earlier.effect).toEqual({ ...UNCHANGED, changed: 1, lostPictures: 1 });
  });

  test('is offered for the pack with these flags, and not for one that only asks the same', () => {
    const copy = launch();
    const packId = addPack(copy, FLAGS);
    const madeFrom = (questions) => copy.library.madeFrom(questions.map(listedOf), undefined)?.id;
    expect(madeFrom(FLAGS)).toBe(packId);
    expect(madeFrom(FLAGS.map((question) => ({ ...question, ...NEEDS })))).toBe(packId);
    expect(
      madeFrom([3, 4, 5].map((n) => ({ ...FLAGS[0], right: `Land ${n}`, picture: pictureOf(n) }))),
    ).toBeUndefined();
  });
});

describe('a stored pack', () => {
  const ORDER = { kind: 'order', text: 'Sort', right: '', wrong: [], items: ['Ant', 'Zebu', 'Whale'] };

  test('counts its pictures, and is found by an order’s things and by a description', () => {
    const copy = launch();
    const described = flagOfLand(0, { picture: pictureOf(0, 'A quetzal'), needsPicture: true });
    const packId = addPack(copy, [described, flagOfLand(1, NEEDS), ORDER]);
    expect(copy.library.countPictures(packId)).toEqual({ held: 1, lacking: 1 });
    expect(['zebu', 'quetzal', '.png'].map((text) => copy.library.search(text))).toEqual([
      [packId],
      [packId],
      [],
    ]);
    editQuestion(copy, packId, 0, { picture: undefined });
    expect(copy.library.countPictures(packId)).toEqual({ held: 0, lacking: 2 });
  });

  test('loses a removed field, and keeps what another editor changed meanwhile', () => {
    const copy = launch();
    const packId = addPack(copy, [{ ...SPEED, unit: 'm', picture: pictureOf(0) }]);
    const entries = () => unwrap(copy.library.open(packId)).entries;
    const [was] = entries();
    editQuestion(copy, packId, 0, { tolerance: '2' });
    const question = { ...was.question, picture: undefined, unit: undefined };
    unwrap(copy.library.edit({ packId, put: [{ ...was, question }], was: [was] }));
    expect(entries()[0].question).toStrictEqual({ ...SPEED, tolerance: '2' });
  });

  test('keeps a removed question that has only a picture or an order’s things', () => {
    const copy = launch();
    const blank = { text: '', right: '', wrong: [] };
    const packId = addPack(copy, [{ ...blank, picture: pictureOf(0) }, { ...ORDER, text: '' }, blank]);
    const remove = unwrap(copy.library.open(packId)).entries.map(({ id }) => id);
    unwrap(copy.library.edit({ packId, remove }));
    expect(copy.storage.database.read((db) => db.all('SELECT id FROM pack_questions'))).toHaveLength(2);
  });

  test('is exported with the pictures that it has, and names the questions whose file is missing', () => {
    const read = (file) => (file === pictureOf(0).file ? flag(0) : null);
    const { pictures, missingPictures } = picturesToExport({ questions: [SPEED, ...FLAGS] }, read);
    expect([[...pictures.keys()], missingPictures]).toEqual([[pictureOf(0).file], [3, 4]]);
  });
});
