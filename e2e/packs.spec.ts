import fs from 'node:fs';
import path from 'node:path';
import { writeXlsx } from 'hucre/xlsx';
import { atQuestions, found, select, storedQuestions, ticks } from './importing';
import { choiceQuestion, storePackOf } from './kinds';
import { expect, test } from './primetime';
import { MILLIONAIRE } from './screens';

const AIKEN = ['Who makes honey?', 'Who spins silk?', 'Who glows?']
  .map((text, index) => `${text}\nA. Bees\nB. Silkworms\nC. Fireflies\nD. Ants\nANSWER: ${'ABC'[index]}\n`)
  .join('\n');

test('a file is previewed, stored only once accepted, and played to the top with every lifeline', async ({
  primetime,
}) => {
  await atQuestions(primetime);
  await primetime.chooseFile('Insects.txt', `${AIKEN}\nWho has two keys?\nA. Me\nB. You\nANSWER: A, B\n`);
  await expect(ticks(primetime)).toHaveText([/Bees/, /Silkworms/, /Fireflies/]);
  await primetime.choose('Left out: 1');
  await expect(found(primetime)).toContainText(/Line 22.*Who has two keys\?.*more than one right answer/);
  await expect(found(primetime)).toContainText('Mark just one of its choices as right.');
  expect(storedQuestions(primetime)).toEqual([]);

  await primetime.button('Add and play').click();
  await primetime.atQuestion(1);
  await primetime.press('p', 'Enter');
  await primetime.sees(/Your friend says/);
  for (const [key, lifeline] of [
    ['v', 'Audience'],
    ['h', '50:50'],
    ['e', 'Jump'],
  ]) {
    await primetime.press(key, 'Enter');
    await expect(primetime.button(lifeline)).toBeDisabled();
  }
  await primetime.atQuestion(2);
  await primetime.kill();

  await primetime.launch();
  await expect(primetime.region(MILLIONAIRE)).toContainText(/Question 2.*Insects/);
  await primetime.play(MILLIONAIRE, 'Resume');
  await primetime.climbTo(3);
  await primetime.press(primetime.question.answer, 'Enter');
  await primetime.toResult();
  await expect(primetime.result).toContainText(/HK\$1,000,000.*Number 1 in your top ten/);
  await expect(primetime.result).not.toContainText('Game code');
  await primetime.button('Scores').click();
  await expect(primetime.page.getByRole('row').nth(1)).toContainText('HK$1,000,000');
});

test('a dropped file and pasted cells are read too, and a file past the limit is refused', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const file = path.join(primetime.folder, 'Dropped.txt');
  const session = await primetime.page.context().newCDPSession(primetime.page);
  async function drop() {
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
  fs.writeFileSync(file, AIKEN);
  await drop();
  await expect(primetime.page.getByLabel('Title')).toHaveValue('Dropped');
  fs.truncateSync(file, 20 * 2 ** 20 + 1);
  await drop();
  await primetime.sees('over the limit of 20 MB');
  await expect(primetime.button('Add and play')).toHaveCount(0);

  await primetime.press('Escape');
  await primetime.region('Packs').waitFor();
  await primetime.app.evaluate(({ clipboard }) =>
    clipboard.writeText('cat\tchat\r\ndog\tchien\r\ncow\tvache\r\n'),
  );
  await primetime.press('ControlOrMeta+v');
  await primetime.button('Add 3 questions').click();
  await primetime.button('Practise').click();
  await primetime.atQuestion(1);
  await expect(primetime.button(/^[A-D]: (chat|chien|vache)$/)).toHaveCount(3);
  await primetime.missUsingWhatIsLeft();
  await primetime.press('Enter');
  await primetime.atQuestion(2);
});

test('the key, the sheet, the columns and the separator are set in the preview, and show at once', async ({
  primetime,
}) => {
  await atQuestions(primetime);
  const sums = [
    ['Question', 'A', 'B', 'C', 'Answer'],
    ['1 + 1?', '2', '3', '1', '2'],
  ];
  const capitals = [
    ['Question', 'Answer'],
    ['France?', 'Paris'],
  ];
  await primetime.chooseFile(
    'Two.xlsx',
    await writeXlsx({
      sheets: [
        { name: 'Sums', rows: sums },
        { name: 'Capitals', rows: capitals },
      ],
    }),
  );
  await primetime.sees('Your file says that the answer is “2”.');
  await expect(primetime.button(/^The second choice/)).toHaveAccessibleName(/B 3 Right answer/);
  await primetime.button('Tick the answers myself').click();
  await expect(found(primetime).getByRole('listitem')).toHaveCount(1);
  await expect(ticks(primetime)).toHaveCount(0);
  await primetime.button('Tick them all from one example').click();
  await primetime.button(/^The number 2/).click();
  await expect(ticks(primetime)).toHaveText(/A\s*2/);
  await select(primetime, 'The right answer').selectOption('position');
  await expect(ticks(primetime)).toHaveText(/B\s*3/);
  await select(primetime, 'Sheet').selectOption({ label: 'Capitals' });
  await expect(found(primetime)).toContainText(/France\?\s*A\s*Paris/);
  await select(primetime, 'Column 2').selectOption('question');
  await select(primetime, 'Column 1').selectOption('right');
  await expect(found(primetime)).toContainText(/Paris\s*A\s*France\?/);
  await primetime.button('Back').click();

  await primetime.chooseFile('Words.txt', 'cat means chat\ndog means chien\n');
  await primetime.sees('No questions were found');
  await primetime.page.getByLabel('The sign').pressSequentially(' means ');
  await primetime.button('Add 2 questions').click();
  await expect(primetime.region('This pack')).toContainText('Words');
  expect(storedQuestions(primetime)).toMatchObject([{ text: 'cat', right: 'chat' }, { right: 'chien' }]);
});

test('by keyboard alone a pack is written, reordered, cut and mended, and a kill loses no key', async ({
  primetime,
}) => {
  await atQuestions(primetime);
  const { keyboard } = primetime.page;
  const field = (name) => primetime.page.getByRole('textbox', { name, exact: true });
  const texts = () => storedQuestions(primetime).map(({ text }) => text);
  await primetime.press('Tab', 'Tab', 'Enter');
  await expect(field('Question')).toBeFocused();
  await keyboard.type('Mammal?\nMole\nMoth\n\n\nIt has fur.\n');
  await expect(field('Question')).toHaveValue('');
  await keyboard.type('Bird?\nEmu\nEel');
  await expect(primetime.region('On the board')).toContainText(/Bird\?.*Emu.*Eel.*Ready to play/);
  await primetime.press('ControlOrMeta+Enter');
  await expect(field('Question')).toBeFocused();
  await keyboard.type('Fish?');
  await expect(primetime.page.getByRole('option', { selected: true })).toContainText('Unfinished');

  await primetime.press('Alt+ArrowUp', 'Alt+ArrowUp');
  await expect.poll(texts).toEqual(['Fish?', 'Mammal?', 'Bird?']);
  while (!(await primetime.page.getByRole('listbox').evaluate((list) => list === document.activeElement)))
    await primetime.press('Shift+Tab');
  await primetime.press('ArrowDown', 'Delete');
  await expect.poll(texts).toEqual(['Fish?', 'Bird?']);
  await primetime.press('ControlOrMeta+z', 'Enter');
  await expect(field('Explanation')).toHaveValue('It has fur.');
  await keyboard.type('!');
  await primetime.call('lobby');
  await primetime.kill();

  await primetime.launch();
  await primetime.button('Questions').click();
  await expect(primetime.region('This pack')).toContainText('1 more is unfinished');
  await expect(primetime.button('Play')).toBeDisabled();
  expect(texts()).toEqual(['Fish?', expect.stringMatching(/^(!Mammal\?|Mammal\?!)$/), 'Bird?']);
});

test('a pack is renamed, duplicated, found, exported, imported again and deleted', async ({
  primetime,
}, testInfo) => {
  await atQuestions(primetime);
  const titles = primetime.page.getByRole('radio');
  await primetime.chooseFile('Insects.txt', AIKEN);
  await primetime.button('Add 3 questions').click();
  await primetime.button('Rename').click();
  await primetime.page.getByLabel('Title').fill('Bugs: <b>/</b>');
  await primetime.press('Enter');
  await primetime.dialog.waitFor({ state: 'detached' });
  await primetime.button('Duplicate').click();
  await expect(primetime.region('This pack')).toContainText('Bugs: <b>/</b> 2');
  await primetime.page.getByRole('textbox', { name: 'Search the packs' }).fill('who spins');
  await expect(titles).toHaveCount(2);

  for (const [format, extension] of [
    ['Excel (xlsx)', 'xlsx'],
    ['CSV', 'csv'],
  ]) {
    await primetime.answerFileDialogs(testInfo.outputPath(`out.${extension}`));
    await primetime.button('Export…').click();
    await primetime.button(format).click();
    await expect(primetime.dialog).toContainText(`Saved out.${extension}.`);
    expect(path.basename(await primetime.offeredPath())).toBe(`Bugs b b 2.${extension}`);
    await primetime.press('Escape');
    await primetime.button('Import a file…').click();
    await expect(primetime.page.getByLabel('Title')).toHaveValue('Bugs: <b>/</b> 2');
    await expect(found(primetime).getByRole('listitem')).toHaveCount(3);
    await primetime.button('Back').click();
  }
  await primetime.answerFileDialogs(testInfo.outputPath('template.csv'));
  await primetime.button('Empty template').click();
  await primetime.button('CSV').click();
  await expect(primetime.dialog).toContainText('Saved');
  expect(fs.readFileSync(testInfo.outputPath('template.csv'), 'utf8')).toContain(
    'Question,Right answer,Wrong answer 1',
  );
  await primetime.press('Escape');

  await primetime.button('Delete').click();
  await expect(titles).toHaveCount(1);
  await primetime.button('Undo').click();
  await expect(titles).toHaveCount(2);
});

test('markup, formulas and right-to-left text stay text on the board, and maths is drawn, on paper too', async ({
  primetime,
}, testInfo) => {
  await atQuestions(primetime);
  const rows = [
    ['Question', 'Right answer', 'Wrong answer'],
    ['<b>bold</b> for $5 or $6?', '=1+1', 'שלום!'],
    [String.raw`Is \(\frac{1}{2}\) \(\oops\)?`, 'Yes', 'No'],
    ['Last?', 'Yes', 'No'],
  ];
  await primetime.chooseFile('Odd.tsv', rows.map((cells) => cells.join('\t')).join('\n'));
  await primetime.button('Add and play').click();
  await expect(primetime.region('Question 1')).toHaveText('<b>bold</b> for $5 or $6?');
  await expect(primetime.button(/=1\+1$/)).toContainText('=1+1');
  await expect(primetime.page.getByText('שלום!', { exact: true })).toHaveCSS('direction', 'rtl');
  await primetime.climbTo(2);
  await expect(primetime.region('Question 2').locator('mfrac')).toBeVisible();
  await expect(primetime.region('Question 2')).toContainText(String.raw`\(\oops\)?`);

  await primetime.answerFileDialogs(testInfo.outputPath('sheet.pdf'));
  await primetime.menu('Worksheet…');
  await primetime.choose('A pack');
  await primetime.button('Save as PDF…').click();
  await expect(primetime.dialog).toContainText('Saved sheet.pdf,');
  expect(fs.readFileSync(testInfo.outputPath('sheet.pdf'), 'latin1')).toContain('NotoSansMath');
});

test('a pack is a choice under Options, and can be practised', async ({ primetime }) => {
  await primetime.launchQuick();
  const rivers = Array.from({ length: 20 }, (_, index) => choiceQuestion(`River ${index}?`, ['Yes', 'No']));
  const packId = await storePackOf(primetime, rivers, 'Geography');
  await storePackOf(primetime, rivers, 'History');
  await primetime.page.reload();
  await primetime.button(/^Options/, primetime.region(MILLIONAIRE)).click();
  await primetime.choose('A pack');
  await select(primetime, 'Pack').selectOption({ label: 'Geography' });
  await primetime.button('Start').click();
  await primetime.atQuestion(1);
  expect(primetime.openGame.record.options).toMatchObject({ mode: 'pack', packId });
  await primetime.menu('Questions');
  await primetime.button('Practise').click();
  await expect(
    primetime.page.getByRole('list', { name: 'Practice questions' }).getByRole('listitem'),
  ).toHaveCount(15);
});

test('thousands of questions are previewed by the page, added, and reached in the editor', async ({
  primetime,
}) => {
  await atQuestions(primetime);
  const lines = Array.from({ length: 2500 }, (_, index) => `What follows ${index}?\t${index + 1}\n`);
  await primetime.chooseFile('Counting.txt', lines.join(''));
  await primetime.button('Next page').click();
  await expect(found(primetime).getByRole('listitem').first()).toContainText(/26\s*What follows 25\?/);
  await primetime.button('Add 2,500 questions').click();
  await primetime.page.getByRole('textbox', { name: 'Search the packs' }).fill('follows 2345?');
  await primetime.button('Edit').click();
  await expect(primetime.page.getByRole('option')).toHaveText([/2346\s*What follows 2345\?/]);
  await primetime.page.getByLabel('Position').fill('1');
  await primetime.press('Enter');
  await expect
    .poll(() =>
      storedQuestions(primetime)
        .slice(0, 2)
        .map(({ right }) => right),
    )
    .toEqual(['2346', '1']);
});
