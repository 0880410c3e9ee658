// Importing files that are damaged, very large, saved again by another program, or not ours.

import fs from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import { fixture, launch, withGames } from '../saves.test-support';
import { addPack, packQuestionsIn } from '../making.test-support';
import { everythingIn, exported, usedCopy, send } from '../transfer.test-support';

describe('one bad record never costs the rest', () => {
  test.each([
    [/^Mei, Deal or No Deal, .*2026: its moves do not give its result\.$/, /"winnings":\d/, '"winnings":99'],
    [/^Damaged: Games, number 1 in the file$/, '"rules":1', '"rules":7'],
  ])('%s', async (reason, right, wrong) => {
    const school = launch();
    expect(
      await send(withGames(201), school, { change: (text) => text.replace(right, wrong) }),
    ).toMatchObject({
      added: ['200 games', 'Player “Mei”'],
      leftOut: [expect.stringMatching(reason)],
    });
    expect(school.lobby.totals.deal.games).toBe(200);
  });

  test('a bad setting is named, and the others come across', async () => {
    const school = launch();
    const { leftOut } = await send(usedCopy(), school, {
      change: (text) => text.replace('"volume":0.6', '"volume":"loud"'),
    });
    expect([leftOut, school.lobby.settings.pace, school.lobby.player.name]).toEqual([
      [expect.stringMatching(/^Damaged: The setting “/)],
      'quick',
      '小明',
    ]);
  });

  test('a damaged player’s games are kept', async () => {
    const school = launch();
    const { leftOut } = await send(withGames(3), school, {
      change: (text) => text.replace('"value":"Mei"', '"value":7'),
    });
    expect([school.gamesByName, leftOut]).toEqual([
      { Player: 3 },
      [expect.stringContaining('Players, number 1 in the file')],
    ]);
  });
});

const changed = (file, change) => {
  const copy = `${launch().folder}.changed`;
  fs.writeFileSync(copy, change(fs.readFileSync(file)));
  return copy;
};

test('an export that was unpacked and zipped again, in a folder, reads the same', async () => {
  const [home, school] = [usedCopy(), launch()];
  const rezip = (bytes) =>
    zipSync({ __MACOSX: { '._primetime.jsonl': new Uint8Array(9) }, mine: unzipSync(bytes) });
  unwrap(await school.importFrom(changed(await exported(home), rezip)));
  school.now = home.now;
  expect(everythingIn(school)).toEqual(everythingIn(home));
});

test.each([
  ['with a byte-order mark', (text) => `\uFEFF${text}`],
  [
    'with its keys in another order',
    (text) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse())),
  ],
  ['as UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['indented, with CRLF', (text) => JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')],
  ['at over 100 MB', (text) => text + ' '.repeat(103e6)],
])('an earlier release’s export, saved again %s, reads the same', async (_name, change) => {
  const [plain, school] = [launch(), launch()];
  unwrap(await plain.importFrom(fixture(2, 'export')));
  unwrap(await school.importFrom(changed(fixture(2, 'export'), (bytes) => change(String(bytes)))));
  expect(everythingIn(school)).toEqual(everythingIn(plain));
});

test('an export of over 100 MB of questions is imported', async () => {
  const [home, school] = [launch(), launch()];
  const long = { text: 'Why?', right: 'So', wrong: ['No'], explanation: 'Because. '.repeat(60_000) };
  const packId = addPack(home, Array(200).fill(long));
  await send(home, school);
  expect(
    packQuestionsIn(school, packId).filter(({ explanation }) => explanation === long.explanation),
  ).toHaveLength(200);
});

const zipOf = (text) => zipSync({ 'primetime.jsonl': Buffer.from(text) });

test.each([
  ['is not a Primetime export', () => ''],
  ['is not a Primetime export', () => '{"name":"something else"}'],
  ['is not a Primetime export', () => zipSync({ 'word/document.xml': new Uint8Array(9) })],
  ['is not a Primetime export', () => `SQLite format 3\0${'x'.repeat(5000)}`],
  ['is cut short', (bytes) => bytes.subarray(0, -200)],
  ['is cut short', () => fs.readFileSync(fixture(2, 'export')).subarray(0, -20)],
  ['is cut short or damaged', (bytes) => bytes.fill(0x55, bytes.length - 600, bytes.length - 590)],
  [
    'is cut short or damaged',
    (bytes) =>
      Buffer.from(
        Buffer.from(zipSync(unzipSync(bytes), { level: 0 }))
          .toString('latin1')
          .replace('Mei', 'Moi'),
        'latin1',
      ),
  ],
  ['is from a newer Primetime', () => zipOf('{"app":"primetime","format":4}')],
])('a file that %s is refused whole', async (reason, change) => {
  const school = launch();
  const refusal = (await school.importFrom(changed(await exported(withGames(40)), change))).reason;
  expect(english.say(refusal)).toMatch(new RegExp(`^saves.changed ${reason}.* Nothing was imported.$`));
  expect(school.gamesByName).toEqual({ Player: 0 });
});

test('JSON of over 500 MB, a folder and a missing file are refused', async () => {
  const copy = withGames(1);
  const file = changed(fixture(2, 'export'), (bytes) => bytes);
  const refusalOf = async (source) => english.say((await copy.importFrom(source)).reason);
  fs.truncateSync(file, 500 * 2 ** 20 + 1);
  expect(await refusalOf(file)).toContain('over 500 MB');
  expect(await refusalOf(copy.folder)).toContain('is not a Primetime export');
  expect(await refusalOf(`${file}x`)).toContain('cannot be read (ENOENT)');
});
