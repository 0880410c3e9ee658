import { spawnSync } from 'node:child_process';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, test } from 'vitest';
import { replay } from '../../engine/game';
import { millionaire } from '../../engine/millionaire/show';
import { unwrap } from '../../engine/result';
import {
  eventually,
  launch,
  lockDatabase,
  makeUnreadable,
  relaunch,
  withGames,
  withSql,
} from '../saves.test-support';
import { send } from '../transfer.test-support';
import { connect } from './database-file';

const fileOf = (copy) => copy.storage.database.file.path;
const rightAnswersOf = (copy) => copy.topics.reduce((sum, { right }) => sum + right, 0);

function answerRight(copy) {
  const { id, turn } = copy.games.current;
  const { questions, replies } = unwrap(replay(millionaire, unwrap(copy.games.find(id)).record));
  return copy.act(() => unwrap(copy.games.move(id, turn, questions[replies.length].answer)));
}

function practiseWell(copy, topics = []) {
  copy.practise(topics);
  let game;
  do game = answerRight(copy);
  while (!game.result);
  copy.now += 86_400_000;
  return game.result;
}

describe('what a child has shown in Practice', () => {
  test.each([
    ['locked', (folder) => lockDatabase(folder)],
    ['unreadable, with only an old backup', (folder) => makeUnreadable(folder, 'primetime.db')],
  ])('is added to by a right answer while the database is %s', async (_how, obstruct) => {
    const before = withGames(0);
    await before.backups.backUp();
    practiseWell(before);

    before.stop();
    const release = obstruct(before.folder);
    const copy = Object.assign(launch(before.folder), { now: before.now });
    copy.practise([]);
    answerRight(copy);
    release();
    await eventually(() => expect(copy.storage.isSaved).toBe(true));
    const [next, school] = [relaunch(copy), launch()];
    await send(next, school);
    expect([
      rightAnswersOf(next),
      rightAnswersOf(school),
      next.stored('open')[0].record.moves.length,
    ]).toEqual([16, 16, 1]);
  });
});

test('a last move’s reply has the stars that the file has', () => {
  const copy = withGames(0);
  practiseWell(copy, ['number-bonds']);
  const { gains } = practiseWell(copy, ['number-bonds']);
  const { stars } = copy.topics.find(({ id }) => id === 'number-bonds');
  expect([gains.stars.length, gains.stars.length > 0]).toEqual([stars.filter(Boolean).length, true]);
});

test('a bug in a query is thrown, and rolls the whole action back', async () => {
  const copy = withGames(1);
  const action = () => {
    copy.players.rename(copy.players.current.id, 'Ola');
    return copy.storage.database.read((db) => db.all('SELECT nothing FROM games'));
  };
  await expect(copy.storage.act(action)).rejects.toThrow('syntax error');
  expect([copy.gamesByName, copy.storage.database.isOnFile]).toEqual([{ Mei: 1 }, true]);
});

test('a waiting change that fails on the file is reported, and blocks no other', async () => {
  const copy = withGames(1);
  const unlock = lockDatabase(copy.folder);
  for (const name of ['Ada', 'Refused', 'Ben']) copy.addClass(name, name);
  unlock();
  withSql(
    fileOf(copy),
    `CREATE TRIGGER refuse BEFORE INSERT ON players WHEN NEW.name = 'Refused' BEGIN SELECT RAISE(ABORT, 'no'); END`,
  );
  await eventually(() => expect(copy.storage.isSaved).toBe(true));
  expect([copy.repairs, copy.failures.at(-1).message]).toEqual([
    [expect.stringContaining('could not be saved')],
    'no',
  ]);
  expect(relaunch(copy).gamesByName).toEqual({ Mei: 1, Ada: 0, Ben: 0 });
});

test.each([
  ['a writer', 'BEGIN EXCLUSIVE'],
  ['a reader, such as a backup', 'BEGIN; SELECT * FROM players'],
])('a brief lock by %s is waited for, without holding up the thread', async (_who, sql) => {
  const copy = withGames(1);
  const { generation } = copy.storage.database;
  const other = new DatabaseSync(fileOf(copy));
  other.exec(sql);
  // This callback can run only if the wait for the lock does not block the thread.
  setImmediate(() => other.close());
  unwrap(await copy.storage.act(() => copy.players.add('Ola')));
  expect([copy.storage.database.generation, copy.storage.isSaved]).toEqual([generation, true]);
  expect(relaunch(copy).gamesByName).toEqual({ Mei: 1, Ola: 0 });
});

test('a lock that lasts sends play into memory, with the whole history', async () => {
  const copy = withGames(12);
  lockDatabase(copy.folder);
  unwrap(await copy.storage.act(() => copy.players.add('Ola')));
  expect([copy.storage.database.isOnFile, copy.stored('finished').length]).toEqual([false, 12]);
});

test.skipIf(process.platform === 'win32')(
  'opening the database again does not let another process into our transaction',
  () => {
    const copy = withGames(1);
    const intrude = `new (require('node:sqlite').DatabaseSync)(process.argv[1]).exec('BEGIN IMMEDIATE')`;
    const { stderr } = copy.act(() => {
      copy.players.add('Ola');
      for (const use of ['read', 'write']) connect(fileOf(copy), use).close();
      launch(copy.folder).stop();
      return spawnSync(process.execPath, ['-e', intrude, fileOf(copy)], { encoding: 'utf8' });
    });
    expect(stderr).toContain('database is locked');
  },
);
