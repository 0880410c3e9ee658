// Play goes on, and nothing is lost, while a file is locked, unreadable, read-only or on a full disk.

import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { DEAL_TV } from '../../engine/records/played.test-support';
import { historyPage } from '../games/history';
import { scoreRows } from '../games/score-rows';
import { emptyFolder, smallDisk } from '../folder.test-support';
import {
  eventually,
  playAGame,
  holdOpen,
  launch,
  lockDatabase,
  makeUnreadable,
  relaunch,
  restrict,
  withGames,
} from '../saves.test-support';

const onWindows = process.platform === 'win32';

test('locked as a game ends: play goes on, it says why, and all 200 earlier games stay', async () => {
  const copy = withGames(200);
  copy.start();
  copy.play(3);
  const unlock = lockDatabase(copy.folder);
  expect(copy.play().result).not.toBeNull();
  copy.addPlayer('Ola');
  await eventually(() => expect(copy.notSaving).toContain('primetime.db is in use by another program.'));
  expect([copy.gamesByName, copy.storage.isSaved]).toEqual([{ Mei: 201, Ola: 0 }, false]);

  unlock();
  await eventually(() => expect([copy.notSaving, copy.storage.isSaved]).toEqual([null, true]));
  const next = relaunch(copy);
  expect([next.gamesByName, next.stored('finished').length]).toEqual([{ Mei: 201, Ola: 0 }, 201]);
});

test('a lock that passes at once gets no notice', async () => {
  const copy = withGames(1);
  const notices = [];
  copy.storage.onNotices = (notice) => notices.push(notice);
  const unlock = lockDatabase(copy.folder);
  playAGame(copy);
  unlock();
  await eventually(() => expect(copy.storage.isSaved).toBe(true));
  expect(notices).toEqual([]);
});

test.each([
  ['from the backup', true, { Mei: 3 }],
  ['as a newcomer, with no backup', false, { Player: 0 }],
])(
  'unreadable at launch: it plays %s, and saves to the right player with no restart',
  async (_how, isBackedUp, shown) => {
    const before = withGames(3);
    if (isBackedUp) await before.backups.backUp();
    before.stop();
    const release = makeUnreadable(before.folder, 'primetime.db');
    const copy = launch(before.folder);
    expect(copy.gamesByName).toEqual(shown);
    playAGame(copy);
    await eventually(() =>
      expect(copy.notSaving).toContain(
        onWindows ? 'is in use by another program' : 'not allowed to read primetime.db',
      ),
    );
    release();
    await eventually(() => expect(copy.notSaving).toBeNull());
    expect([relaunch(copy).gamesByName, copy.repairs]).toEqual([{ Mei: 4 }, []]);
  },
);

test('settings that are unreadable at launch are not written over', async () => {
  const before = withGames(1);
  before.act(() => before.storage.settings.change({ volume: 0.1 }));
  before.stop();
  const release = makeUnreadable(before.folder, 'settings.json');
  const copy = launch(before.folder);
  copy.act(() => copy.storage.settings.change({ muted: true }));
  playAGame(copy);
  expect(copy.storage.database.isSaved).toBe(true);
  await eventually(() => expect(copy.notSaving).toContain('settings.json'));
  release();
  await eventually(() => expect(copy.notSaving).toBeNull());
  expect(relaunch(copy).lobby.settings).toMatchObject({ volume: 0.1, muted: true });
});

test.runIf(onWindows).each([
  ['shared with nobody', holdOpen],
  ['merely open', (file) => fs.closeSync.bind(fs, fs.openSync(file, 'r'))],
])('a store that is %s is called in use, and the store is not left to try it', async (_how, hold) => {
  const copy = withGames(1);
  const release = hold(copy.storage.scores.file);
  playAGame(copy);
  await eventually(() => expect(copy.notSaving).toContain('scores.json is in use by another program.'));
  expect(copy.storage.isSaved).toBe(true);
  release();
  await eventually(() => expect(copy.notSaving).toBeNull());
});

// Wine run as root writes to a read-only file.
test.skipIf(process.env.WINE_PROGRAMS)(
  'read-only: the history and the scores still show every game',
  async () => {
    const before = withGames(5);
    before.stop();
    const release = restrict(before.folder, 0o444, ['primetime.db']);
    const copy = launch(before.folder);
    expect([copy.gamesByName, copy.storage.isSaved]).toEqual([{ Mei: 5 }, true]);
    expect(copy.notSaving).toContain('primetime.db or its folder is read-only.');
    playAGame(copy);
    const { id } = copy.players.current;
    await eventually(() =>
      expect(copy.storage.database.read((db) => historyPage(db, id)).games).toHaveLength(6),
    );
    expect(scoreRows(copy, DEAL_TV, true)).toHaveLength(6);
    release();
    await eventually(() => expect(copy.notSaving).toBeNull());
    expect(relaunch(copy).gamesByName).toEqual({ Mei: 6 });
  },
);

test('with no folder at all, a new install plays on, and saves once there can be one', async () => {
  const folder = emptyFolder();
  fs.writeFileSync(folder, '');
  const copy = launch(folder);
  playAGame(copy);
  expect(copy.notSaving).toContain('cannot be written to');
  fs.rmSync(folder);
  await eventually(() => expect(copy.notSaving).toBeNull());
  expect([relaunch(copy).gamesByName, copy.repairs]).toEqual([{ Player: 1 }, []]);
});

test('a failure that passes by itself, in the middle of a move, loses nothing and gets no notice', () => {
  const copy = withGames(1);
  // The page limit belongs to the connection, so the second try, on a new connection, works.
  copy.storage.database.read((db) => db.exec('PRAGMA max_page_count = 1'));
  const { generation } = copy.storage.database;
  let games = 1;
  for (; games < 30 && copy.storage.database.generation === generation; games++) playAGame(copy);
  expect([games < 30, copy.notSaving, copy.failures]).toEqual([true, null, []]);
  expect(relaunch(copy).gamesByName).toEqual({ Mei: games });
});

test('two copies on a disk that is really full both keep their players', async ({ skip }) => {
  const disk = smallDisk(1);
  skip(!disk, 'It needs Linux, and root.');
  const first = withGames(2, path.join(disk, 'saves'));
  const filler = path.join(disk, 'filler');
  expect(() => fs.writeFileSync(filler, Buffer.alloc(2 ** 20))).toThrow('ENOSPC');
  const second = launch(first.folder);
  first.addPlayer('Ola');
  second.addPlayer('Kai');
  playAGame(second);
  expect([first.notSaving, second.notSaving]).toEqual(
    Array(2).fill(expect.stringContaining('The disk is full.')),
  );
  fs.rmSync(filler);
  await eventually(() => expect([first.notSaving, second.notSaving]).toEqual([null, null]));
  expect(relaunch(first).gamesByName).toEqual({ Mei: 2, Ola: 0, Kai: 1 });
});
