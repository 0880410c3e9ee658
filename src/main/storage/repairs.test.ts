import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bytesIn } from '../folder.test-support';
import { launch, relaunch, someGames, withGames, withSql } from '../saves.test-support';
import { backupsIn } from './backups';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const PAGE = 4096;

const backupNames = (copy) => backupsIn(copy.folder).map(({ file }) => path.basename(file));
const keptCopies = (folder, name) =>
  Object.entries(bytesIn(folder)).flatMap(([other, bytes]) =>
    other.startsWith(`${name}.damaged-`) ? [bytes] : [],
  );

function damage(file, change) {
  fs.writeFileSync(file, change(fs.readFileSync(file)));
  return fs.readFileSync(file, 'latin1');
}

/** Damages a page of finished games, which a launch does not read. */
function spoilOldGames(bytes) {
  const start = Math.floor(bytes.indexOf('{"id":"game-30"') / PAGE) * PAGE;
  return bytes.fill(0xff, start, start + PAGE);
}

async function backedUp(games) {
  const copy = withGames(games);
  await copy.backups.backUp();
  return copy;
}

describe('the database', () => {
  const DAMAGE = {
    'not a database': () => 'hello\n'.repeat(100),
    'cut short': (bytes) => bytes.subarray(0, bytes.length / 2),
    zeroed: (bytes) => bytes.fill(0),
    'zeroed after its first page': (bytes) => bytes.fill(0, PAGE),
  };
  const FROM_THE_BACKUP = /restored from the backup of 1 Mar 2027 at 12:00/;

  describe.each(['at launch', 'while the app is open'])('%s', (when) => {
    const next = (copy) => (when === 'at launch' ? relaunch(copy) : copy);

    test.each(Object.keys(DAMAGE))('when %s, is kept, and restored with the backup’s time', async (kind) => {
      const before = await backedUp(30);
      const damaged = damage(before.storage.database.file.path, DAMAGE[kind]);
      const copy = next(before);
      expect([copy.gamesByName, copy.notSaving]).toEqual([{ Mei: 30 }, null]);
      await copy.backups.lookForLostWork();
      expect([copy.repairs[0], copy.gamesByName]).toEqual([
        expect.stringMatching(FROM_THE_BACKUP),
        { Mei: 30 },
      ]);
      expect(keptCopies(copy.folder, 'primetime.db')).toEqual([damaged]);
      expect(relaunch(copy).repairs).toEqual([]);
    });

    test.each([
      ['emptied', (file) => fs.truncateSync(file)],
      ['deleted', (file) => fs.rmSync(file)],
    ])('when %s, is restored', async (_how, lose) => {
      const before = await backedUp(3);
      before.storage.database.close();
      lose(before.storage.database.file.path);
      const copy = next(before);
      expect(copy.gamesByName).toEqual({ Mei: 3 });
      expect(copy.repairs).toEqual([expect.stringMatching(FROM_THE_BACKUP)]);
    });
  });

  test('comes from the day before when the latest backup is damaged too', async () => {
    const before = await backedUp(2);
    before.now += DAY;
    before.store(...someGames(3, 'later'));
    await before.backups.backUp();
    before.stop();
    damage(backupsIn(before.folder)[0].file, DAMAGE['zeroed after its first page']);
    damage(before.storage.database.file.path, DAMAGE.zeroed);
    const copy = launch(before.folder);
    expect([copy.gamesByName, copy.storage.highScores.length]).toEqual([{ Mei: 2 }, 2]);
    expect(copy.repairs).toEqual([expect.stringMatching(FROM_THE_BACKUP)]);
  });

  test.each([
    ['damaged', (file) => damage(file, DAMAGE.zeroed)],
    ['missing', (file) => fs.rmSync(file)],
  ])('when %s with no backup, says so once, and starts afresh', (state, lose) => {
    const before = withGames(2);
    before.stop();
    lose(before.storage.database.file.path);
    const copy = launch(before.folder);
    expect(copy.repairs).toEqual([expect.stringContaining(`${state}, and there is no good backup`)]);
    copy.store(...someGames(1));
    expect(relaunch(copy)).toMatchObject({ gamesByName: { Player: 1 }, repairs: [] });
  });

  test('one spoilt row costs no other, and spoilt scores are counted again from the games', () => {
    const before = withGames(3);
    before.start();
    before.stop();
    withSql(
      before.storage.database.file.path,
      `UPDATE games SET game = 'x' WHERE state = 'open'; UPDATE standings SET scores = '{}';
       UPDATE players SET remembered = ''`,
    );
    expect(launch(before.folder).lobby).toMatchObject({ openGames: [], totals: { deal: { games: 3 } } });
  });
});

describe('backups', () => {
  test('keep the latest three, and the last of each of seven days of use', async () => {
    const copy = withGames(0);
    const start = copy.now;
    const days = [0, 1, 2, 2, 3, 9, 10, 11, 20, 20, 20, 20];
    for (const [index, day] of days.entries()) {
      copy.now = start + day * DAY + index * MINUTE;
      copy.addPlayer(`Number ${index}`);
      await copy.backups.backUp();
    }
    expect(backupsIn(copy.folder).map(({ number }) => number)).toEqual([12, 11, 10, 8, 7, 6, 5, 4, 2]);
    expect(copy.backups.list[3]).toEqual({
      number: 8,
      madeAt: start + 11 * DAY + 7 * MINUTE,
      holds: { players: 9, games: 0, packs: 0, shows: 0 },
      hasMissingWork: false,
    });
  });

  test('the latest is the one made last, though the clock has been put back', async () => {
    const copy = await backedUp(1);
    copy.now -= 400 * DAY;
    copy.addPlayer('Ola');
    await copy.backups.backUp();
    expect(backupNames(copy)).toEqual(['2-2026-01-25-1200.db', '1-2027-03-01-1200.db']);
  });

  test('are made every ten minutes in which something changed', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const copy = withGames(1);
    const after = async (ms) => {
      vi.advanceTimersByTime(ms);
      while (vi.getTimerCount() === 0) await new Promise(setImmediate);
      return backupsIn(copy.folder)[0]?.number;
    };
    copy.backups.start();
    expect([await after(30_000), await after(10 * MINUTE)]).toEqual([1, 1]);
    copy.addPlayer('Ola');
    expect([await after(9 * MINUTE), await after(MINUTE)]).toEqual([1, 2]);
  });

  test('a database that fails its integrity check never becomes one, and is restored', async () => {
    const before = await backedUp(60);
    before.stop();
    damage(before.storage.database.file.path, spoilOldGames);
    const copy = launch(before.folder);
    copy.act(() => copy.players.rename(copy.players.current.id, 'Renamed'));
    expect(copy.repairs).toEqual([]);
    await copy.backups.backUp();
    expect(fs.readdirSync(path.join(copy.folder, 'backups'))).toEqual(['1-2027-03-01-1200.db']);
    await copy.backups.lookForLostWork();
    expect([copy.repairs[0], copy.gamesByName, copy.stored('finished').length]).toEqual([
      expect.stringContaining('restored'),
      { Renamed: 60 },
      60,
    ]);
  });
});

describe.each([
  ['settings', 'have been reset'],
  ['scores', 'rebuilt from your games'],
  ['window', 'has been reset'],
])('%s.json', (name, remedy) => {
  test.each([
    '',
    'hello',
    '\0\0\0',
    'null',
    '[]',
    '{"format":2',
    '{"format":2,"top":7,"volume":7,"bounds":7}',
  ])('holding %j is kept, and made again with a notice', (text) => {
    const before = withGames(3);
    fs.writeFileSync(path.join(before.folder, `${name}.json`), text);
    const copy = relaunch(before);
    expect(copy.repairs).toEqual([expect.stringContaining(remedy)]);
    expect(keptCopies(copy.folder, `${name}.json`)).toEqual([text]);
    expect(relaunch(copy)).toMatchObject({
      repairs: [],
      gamesByName: { Mei: 3 },
      storage: { highScores: before.storage.highScores },
    });
  });
});

test.each([
  ['deleted', (file) => fs.rmSync(file)],
  ['edited', (file) => damage(file, (bytes) => String(bytes).replace(/"winnings": \d+/, '"winnings": 7'))],
  ['out of date', (file) => damage(file, () => '{"format":3,"top":[]}')],
])('high scores that are %s are rebuilt from the database', (_how, change) => {
  const before = withGames(12);
  const { file } = before.storage.scores;
  const right = fs.readFileSync(file, 'utf8');
  expect(JSON.parse(right).top).toHaveLength(10);
  change(file);
  relaunch(before);
  expect(fs.readFileSync(file, 'utf8')).toBe(right);
});
