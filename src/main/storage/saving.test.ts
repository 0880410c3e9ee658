import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { DEAL_TV } from '../../engine/records/played.test-support';
import { historyPage } from '../games/history';
import { scoreRows } from '../games/score-rows';
import { bytesIn, emptyFolder, smallDisk } from '../folder.test-support';
import {
  eventually,
  holdOpen,
  launch,
  lockDatabase,
  makeUnreadable,
  relaunch,
  restrict,
  withGames,
  withSql,
} from '../saves.test-support';

const onWindows = process.platform === 'win32';
const databaseOf = (copy) => copy.storage.database.file.path;

function playAGame(copy) {
  copy.start();
  return copy.play();
}

test('the database has a rollback journal and syncs in full, and every store says format 3', () => {
  const copy = withGames(1);
  const pragma = (name) => copy.storage.database.read((db) => Object.values(db.get(`PRAGMA ${name}`))[0]);
  expect(['journal_mode', 'synchronous', 'user_version'].map(pragma)).toEqual(['truncate', 2, 3]);
  for (const { file } of copy.storage.stores)
    expect(JSON.parse(fs.readFileSync(file, 'utf8')).format).toBe(3);
});

test('starting over is one transaction, and a call that changes nothing is none', () => {
  const copy = withGames(1);
  copy.start();
  const before = copy.storage.database.file.revision.number;
  copy.start();
  expect(copy.lobby.openGames).toHaveLength(1);
  expect(copy.storage.database.file.revision.number).toBe(before + 1);
});

test('deleting the last player leaves a new one, with nothing', () => {
  const copy = withGames(2);
  const { id } = copy.players.current;
  copy.act(() => copy.players.delete(id));
  const next = relaunch(copy);
  expect([next.gamesByName, next.storage.highScores, next.repairs]).toEqual([{ Player: 0 }, [], []]);
  expect(next.players.current.id).not.toBe(id);
});

describe('a file that cannot be used', () => {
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
    // The limit goes with the connection, so the second try works.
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
});

describe('a newer release’s files', () => {
  test('a database that is synced in while the app runs is never written to', async () => {
    const [copy, newer] = [withGames(2), withGames(200)];
    newer.stop();
    await copy.backups.backUp();
    withSql(databaseOf(newer), 'PRAGMA user_version = 4');
    copy.start();
    fs.writeFileSync(databaseOf(copy), fs.readFileSync(databaseOf(newer)));
    const before = bytesIn(copy.folder);
    copy.play();
    await copy.backups.backUp();
    expect([copy.notSaving, copy.gamesByName]).toEqual([
      'primetime.db is from a newer Primetime, so it is left as it is. Update the app.',
      { Mei: 3 },
    ]);
    expect(bytesIn(copy.folder)).toEqual(before);
  });

  test.each(['settings', 'scores', 'window'])(
    'a newer %s.json keeps every file from being written',
    (name) => {
      const before = withGames(2);
      before.stop();
      fs.writeFileSync(path.join(before.folder, `${name}.json`), '{"format":4}');
      const bytes = bytesIn(before.folder);
      const copy = launch(before.folder);
      copy.addPlayer('Ola');
      playAGame(copy);
      expect(copy.notSaving).toContain(`${name}.json is from a newer Primetime`);
      expect([copy.gamesByName, bytesIn(copy.folder)]).toEqual([{ Mei: 2, Ola: 1 }, bytes]);
    },
  );
});

describe('two copies on one folder', () => {
  test('keep both their players and games, move for move, and neither changes who plays in the other', () => {
    const first = withGames(1);
    const second = launch(first.folder);
    first.addPlayer('Ola');
    second.addPlayer('Kai');
    for (const copy of [first, second]) copy.start();
    while ([first, second].map((copy) => copy.play(1).result).includes(null));
    first.act(() => first.storage.settings.change({ muted: true }));
    second.act(() => second.storage.settings.change({ volume: 0.2 }));

    for (const copy of [first, second, launch(first.folder)]) {
      expect([copy.gamesByName, copy.repairs, copy.notSaving]).toEqual([
        { Mei: 1, Ola: 1, Kai: 1 },
        [],
        null,
      ]);
      expect(scoreRows(copy, DEAL_TV, true)).toHaveLength(3);
    }
    expect([first, second].map(({ players }) => players.current.name)).toEqual(['Ola', 'Kai']);
    expect(relaunch(first).lobby.settings).toMatchObject({ muted: true, volume: 0.2 });
  });

  test('one game that each plays on in its own way is kept as two', () => {
    const first = withGames(0);
    const { id } = first.start();
    const second = launch(first.folder);
    second.games.show(id);
    first.play(1, 0);
    second.play(1, 1);
    for (const copy of [first, second]) copy.play();
    expect(
      first
        .stored('finished')
        .map(({ record }) => record.moves[0])
        .sort(),
    ).toEqual([1, 2]);
    expect(first.gamesByName).toEqual({ Mei: 2 });
  });

  test('a player who is deleted in one stays deleted, and the game that they finish in the other waits with them', () => {
    const first = withGames(1);
    const second = launch(first.folder);
    first.start();
    const { key } = second.delete('player', second.players.current.id);
    first.play();
    expect([first.gamesByName, first.storage.highScores]).toEqual([{ Player: 0 }, []]);
    second.act(() => second.recentlyDeleted.restore(key));
    expect(second.gamesByName).toEqual({ Mei: 2 });
  });
});

describe('files that are replaced while the app is open', () => {
  const overwrite = (from, to) => fs.writeFileSync(to, fs.readFileSync(from));
  // Windows does not let a file that is open be renamed over.
  const ways = { 'written over': overwrite, ...(onWindows ? {} : { 'renamed over': fs.renameSync }) };

  test.each(Object.entries(ways))(
    '%s: it opens what is there, says so, and adds the game in hand',
    (_how, replace) => {
      const [copy, other] = [withGames(2), launch()];
      other.addPlayer('Ola');
      playAGame(other);
      other.act(() => other.storage.settings.change({ volume: 0.3 }));
      other.stop();
      copy.start();
      copy.play(2);
      for (const name of ['primetime.db', 'settings.json', 'scores.json'])
        replace(path.join(other.folder, name), path.join(copy.folder, name));
      copy.play();
      expect(copy.repairs).toEqual([
        expect.stringContaining('Another program has replaced your saved games'),
      ]);
      for (const now of [copy, relaunch(copy)]) {
        expect(now.gamesByName).toEqual({ Player: 0, Ola: 1, Mei: 1 });
        expect([now.lobby.settings.volume, now.storage.highScores.length]).toEqual([0.3, 2]);
      }
    },
  );

  test('an earlier copy of the same database is noticed too', () => {
    const copy = withGames(2);
    const earlier = fs.readFileSync(databaseOf(copy));
    copy.addPlayer('Ola');
    fs.writeFileSync(databaseOf(copy), earlier);
    expect([copy.gamesByName, copy.repairs.length]).toEqual([{ Mei: 2 }, 1]);
  });
});
