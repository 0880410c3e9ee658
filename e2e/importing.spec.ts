import fs from 'node:fs';
import iconv from 'iconv-lite';
import { query } from './database';
import { atQuestions, changes, found, select, storedQuestions, ticks } from './importing';
import { expect, test } from './primetime';

const sample = (name) => fs.readFileSync(`src/pack-files/${name}`);
const box = (primetime, name) => primetime.page.getByRole('textbox', { name, exact: true });
const rightsStored = (primetime) => storedQuestions(primetime).map(({ right }) => right);

async function paste(primetime, contents) {
  await primetime.app.evaluate(({ clipboard }, contents) => clipboard.write(contents), contents);
  await primetime.press('ControlOrMeta+v');
  await primetime.region('How it was read').waitFor();
}

/** Plays a whole game with the answers that the test knows, and not with those that the app stored. */
async function winWith(primetime, answerTo, count) {
  for (let number = 1; number <= count; number++) {
    await primetime.atQuestion(number);
    const answer = answerTo(await primetime.region(`Question ${number}`).textContent());
    await primetime.button(new RegExp(`^[A-D]: ${answer}$`)).click();
    await primetime.press('Enter');
    await primetime.sees('Right!');
    if (number < count) await primetime.press('Enter');
  }
  await primetime.toResult();
  await expect(primetime.result).toContainText('HK$1,000,000');
}

const byWords = (answers) => (text) => Object.entries(answers).find(([words]) => text.includes(words))[1];

/** Makes questions of the form "What is n + n?", whose right choice has the index n % 4. */
const sums = (count) =>
  Array.from({ length: count }, (_, index) => {
    const number = index + 1;
    const choices = [0, 1, 2, 3].map((place) => `${'ABCD'[place]}) ${2 * number + place - (number % 4)}`);
    return `${number}. What is ${number} + ${number}?\n${choices.join('\n')}\n`;
  }).join('\n');
const lettersOfSums = (count) => Array.from({ length: count }, (_, index) => 'abcd'[(index + 1) % 4]);
const doubles = (count) => Array.from({ length: count }, (_, index) => String(2 * index + 2));

test('twenty pasted questions with no key are ticked by keyboard, added and played', async ({
  primetime,
}) => {
  await atQuestions(primetime);
  await paste(primetime, { text: sums(20) });
  await primetime.sees('20 questions have no tick');
  await expect(ticks(primetime)).toHaveCount(0);
  await expect(primetime.button('Add and play')).toBeDisabled();
  await expect(primetime.page.getByRole('radio', { name: 'As listed' })).toBeChecked();
  await expect(found(primetime).getByRole('listitem').first()).toBeFocused();

  // Tick the wrong choice at the first question, then go back up and correct it.
  const [first, ...rest] = lettersOfSums(20);
  await primetime.press('d', 'ArrowUp', first, 'ArrowDown', ...rest);
  await expect(primetime.button('Add and play')).toBeFocused();
  await primetime.press('Enter');
  await winWith(primetime, (text) => 2 * Number(/\d+/.exec(text)[0]), 15);
  expect(rightsStored(primetime)).toEqual(doubles(20));
});

test('ticks go on over the page, and survive Back, where the paste box has kept its text', async ({
  primetime,
}) => {
  await atQuestions(primetime);
  await primetime.button('Paste…').click();
  await paste(primetime, { text: sums(30) });
  await expect(found(primetime).getByRole('listitem').first()).toBeFocused();
  await primetime.press(...lettersOfSums(28));
  await primetime.sees('28 of 30 ready to play');
  await primetime.button('2 questions have no tick').click();
  await expect(found(primetime).getByRole('listitem').last()).toBeFocused();

  await primetime.button('Back').click();
  const pasted = primetime.dialog.getByRole('textbox');
  await expect(pasted).toHaveValue(sums(30));
  await pasted.fill(`${sums(30)}Answer: C`);
  await primetime.press('Escape');
  await primetime.button('Paste…').click();
  await primetime.button('Continue').click();
  await primetime.sees('1 question has no tick');

  // The last question is added with no tick, and finished in the editor.
  await primetime.button('Add 30 questions').click();
  await expect(primetime.region('This pack')).toContainText('1 more is unfinished');
  await box(primetime, 'Search the packs').fill('29 + 29');
  await primetime.button('Edit').click();
  await primetime.button('This is the right answer: 58').click();
  await expect.poll(() => rightsStored(primetime)).toEqual(doubles(30));
  await primetime.button('Done').click();
  await primetime.button('Paste…').click();
  await expect(pasted).toHaveValue('');
  await pasted.fill('Not wanted');
  await primetime.button('Clear').click();
  await expect(pasted).toHaveValue('');
});

test('a Word quiz is imported, ticked where it has no mark, corrected and played', async ({ primetime }) => {
  await atQuestions(primetime);
  await primetime.chooseFile('Friday.docx', sample('word/samples/libreoffice.docx'));
  await expect(found(primetime).locator('mfrac')).toBeVisible();
  await expect(ticks(primetime)).toHaveCount(8);
  await primetime.button('B Sun').click();
  await primetime.button('Edit question 7').click();
  await box(primetime, 'Question').fill('Which is heaviest?');
  await box(primetime, 'Choice A').fill('');
  await box(primetime, 'Choice D').fill('Pluto');
  await primetime.press('Escape');
  await primetime.button('Add and play').click();
  const answers = {
    honey: 'Bees',
    ice: 'Water',
    planet: 'Mars',
    '2³': '8',
    'x is 0': '0.75',
    metal: 'Tin',
    heaviest: 'Sun',
    bird: 'Emu',
    fruit: 'Plum',
  };
  await winWith(primetime, byWords(answers), 9);
  expect(storedQuestions(primetime)[6]).toEqual({
    text: 'Which is heaviest?',
    right: 'Sun',
    wrong: ['Earth', 'Pluto'],
  });
});

test('a chatbot’s quiz is pasted and played, and a document’s bold comes from the clipboard', async ({
  primetime,
}) => {
  await atQuestions(primetime);
  const html = '<ol><li>Who makes honey?<ol type="a"><li>Ants</li><li><b>Bees</b></li></ol></li></ol>';
  await paste(primetime, { text: 'Who makes honey?\nAnts\nBees', html });
  await expect(ticks(primetime)).toHaveText(/Bees/);
  await primetime.button('Back').click();
  await expect(primetime.dialog).toContainText('bold and colours are no longer read');
  await paste(primetime, { text: sample('samples/chatbot-bold.md').toString() });
  await primetime.button('Add and play').click();
  await winWith(primetime, byWords({ bird: 'Emu', planet: 'Mars', fruit: 'Plum' }), 3);
});

test('Excel’s CSV keeps its signs and is played, and another encoding can be chosen', async ({
  primetime,
}) => {
  await atQuestions(primetime);
  const encoding = select(primetime, 'If letters look wrong');
  await primetime.chooseFile(
    'Polish.csv',
    iconv.encode('Question,Correct,Wrong\nBiały?,Śnieg,Węgiel\n', 'cp1250'),
  );
  await encoding.selectOption({ label: 'Central European' });
  await expect(ticks(primetime)).toHaveText(/Śnieg/);
  await primetime.button('Back').click();

  await primetime.chooseFile('Sumas.csv', sample('samples/excel-windows-spanish-maths.csv'));
  await expect(encoding.locator(':checked')).toHaveText('Western European (Windows)');
  await primetime.button('Add and play').click();
  await winWith(primetime, byWords({ '¿6 × 7?': '42', '¿8 ÷ 2?': '4', '¿9 × 9?': '81' }), 3);
});

test('a file that is imported again can update its pack, which keeps the ticks made by hand', async ({
  primetime,
}) => {
  await atQuestions(primetime);
  await primetime.chooseFile('Sums.txt', sums(4));
  await expect(found(primetime).getByRole('listitem').first()).toBeFocused();
  await primetime.press(...lettersOfSums(4));
  await expect(primetime.button('Add and play')).toBeFocused();
  await box(primetime, 'Title').fill('Doubles');
  await primetime.button('Add 4 questions').click();
  await primetime.button('Edit').waitFor();

  await primetime.chooseFile(
    'Sums, mended.txt',
    `${sums(4).replace('What is 4 + 4?', 'What is twice 4?')}Answer: A`,
  );
  await primetime.sees('3 questions have no tick');
  await primetime.choose('Update it');
  await expect(changes(primetime)).toHaveText(['1 New', '0 Changed', '1 Removed']);
  await primetime.sees('Removed questions go to Recently deleted.');
  await expect(ticks(primetime)).toHaveCount(4);
  await primetime.button('Update the pack').click();
  await primetime.button('Edit').waitFor();
  expect(query(primetime.saves, 'SELECT title, questions FROM packs')).toEqual([
    { title: 'Doubles', questions: 4 },
  ]);
  expect(rightsStored(primetime)).toEqual(doubles(4));
  expect(storedQuestions(primetime)[3].text).toBe('What is twice 4?');
});

test('a formula that defines its own commands is shown as it was typed', async ({ primetime }) => {
  await atQuestions(primetime);
  const names = [...'abcde'];
  const macros = names.map(
    (name, at) => `\\def\\${name}#1{${at < 4 ? `\\${names[at + 1]}` : ''}{${'#1'.repeat(20)}}}`,
  );
  const text = `Is \\(${macros.join('')}\\a x\\) more than \\(\\frac{1}{2}\\)?`;
  await primetime.button('New pack').click();
  await box(primetime, 'Question').fill(text);
  await expect(primetime.region('On the board').locator('mfrac')).toBeVisible();
  await expect(primetime.region('On the board')).toContainText(String.raw`\def\a#1`);
});
