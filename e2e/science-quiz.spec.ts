import fs from 'node:fs';
import path from 'node:path';
import { Host } from './host';
import { atQuestions, storedQuestions } from './importing';
import { expect, Primetime, test } from './primetime';

const QUIZ = fs.readFileSync('src/pack-files/word/samples/science-quiz.docx');

/** Each question, with the bytes of its picture. */
const wholePack = (primetime) =>
  storedQuestions(primetime).map((question) => ({
    ...question,
    bytes: question.picture && fs.readFileSync(path.join(primetime.saves, 'media', question.picture.file)),
  }));

async function importQuiz(primetime, name, bytes) {
  await atQuestions(primetime);
  await primetime.chooseFile(name, bytes);
  await primetime.button('Add 8 questions').click();
  await primetime.region('This pack').waitFor();
  return wholePack(primetime);
}

test('a Word quiz is imported, hosted with a projector, printed, and taken whole to a new install', async ({
  primetime,
}, testInfo) => {
  const pack = await importQuiz(primetime, 'Science.docx', QUIZ);
  expect(pack.flatMap(({ picture }, index) => (picture?.alt ? index + 1 : []))).toEqual([2, 3, 6]);
  expect(pack[2]).toMatchObject({ kind: 'number', right: '25', unit: 'm/s' });
  expect(pack[4]).toMatchObject({ kind: 'order', items: ['Mercury', 'Earth', 'Mars', 'Jupiter'] });

  const [sheet, workbook] = ['sheet.pdf', 'science.xlsx'].map((name) => testInfo.outputPath(name));
  await primetime.answerFileDialogs(workbook);
  await primetime.button('Export…').click();
  await primetime.button('Excel (xlsx)').click();
  await expect(primetime.dialog.getByRole('status')).toHaveText('Saved science.xlsx.');
  await primetime.press('Escape');

  await primetime.answerFileDialogs(sheet);
  await primetime.button(/^Worksheet/).click();
  await primetime.button('Save as PDF…').click();
  await expect(primetime.dialog).toContainText('Saved sheet.pdf');
  for (const { width, height } of pack.flatMap(({ picture }) => picture ?? []))
    expect(fs.readFileSync(sheet, 'latin1')).toMatch(new RegExp(`/Width ${width}\\s+/Height ${height}`));
  await primetime.press('Escape');

  const host = new Host(primetime);
  await host.setUp({ teams: ['Owls', 'Bees'], choices: ['A pack'] });
  await primetime.openProjector();
  await host.start();
  await host.confirmPrivate();
  const { projector } = primetime;
  for (const [index, { kind, picture, text }] of pack.entries()) {
    await expect(projector.getByRole('heading', { name: text })).toBeVisible();
    if (picture) {
      const image = projector.getByRole('img', { name: picture.alt });
      await expect.poll(() => image.evaluate((img) => img.naturalWidth)).toBe(picture.width);
    }
    if (kind !== 'number') await host.step(kind ? 'Show what to order' : 'Show the choices');
    await host.step('Lock in');
    await (kind ? primetime.press('y', 'n') : host.enter('RW'));
    await host.step('Reveal');
    if (kind === 'number') await expect(projector.getByRole('main')).toContainText(/25\s*m\/s/);
    await host.passWorking();
    await host.step(...(index < 7 ? ['Standings', 'Next question'] : ['The podium']));
  }
  expect(await host.standings()).toEqual([
    expect.stringMatching(/Owls.*1,000,000/),
    expect.stringMatching(/Bees/),
  ]);

  const newInstall = new Primetime();
  try {
    expect(await importQuiz(newInstall, 'science.xlsx', fs.readFileSync(workbook))).toEqual(pack);
  } finally {
    await newInstall.dispose();
  }
  expect(newInstall.errors).toEqual([]);
});
