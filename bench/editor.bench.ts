import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { test } from '@playwright/test';
import electron from 'electron';
import { addPicture, flag } from '../e2e/test-pictures';
import { watchKeys } from './in-page';
import { questionsUpTo, WRITERS } from './question-files';
import { medians, quantile, report } from './report';
import { frameMs, newFolder } from './running-app';
import { watch, withApp } from './watched-app';

async function fileOf(format, count) {
  const file = path.join(newFolder(), 'Counting');
  fs.writeFileSync(file, await WRITERS[format](questionsUpTo(count)));
  return file;
}

/** Opens the Questions screen in a newly launched app, so that the file readers have not been loaded yet. */
const atQuestions = (file, work) =>
  withApp(newFolder(), async (app) => {
    await app.button('Questions').click();
    await app.region('Packs').waitFor();
    await app.answerFileDialogs(file);
    return work(app);
  });

/** Measures inside the page, from the click to the frame that shows the first question. */
const msToPreview = (app) =>
  app.button('Import a file…').evaluate(async (button) => {
    const start = performance.now();
    button.click();
    while (!document.querySelector('main li')) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });

/**
 * Times the xlsx library's first read of the file, on Electron's Node as in the app. Loading the library is not
 * counted.
 */
function msForLibrary(file) {
  const script = `import('hucre/xlsx').then(async ({ readXlsx }) => {
    const start = performance.now();
    await readXlsx(require('node:fs').readFileSync(process.argv[1]));
    process.stdout.write(String(performance.now() - start));
  })`;
  return Number(
    execFileSync(electron, ['-e', script, file], { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } }),
  );
}

async function accept(app) {
  await app.button(/^Add [\d,]+ questions$/).click();
  await app.button('Edit').waitFor();
}

test('an xlsx, to its preview', async () => {
  const file = await fileOf('xlsx', 10_000);
  const [value, baseline] = await medians(
    5,
    () => atQuestions(file, msToPreview),
    () => msForLibrary(file),
  );
  report({
    what: 'An xlsx of 10,000, to its preview',
    value,
    against: 'the library alone',
    baseline,
    unit: 'ms',
    atMost: 3,
  });
});

test('the window, while the largest files are read and added', async () => {
  for (const format of Object.keys(WRITERS)) {
    await atQuestions(await fileOf(format, 20_000), async (app) => {
      const [reading, adding] = [
        await watch(app, () => msToPreview(app)),
        await watch(app, () => accept(app)),
      ];
      const pauses = (seen) =>
        `longest frame ${seen.frameMs.toFixed(0)} ms, main held ${seen.heldMs.toFixed(0)} ms`;
      console.log(
        `        ${format}, 20,000: read in ${reading.ms.toFixed(0)} ms, ${pauses(reading)}; adding, ${pauses(adding)}`,
      );
    });
  }
});

/** Measures inside the page, from the click to the frame after the one that first shows the list of questions. */
const msToEditor = (app) =>
  app.button('Edit').evaluate(async (button) => {
    const start = performance.now();
    button.click();
    while (!document.querySelector('[role=option]')) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });

test('opening a pack with pictures', () =>
  withApp(newFolder(), async (app) => {
    await app.button('Questions').waitFor();
    const pictures = [];
    for (let number = 0; number < 500; number++) pictures.push(await addPicture(app, flag(number, 900)));
    for (const title of ['Pictures', 'Words']) {
      const put = pictures.map((picture, place) => ({
        id: String(place),
        place,
        question: {
          text: 'Which flag is this?',
          right: `Land ${place}`,
          wrong: ['Here', 'There', 'Nowhere'],
          ...(title === 'Pictures' && { picture }),
        },
      }));
      await app.call('editPack', { packId: (await app.call('newPack')).value, title, put });
    }
    const opening = (title) => async () => {
      // A page that has just loaded has no picture in its memory.
      await app.page.reload();
      await app.button('Questions').click();
      await app.choose(`${title} 500 questions`);
      await pause(500);
      return msToEditor(app);
    };
    const [value, baseline] = await medians(7, opening('Pictures'), opening('Words'));
    report({
      what: 'A pack with 500 pictures, to the editor',
      value,
      against: 'with none',
      baseline,
      unit: 'ms',
      atMost: 2,
    });
  }));

test('a key in the editor', async () => {
  const baseline = await frameMs();
  await atQuestions(await fileOf('CSV', 5000), async (app) => {
    const { page } = app;
    await msToPreview(app);
    await accept(app);
    await app.button('Edit').click();
    await app.region('On the board').waitFor();
    // Wait as a person would, who looks at the screen before typing.
    await pause(1000);
    await page.evaluate(watchKeys);
    for (const text of [
      'Which of these is the largest planet in our solar system?',
      'Jupiter',
      'Saturn',
      'Neptune',
    ])
      await page.keyboard.type(`${text}\n`, { delay: 120 });
    await page.getByRole('listbox').focus();
    for (const key of ['ArrowDown', 'PageDown', 'Alt+ArrowDown', 'ArrowUp', 'End', 'Home'])
      for (let count = 0; count < 3; count++) await page.keyboard.press(key, { delay: 120 });
    const value = quantile(await page.evaluate(() => [...window.keyDelays.values()]), 0.95);
    report({
      what: 'A key in a pack of 5,000, 95th percentile',
      value,
      against: 'one frame',
      baseline,
      unit: 'ms',
      atMost: 2,
    });
  });
});
