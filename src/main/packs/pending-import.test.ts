import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { unwrap } from '../../engine/result';
import { read } from '../../pack-files/files.test-support';
import { PackUpdate } from './pack-update';
import { PendingImport } from './pending-import';

const SUMS = 'Question,A,B,C,Answer\n1 + 1?,2,3,1,2\n2 + 1?,2,3,1,3\n';
const FLAGS = 'Which flag?\nA. Peru\nB. Mali\n\nWhich flag?\nA. Peru\nB. Mali\n';

async function showing(pending, text, guidance = {}, earlier = undefined) {
  pending.show(await read(text, guidance), () => earlier);
  return pending;
}
const change = (pending, index, correction) =>
  pending.correct({ ...pending.pageOf('questions', 0).items[index], ...correction });
const rights = (pending) => pending.questions.map(({ right }) => right);

test('a tick by hand outlasts a new reading, and a corrected text takes the tick that the file then gives', async () => {
  const pending = await showing(new PendingImport(), SUMS);
  change(pending, 0, { right: 2 });
  change(pending, 1, { text: 'Two and one?' });
  await showing(pending, SUMS, { key: 'text' });
  expect(pending.questions).toMatchObject([{ right: '1' }, { text: 'Two and one?', right: '3' }]);
});

test('ticks and corrections outlast another encoding, and other columns', async () => {
  const readAgain = async (pending, contents, guidance) => {
    const reading = await read(contents, guidance);
    pending.carryCorrectionsTo(reading);
    pending.show(reading, () => undefined);
    return pending.questions;
  };
  const polish = iconv.encode(
    'Question,A,B,C\nGdzie płynie Wisła?,Łódź,Płock,Wrocław\nKolor?,żółty,biały,różowy\n',
    'cp1250',
  );
  const pending = await showing(new PendingImport(), polish, { encoding: 'windows-1252' });
  change(pending, 0, { right: 1 });
  change(pending, 1, { text: 'Kolor śniegu?', right: 1 });
  expect(await readAgain(pending, polish, { encoding: 'windows-1250' })).toMatchObject([
    { text: 'Gdzie płynie Wisła?', right: 'Płock', wrong: ['Łódź', 'Wrocław'] },
    { text: 'Kolor śniegu?', right: 'biały' },
  ]);
  const withoutA = { encoding: 'windows-1250', columns: ['question', 'unused', 'choice', 'choice'] };
  expect(await readAgain(pending, polish, withoutA)).toMatchObject([
    { right: 'Płock', wrong: ['Wrocław'] },
    { text: 'Kolor śniegu?', right: 'biały', wrong: ['różowy'] },
  ]);
});

test('a tick is not carried to other choices, nor to a twin of its question', async () => {
  const pending = await showing(new PendingImport(), FLAGS);
  change(pending, 1, { right: 0 });
  expect(rights(await showing(pending, FLAGS))).toEqual(['', 'Peru']);
  expect(rights(await showing(pending, FLAGS.replaceAll('Peru', 'Chad')))).toEqual(['', '']);
});

test('an update keeps ids and the person’s own work, and counts what it changes', async () => {
  const entries = [
    { text: 'Who?', right: 'Bees', wrong: ['Ants'], difficulty: 'hard' },
    { text: 'Gone?', right: 'Yes', wrong: ['No'] },
    { text: 'Ice?', right: 'Salt', wrong: ['Water'] },
    { text: 'Red?', right: 'Mars', wrong: ['Venus'] },
  ].map((question, place) => ({ id: `old ${place}`, place, question }));
  const earlier = { id: 'pack', title: 'Nature', order: 'keep', edition: 1, entries };
  const text =
    'Who?\nA. Ants\nB. Bees\n\nIce?\nA. Salt\n*B. Water\n\nRed?\nA. Mars\nB. Earth\n\nNew?\n*A. Yes\nB. No';
  const pending = await showing(new PendingImport(), text, {}, earlier);
  expect(rights(pending)).toEqual(['', 'Water', '', 'Yes']);

  pending.chooseUpdate(true);
  // The tick at "Red?" was made among other choices, so it does not carry over.
  expect(rights(pending)).toEqual(['Bees', 'Water', '', 'Yes']);
  expect(unwrap(pending.preview()).earlier).toEqual({
    title: 'Nature',
    effect: { added: 1, changed: 2, removed: 1 },
  });
  const { put, remove } = new PackUpdate(earlier, pending.questions).edit;
  expect(remove).toEqual(['old 1']);
  expect(put).toMatchObject([{ id: 'old 2', place: 1 }, { id: 'old 3', place: 2 }, { place: 3 }]);
});

test('the effect of an update follows each tick and correction', async () => {
  const { questions } = await showing(new PendingImport(), SUMS, { key: 'text' });
  const entries = questions.map((question, place) => ({ id: String(place), place, question }));
  const pending = await showing(
    new PendingImport(),
    SUMS,
    { key: 'text' },
    { id: 'sums', title: 'Sums', entries },
  );
  pending.chooseUpdate(true);
  const effect = () => unwrap(pending.preview()).earlier.effect;
  expect(effect()).toEqual({ added: 0, changed: 0, removed: 0 });
  change(pending, 0, { right: 2 });
  expect(effect()).toEqual({ added: 0, changed: 1, removed: 0 });
  change(pending, 1, { text: 'Two and one?' });
  expect(effect()).toEqual({ added: 1, changed: 1, removed: 1 });
  change(pending, 0, { right: 0 });
  expect(effect()).toEqual({ added: 1, changed: 0, removed: 1 });
});
