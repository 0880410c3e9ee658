import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { flag } from '../../picture-files/drawings.test-support';
import { bytesIn, emptyFolder, filesHolding } from '../folder.test-support';
import { addFlagPack, packQuestionsIn } from '../making.test-support';
import { copyOfFixture, fixture, opened, someGames, withGames } from '../saves.test-support';
import { recordsIn } from '../storage/kinds/table';
import { exported } from '../transfer.test-support';

const BUILT = 'node_modules/.cache/killed-copy';
const SLOW_UNDER_WINE_MS = 600_000;

beforeAll(async () => {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['electron'] },
    build: {
      ssr: 'src/main/maintenance/killed-copy.test-support.ts',
      outDir: BUILT,
      rolldownOptions: { output: { entryFileNames: 'index.mjs', chunkFileNames: '[name].mjs' } },
    },
  });
});

/**
 * Kills the action at its first kill point, then at its second, and so on until it finishes. Returns what the next
 * launch finds after each kill.
 */
async function afterEachKill(original, action, look, file = '') {
  const found = [];
  for (let killPoint = 1, isKilled = true; isKilled; killPoint++) {
    const folder = emptyFolder();
    fs.cpSync(original, folder, { recursive: true });
    const args = ['--no-warnings', path.join(BUILT, 'index.mjs'), folder, action, String(killPoint), file];
    const { status, stderr } = spawnSync(process.execPath, args, {
      encoding: 'utf8',
      env: { ...process.env, NODE_COMPILE_CACHE: path.join(BUILT, 'cache') },
    });
    expect(stderr).toBe('');
    isKilled = status !== 0;
    const copy = await opened(folder);
    expect([action === 'salvage' ? [] : copy.repairs, copy.notSaving]).toEqual([[], null]);
    found.push(await look(copy));
    copy.stop();
  }
  return found;
}

const distinct = (values) =>
  [...new Set(values.map((value) => JSON.stringify(value)))].map((text) => JSON.parse(text));

/** Everything that has to agree: the players' totals, the history and the high scores. */
const counts = (copy) => [copy.gamesByName, copy.stored('finished').length, copy.storage.highScores.length];

test(
  'a kill at any step of the upgrade is finished by the next launch',
  { timeout: SLOW_UNDER_WINE_MS },
  async () => {
    const everything = (copy) => ({
      lobby: copy.lobby,
      progress: copy.progress,
      place: copy.storage.window.value,
      games: ['finished', 'open', 'abandoned'].map((state) => copy.stored(state)),
      kept: Object.entries(bytesIn(path.join(copy.folder, 'format-1'))).filter(
        ([name]) => !name.includes('.tmp-'),
      ),
      left: fs.readdirSync(copy.folder).filter((name) => !/\.tmp-|-journal$/.test(name)),
    });
    const unkilled = everything(await opened(copyOfFixture(1)));
    const found = await afterEachKill(fixture(1, 'saves'), 'upgrade', everything);
    expect(found.length).toBeGreaterThan(50);
    expect(found).toEqual(found.map(() => unkilled));
  },
);

test('and so is a kill at any step of the migration from format 2', async () => {
  const everything = (copy) => [
    copy.lobby,
    copy.desk.lobby,
    copy.storage.database.read((db) => [...recordsIn(db)].map(({ record }) => record)),
  ];
  const unkilled = everything(await opened(copyOfFixture(2)));
  const found = await afterEachKill(fixture(2, 'saves'), 'upgrade', everything);
  expect(found.length).toBeGreaterThan(10);
  expect(found).toEqual(found.map(() => unkilled));
});

test('and of the rescue from a damaged database', async () => {
  const copy = withGames(2);
  await copy.backups.backUp();
  copy.store(...someGames(3, 'later'));
  copy.stop();
  const file = copy.storage.database.file.path;
  fs.writeFileSync(file, fs.readFileSync(file).fill(0, 0, 4096));
  expect(distinct(await afterEachKill(copy.folder, 'salvage', counts))).toEqual([[{ Mei: 5 }, 5, 5]]);
});

test('after a kill in erasing, the player is gone from every file, or can be erased again', async () => {
  const copy = withGames(2);
  copy.addPlayer('Wilhelmina');
  await copy.backups.backUp();
  copy.delete('player', copy.players.current.id);
  copy.stop();
  const look = async (next) => {
    const { length } = next.deleted;
    if (length > 0) await next.recentlyDeleted.erase('all');
    return [length, filesHolding(next.folder, 'Wilhelmina'), next.gamesByName];
  };
  expect(distinct(await afterEachKill(copy.folder, 'erase', look))).toEqual([
    [1, [], { Mei: 2 }],
    [0, [], { Mei: 2 }],
  ]);
});

test('an import that is killed has happened whole, or not at all', async () => {
  const [home, school] = [withGames(300), withGames(0)];
  const file = await exported(home);
  school.store(...someGames(1, 'own'));
  school.stop();
  expect(distinct(await afterEachKill(school.folder, 'import', counts, file))).toEqual([
    [{ Mei: 1 }, 1, 1],
    [{ Mei: 1, 'Mei 2': 300 }, 301, 10],
  ]);
});

/** For each question in a person's own packs, whether its picture can be read. */
const picturesThere = (copy) =>
  copy.lobby.packs
    .flatMap(({ id }) => packQuestionsIn(copy, id))
    .map(({ picture }) => copy.media.read(picture.file) !== null);

test('a kill at any step of adding a picture leaves no question without its file, and no half of a picture', async () => {
  const copy = withGames(0);
  const file = `${copy.folder}.png`;
  fs.writeFileSync(file, flag(1));
  copy.stop();
  const look = (next) => {
    const media = path.join(next.folder, 'media');
    const stored = fs.existsSync(media) ? fs.readdirSync(media).filter((name) => name.endsWith('.png')) : [];
    return [stored.map((name) => next.media.read(name) !== null), picturesThere(next)];
  };
  expect(distinct(await afterEachKill(copy.folder, 'picture', look, file))).toEqual([
    [[], []],
    [[true], []],
    [[true], [true]],
  ]);
});

test('nor does a kill in importing pictures', async () => {
  const [home, school] = [withGames(0), withGames(0)];
  await addFlagPack(home, [1, 2]);
  const file = await exported(home);
  school.stop();
  expect(distinct(await afterEachKill(school.folder, 'import', picturesThere, file))).toEqual([
    [],
    [true, true],
  ]);
});

test('a deletion that is killed has happened whole, or not at all', async () => {
  const copy = withGames(2);
  copy.addPlayer('Ola');
  copy.store(...someGames(5, 'other'));
  copy.stop();
  expect(distinct(await afterEachKill(copy.folder, 'delete', counts))).toEqual([
    [{ Mei: 2, Ola: 5 }, 7, 7],
    // Mei's games are kept with her in Recently deleted.
    [{ Mei: 2 }, 7, 2],
  ]);
});

test('and so has a game’s last move', async () => {
  const copy = withGames(2);
  copy.start();
  copy.play(7);
  copy.stop();
  const look = (next) => [next.lobby.openGames.length, next.lobby.totals.deal.games, ...counts(next)];
  expect(distinct(await afterEachKill(copy.folder, 'finish', look))).toEqual([
    [1, 2, { Mei: 3 }, 2, 2],
    [0, 3, { Mei: 3 }, 3, 3],
  ]);
});
