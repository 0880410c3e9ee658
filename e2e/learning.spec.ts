import fs from 'node:fs';
import { english } from '../src/messages/words';
import { makeClass } from './classes';
import { expect, test } from './primetime';
import { MILLIONAIRE } from './screens';

test('the lifelines work once each and outlive a restart', async ({ primetime }) => {
  await primetime.launchQuick();
  await primetime.play(MILLIONAIRE);
  expect(primetime.openGame.record.options).toEqual({ mode: 'standard' });
  await primetime.press('h', 'Enter');
  await expect(primetime.button(/taken away/)).toHaveCount(2);
  await primetime.press('v', 'Enter');
  const vote = primetime.page.getByRole('list', { name: 'The audience’s vote' });
  await expect(vote.getByText('0%', { exact: true })).toHaveCount(2);
  await primetime.press('p', 'Enter');
  await primetime.sees('Your friend says');
  // The host says something else after the restart.
  const withoutHost = async () => {
    const main = primetime.page.getByRole('main');
    return (await main.innerText()).replace(await main.locator('.bubble').first().innerText(), '');
  };
  const before = await withoutHost();

  await primetime.restart();
  await primetime.play(MILLIONAIRE, 'Resume');
  await expect.poll(withoutHost).toBe(before);
  await primetime.climbTo(2);
  for (const lifeline of ['50:50', 'Audience', 'Friend'])
    await expect(primetime.button(lifeline)).toBeDisabled();

  const working = english.say(primetime.question.working.lines.at(-1));
  await primetime.missUsingWhatIsLeft();
  await expect(primetime.region('How to work it out')).toContainText(working);
  await primetime.toResult();
  await primetime.button('Review').click();
  await primetime.sees('Move 1 of 5');
  await primetime.press('End');
  await expect(primetime.region('How to work it out')).toContainText(working);
});

test('a new player is asked their level once, in one click, and a six-year-old can type her answers', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  await primetime.playButton(MILLIONAIRE).click();
  await expect(primetime.dialog.getByRole('button', { name: /Ages/ })).toHaveText([
    /Starter\s*Ages 5 to 7\s*4 \+ 3/,
    /Junior/,
    /Standard/,
    /Expert/,
  ]);
  await primetime.button(/^Starter/).click();
  for (let number = 1; number <= 5; number++) {
    await primetime.atQuestion(number);
    const { choices, answer } = primetime.question;
    await primetime.press(...choices['ABCD'.indexOf(answer)], 'Enter');
  }
  await primetime.atQuestion(6);
  expect(primetime.openGame.record).toMatchObject({
    options: { mode: 'starter-2' },
    moves: Array(5).fill(expect.stringMatching(/^[A-D]$/)),
  });
  await primetime.withdraw();
  await expect(primetime.result).toContainText(/HK\$8,000.*A new best!/);

  await primetime.restart();
  await primetime.button('Today’s challenge').click();
  await expect(primetime.dialog).toContainText(/1-day streak.*Millionaire\s*Starter/s);
  await primetime.press('Escape');
  await primetime.playButton(MILLIONAIRE).click();
  await primetime.atQuestion(1);
  await primetime.goHome();
  await primetime.addPlayer('Big brother');
  await primetime.playChallenge(MILLIONAIRE, 'Expert');
  expect(primetime.openGame).toMatchObject({
    origin: { kind: 'daily' },
    record: { options: { mode: 'expert' } },
  });
});

test('Practice keeps to the ticked tables, gives a second try, brings the miss back, and ends on what is now known', async ({
  primetime,
}) => {
  primetime.useOwnClock();
  await primetime.launchQuick();
  await primetime.setClock('2027-03-01T12:00Z');
  await primetime.button('Learn').click();
  await primetime.tick('The 7 times table');
  await primetime.button('Practise').click();
  await primetime.atQuestion(1);
  const { text: missed, working, key } = primetime.question;
  expect(missed).toMatch(/^7 × \d$|^\d × 7$/);
  await primetime.tryWrong();
  await expect(primetime.announcement).toContainText(`Hint: ${english.say(working.method)}`);
  await primetime.restart();
  await primetime.setClock('2027-03-01T12:05Z');
  await primetime.button('Resume practice').click();
  await primetime.sees('have another go');
  await expect(primetime.region('How to work it out')).toHaveCount(0);
  await primetime.press(primetime.question.answer, 'Enter');
  await expect(primetime.region('How to work it out').getByRole('img')).toBeVisible();
  await primetime.press('Enter');
  await primetime.climbTo(16);
  await primetime.toResult();
  await expect(primetime.result).toContainText(/14 of 15 right\s*And 1 more on a second try/);
  await expect(primetime.result).not.toContainText(/Game code|Seed|HK\$|A star/);
  await primetime.button('Review').click();
  await primetime.sees('Hint:');

  await primetime.setClock('2027-03-02T12:00Z');
  await primetime.menu('Progress');
  await expect(primetime.region('Needs work').getByRole('listitem')).toHaveText([
    new RegExp(`7.*of \\d right`),
  ]);
  await primetime.button('Practise this').click();
  await primetime.atQuestion(1);
  expect(primetime.question.key).toBe(key);
  await primetime.climbTo(16);
  await primetime.toResult();
  await expect(primetime.result).toContainText(/Now you know.*2-day streak/);
  await primetime.button('Progress').click();
  await primetime.sees('Nothing needs work just now.');
});

test('the show can be set to this week’s topic, with stacked fractions that are read out, and no code', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  await primetime.button(/^Options/, primetime.region(MILLIONAIRE)).click();
  await primetime.choose('Topics');
  await primetime.tick('Add and take away fractions');
  await primetime.tick('Add and take away thousands');
  await primetime.button('Start').click();
  await primetime.withdraw();
  await primetime.restart();
  await primetime.playButton(MILLIONAIRE).click();
  await primetime.atQuestion(1);
  expect(primetime.openGame.record.options).toEqual({ mode: 'topics', topics: ['adding-fractions'] });
  await expect(primetime.announcement).toHaveText(/^Question 1\. What is \d+ \w+[^/]*$/);
  const [top, bottom] = await Promise.all(
    [0, 1].map((part) => primetime.page.locator('h2 .fraction > *').nth(part).boundingBox()),
  );
  expect(bottom.y).toBeGreaterThanOrEqual(top.y + top.height - 1);
  await primetime.climbTo(3);
  await primetime.withdraw();
  await expect(primetime.result).toContainText('no top ten');
  expect(await primetime.copyResult()).not.toContain('Game code');
});

test('a teacher adds a class in one go, sees it by topic, and saves it', async ({ primetime }, testInfo) => {
  await primetime.launchQuick();
  await primetime.menu('Class');
  await makeClass(primetime, '4/B', ['Name', '1. Ben', '2. <b>Amy</b>']);
  const waiting = (name) => primetime.region(name).getByRole('listitem');
  await expect(waiting('2 have not played yet')).toHaveText(['<b>Amy</b>', 'Ben']);
  await primetime.menu('Players…');
  await primetime.button(/^4\/B/).click();
  await primetime.button(/^Ben/).click();
  await primetime.goHome();
  await primetime.play(MILLIONAIRE, 'Play', 'Starter');
  await primetime.climbTo(4);
  await primetime.menu('Class');
  await expect(primetime.page.getByRole('columnheader')).toHaveText(['Pupil', /within 10/]);
  await expect(primetime.page.getByRole('row', { name: /Ben/ }).getByRole('cell')).toHaveText([
    /^100%\s*3 of 3 right, 0 stars$/,
  ]);
  await expect(waiting('1 has not played yet')).toHaveText(['<b>Amy</b>']);
  await expect(primetime.page.getByRole('heading', { name: /Next up.*within 10/ })).toBeVisible();
  await primetime.answerFileDialogs(testInfo.outputPath('class.csv'));
  await primetime.button('Save as CSV…').click();
  await primetime.sees('Saved class.csv.');
  expect(await primetime.offeredPath()).toMatch(/4 B [\d-]+\.csv$/);
  expect(fs.readFileSync(testInfo.outputPath('class.csv'), 'utf8')).toMatch(/\r\nBen,0,3,3\r\n$/);

  await primetime.addPlayer('Gran');
  await primetime.page.getByRole('combobox', { name: 'Class' }).selectOption('Players in no class');
  await expect(waiting('2 have not played yet')).toHaveText(['Gran', 'Player']);
});

test('a worksheet and its key are two files, and a file that cannot be written is named', async ({
  primetime,
}, testInfo) => {
  const [file, otherKey] = ['sheet.pdf', 'sheet - answers.pdf'].map((name) => testInfo.outputPath(name));
  const pagesIn = (name) =>
    fs.readFileSync(testInfo.outputPath(name), 'latin1').match(/\/MediaBox \[0 0 \d+/g);
  fs.writeFileSync(otherKey, 'Somebody else’s');
  await primetime.launch();
  await primetime.answerFileDialogs(file);
  await primetime.menu('Worksheet…');
  await primetime.choose('Write in');
  await primetime.choose('Letter');
  await primetime.page.getByLabel('Questions', { exact: true }).selectOption('40');
  await primetime.page.getByLabel('Versions').selectOption('3');
  await primetime.button('Save as PDF…').click();
  await expect(primetime.dialog).toContainText('Saved sheet.pdf, with its answers in sheet - answers 2.pdf.');
  expect(pagesIn('sheet.pdf')).toEqual(Array(3).fill('/MediaBox [0 0 612'));
  expect(pagesIn('sheet - answers 2.pdf').length).toBeGreaterThanOrEqual(3);
  expect(fs.readFileSync(otherKey, 'utf8')).toBe('Somebody else’s');

  await primetime.choose('A4');
  await primetime.answerFileDialogs(testInfo.outputPath('other.pdf'));
  await primetime.button('Save as PDF…').click();
  await expect(primetime.dialog).toContainText('Saved other.pdf');
  expect(pagesIn('other.pdf')).toEqual(Array(3).fill('/MediaBox [0 0 595'));
  await primetime.answerFileDialogs(`${file}/inside.pdf`);
  await primetime.button('Save as PDF…').click();
  await expect(primetime.dialog.getByRole('alert')).toContainText('inside.pdf cannot be written to');
});
