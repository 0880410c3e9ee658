import fs from 'node:fs';
import path from 'node:path';
import { axeViolations } from './axe';
import { atQuestions, changes, found, storedQuestions } from './importing';
import { expect, test } from './primetime';
import { BAD_PICTURES, DRAWINGS, flag } from './test-pictures';

function fileOf(primetime, name, bytes) {
  const file = path.join(primetime.folder, name);
  fs.writeFileSync(file, bytes);
  return file;
}

async function drop(primetime, file) {
  const session = await primetime.page.context().newCDPSession(primetime.page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
}

async function paste(primetime, png, text) {
  await primetime.app.evaluate(
    ({ clipboard, nativeImage }, [png, text]) =>
      clipboard.write({
        image: nativeImage.createFromBuffer(Buffer.from(png, 'base64')),
        ...(text && { text }),
      }),
    [png.toString('base64'), text],
  );
  await primetime.press('ControlOrMeta+v');
}

const isLoaded = (image) => expect.poll(() => image.evaluate((img) => img.naturalWidth)).toBeGreaterThan(0);

test('a number and an order are written, and pictures are chosen, dropped, pasted and refused', async ({
  primetime,
}, testInfo) => {
  await atQuestions(primetime);
  const { page } = primetime;
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  const widths = () => storedQuestions(primetime).map(({ picture }) => picture?.width);
  const [form, board] = [primetime.region('Question'), primetime.region('On the board')];
  const tall = fileOf(primetime, 'tall.png', DRAWINGS.tall());
  await drop(primetime, tall);
  await expect(page.getByText('A picture belongs to a question')).toBeVisible();
  await page.getByRole('alert').getByRole('button').click();

  await primetime.button('New pack').click();
  await expect(field('Question')).toBeFocused();
  await page.keyboard.type('How fast?\n25 m/s');
  await primetime.button('Let players type this number').click();
  await expect(field('Unit')).toHaveValue('m/s');
  await field('Right answer').fill('fast');
  await expect(form).toContainText('This is not a number');
  await field('Right answer').fill('');
  await page.keyboard.type('1,500 km/h\n\n0,5');
  await expect(field('Right answer')).toHaveValue('1500');
  await expect(form).toContainText('Anything from 1499.5 to 1500.5 is right');
  await primetime.answerFileDialogs(fileOf(primetime, 'wide.png', DRAWINGS.wide()));
  await primetime.button('Add a picture').click();
  await field('Describe it, for anyone who cannot see it').fill('Hills');
  await isLoaded(board.locator('img'));
  await expect(board).toContainText(/How fast\?.*km\/h.*Ready to play/);

  for (const [name, { bytes, says }] of Object.entries(BAD_PICTURES)) {
    await drop(primetime, fileOf(primetime, `bad.${['svg', 'heic'].includes(name) ? name : 'png'}`, bytes()));
    await expect(form.getByRole('alert')).toContainText(says);
  }
  expect(await axeViolations(page)).toEqual([]);
  expect(storedQuestions(primetime)).toMatchObject([
    {
      kind: 'number',
      text: 'How fast?',
      right: '1500',
      unit: 'km/h',
      tolerance: '0.5',
      picture: { width: 1500, alt: 'Hills' },
    },
  ]);

  await primetime.button('Add a question').click();
  await primetime.choose('An order');
  await field('Question').focus();
  await paste(primetime, flag(1), 'Smallest first');
  await expect(field('Question')).toHaveValue('Smallest first');
  await page.keyboard.type('\nAnt\nCat\nAnt');
  await expect(board).toContainText('“Ant” is there twice');
  await field('Place 3 in the order').fill('Cow');
  expect(widths()).toEqual([1500, undefined]);
  await paste(primetime, flag(1, 90));
  await expect.poll(widths).toEqual([1500, 90]);
  expect(await axeViolations(page)).toEqual([]);

  await drop(primetime, tall);
  await page.getByRole('option').first().click();
  await expect.poll(widths).toEqual([1500, 300]);
  await primetime.button('Remove the picture').click();
  await expect.poll(widths).toEqual([undefined, 300]);
  await primetime.press('ControlOrMeta+z');
  await expect.poll(widths).toEqual([1500, 300]);
  const [, order] = storedQuestions(primetime);
  expect(order).toMatchObject({ kind: 'order', items: ['Ant', 'Cat', 'Cow'] });

  await primetime.button('Done').click();
  await primetime.button('Export…').click();
  await expect(primetime.button('CSV')).toHaveAccessibleDescription(/cannot hold pictures.*2 pictures/);
  fs.rmSync(path.join(primetime.saves, 'media', order.picture.file));
  await primetime.answerFileDialogs(testInfo.outputPath('out.xlsx'));
  await primetime.button('Excel (xlsx)').click();
  await expect(primetime.dialog).toContainText('The picture of question 2 is missing');

  await primetime.press('Escape');
  await primetime.button('Import a file…').click();
  await expect(found(primetime)).toContainText(/1500 ± 0\.5 km\/h.*Ant\s*Cat\s*Cow/);
  await expect(found(primetime).getByRole('img', { name: 'Hills' })).toBeVisible();
  for (const [number, name, text] of [
    [1, 'Right answer', '30 m/s'],
    [2, 'Place 4 in the order', 'Whale'],
  ]) {
    await primetime.button(`Edit question ${number}`).click();
    await field(name).fill(text);
    await primetime.press('Enter');
  }
  await primetime.choose('Update it');
  await primetime.button('Update the pack').click();
  await primetime.region('This pack').waitFor();
  expect(storedQuestions(primetime)).toMatchObject([
    { right: '30', unit: 'm/s', tolerance: '0.5', picture: { alt: 'Hills' } },
    { items: ['Ant', 'Cat', 'Cow', 'Whale'], picture: order.picture },
  ]);
});

const moodleQuestion = (text, png, right) => `<question type="multichoice">
  <questiontext format="html">
    <text><![CDATA[<p>${text}</p><img src="@@PLUGINFILE@@/flag.png" alt="">]]></text>
    <file name="flag.png" path="/" encoding="base64">${png.toString('base64')}</file>
  </questiontext>
  <answer fraction="100"><text>${right}</text></answer><answer fraction="0"><text>Nowhere</text></answer>
</question>`;

test('twenty questions that all say “Which flag is this?” are twenty questions', async ({ primetime }) => {
  await atQuestions(primetime);
  // Pairs of them have the same answer too, so only the picture tells those apart.
  const flags = Array.from({ length: 20 }, (_, n) =>
    moodleQuestion('Which flag is this?', flag(n), `Land ${n >> 1}`),
  );
  const damaged = moodleQuestion('Which hill?', BAD_PICTURES.damaged.bytes(), 'Peak');
  const quizOf = (questions) => `<?xml version="1.0"?><quiz>${questions.join('')}</quiz>`;
  await primetime.chooseFile('Flags.xml', quizOf([damaged, ...flags]));
  await expect(found(primetime)).toContainText(/Which hill\?.*This picture is damaged/);
  await isLoaded(found(primetime).locator('img').first());
  expect(await axeViolations(primetime.page)).toEqual([]);
  await primetime.button('Add 21 questions').click();
  await primetime.button('1 question waits for a picture').click();
  await primetime.button('It needs no picture').click();
  await expect(primetime.region('On the board')).toContainText('Ready to play');
  await primetime.button('Done').click();
  const before = storedQuestions(primetime);
  expect(new Set(before.flatMap(({ picture }) => picture?.file ?? [])).size).toBe(20);

  await primetime.chooseFile('Renamed.xml', quizOf([...flags.toReversed(), damaged]));
  await primetime.choose('Update it');
  await expect(changes(primetime)).toHaveText(['0 New', '0 Changed', '0 Removed']);
  await primetime.button('Update and play').click();
  await primetime.atQuestion(1);
  expect(storedQuestions(primetime)).toEqual(before.toReversed());

  const drawn = () => primetime.openGame.record.options.drawn.questions.map(({ picture }) => picture?.file);
  const first = drawn();
  await primetime.climbTo(16);
  await primetime.toResult();
  await primetime.button('Play again').click();
  await primetime.atQuestion(1);
  expect([new Set(first).size, new Set([...first, ...drawn()]).size]).toEqual([15, 21]);
});
