// Files that a newer release wrote are never written to.

import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { bytesIn } from '../folder.test-support';
import { databaseOf, playAGame, launch, withGames, withSql } from '../saves.test-support';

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

test.each(['settings', 'scores', 'window'])('a newer %s.json keeps every file from being written', (name) => {
  const before = withGames(2);
  before.stop();
  fs.writeFileSync(path.join(before.folder, `${name}.json`), '{"format":4}');
  const bytes = bytesIn(before.folder);
  const copy = launch(before.folder);
  copy.addPlayer('Ola');
  playAGame(copy);
  expect(copy.notSaving).toContain(`${name}.json is from a newer Primetime`);
  expect([copy.gamesByName, bytesIn(copy.folder)]).toEqual([{ Mei: 2, Ola: 1 }, bytes]);
});
