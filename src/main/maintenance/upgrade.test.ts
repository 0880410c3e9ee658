import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { english } from '../../messages/words';
import { bytesIn } from '../folder.test-support';
import {
  copyOfFixture,
  eventually,
  fixture,
  launch,
  makeUnreadable,
  opened,
  restrict,
} from '../saves.test-support';

const OLD = bytesIn(fixture(1, 'saves'));
const WHOLE = { Player: 5, 小明: 3 };
const NEW_FILES = [
  'format-1',
  'primetime.db',
  'primetime.db-journal',
  'scores.json',
  'settings.json',
  'window.json',
];

function edit(folder, name, change) {
  const file = path.join(folder, name);
  fs.writeFileSync(file, change(fs.readFileSync(file, 'utf8')));
}

test('the old files are kept byte for byte, and the stores tell an older release to keep out', async () => {
  const copy = await opened(copyOfFixture(1));
  expect(copy.gamesByName).toEqual(WHOLE);
  expect(bytesIn(path.join(copy.folder, 'format-1'))).toEqual(OLD);
  expect(fs.readdirSync(copy.folder).sort()).toEqual(NEW_FILES);
  for (const { file } of copy.storage.stores)
    expect(JSON.parse(fs.readFileSync(file, 'utf8')).format).toBe(3);
});

test('the language, the window’s place and the export folder come across', async () => {
  const folder = copyOfFixture(1);
  edit(folder, 'settings.json', (text) => text.replace('"pace"', '"language": "en-XA", "pace"'));
  edit(folder, 'window.json', (text) =>
    text.replace('"maximized"', '"exportFolder": "somewhere", "maximized"'),
  );
  (await opened(folder)).stop();
  const { settings, window } = launch(folder).storage;
  expect([settings.value.language, window.value]).toEqual([
    'en-XA',
    { bounds: JSON.parse(OLD['window.json']).records[0].bounds, maximized: false, exportFolder: 'somewhere' },
  ]);
});

test.each(Object.keys(OLD))('with %s cut short, its twin gives everything', async (name) => {
  const folder = copyOfFixture(1);
  edit(folder, name, (text) => text.slice(0, text.length / 2));
  const before = bytesIn(folder);
  const copy = await opened(folder);
  expect(copy).toMatchObject({ gamesByName: WHOLE, lobby: { settings: { pace: 'quick' } }, notSaving: null });
  expect(bytesIn(path.join(folder, 'format-1'))).toEqual(before);
});

test('each twin gives the games that the other has lost, and the player is told of the damage', async () => {
  const folder = copyOfFixture(1);
  const spoilLine = (index) => (text) => text.split('\n').with(index, '{"id":').join('\n');
  edit(folder, 'history.jsonl', spoilLine(1));
  edit(folder, 'history.backup.jsonl', spoilLine(4));
  expect(await opened(folder)).toMatchObject({
    gamesByName: WHOLE,
    repairs: [expect.stringContaining('Everything readable was brought across')],
  });
});

test('with both lists of players lost, every game gets a player', async () => {
  const folder = copyOfFixture(1);
  for (const name of ['players.json', 'players.backup.json']) edit(folder, name, () => '');
  expect(Object.values((await opened(folder)).gamesByName)).toEqual([5, 3]);
});

test('it waits for as long as the history cannot be read, and says why', async () => {
  const folder = copyOfFixture(1);
  const release = makeUnreadable(folder, 'history.jsonl', 'history.backup.jsonl');
  const copy = launch(folder);
  await eventually(() => expect(english.say(copy.tasks.current.waitingFor)).toContain('history.jsonl'));
  expect(fs.readFileSync(path.join(folder, 'settings.json'), 'latin1')).toBe(OLD['settings.json']);
  release();
  await copy.ready;
  expect([copy.gamesByName, copy.tasks.current]).toEqual([WHOLE, null]);
});

test('where the database cannot be written, the old games are played from memory until it can', async () => {
  const folder = copyOfFixture(1);
  const blockedBy = path.join(folder, 'format-1');
  fs.writeFileSync(blockedBy, '');
  const copy = await opened(folder);
  expect([copy.gamesByName, copy.lobby.player.name, copy.storage.isSaved]).toEqual([WHOLE, '小明', true]);
  expect(copy.notSaving).toContain('saving resumes as soon as it can');
  copy.addPlayer('Ola');
  fs.rmSync(blockedBy);
  await eventually(() => expect(copy.notSaving).toBeNull());
  copy.stop();
  expect(launch(folder).gamesByName).toEqual({ ...WHOLE, Ola: 0 });
});

test.skipIf(process.platform === 'win32')(
  'a read-only folder is named as such, and left as it is',
  async () => {
    const folder = copyOfFixture(1);
    restrict(folder, 0o555, ['.']);
    const copy = await opened(folder);
    expect([copy.gamesByName, bytesIn(folder)]).toEqual([WHOLE, OLD]);
    expect(copy.notSaving).toContain('read-only');
  },
);

test('old files that a sync client brings back add only what is new in them', async () => {
  const before = await opened(copyOfFixture(1));
  before.act(() => before.players.delete(before.players.current.id));
  before.stop();
  for (const name of ['players.json', 'history.jsonl', 'open-games.json'])
    fs.copyFileSync(path.join(fixture(1, 'saves'), name), path.join(before.folder, name));
  const game = OLD['history.jsonl'].split('\n')[1].replace(/"id":"[^"]*"/, '"id":"played-since"');
  fs.writeFileSync(path.join(before.folder, 'history.backup.jsonl'), `{"format":1}\n${game}\n`);
  const copy = await opened(before.folder);
  expect([copy.gamesByName, fs.readdirSync(copy.folder).sort()]).toEqual([{ Player: 6 }, NEW_FILES]);
  expect(bytesIn(path.join(copy.folder, 'format-1'))).toMatchObject(OLD);
});
