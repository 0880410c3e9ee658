// Work that the database has lost, and that a backup or a damaged file still has.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import { emptyFolder, smallDisk } from '../folder.test-support';
import {
  addPack,
  hostOn,
  numbered,
  packQuestionsIn,
  showsIn,
  startShow,
  titlesIn,
  pastShowsIn,
} from '../making.test-support';
import { launch, opened, someGames, withGames, withSql } from '../saves.test-support';
import { inWords } from '../transfer.test-support';

const [DAY, PAGE] = [86_400_000, 4096];
const fileOf = (copy) => copy.storage.database.file.path;
const offerIn = ({ storage }) =>
  storage.notices.missingWork && english.say(storage.notices.missingWork.notice);

describe('a sync client puts back an older database', () => {
  async function afterManyDays() {
    const before = withGames(1);
    const older = fs.readFileSync(fileOf(before));
    addPack(before, numbered(3), 'Rivers');
    await before.backups.backUp();
    before.stop();
    fs.writeFileSync(fileOf(before), older);
    const copy = await opened(before.folder);
    expect(offerIn(copy)).toMatch(/work is missing.* 1 Mar 2027 at 12:00/);
    await useFor(copy, 9);
    return copy;
  }

  async function useFor(copy, days) {
    for (let day = 0; day < days; day++) {
      copy.now += DAY;
      copy.addPlayer(String(copy.now));
      await copy.backups.backUp();
    }
  }

  test('the backup with the missing pack is offered, never pruned, and merges in beside later work', async () => {
    const copy = await afterManyDays();
    expect(copy.backups.list.at(-1)).toMatchObject({ number: 1, holds: { packs: 1 }, hasMissingWork: true });
    expect(inWords(unwrap(await copy.importFrom(copy.backups.find(1).file)))).toEqual({
      added: ['Pack “Rivers”'],
    });
    await copy.backups.lookForLostWork();
    expect([titlesIn(copy), copy.lobby.players.length, offerIn(copy)]).toEqual([['Rivers'], 10, null]);
    await useFor(copy, 1);
    expect(copy.backups.find(1)).toBeUndefined();
  });

  test('told that it is not needed, it stops asking', async () => {
    const copy = await afterManyDays();
    copy.act(() => copy.backups.giveUp(1));
    await useFor(copy, 1);
    expect([offerIn(copy), copy.backups.find(1)]).toEqual([null, undefined]);
  });
});

describe('one zeroed page', () => {
  /** Sets up a copy that has done a morning's work, none of which is in a backup. */
  async function afterAMorning() {
    const copy = withGames(5);
    await copy.backups.backUp();
    copy.store(...someGames(40, 'morning'));
    const packId = addPack(copy, numbered(80), 'Rivers');
    startShow(copy);
    hostOn(copy, 9);
    copy.stop();
    return { folder: copy.folder, file: fileOf(copy), packId };
  }

  test('costs only the rows on it, whichever page it is', async () => {
    const { folder, file, packId } = await afterAMorning();
    const bytes = fs.readFileSync(file);
    let salvaged = 0;
    for (let page = 0; page < bytes.length / PAGE; page++) {
      const onPage = (text) =>
        bytes.toString('latin1', page * PAGE, (page + 1) * PAGE).split(text).length - 1;
      const trial = emptyFolder();
      fs.cpSync(folder, trial, { recursive: true });
      fs.writeFileSync(
        path.join(trial, 'primetime.db'),
        Buffer.from(bytes).fill(0, page * PAGE, (page + 1) * PAGE),
      );
      const copy = await opened(trial);
      // Damage on a page that the launch does not read is found by the next backup.
      await copy.backups.backUp();
      await copy.backups.lookForLostWork();
      const lost = {
        games: 45 - copy.stored('finished').length,
        questions: 80 - (copy.library.open(packId).value?.entries.length ?? 0),
        shows: 1 - showsIn(copy).length,
      };
      const onIt = {
        games: onPage('{"id":"morning-'),
        questions: onPage('{"text":"Question'),
        shows: onPage('"seats":['),
      };
      expect(
        Object.keys(lost).filter((kind) => lost[kind] > onIt[kind]),
        JSON.stringify({ page, lost, onIt, said: copy.repairs }),
      ).toEqual([]);
      if (Object.values(lost).some(Boolean)) expect(copy.repairs.join()).toContain('may be missing');
      salvaged += Number(copy.repairs.join().includes('later work was rescued'));
      copy.stop();
    }
    expect(salvaged).toBeGreaterThan(40);
  });

  test('with no backup at all, the rest is still rescued', async () => {
    const { folder, file } = await afterAMorning();
    fs.rmSync(path.join(folder, 'backups'), { recursive: true });
    fs.truncateSync(file, fs.statSync(file).size - PAGE);
    const copy = await opened(folder);
    expect([titlesIn(copy), copy.gamesByName.Mei > 30]).toEqual([['Rivers'], true]);
  });
});

test('one bad byte in a question or a show is named, by Export too, and a backup mends it', async () => {
  const copy = launch();
  const packId = addPack(copy, numbered(3), 'Rivers');
  startShow(copy);
  await copy.backups.backUp();
  withSql(
    fileOf(copy),
    `UPDATE pack_questions SET question = replace(question, '"right"', '"ri') WHERE place = 1;
     UPDATE hosted_games SET start = substr(start, 2)`,
  );
  const names = ['Question 2 of “Rivers”', 'A hosted show from 1 Mar 2027'];
  expect([packQuestionsIn(copy, packId).length, pastShowsIn(copy)]).toEqual([2, []]);
  expect(copy.repairs).toEqual(names.map((name) => expect.stringContaining(name)));
  const { isWhole, leftOut } = unwrap(await copy.exportTo(`${copy.folder}.zip`));
  expect([isWhole, leftOut.lines.map((line) => english.say(line))]).toEqual([
    false,
    names.map((name) => `Damaged: ${name}`),
  ]);
  unwrap(await copy.importFrom(copy.backups.find(1).file));
  expect([packQuestionsIn(copy, packId), showsIn(copy).length]).toEqual([numbered(3), 1]);
});

test('backups that keep failing get a notice', async () => {
  const copy = withGames(1);
  fs.writeFileSync(path.join(copy.folder, 'backups'), '');
  await copy.backups.backUp();
  expect(copy.repairs).toEqual([]);
  await copy.backups.backUp();
  expect(copy.repairs).toEqual([expect.stringMatching(/^Backups keep failing\. backups/)]);
});

test('on a small disk they keep to a twentieth of it, and say when it is full', async ({ skip }) => {
  const disk = smallDisk(12);
  skip(!disk, 'It needs Linux, and root.');
  const copy = withGames(1, path.join(disk, 'saves'));
  for (const name of ['Ada', 'Ben', 'Cy', 'Di']) {
    copy.addPlayer(name);
    await copy.backups.backUp();
  }
  const fitting = Math.floor((12 * 2 ** 20) / 20 / fs.statSync(fileOf(copy)).size);
  expect([fitting, copy.backups.list.length]).toEqual([2, 2]);
  copy.addPlayer('Ed');
  expect(() => fs.writeFileSync(path.join(disk, 'filler'), Buffer.alloc(12 * 2 ** 20))).toThrow('ENOSPC');
  for (let tries = 0; tries < 2; tries++) await copy.backups.backUp();
  expect(copy.repairs).toEqual([expect.stringContaining('Backups keep failing. The disk is full.')]);
});
