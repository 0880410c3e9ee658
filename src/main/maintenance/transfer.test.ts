import fs from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import {
  eventually,
  fixture,
  makeUnreadable,
  launch,
  lockDatabase,
  relaunch,
  restrict,
  withGames,
  withSql,
} from '../saves.test-support';
import { addPack, questionsOf } from '../making.test-support';
import { exported, inWords, previewOf, send } from '../transfer.test-support';

const JUNIOR = { show: 'millionaire', options: { mode: 'junior' } };
const PRACTICE = {
  show: 'millionaire',
  options: { mode: 'practice', level: 'junior', operations: ['add'], tables: [], facts: [] },
};

const everythingIn = (copy) => ({
  lobby: copy.lobby,
  progress: copy.progress,
  games: ['finished', 'open', 'abandoned'].map((state) => copy.stored(state)),
  highScores: copy.storage.highScores,
});

/** Two players; and for the second a practice that was started over, and one that was answered over two days. */
function usedCopy() {
  const copy = withGames(2);
  copy.addPlayer('小明');
  copy.act(() => copy.storage.settings.change({ pace: 'quick' }));
  for (const moves of [2, 4]) {
    copy.start(PRACTICE);
    copy.play(moves);
  }
  copy.now += 86_400_000;
  copy.play(4);
  return copy;
}

test('everything moves to a new computer, and a second import adds nothing', async () => {
  const [home, school] = [usedCopy(), launch()];
  const report = { added: ['4 games', 'Player “Mei”', 'Player “小明”'] };
  expect([inWords(await previewOf(home, school)), school.gamesByName]).toEqual([report, { Player: 0 }]);
  expect([await send(home, school), await send(home, school)]).toEqual([report, {}]);
  const next = Object.assign(relaunch(school), { now: home.now });
  expect(everythingIn(next)).toEqual(everythingIn(home));
  expect(next.progress.accuracy[0].days).toHaveLength(2);
});

test('an import leaves names and settings as they are here', async () => {
  const copy = usedCopy();
  const file = await exported(copy);
  copy.act(() => copy.players.rename(copy.players.current.id, 'Renamed'));
  copy.act(() => copy.storage.settings.change({ pace: 'show' }));
  const before = everythingIn(copy);
  unwrap(await copy.importFrom(file));
  expect(everythingIn(copy)).toEqual(before);
});

test('on a new install, whoever has started a game is still playing after an import and a choice of level', async () => {
  const copy = launch();
  copy.start();
  const { id } = copy.players.current;
  await send(usedCopy(), copy);
  copy.act(() => copy.players.remember({ millionaire: JUNIOR.options }));
  for (const now of [copy, relaunch(copy)])
    expect(now.lobby).toMatchObject({
      player: { id, remembered: { millionaire: JUNIOR.options } },
      openGames: [{}],
    });
});

describe('a game that is on both computers', () => {
  async function shared() {
    const [home, school] = [withGames(0), launch()];
    const { id } = home.start(PRACTICE);
    home.play(2);
    await send(home, school);
    school.games.show(id);
    return { home, school };
  }
  const asked = (copy) => copy.progress.accuracy[0].days[0].asked;

  test.each([
    ['further', 3, 'open'],
    ['to its end', Infinity, 'finished'],
  ])(
    'played %s elsewhere replaces its shorter self, and no answer counts twice',
    async (_how, moves, state) => {
      const { home, school } = await shared();
      school.play(moves);
      expect(await send(school, home)).toEqual({ updated: ['1 game'] });
      expect([home.stored(state), home.gamesByName, asked(home)]).toEqual([
        school.stored(state),
        { Mei: 1 },
        asked(school),
      ]);
    },
  );

  test('played further here stays as it is', async () => {
    const { home, school } = await shared();
    home.play(3);
    const before = everythingIn(home);
    expect(await send(school, home)).toEqual({});
    expect(everythingIn(home)).toEqual(before);
  });

  test('finished or started over here never comes back as open', async () => {
    for (const end of [(home) => home.play(), (home) => home.start(PRACTICE)]) {
      const { home, school } = await shared();
      home.play(1);
      end(home);
      school.play(2);
      const before = home.lobby.openGames;
      await send(school, home);
      expect(home.lobby.openGames).toEqual(before);
    }
  });

  test('a Deal game that was started over, with no move made, stays so too', async () => {
    const copy = withGames(0);
    copy.start();
    const file = await exported(copy);
    const { id } = copy.start();
    unwrap(await copy.importFrom(file));
    expect(copy.lobby.openGames).toMatchObject([{ id }]);
  });
});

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

describe('an export says what it holds', () => {
  async function outcomeOf(copy, file = `${copy.folder}.json`) {
    const result = await copy.exportTo(file);
    return result.ok ? [result.value.isWhole, english.say(result.value.outcome)] : english.say(result.reason);
  }

  test('when that is everything', async () => {
    expect(await outcomeOf(withGames(3))).toEqual([true, 'Saved saves.json, with 3 games.']);
  });

  test('when the earlier games cannot be read', async () => {
    const before = withGames(200);
    before.stop();
    makeUnreadable(before.folder, 'primetime.db');
    const copy = launch(before.folder);
    copy.start();
    copy.play();
    expect(await outcomeOf(copy)).toEqual([
      false,
      expect.stringContaining('holds 1 game, but may lack some work'),
    ]);
  });

  test('when a game is damaged', async () => {
    const copy = withGames(3);
    withSql(copy.storage.database.file.path, `UPDATE games SET game = '' WHERE id = 'game-1'`);
    expect(await outcomeOf(copy)).toEqual([
      false,
      'Saved saves.json, with 2 games, but not what is damaged.',
    ]);
  });

  test.skipIf(process.env.WINE_PROGRAMS)('and takes what could not be saved', async () => {
    const before = withGames(3);
    before.stop();
    restrict(before.folder, 0o444, ['primetime.db']);
    const copy = launch(before.folder);
    copy.start();
    expect(await outcomeOf(copy)).toEqual([true, 'Saved saves.json, with 4 games.']);
  });

  test('or why it was not saved', async () => {
    const copy = withGames(1);
    expect(await outcomeOf(copy, `${copy.storage.settings.file}/export.json`)).toMatch(
      /^Not saved\. export\.json/,
    );
  });
});

test('nothing is imported while nothing can be saved', async () => {
  const [file, copy] = [await exported(withGames(2)), withGames(0)];
  const unlock = lockDatabase(copy.folder);
  expect(english.say((await copy.importFrom(file)).reason)).toContain('until saving resumes');
  unlock();
  await eventually(() => expect(copy.storage.database.isOnFile).toBe(true));
  expect(inWords(unwrap(await copy.importFrom(file))).added[0]).toBe('2 games');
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
    questionsOf(school, packId).filter(({ explanation }) => explanation === long.explanation),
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
