import { setTimeout as pause } from 'node:timers/promises';
import { test } from '@playwright/test';
import { choiceQuestion, playPackOf } from '../e2e/kinds';
import { addPicture, photograph } from '../e2e/test-pictures';
import { FULL_GAME } from '../src/engine/questions/question';
import { median, report } from './report';
import { frameMs, newFolder } from './running-app';
import { withApp } from './watched-app';

/**
 * Runs in the page. Records the time from the last key press until a question is on screen. That is when Chromium
 * presented its picture, or its text if it has no picture.
 */
function watchQuestions() {
  let pressedAt = 0;
  window.shownAfter = {};
  // Chromium times a picture only if it is marked before it loads, and the board loads it before it is on the page.
  window.Image = class extends Image {
    constructor() {
      super();
      this.elementTiming = 'upcoming';
    }
  };
  addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), true);
  new MutationObserver(() => {
    const element = document.querySelector('main img') ?? document.querySelector('main h2 .fitted > span');
    element?.setAttribute('elementtiming', document.querySelector('main section').ariaLabel);
  }).observe(document.body, { subtree: true, childList: true });
  new PerformanceObserver((list) => {
    for (const { identifier, renderTime } of list.getEntries())
      window.shownAfter[identifier] ??= renderTime - pressedAt;
  }).observe({ type: 'element' });
}

const hasPicture = (number) => number % 2 === 0;

/** Plays a game in which every other question has a photograph of the largest stored size. */
async function timeQuestions(app, pace) {
  await app.page.getByRole('main').waitFor();
  // A question's text fades in unless motion is reduced, and Chromium does not time text that starts unseen.
  await app.call('changeSettings', { pace, reducedMotion: true });
  const questions = [];
  for (let number = 1; number <= FULL_GAME; number++) {
    const bytes = hasPicture(number) && (await photograph(app.page, { width: 1600, height: 1200 - number }));
    const more = bytes ? { picture: await addPicture(app, bytes) } : {};
    questions.push(choiceQuestion(`Which is number ${number}?`, ['This', 'That', 'Both', 'Neither'], more));
  }
  await playPackOf(app, questions);
  await app.page.evaluate(watchQuestions);
  const times = { withPicture: [], without: [] };
  for (let number = 2; number <= FULL_GAME; number++) {
    await pause(400);
    await app.press(app.question.answer);
    await pause(200);
    await app.press('Enter');
    if (pace === 'show') {
      await app.sees('is locked in');
      await app.press('Enter');
      await app.sees('Right!');
      await pause(400);
      await app.press('Enter');
    }
    const ms = await app.page.waitForFunction((name) => window.shownAfter[name], `Question ${number}`);
    times[hasPicture(number) ? 'withPicture' : 'without'].push(await ms.jsonValue());
  }
  return [median(times.withPicture), median(times.without)];
}

test('a question with a picture', async () => {
  const baseline = await frameMs();
  for (const pace of ['show', 'quick']) {
    const [withPicture, without] = await withApp(newFolder(), (app) => timeQuestions(app, pace));
    console.log(
      `        From the key: ${withPicture.toFixed(1)} ms with a picture, ${without.toFixed(1)} ms without`,
    );
    report({
      what: `A question’s extra time to the screen with a picture, at the ${pace} pace`,
      value: withPicture - without,
      against: 'one frame',
      baseline,
      unit: 'ms',
      atMost: 2,
    });
  }
});
