import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import electron from 'electron';
import { Host } from '../e2e/host';
import { Primetime } from '../e2e/primetime';
import { unwrap } from '../src/engine/result';
import { ScriptedPhone } from '../src/main/phones/scripted-phone.test-support';
import { watchFrames } from './in-page';
import { elapsedMs, median, quantile, report } from './report';
import { frameMs, newFolder, PRIMETIME, RunningApp } from './running-app';

const PHONES = 100;
const QUESTIONS = 30;
/** How long the host waits after each step. */
const STEP_MS = 600;
const BARE_SERVER = 'a bare ws server';

const many = (count, make) => Promise.all(Array.from({ length: count }, make));
const shownIn = async (app) => unwrap(await app.call('boot')).hosted;

/** Starts a show for guests, and fills it. */
async function showWith(app, count) {
  await app.page.getByRole('main').waitFor();
  await new Host(app).startWith({ hasPhones: true, isIndividual: true, length: QUESTIONS + 1 });
  await expect.poll(async () => (await shownIn(app)).door?.host).toBeTruthy();
  const { host, code } = (await shownIn(app)).door;
  return many(count, () => ScriptedPhone.seated(host, code));
}

async function withBareServer(work) {
  const server = spawn(electron, ['bench/bare-phones.mjs'], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  try {
    const host = `127.0.0.1:${parseInt(await once(server.stdout, 'data'))}`;
    const sockets = Array.from({ length: PHONES + 1 }, () => new ScriptedPhone(host));
    await Promise.all(sockets.map((phone) => phone.open()));
    return await work(sockets[0], sockets.slice(1));
  } finally {
    server.kill();
  }
}

const answerAtOnce = (phones) =>
  Promise.all(
    phones.map((phone, index) =>
      elapsedMs(async () => {
        if ((await phone.respond('ABCD'[index % 4])) !== 'saved') throw new Error('An answer was not saved');
      }),
    ),
  );

/** Resolves to the time at which the last phone has a new view. */
function lastArrival(phones) {
  const arrivals = phones.map((phone) => {
    const { view } = phone;
    return phone.until((next) => next !== view);
  });
  return Promise.all(arrivals).then(() => performance.now());
}

/** What to add to a time in the page to get this process's. It is taken from the quickest of many round trips. */
async function clockOffset(page) {
  const trips = [];
  while (trips.length < 20) {
    const [sent, there] = [performance.now(), await page.evaluate(() => performance.now())];
    const ms = performance.now() - sent;
    trips.push({ ms, offset: sent + ms / 2 - there });
  }
  return trips.sort((a, b) => a.ms - b.ms)[0].offset;
}

/** Presses Space, and gives the time from the page's hearing of it until every phone has the next step. */
async function step(app, phones) {
  const [arrived] = await Promise.all([lastArrival(phones), app.page.keyboard.press('Space')]);
  await pause(STEP_MS);
  return arrived - (await app.page.evaluate(() => window.pressedAt));
}

test('100 phones at once', async () => {
  const frame = await frameMs();
  const [ours, bare, gaps] = [{ answers: [], questions: [] }, { answers: [], questions: [] }, []];
  await RunningApp.during(PRIMETIME, newFolder(), async (app) => {
    const phones = await showWith(app, PHONES);
    await app.page.evaluate(watchFrames);
    await app.page.evaluate(() =>
      addEventListener('keydown', () => (window.pressedAt = performance.now()), true),
    );
    await pause(3000);
    const offset = await clockOffset(app.page);
    const takeGaps = () => app.page.evaluate(() => window.frameGaps.splice(0));

    await withBareServer(async (bareHost, barePhones) => {
      for (let asked = 0; asked < QUESTIONS; asked++) {
        await takeGaps();
        // A question goes out twice: first its words, and then with its choices.
        const views = [];
        while (!phones[0].view.prompt?.isOpen) {
          ours.questions.push((await step(app, phones)) - offset);
          views.push(phones[0].view);
        }
        ours.answers.push(...(await answerAtOnce(phones)));
        await pause(STEP_MS);
        gaps.push(...(await takeGaps()));

        for (const view of views) {
          const [arrival, sent] = [lastArrival(barePhones), performance.now()];
          bareHost.send({ kind: 'view', view });
          bare.questions.push((await arrival) - sent);
          await pause(STEP_MS);
        }
        bare.answers.push(...(await answerAtOnce(barePhones)));
        while ((await shownIn(app)).controls.next !== 'question') {
          await app.page.keyboard.press('Space');
          await pause(STEP_MS);
        }
      }
    });
  });

  report({
    what: `An answer saved and acknowledged, with ${PHONES} at once, 95th percentile`,
    value: quantile(ours.answers, 0.95),
    against: BARE_SERVER,
    baseline: quantile(bare.answers, 0.95),
    unit: 'ms',
    atMost: 3,
  });
  report({
    what: `A new question, from the host’s key to the last of ${PHONES} phones`,
    value: median(ours.questions),
    against: BARE_SERVER,
    baseline: median(bare.questions),
    unit: 'ms',
    atMost: 2,
  });
  const due = gaps.reduce((sum, gap) => sum + Math.max(1, Math.round(gap / frame)), 0);
  report({
    what: 'Frames that the host’s window missed meanwhile',
    value: due - gaps.length,
    against: 'all that were due',
    baseline: due,
    unit: 'frames',
    atMost: 0.05,
  });
});

/** Plays ten questions. Gives the bytes that the phones were sent for them, and the bytes that main then holds. */
async function costOf(count) {
  const app = new Primetime(newFolder());
  await app.launch(['--js-flags=--expose-gc']);
  const phones = await showWith(app, count);
  for (const phone of phones) phone.texts.length = 0;
  for (let show = await shownIn(app); show.room.scene.question.number <= 10;) {
    await Promise.all(phones.map((phone) => phone.catchUp()));
    if (show.controls.next === 'lock') await answerAtOnce(phones);
    show = unwrap(await app.call('hostMove', { gameId: show.id, turn: show.turn, move: { kind: 'next' } }));
    await pause(100);
  }
  const sent = phones.reduce((sum, { texts }) => sum + Buffer.byteLength(texts.join('')), 0);
  const held = await app.app.evaluate(() => {
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  });
  await app.quit({ backsUp: false });
  return { sent, held };
}

test('traffic and memory', async () => {
  const costs = {};
  for (const count of [1, 25, 50, PHONES]) costs[count] = await costOf(count);
  const eachPhone = {
    'Traffic to each phone for a question': (count) => costs[count].sent / count / 10 / 1000,
    'Main’s memory for each further phone': (count) =>
      (costs[count].held - costs[1].held) / (count - 1) / 1000,
  };
  for (const [what, kilobytesAt] of Object.entries(eachPhone)) {
    for (const count of [50, PHONES])
      report({
        what: `${what}, with ${count}`,
        value: kilobytesAt(count),
        against: 'with 25',
        baseline: kilobytesAt(25),
        unit: 'kB',
        atMost: 1.2,
      });
  }
});

test('the page’s size', async () => {
  const bytes = await RunningApp.during(PRIMETIME, newFolder(), async (app) => {
    const [{ host }] = await showWith(app, 1);
    const served = fs
      .readdirSync('out/phone')
      .map((name) => fetch(`http://${host}/${name.replace('index.html', '')}`));
    return (await Promise.all(served)).reduce(
      (sum, { headers }) => sum + Number(headers.get('content-length')),
      0,
    );
  });
  report({
    what: 'The phone’s page, compressed, with every language',
    value: bytes / 1000,
    against: 'the limit',
    baseline: 100,
    unit: 'kB',
    atMost: 1,
  });
});
