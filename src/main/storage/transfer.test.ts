import fs from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../../engine/result';
import { contentsOf, emptyFolder, usedFolder } from './saves.test-support';
import { Storage } from './storage';
import { exportText, mergeExport, readExport } from './transfer';
import { english } from '../../messages/words';

function exported() {
  const { folder, storage } = usedFolder();
  const file = `${folder}.json`;
  fs.writeFileSync(file, exportText(storage));
  return { file, storage, text: fs.readFileSync(file, 'utf8') };
}

test('everything moves to a new computer, and a second import adds nothing', () => {
  const { file, storage } = exported();
  const folder = emptyFolder();
  const target = new Storage(folder);
  expect(mergeExport(target, unwrap(readExport(file)))).toEqual({ players: 2, games: 8 });
  expect(mergeExport(target, unwrap(readExport(file)))).toEqual({ players: 0, games: 0 });
  target.save();
  const { history, openGames, abandoned, scores, settings } = contentsOf(storage);
  const moved = contentsOf(new Storage(folder));
  expect(moved).toMatchObject({ history, openGames, abandoned, scores, settings });
  expect(moved.players.map(({ name }) => name).sort()).toEqual(['Player', 'Player 2', '小明']);
});

test('an import never changes what is already here', () => {
  const { file, storage } = exported();
  const [player] = storage.players.all();
  storage.players.put({ ...player, name: 'Renamed' });
  storage.settings.put({ ...storage.settings.get('settings'), volume: 0.1 });
  storage.openGames.put({ ...storage.openGames.get('open-0'), playingMs: 1 });
  const before = contentsOf(storage);
  mergeExport(storage, unwrap(readExport(file)));
  expect(contentsOf(storage)).toEqual(before);
});

test.each([
  ['with a byte-order mark', (text) => `\uFEFF${text}`],
  [
    'with its keys in another order',
    (text) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse())),
  ],
  ['as UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['indented, with CRLF', (text) => JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')],
])('an export saved again %s reads the same', (_name, change) => {
  const { file, text } = exported();
  const original = unwrap(readExport(file));
  fs.writeFileSync(file, change(text));
  expect(unwrap(readExport(file))).toEqual(original);
});

test.each([
  ['is not a Primetime export', () => ''],
  ['is not a Primetime export', () => '{"name":"something else"}'],
  ['is not valid JSON', (text) => text.slice(0, -20)],
  ['newer Primetime', (text) => text.replace('"format":1', '"format":2')],
  ['wrong value at history.0.winnings', (text) => text.replace(/"winnings":\d+/, '"winnings":"lots"')],
  ['moves do not give its result', (text) => text.replace(/"winnings":\d+/, '"winnings":7')],
  ['whose player is missing', (text) => text.replace(/"open-0","playerId":"/, '$&x')],
])('a file is refused whole, with “%s”', (reason, change) => {
  const { file, text } = exported();
  fs.writeFileSync(file, change(text));
  expect(english.say(readExport(file).reason)).toContain(reason);
});

test('a file over 100 MB, a folder and a missing file are refused', () => {
  const { file } = exported();
  fs.truncateSync(file, 100 * 2 ** 20 + 1);
  expect(english.say(readExport(file).reason)).toContain('over 100 MB');
  expect(english.say(readExport(file.replace(/\.json$/, '')).reason)).toContain('is not a Primetime export');
  expect(english.say(readExport(`${file}x`).reason)).toContain('could not be read (ENOENT)');
});
