import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ok, refuse } from '../../engine/result';
import { IDLE_MS, OnDemandWorker } from './on-demand-worker';

const DOUBLER = `
  const { parentPort } = require('node:worker_threads');
  parentPort.on('message', (job) => {
    if (job === 'throw') throw new Error('Broken.');
    if (job === 'exit') process.exit(3);
    parentPort.postMessage(0.5);
    parentPort.postMessage(job < 0 ? { ok: false, reason: 'Negative.' } : { ok: true, value: job * 2 });
  });`;

let threads, worker;
function createWorker() {
  threads.push(new Worker(DOUBLER, { eval: true }));
  return threads.at(-1);
}
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  threads = [];
  worker = new OnDemandWorker(createWorker);
});
afterEach(async () => {
  vi.useRealTimers();
  await Promise.all(threads.map((thread) => thread.terminate()));
});

test('one thread starts on first use, and each call gets its own answer or refusal', async () => {
  expect(threads).toHaveLength(0);
  const answers = await Promise.all([1, -1, 3].map((job) => worker.ask(job)));
  expect(answers).toEqual([ok(2), refuse('Negative.'), ok(6)]);
  expect(threads).toHaveLength(1);
});

test.each([
  ['throw', 'Broken.'],
  ['exit', 'A worker ended with code 3.'],
])('a crash by %s rejects every waiting call, and the next call starts afresh', async (crash, cause) => {
  const answers = await Promise.allSettled([crash, 1].map((job) => worker.ask(job)));
  expect(answers.map(({ reason }) => reason.message)).toEqual([cause, cause]);
  expect(await worker.ask(4)).toEqual(ok(8));
});

test('the thread lasts while it is used, and ends when idle', async () => {
  for (const job of [1, 2, 3]) {
    await worker.ask(job);
    vi.advanceTimersByTime(IDLE_MS - 1);
  }
  expect(threads).toHaveLength(1);
  const ended = once(threads[0], 'exit');
  vi.advanceTimersByTime(1);
  expect(await worker.ask(4)).toEqual(ok(8));
  await ended;
  expect(threads).toHaveLength(2);
});

test('each job hears only its own progress', async () => {
  const shares = [[], []];
  await Promise.all(shares.map((heard, job) => worker.ask(job, (share) => heard.push(share))));
  expect(shares).toEqual([[0.5], [0.5]]);
});

test('a thread for one job ends when that job is done', async () => {
  worker = new OnDemandWorker(createWorker, 'one job');
  const answers = Promise.all([1, 2].map((job) => worker.ask(job)));
  const ended = Promise.all(threads.map((thread) => once(thread, 'exit')));
  expect(await answers).toEqual([ok(2), ok(4)]);
  expect(await ended).toHaveLength(2);
  await expect(worker.ask('throw')).rejects.toThrow('Broken.');
});
