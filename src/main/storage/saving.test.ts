// Saving when nothing goes wrong.

import fs from 'node:fs';
import { expect, test } from 'vitest';
import { relaunch, withGames } from '../saves.test-support';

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
