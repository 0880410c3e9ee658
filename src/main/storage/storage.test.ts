import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { finishedGame } from '../../engine/records/played.test-support';
import { Players } from './players';
import { bytesIn, contentsOf, emptyFolder, usedFolder } from './saves.test-support';
import { Storage } from './storage';
import { english } from '../../messages/words';

const FILES = ['players', 'settings', 'open-games', 'abandoned-games', 'scores', 'window']
  .flatMap((name) => [`${name}.json`, `${name}.backup.json`])
  .concat('history.jsonl', 'history.backup.jsonl');

const DAMAGE = {
  empty: () => '',
  'cut short': (text) => text.slice(0, text.length * 0.6),
  'not JSON': () => 'hello\n',
  zeroed: (text) => '\0'.repeat(text.length),
  null: () => 'null',
  'an array': () => '[]',
  'of another shape': () => '{"format":1,"records":7}',
  'spoilt in one record': (text) => text.replace('"id"', '"ID"'),
};

function damage(folder, name, change) {
  const file = path.join(folder, name);
  const text = change(fs.readFileSync(file, 'latin1'));
  fs.writeFileSync(file, text, 'latin1');
  return text;
}

/** Opens the folder and reads all of it, as a visit to the history would. */
function reopen(folder) {
  const storage = new Storage(folder);
  const contents = contentsOf(storage);
  storage.save();
  const { notSaving, repairs } = storage.notices;
  return {
    storage,
    contents,
    notSaving: notSaving && english.say(notSaving),
    repairs: repairs.map((notice) => english.say(notice)),
  };
}

const keptCopies = (folder, name) =>
  Object.entries(bytesIn(folder)).flatMap(([other, bytes]) =>
    other.startsWith(`${name}.damaged-`) ? [bytes] : [],
  );

test('the tests below cover every file that is written', () => {
  expect(fs.readdirSync(usedFolder().folder).sort()).toEqual(FILES.toSorted());
});

describe.each(FILES)('%s', (name) => {
  test.each(Object.keys(DAMAGE))('when %s, is kept and restored, and nothing is lost', (kind) => {
    const { folder, storage } = usedFolder();
    const damaged = damage(folder, name, DAMAGE[kind]);
    expect(reopen(folder)).toMatchObject({
      contents: contentsOf(storage),
      repairs: [expect.stringContaining(name.replace('.backup', ''))],
      notSaving: null,
    });
    expect(keptCopies(folder, name)).toEqual([damaged]);
    expect(reopen(folder)).toMatchObject({ contents: contentsOf(storage), repairs: [] });
  });

  test('when deleted, comes back', () => {
    const { folder } = usedFolder();
    const before = bytesIn(folder)[name];
    fs.rmSync(path.join(folder, name));
    reopen(folder);
    expect(bytesIn(folder)[name]).toBe(before);
  });

  test('when from a newer format, is never written to, and nor is any other', () => {
    const { folder } = usedFolder();
    damage(folder, name, (text) => text.replace(/"format": ?1/, '"format":2'));
    const before = bytesIn(folder);
    const { storage, notSaving } = reopen(folder);
    storage.finish(finishedGame('new', new Players(storage).current.id));
    storage.save();
    expect(notSaving).toContain(`${name} is from a newer Primetime`);
    expect(bytesIn(folder)).toEqual(before);
  });
});

test('a record that is bad in both copies costs no other', () => {
  const { folder } = usedFolder();
  for (const name of FILES.filter((name) => /^(open-games|history)/.test(name))) {
    damage(folder, name, DAMAGE['spoilt in one record']);
  }
  const { contents, repairs } = reopen(folder);
  expect([contents.openGames.length, contents.history.length]).toEqual([1, 3]);
  expect(repairs).toEqual(Array(2).fill(expect.stringContaining('had no whole backup')));
});

test('a torn last line in both copies costs no other game, nor the next one', () => {
  const { folder } = usedFolder();
  for (const name of ['history.jsonl', 'history.backup.jsonl'])
    damage(folder, name, (text) => `${text}{"id":"to`);
  const storage = new Storage(folder);
  storage.finish(finishedGame('next', new Players(storage).current.id));
  storage.save();
  expect(reopen(folder)).toMatchObject({ contents: { history: { length: 5 } }, repairs: [] });
});

test('a history cut at the end of a line is restored', () => {
  const { folder, storage } = usedFolder();
  const cut = damage(folder, 'history.jsonl', (text) => text.replace(/[^\n]*\n$/, ''));
  expect(reopen(folder).contents).toEqual(contentsOf(storage));
  expect(keptCopies(folder, 'history.jsonl')).toEqual([cut]);
});

test('defaults never stand in for a lost backup', () => {
  const { folder } = usedFolder();
  const names = ['open-games.json', 'open-games.backup.json'];
  const damaged = names.map((name) => [damage(folder, name, DAMAGE['cut short'])]);
  reopen(folder);
  expect(names.map((name) => keptCopies(folder, name))).toEqual(damaged);
  expect(names.filter((name) => fs.existsSync(path.join(folder, name)))).toEqual([]);
});

test('with both copies of the scores and the players gone, the history brings back every score', () => {
  const { folder, storage } = usedFolder();
  for (const name of FILES.filter((name) => /^(scores|players)/.test(name)))
    damage(folder, name, DAMAGE.empty);
  const { contents } = reopen(folder);
  expect(contents.scores).toEqual(contentsOf(storage).scores);
  expect(contents.players.map(({ id }) => id)).toEqual(contents.scores.map(({ id }) => id));
});

test.each([0, 1, 2, 3, 4, 5, 6])(
  'a kill after %i writes of a finishing game records it once, or not at all',
  (writes) => {
    const { folder, storage } = usedFolder();
    const before = bytesIn(folder);
    const game = finishedGame('open-0', storage.openGames.get('open-0').playerId);
    storage.finish(game);
    storage.openGames.save();
    storage.history.save();
    storage.scores.save();
    const order = [
      'open-games.json',
      'open-games.backup.json',
      'history.jsonl',
      'history.backup.jsonl',
      'scores.json',
      'scores.backup.json',
    ];
    for (const name of order.slice(writes)) damage(folder, name, () => before[name]);

    const { storage: after, contents, repairs } = reopen(folder);
    const finished = Math.min(writes, 1);
    expect([contents.history.length, contents.openGames.length, repairs]).toEqual([
      4 + finished,
      2 - finished,
      [],
    ]);
    expect(after.scoresOf(game.playerId).totals.deal.games).toBe(2 + finished);
    expect(bytesIn(folder)['history.jsonl'].trim().split('\n')).toHaveLength(1 + 4 + finished);
  },
);

test('while the folder cannot be written to, play goes on, and saving then resumes by itself', async () => {
  const { folder, storage } = usedFolder();
  fs.renameSync(folder, `${folder}-away`);
  fs.writeFileSync(folder, '');
  for (const seed of [8, 9]) {
    storage.finish(finishedGame(`late-${seed}`, new Players(storage).current.id, seed));
    storage.save();
  }
  expect(english.say(storage.notices.notSaving)).toContain('cannot be written to');
  fs.rmSync(folder);
  fs.renameSync(`${folder}-away`, folder);
  await vi.waitFor(() => expect(storage.notices.notSaving).toBeNull(), { timeout: 30_000 });
  expect(reopen(folder)).toMatchObject({
    contents: { ...contentsOf(storage), history: { length: 6 } },
    repairs: [],
  });
});

test('a disk that fills in the middle of a line says so, and loses nothing', () => {
  const { folder, storage } = usedFolder();
  vi.spyOn(fs, 'appendFileSync').mockImplementationOnce((file, text) => {
    fs.writeFileSync(file, text.slice(0, 30), { flag: 'a' });
    throw Object.assign(new Error(), { code: 'ENOSPC' });
  });
  storage.finish(finishedGame('late', new Players(storage).current.id, 9));
  storage.save();
  expect(english.say(storage.notices.notSaving)).toContain('The disk is full.');
  storage.save();
  expect(reopen(folder)).toMatchObject({
    contents: { ...contentsOf(storage), history: { length: 5 } },
    repairs: [],
  });
});

test('deleting a player removes their games from every file, and no one else’s', () => {
  const { folder, storage } = usedFolder();
  const players = new Players(storage);
  const { id } = players.current;
  players.delete(id);
  storage.save();
  expect(Object.values(bytesIn(folder)).join()).not.toContain(id);
  expect(reopen(folder).contents).toMatchObject({ history: { length: 2 }, openGames: { length: 1 } });
});

test('a first launch has one player, who is the same at the next', () => {
  const folder = emptyFolder();
  const { contents, repairs } = reopen(folder);
  expect([contents.players.length, repairs]).toEqual([1, []]);
  expect(reopen(folder).contents).toEqual(contents);
});
