import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { test } from '@playwright/test';
import { storeGames } from '../e2e/stored-games';
import { timeMoves, timeScreens } from './in-page';
import { median, report } from './report';
import { newFolder, PRIMETIME, RunningApp } from './running-app';
import { watch, withApp } from './watched-app';

const ROUNDS = 7;
const MOST_HELD_MS = 100;
const MOST_MB = 500;
const PACK_SIZE = 20_000;

async function upgraded(games, players = 1) {
  const folder = newFolder();
  storeGames(path.join(folder, 'saves'), 'Player', games, players);
  const upgrade = await withApp(folder, (app) => watch(app, () => app.call('lobby')));
  return { folder, upgrade };
}

const transfer = (folder, call, file) =>
  withApp(folder, async (app) => {
    await app.page.getByRole('main').waitFor();
    await app.answerFileDialogs(file);
    return watch(app, async () => {
      const reply = await (call === 'importData' ? app.importData() : app.call(call));
      if (!reply.ok) throw new Error(JSON.stringify(reply.reason));
    });
  });

/** Adds ten packs of the largest size, by importing a file in an earlier release's export format. */
async function addQuestions(folder) {
  const questionOf = (pack, number) => ({
    text: `In pack ${pack}, which river is number ${number} on the map of the world?`,
    right: `River ${number}`,
    wrong: [1, 2, 3].map((more) => `River ${number + more}`),
    explanation: `The map numbers its rivers from the north, and this one is number ${number}.`,
  });
  const packs = Array.from({ length: 10 }, (_, pack) => ({
    ...{ id: `pack-${pack}`, title: `Rivers ${pack}`, order: 'keep', edition: 1 },
    questions: Array.from({ length: PACK_SIZE }, (_, number) => questionOf(pack, number)),
  }));
  const file = path.join(folder, 'packs.json');
  fs.writeFileSync(file, JSON.stringify({ app: 'primetime', format: 2, packs }));
  await transfer(folder, 'importData', file);
}

/** Launches the app on each folder in turn, and returns each folder's median time for each action. */
async function everydayTimes(...folders) {
  const samples = folders.map(() => ({}));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, folder] of folders.entries()) {
      const times = await RunningApp.during(PRIMETIME, folder, async (app) => ({
        launch: [await app.launchMs()],
        ...(await app.page.evaluate(timeMoves, 7)),
        ...(await app.page.evaluate(timeScreens, 7)),
      }));
      for (const [kind, values] of Object.entries(times)) (samples[index][kind] ??= []).push(...values);
    }
  }
  return samples.map((times) =>
    Object.fromEntries(Object.entries(times).map(([kind, values]) => [kind, median(values)])),
  );
}

/** Plays twenty moves a second until the app's own timer has made a backup. */
const backUpDuringPlay = (folder) =>
  withApp(folder, async (app) => {
    const backups = () =>
      fs
        .readdirSync(path.join(app.saves, 'backups'))
        .filter((name) => name.endsWith('.db'))
        .join();
    const source = { from: 'random', setup: { show: 'deal', options: { banker: 'tv' } } };
    const before = backups();
    await app.page.evaluate(timeMoves, 1);
    return watch(app, async () => {
      let game;
      while (backups() === before) {
        game = (
          game?.result === null
            ? await app.call('move', { gameId: game.id, turn: game.turn, move: game.view.legalMoves[0] })
            : await app.call('start', { source })
        ).value;
        game = game.game ?? game;
        await pause(50);
      }
    });
  });

const reportHeld = (what, value) =>
  report({ what, value, against: 'the limit', baseline: MOST_HELD_MS, unit: 'ms', atMost: 1 });

test('100,000 games', async () => {
  const [few, some, many] = [await upgraded(1000), await upgraded(10_000), await upgraded(100_000)];
  const idle = await withApp(newFolder(), (app) => watch(app, () => app.page.getByRole('main').waitFor()));
  for (const size of [some, many]) {
    const file = path.join(size.folder, 'export.zip');
    size.export = await transfer(size.folder, 'exportData', file);
    size.import = await transfer(newFolder(), 'importData', file);
  }
  for (const task of ['upgrade', 'export', 'import']) {
    const [small, large] = [some[task], many[task]];
    const against = '10,000';
    report({
      what: `${task}, 100,000 games`,
      value: large.ms,
      against,
      baseline: small.ms,
      unit: 'ms',
      atMost: 12,
    });
    const [value, baseline] = [large.peakMb - idle.peakMb, small.peakMb - idle.peakMb];
    report({ what: 'Its extra memory', value, against, baseline, unit: 'MB', atMost: 12 });
    console.log(
      `        Longest hold of main: ${large.heldMs.toFixed(0)} ms; longest frame: ${large.frameMs.toFixed(0)} ms`,
    );
  }

  const [baselines, values] = await everydayTimes(few.folder, many.folder);
  const WHAT = {
    launch: 'Launch',
    any: 'A move',
    last: 'A game’s last move',
    progress: 'Progress',
    start: 'Starting Practice',
    history: 'History’s first page',
  };
  for (const [kind, what] of Object.entries(WHAT)) {
    const [value, baseline] = [values[kind], baselines[kind]];
    report({
      what: `${what} with 100,000 games`,
      value,
      against: 'with 1,000',
      baseline,
      unit: 'ms',
      atMost: 2,
    });
  }
  reportHeld('Longest hold of main in a backup, during play', (await backUpDuringPlay(many.folder)).heldMs);

  await addQuestions(many.folder);
  const file = path.join(many.folder, 'everything.zip');
  const transfers = {
    Export: await transfer(many.folder, 'exportData', file),
    Import: await transfer(newFolder(), 'importData', file),
  };
  for (const [name, { ms, peakMb }] of Object.entries(transfers)) {
    const what = `${name} with 200,000 questions too, in ${(ms / 1000).toFixed(1)} s: main’s peak memory`;
    report({ what, value: peakMb, against: 'the limit', baseline: MOST_MB, unit: 'MB', atMost: 1 });
  }
});

test('300 players', async () => {
  const [alone, school] = await everydayTimes(
    (await upgraded(9000)).folder,
    (await upgraded(9000, 300)).folder,
  );
  report({
    what: 'A last move with 300 players',
    value: school.last,
    against: 'with one',
    baseline: alone.last,
    unit: 'ms',
    atMost: 2,
  });
});
