import { setTimeout as pause } from 'node:timers/promises';
import { test } from '@playwright/test';
import { Host } from '../e2e/host';
import { watchPaints } from './in-page';
import { median, medians, quantile, report } from './report';
import { frameMs, newFolder, PRIMETIME, RunningApp, TWO_BARE } from './running-app';

const { during } = RunningApp;

/** Gives the projector's page, with a show's first question on it. */
async function startShow(app, host) {
  await app.button('Host').click();
  const opening = app.page.context().waitForEvent('page');
  await app.button('Open projector').click();
  const projector = await opening;
  await host.start();
  await projector.getByText('Question 1').waitFor();
  return projector;
}

/** With a host's pause before each key. */
async function playQuestions(app, host, count) {
  const press = app.press.bind(app);
  app.press = async (...keys) => {
    for (const key of keys) await pause(400).then(() => press(key));
  };
  for (let asked = 0; asked < count; asked++) await host.playQuestion(asked % 2 ? 'RWRW' : 'WRRR');
}

test('the projector keeps up', async () => {
  const baseline = await frameMs();
  const lags = await during(PRIMETIME, newFolder(), async (app) => {
    const host = new Host(app);
    const pages = [app.page, await startShow(app, host)];
    for (const page of pages) await page.evaluate(watchPaints);
    await playQuestions(app, host, 8);
    await pause(400);
    const [onConsole, projected] = await Promise.all(pages.map((page) => page.evaluate(() => window.paints)));
    if (onConsole.length !== projected.length) throw new Error('The two windows drew different steps');
    return projected.map((time, step) => time - onConsole[step]);
  });
  console.log(`        The median of those ${lags.length} steps: ${median(lags).toFixed(1)} ms`);
  report({
    what: 'The projector’s paint after the console’s, 95th percentile',
    value: quantile(lags, 0.95),
    against: 'one frame',
    baseline,
    unit: 'ms',
    atMost: 2,
  });
});

test('memory of both windows', async () => {
  test.skip(process.platform !== 'linux', 'Memory is read from /proc.');
  const THINKING_MS = 30_000;
  const afterThinking = [];
  const whileHosting = async (app) => {
    const host = new Host(app);
    await startShow(app, host);
    const samples = [];
    const sampler = setInterval(() => samples.push(app.pssMb()), 1000);
    await playQuestions(app, host, 4);
    clearInterval(sampler);
    await pause(THINKING_MS);
    afterThinking.push(app.pssMb());
    return median(samples);
  };
  const [baseline, stepping] = await medians(
    3,
    () => during(TWO_BARE, newFolder(), (app) => app.pssMb()),
    () => during(PRIMETIME, newFolder(), whileHosting),
  );
  for (const [when, value] of [
    ['at two steps a second', stepping],
    ['with a question left up', median(afterThinking)],
  ])
    report({
      what: `Memory of the console and the projector, ${when}`,
      value,
      against: 'two bare windows',
      baseline,
      unit: 'MB',
      atMost: 1.6,
    });
});
