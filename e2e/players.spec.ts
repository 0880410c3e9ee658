import { expect, test } from './primetime';
import { DEAL, MILLIONAIRE } from './screens';

const MARKUP = '<img src=x> "مرحبا" 小明';

test('each player has their own games, options and scores, and a name stays text', async ({ primetime }) => {
  await primetime.launchQuick();
  await primetime.startWith(DEAL, { choice: 'Classic Banker' });
  await primetime.dealAtOnce();
  await primetime.goHome();
  await primetime.play(MILLIONAIRE);
  await primetime.goHome();

  await primetime.addPlayer(MARKUP);
  await expect(primetime.playButton(MILLIONAIRE)).toBeVisible();
  await expect(primetime.region(DEAL)).toContainText(/TV Banker.*None yet/);
  await primetime.startWith(DEAL, { choice: 'Classic Banker' });
  await expect(primetime.page.getByRole('banner')).toContainText(MARKUP);
  await primetime.dealAtOnce();
  await primetime.button('Scores').click();
  const rows = primetime.page.getByRole('row');
  await expect(rows).toHaveText([/Place/, new RegExp(MARKUP)]);
  await primetime.choose('Everyone');
  await expect(rows).toHaveCount(3);
  await expect(primetime.button('Review')).toHaveCount(1);

  await primetime.restart();
  await primetime.button(`Playing: ${MARKUP}`).click();
  await primetime.button('Player 2 games').click();
  await expect(primetime.button('Resume', primetime.region(MILLIONAIRE))).toBeVisible();
  await expect(primetime.region(DEAL)).toContainText('Classic Banker');
});

test('renaming refuses a bad name, and deleting says how many games go and asks', async ({ primetime }) => {
  await primetime.launchQuick();
  await primetime.addPlayer('Second');
  await primetime.play(MILLIONAIRE);
  await primetime.withdraw();
  await primetime.menu('Players…');
  await primetime.button('Rename Second').click();
  for (const [name, problem] of [
    [' \u200B', 'Type a name'],
    ['PLAYER', 'already has that name'],
    ['x'.repeat(41), 'up to 40'],
  ]) {
    await primetime.page.getByLabel('Name', { exact: true }).fill(name);
    await primetime.press('Enter');
    await expect(primetime.dialog.getByRole('alert')).toContainText(problem);
  }
  await primetime.page.getByLabel('Name', { exact: true }).clear();
  // Type key by key, to check that M and ?, which are shortcuts elsewhere, are only text in a text field.
  await primetime.page.keyboard.type('Mo?\n');
  await primetime.button('Delete Mo?').click();
  await expect(primetime.dialog).toContainText('1 game goes too');
  await primetime.press('Enter');
  await primetime.button('Delete Mo?').click();
  await primetime.button('Delete').click();
  await expect(primetime.button('Playing: Player')).toBeVisible();
  await expect(primetime.button('Settings')).toBeVisible();
  expect((await primetime.call('lobby')).value.players).toMatchObject([{ name: 'Player', games: 0 }]);
});

test('history gives the totals, and steps through a past game', async ({ primetime }) => {
  await primetime.launchQuick();
  for (const question of [3, 6]) {
    await primetime.play(MILLIONAIRE);
    await primetime.climbTo(question);
    await primetime.withdraw();
    await primetime.goHome();
  }
  await primetime.openHistory();
  await expect(primetime.region('Past games')).toContainText(
    /Games 2.*Best HK\$8,000.*Total winnings HK\$10,000/,
  );
  await expect(primetime.page.getByRole('img', { name: 'Winnings in your last 2 games' })).toBeVisible();
  await primetime.button('Review').last().click();
  await primetime.sees('Move 1 of 3');
  await primetime.press('ArrowRight');
  await expect(primetime.region('Question 2')).toBeVisible();
  await primetime.press('End');
  await primetime.sees('Stopped here. The answer was');
});

test('settings and mute are remembered, and reduced motion stops every animation', async ({ primetime }) => {
  await primetime.launch();
  await primetime.button('Settings').click();
  // The tests run with no speech, so that they never speak aloud.
  expect(await primetime.page.evaluate(() => 'speechSynthesis' in window)).toBe(false);
  await expect(primetime.dialog).toContainText('This computer has no English voice');
  await primetime.page.getByLabel('Sounds').fill('25');
  await primetime.page.getByLabel('Reduce motion').click();
  await primetime.press('Escape', 'm');
  await primetime.page.getByRole('img', { name: 'Sound is off' }).waitFor();
  await primetime.restart();
  expect((await primetime.call('lobby')).value.settings).toMatchObject({
    volume: 0.25,
    muted: true,
    reducedMotion: true,
  });
  await primetime.page.evaluate(() => addEventListener('animationstart', () => (window.animated = true)));
  await primetime.play(MILLIONAIRE);
  await primetime.climbTo(2);
  expect(await primetime.page.evaluate(() => window.animated)).toBeUndefined();
});

test('export and import move a score to another computer', async ({ primetime }, testInfo) => {
  const file = testInfo.outputPath('my data.zip');
  await primetime.launchQuick();
  await primetime.addPlayer('Traveller');
  await primetime.play(MILLIONAIRE);
  await primetime.climbTo(3);
  await primetime.withdraw();
  await primetime.answerFileDialogs(file);
  await primetime.menu('Settings…');
  await primetime.button('Export…').click();
  await expect(primetime.dialog).toContainText('Saved my data.zip, with 1 game.');
  await primetime.dispose();

  await primetime.launch();
  await primetime.button('Settings').click();
  await primetime.answerFileDialogs('README.md');
  await primetime.button('Import…').click();
  await expect(primetime.dialog).toContainText('README.md is not a Primetime export. Nothing was imported.');
  await primetime.answerFileDialogs(file);
  await primetime.button('Import…').click();
  await expect(primetime.dialog).toContainText(
    /Import this file\?.*1 game\s*Player “Player”\s*Player “Traveller”/,
  );
  await primetime.button('Import').click();
  await primetime.button('Done').click();
  await expect(primetime.button('Playing: Traveller')).toBeVisible();
  await expect(primetime.region(MILLIONAIRE)).toContainText('Best HK$2,000');
});
