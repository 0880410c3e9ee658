import fs from 'node:fs';
import path from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { USUAL_PLAN } from '../../engine/hosting/plan';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import { checkPicture } from '../../picture-files/check-picture';
import { flag } from '../../picture-files/drawings.test-support';
import { recordFor } from '../hosting/new-show';
import { addFlagPack, addPack, editQuestion, numbered, startShow } from '../making.test-support';
import { launch, relaunch } from '../saves.test-support';
import { backupsIn } from '../storage/backups';
import { MemoryCopy } from '../storage/memory-copy';
import { exported, inWords, previewOf, send } from '../transfer.test-support';

const DAY_MS = 86_400_000;
const FLAGS = [1, 2, 3, 4, 5];
const nameOf = (number) => unwrap(checkPicture(flag(number))).file;
const pathOf = (copy, number) => path.join(copy.folder, 'media', nameOf(number));
const flagsIn = (copy) => FLAGS.filter((number) => copy.media.read(nameOf(number)));

async function withFlags(flags = [1, 2, 3]) {
  const copy = launch();
  return { copy, packId: await addFlagPack(copy, flags) };
}

async function erase(copy, kind, id) {
  const { key } = copy.delete(kind, id);
  unwrap(await copy.recentlyDeleted.erase({ entry: key }));
}

/** Quits, and lets a new launch remove unused pictures two days later. */
async function twoDaysLater(copy) {
  copy.media.holds.releaseAll();
  const next = relaunch(copy);
  next.now = copy.now + 2 * DAY_MS;
  await next.ready;
  await next.backups.removeUnusedPictures();
  return next;
}

describe('Erase for good', () => {
  test('removes a pack’s pictures at once, even one that only a backup had, but not those of another pack', async () => {
    const { copy, packId } = await withFlags();
    await addFlagPack(copy, [3, 4], 'Others');
    await copy.backups.backUp();
    editQuestion(copy, packId, 0, { picture: undefined });
    await erase(copy, 'pack', packId);
    expect(flagsIn(copy)).toEqual([3, 4]);
  });

  test('leaves a game its pictures, until its player is erased too', async () => {
    const { copy, packId } = await withFlags();
    copy.addPlayer('Ola');
    copy.start({ show: 'millionaire', options: { mode: 'pack', packId } });
    copy.play();
    await erase(copy, 'pack', packId);
    expect(flagsIn(copy)).toEqual([1, 2, 3]);
    await erase(copy, 'player', copy.players.current.id);
    expect(flagsIn(copy)).toEqual([]);
  });

  test('leaves a hosted show its pictures, until it is erased too', async () => {
    const { copy, packId } = await withFlags();
    const parts = { lists: [], library: copy.library, words: english };
    const record = unwrap(recordFor({ ...USUAL_PLAN, from: 'pack', packId }, 1, parts));
    copy.act(() => unwrap(copy.hosted.start(record)));
    await erase(copy, 'pack', packId);
    expect(flagsIn(copy)).toEqual([1, 2, 3]);
    await erase(copy, 'show', copy.hosted.forHost(false).id);
    expect(flagsIn(copy)).toEqual([]);
  });

  test('spares what has been added for a preview, here or by another running copy', async () => {
    const { copy, packId } = await withFlags();
    await launch(copy.folder).media.add(flag(1));
    await copy.media.add(flag(4));
    copy.delete('pack', packId);
    copy.now += 1000;
    await copy.media.add(flag(2));
    unwrap(await copy.recentlyDeleted.erase('all'));
    expect(flagsIn(copy)).toEqual([1, 2, 4]);
  });

  test('says so if it cannot remove a picture', async () => {
    const { copy, packId } = await withFlags([1]);
    fs.rmSync(pathOf(copy, 1));
    fs.mkdirSync(pathOf(copy, 1));
    fs.utimesSync(pathOf(copy, 1), 0, 0);
    await erase(copy, 'pack', packId);
    expect([copy.deleted, copy.repairs]).toEqual([
      [],
      [expect.stringContaining('pictures are still on the disk')],
    ]);
  });

  test('removes them when the thirty days end', async () => {
    const { copy, packId } = await withFlags();
    copy.delete('pack', packId);
    copy.now += 31 * DAY_MS;
    await copy.backups.backUp();
    expect(flagsIn(copy)).toEqual([]);
  });
});

describe('an unused picture', () => {
  test('goes after a day, with any half-written file, but one in Recently deleted stays', async () => {
    const { copy, packId } = await withFlags();
    copy.delete('pack', packId);
    await copy.media.add(flag(4));
    copy.media.holds.releaseAll();
    await copy.backups.removeUnusedPictures();
    expect(flagsIn(copy)).toEqual([1, 2, 3, 4]);
    for (const name of [`${nameOf(1)}.tmp-123`, 'notes.txt']) {
      fs.writeFileSync(path.join(copy.folder, 'media', name), '');
      fs.utimesSync(path.join(copy.folder, 'media', name), 0, 0);
    }
    const left = fs.readdirSync(path.join((await twoDaysLater(copy)).folder, 'media'));
    expect(new Set(left)).toEqual(new Set([...[1, 2, 3].map(nameOf), 'notes.txt']));
  });

  test('goes by itself, soon after a launch', async () => {
    const { copy } = await withFlags([1]);
    await copy.media.add(flag(2));
    copy.media.holds.releaseAll();
    copy.now += 2 * DAY_MS;
    copy.backups.start(0);
    await vi.waitFor(() => expect(flagsIn(copy)).toEqual([1]), { timeout: 20_000 });
  });

  test('stays while the copy that added it runs, and for a week if that copy was killed', async () => {
    const copy = launch();
    await launch(copy.folder).media.add(flag(1));
    const next = await twoDaysLater(copy);
    expect(flagsIn(next)).toEqual([1]);
    next.now += 6 * DAY_MS;
    await next.backups.removeUnusedPictures();
    expect(fs.readdirSync(path.join(next.folder, 'media'))).toEqual([]);
  });

  test.each([
    ['a backup', (backup) => backup],
    ['a damaged copy', (backup) => path.join(backup, '../../primetime.db.damaged-1')],
  ])('stays as long as %s refers to it', async (_what, placeOf) => {
    const { copy, packId } = await withFlags();
    await copy.backups.backUp();
    const [{ file }] = backupsIn(copy.folder);
    fs.renameSync(file, placeOf(file));
    editQuestion(copy, packId, 0, { picture: undefined });
    const next = await twoDaysLater(copy);
    expect(flagsIn(next)).toEqual([1, 2, 3]);
    fs.rmSync(placeOf(file));
    expect(flagsIn(await twoDaysLater(next))).toEqual([2, 3]);
  });

  test('stays while the readable part of a damaged backup refers to it', async () => {
    const { copy, packId } = await withFlags();
    startShow(copy);
    await copy.backups.backUp();
    const [{ file }] = backupsIn(copy.folder);
    const sql = `SELECT rootpage AS page FROM sqlite_schema WHERE name = 'hosted_games'`;
    const { page } = copy.storage.database.read((db) => db.get(sql));
    fs.writeFileSync(file, fs.readFileSync(file).fill(0, (page - 1) * 4096, page * 4096));
    editQuestion(copy, packId, 0, { picture: undefined });
    await copy.media.add(flag(4));
    expect(flagsIn(await twoDaysLater(copy))).toEqual([1, 2, 3]);
  });

  test('stays while a version in Recently deleted refers to it', async () => {
    const [{ copy: home, packId }, school] = [await withFlags(), launch()];
    await send(home, school);
    editQuestion(home, packId, 0, { picture: { ...unwrap(await home.media.add(flag(4))), alt: '' } });
    school.now += 1000;
    editQuestion(school, packId, 0, { picture: undefined });
    await send(school, home);
    expect(flagsIn(await twoDaysLater(home))).toEqual([2, 3, 4]);
  });

  test('stays if a backup cannot be read', async () => {
    const copy = launch();
    await copy.media.add(flag(1));
    copy.media.holds.releaseAll();
    fs.mkdirSync(path.join(copy.folder, 'backups/1-2027-03-01-1200.db'), { recursive: true });
    copy.now += 2 * DAY_MS;
    await copy.backups.removeUnusedPictures();
    expect([flagsIn(copy), copy.failures.length]).toEqual([[1], 1]);
  });

  test('stays while changes wait in memory', async () => {
    const copy = launch();
    const picture = { ...unwrap(await copy.media.add(flag(1))), alt: '' };
    copy.media.holds.releaseAll();
    await copy.ready;
    copy.storage.suspend();
    copy.storage.database.switchToMemory(MemoryCopy.empty());
    addPack(copy, [{ ...numbered(1)[0], picture }]);
    copy.now += 2 * DAY_MS;
    await copy.backups.removeUnusedPictures();
    expect(flagsIn(copy)).toEqual([1]);
  });
});

describe('between computers', () => {
  test('an export carries the pictures in use, and its preview stores none', async () => {
    const [{ copy: home }, school] = [await withFlags(), launch()];
    await home.media.add(flag(4));
    const added = ['Pack “Flags”', '3 pictures'];
    expect([inWords(await previewOf(home, school)).added, flagsIn(school)]).toEqual([
      expect.arrayContaining(added),
      [],
    ]);
    expect([(await send(home, school)).added, flagsIn(school)]).toEqual([
      expect.arrayContaining(added),
      [1, 2, 3],
    ]);
    expect(await send(school, home)).toEqual({});
  });

  test('Export names a picture that is missing or damaged, and Import mends it', async () => {
    const { copy } = await withFlags();
    const earlier = await exported(copy);
    fs.rmSync(pathOf(copy, 1));
    fs.truncateSync(pathOf(copy, 2), 100);
    const { isWhole, leftOut } = unwrap(await copy.exportTo(`${copy.folder}-later.zip`));
    expect([isWhole, leftOut.lines.map((line) => english.say(line)).sort()]).toEqual([
      false,
      [1, 2].map((number) => `The picture for “Whose is flag ${number}?” is missing or damaged.`),
    ]);
    expect([inWords(unwrap(await copy.importFrom(earlier))), flagsIn(copy)]).toEqual([
      { added: ['2 pictures'] },
      [1, 2, 3],
    ]);
  });

  test('Import names a picture that is missing or is not what its name says, and keeps the question', async () => {
    const [{ copy: home, packId }, school] = [await withFlags(), launch()];
    const file = await exported(home);
    const files = unzipSync(fs.readFileSync(file), { filter: ({ name }) => !name.endsWith(nameOf(1)) });
    files[`media/${nameOf(2)}`] = files[`media/${nameOf(5)}`] = flag(5);
    fs.writeFileSync(file, zipSync({ unpacked: files }));
    expect(inWords(unwrap(await school.importFrom(file))).leftOut.sort()).toEqual(
      [1, 2].map((number) => `The picture for “Whose is flag ${number}?” is missing or damaged.`),
    );
    expect(fs.readdirSync(path.join(school.folder, 'media'))).toEqual([nameOf(3)]);
    school.start({ show: 'millionaire', options: { mode: 'pack', packId } });
    expect(school.play().result).not.toBeNull();
  });

  test('a pack that was erased here brings no picture back', async () => {
    const { copy, packId } = await withFlags();
    const earlier = await exported(copy);
    await erase(copy, 'pack', packId);
    unwrap(await copy.importFrom(earlier));
    expect(flagsIn(copy)).toEqual([]);
  });

  test('nothing is imported if the pictures cannot be stored', async () => {
    const [{ copy: home }, school] = [await withFlags(), launch()];
    fs.writeFileSync(path.join(school.folder, 'media'), '');
    const { reason } = await school.importFrom(await exported(home));
    expect(english.say(reason)).toMatch(/^media cannot be written to .* Nothing was imported\.$/);
    expect(school.lobby.packs).toEqual([]);
  });

  test.each([
    ['database', (copy) => copy.storage.database.file.path],
    ['backup', (copy) => backupsIn(copy.folder)[0].file],
  ])('another folder’s %s brings the pictures beside it', async (_what, fileOf) => {
    const [{ copy: home }, school] = [await withFlags(), launch()];
    await home.backups.backUp();
    home.stop();
    unwrap(await school.importFrom(fileOf(home)));
    expect(flagsIn(school)).toEqual([1, 2, 3]);
  });
});
