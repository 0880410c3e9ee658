import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { test } from '@playwright/test';
import { choiceQuestion, storePackOf } from '../e2e/kinds';
import { DEAL, MILLIONAIRE } from '../e2e/screens';
import { storeGames } from '../e2e/stored-games';
import { QUIZ_MODES } from '../src/engine/questions/quiz/bank';
import { LEVELS } from '../src/engine/questions/syllabus';
import { TOPIC_IDS } from '../src/engine/questions/topics/table';
import { unwrap } from '../src/engine/result';
import { playOnScreen, timeMoves, timeStarts, watchFrames, watchKeys } from './in-page';
import { median, medians, quantile, report } from './report';
import { BARE, frameMs, newFolder, PRIMETIME, RunningApp } from './running-app';

const { during } = RunningApp;
const needsProc = () => test.skip(process.platform !== 'linux', 'Memory and CPU are read from /proc.');

/** Makes a data folder that the app has already opened once, so that a first launch's extra work is not measured. */
async function usedFolder(entry, games = 0) {
  const folder = newFolder();
  if (games > 0) storeGames(path.join(folder, 'saves'), 'Player', games);
  await during(entry, folder, (app) => (games > 0 ? app.page.getByRole('main').waitFor() : app.launchMs()));
  return folder;
}

/** Plays both shows by keyboard at the show's own pace, with a person's pause before each key. */
async function playWithBeats(app) {
  const press = app.press.bind(app);
  app.press = async (...keys) => {
    for (const key of keys) await pause(150).then(() => press(key));
  };
  await app.play(MILLIONAIRE);
  await app.climbTo(8);
  await app.goHome();
  await app.play(DEAL);
  await app.playToOffer(2);
}

test('launch', async () => {
  const launch = (entry, folder) => () => during(entry, folder, (app) => app.launchMs());
  const [bare, none, full] = await medians(
    41,
    launch(BARE, await usedFolder(BARE)),
    launch(PRIMETIME, await usedFolder(PRIMETIME)),
    launch(PRIMETIME, await usedFolder(PRIMETIME, 10_000)),
  );
  report({
    what: 'Launch to a usable Home',
    value: none,
    against: 'a bare window',
    baseline: bare,
    unit: 'ms',
    atMost: 1.4,
  });
  report({
    what: 'Launch with 10,000 games',
    value: full,
    against: 'with none',
    baseline: none,
    unit: 'ms',
    atMost: 1.2,
  });
});

test('starting a game', async () => {
  const folder = await usedFolder(PRIMETIME, 1000);
  const questions = Array.from({ length: 45 }, (_, number) =>
    choiceQuestion(`Which is number ${number}?`, ['This', 'That', 'Both', 'Neither']),
  );
  const packId = await during(PRIMETIME, folder, (app) => storePackOf(app, questions));
  const onMillionaire = (options) => ({ from: 'random', setup: { show: 'millionaire', options } });
  const sources = Object.fromEntries([
    ...['standard', ...LEVELS].map((mode) => [mode, onMillionaire({ mode })]),
    ...[...TOPIC_IDS.map((id) => [id]), TOPIC_IDS].flatMap((topics) => {
      const name = topics.length > 1 ? 'every topic' : topics[0];
      return [
        [name, onMillionaire({ mode: 'topics', topics })],
        [`Practice on ${name}`, { from: 'practice', topics }],
      ];
    }),
    ['Practice', { from: 'practice', topics: [] }],
    ['a pack', onMillionaire({ mode: 'pack', packId })],
    ...QUIZ_MODES.map((mode) => [mode, onMillionaire({ mode, subjects: [] })]),
    ['Classic', onMillionaire({ mode: 'classic', rng: 'libc++' })],
    ['Deal', { from: 'random', setup: { show: 'deal', options: { banker: 'tv' } } }],
  ]);
  const launches = [];
  for (let launch = 0; launch < 5; launch++)
    launches.push(await during(PRIMETIME, folder, ({ page }) => page.evaluate(timeStarts, [sources, 4])));
  // A topic makes its list of exercises when it is first played, and the Quiz reads its bank.
  for (const [which, from, to] of [
    ['The first start', 0, 1],
    ['A later start', 1, Infinity],
  ]) {
    const timeOf = (name) => median(launches.flatMap((times) => times[name].slice(from, to)));
    const slowestOthers = Object.keys(sources)
      .filter((name) => !QUIZ_MODES.includes(name))
      .sort((a, b) => timeOf(b) - timeOf(a))
      .slice(0, 3);
    for (const name of [...QUIZ_MODES, ...slowestOthers])
      report({
        what: `${which} of ${name}`,
        value: timeOf(name),
        against: 'of Standard',
        baseline: timeOf('standard'),
        unit: 'ms',
        atMost: 2,
      });
  }
});

test('a move', async () => {
  const folders = [await usedFolder(PRIMETIME), await usedFolder(PRIMETIME, 10_000)];
  const times = folders.map(() => ({ any: [], last: [] }));
  for (let round = 0; round < 5; round++) {
    for (const [index, folder] of folders.entries()) {
      const { any, last } = await during(PRIMETIME, folder, ({ page }) => page.evaluate(timeMoves, 10));
      times[index].any.push(...any);
      times[index].last.push(...last);
    }
  }
  for (const [kind, what] of [
    ['any', 'A move'],
    ['last', 'A game’s last move'],
  ]) {
    const [baseline, value] = times.map((time) => median(time[kind]));
    report({
      what: `${what} with 10,000 games`,
      value,
      against: 'with none',
      baseline,
      unit: 'ms',
      atMost: 1.2,
    });
  }
});

test('memory', async () => {
  needsProc();
  const whilePlaying = async (app) => {
    const samples = [];
    const sampler = setInterval(() => samples.push(app.pssMb()), 1000);
    await playWithBeats(app);
    clearInterval(sampler);
    return median(samples);
  };
  const [bare, playing] = await medians(
    3,
    () => during(BARE, newFolder(), (app) => app.pssMb()),
    () => during(PRIMETIME, newFolder(), whilePlaying),
  );
  report({
    what: 'Memory in a game',
    value: playing,
    against: 'a bare window',
    baseline: bare,
    unit: 'MB',
    atMost: 1.4,
  });
});

test('200 games', async () => {
  needsProc();
  await during(PRIMETIME, newFolder(), async (app) => {
    await app.call('changeSettings', { pace: 'quick' });
    unwrap(await app.call('remember', { level: 'standard' }));
    await app.page.reload();
    const session = await app.page.context().newCDPSession(app.page);
    const after = async (games) => {
      await app.page.evaluate(playOnScreen, games);
      const peak = app.pssMb();
      // Playing this fast gives the garbage collector no idle time, so collect first. Otherwise garbage would look like
      // a leak.
      await session.send('HeapProfiler.collectGarbage');
      await pause(6000);
      return { peak, settled: app.pssMb() };
    };
    const [early, late] = [await after(20), await after(180)];
    report({
      what: 'Memory after 200 games',
      value: late.settled,
      against: 'after 20',
      baseline: early.settled,
      unit: 'MB',
      atMost: 1.1,
    });
    console.log(`        Straight after that non-stop play, before collection: ${late.peak.toFixed(0)} MB`);
  });
});

test('keys', async () => {
  const baseline = await frameMs();
  const [value] = await medians(3, () =>
    during(PRIMETIME, newFolder(), async (app) => {
      await app.page.evaluate(watchKeys);
      await playWithBeats(app);
      return quantile(await app.page.evaluate(() => [...window.keyDelays.values()]), 0.95);
    }),
  );
  report({
    what: 'Key press to paint, 95th percentile',
    value,
    against: 'one frame',
    baseline,
    unit: 'ms',
    atMost: 2,
  });
});

test('frames', async () => {
  const frame = await frameMs();
  await during(PRIMETIME, newFolder(), async (app) => {
    await app.page.evaluate(watchFrames);
    await playWithBeats(app);
    const gaps = await app.page.evaluate(() => window.frameGaps);
    const value = gaps.filter((gap) => gap > frame * 1.5).length;
    report({
      what: 'Late during reveals',
      value,
      against: 'all',
      baseline: gaps.length,
      unit: 'frames',
      atMost: 0.05,
    });
  });
});

test('rest', async () => {
  needsProc();
  const SPAN_MS = 5000;
  for (const [music, musicVolume, atMost] of [
    ['off', 0, 0.01],
    ['on', 1, 0.05],
  ]) {
    await during(PRIMETIME, newFolder(), async (app) => {
      await app.page.evaluate(
        (musicVolume) => window.api.call('changeSettings', { musicVolume }),
        musicVolume,
      );
      await app.page.reload();
      await app.play(DEAL);
      await app.playToOffer(1);
      await pause(SPAN_MS);
      const [value] = await medians(5, async () => {
        const before = app.cpuMs();
        await pause(SPAN_MS);
        return app.cpuMs() - before;
      });
      report({
        what: `CPU on a screen at rest, with the music ${music}`,
        value,
        against: 'one core',
        baseline: SPAN_MS,
        unit: 'ms',
        atMost,
      });
    });
  }
});
