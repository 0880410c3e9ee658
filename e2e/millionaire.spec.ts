import { expect, test } from './primetime';
import { MILLIONAIRE } from './screens';

const CLASSIC = ['--game', 'millionaire', '--seed', '1'];

test('a millionaire by keyboard alone, whose score outlives a restart', async ({ primetime }) => {
  await primetime.launchQuick();
  await primetime.press('Enter');
  await primetime.dialog.waitFor();
  await primetime.press('Tab', 'Tab', 'Enter');
  await primetime.board();
  const { seed } = primetime.openGame.record;
  await primetime.climbTo(16);
  await primetime.toResult();
  await expect(primetime.result).toContainText('You are a millionaire!');
  await expect(primetime.result).toContainText('Pay Player HK$1,000,000');
  await expect(primetime.result).toContainText('Number 1 in your top ten');
  await expect(primetime.result).not.toContainText(/Seed|Game code/);
  await primetime.unfold();
  await expect(primetime.result).toContainText(`Seed ${seed}`);
  await primetime.press('Escape');
  await expect(primetime.region(MILLIONAIRE)).toContainText('Best HK$1,000,000');

  await primetime.restart();
  await primetime.button('Scores').click();
  await primetime.unfold();
  await expect(primetime.page.getByRole('row').nth(1)).toContainText(
    new RegExp(`Player.*HK\\$1,000,000.*20\\d\\d.*${seed}`),
  );
});

test('a miss by mouse shows the answer and pays the safety net, unranked on a chosen seed', async ({
  primetime,
}) => {
  await primetime.launchQuick(CLASSIC);
  await primetime.climbTo(7);
  await primetime.button('C: 31').click();
  await primetime.button('Final answer').click();
  await expect(primetime.button('D: −80, right')).toBeVisible();
  await expect(primetime.announcement).toContainText('Not this time. The answer was D: −80.');
  await primetime.button('Continue').click();
  await expect(primetime.result).toContainText('HK$8,000');
  await expect(primetime.result).toContainText('Only a new, random game joins the top ten');
  await primetime.button('Scores').click();
  await primetime.sees('The top spot is open');
});

test('a jump banks nothing and is offered once, and withdrawing pays what is banked', async ({
  primetime,
}) => {
  await primetime.launchQuick(CLASSIC);
  await primetime.climbTo(3);
  await primetime.press('e', 'Enter');
  await primetime.atQuestion(4);
  await expect(primetime.button('Jump')).toBeDisabled();
  await primetime.press('e', 'Enter');
  await primetime.withdraw();
  await expect(primetime.result).toContainText('You walked away HK$2,000');
});

test('a miss before the first net pays nothing', async ({ primetime }) => {
  await primetime.launchQuick(CLASSIC);
  await primetime.press('a', 'Enter');
  await primetime.toResult();
  await expect(primetime.result).toContainText('Not this time Thanks for playing');
  await expect(primetime.result).not.toContainText('HK$');
});

test('a held key or a double click makes one move, and skipping a beat makes none', async ({ primetime }) => {
  await primetime.launch(CLASSIC);
  await primetime.press('d');
  for (let repeat = 0; repeat < 20; repeat++) await primetime.page.keyboard.down('Enter');
  await primetime.page.keyboard.up('Enter');
  await primetime.atQuestion(2);
  await primetime.press('Enter', 'Control+b', 'Enter', 'b', 'Escape', 'Enter');
  await primetime.button('B: 145').click();
  await primetime.button('Final answer').dblclick();
  await primetime.press('a', 'Enter', 'Enter', 'Enter');
  await primetime.atQuestion(3);
  expect(primetime.openGame.record.moves).toEqual(['D', 'B']);
});

test('playing time runs only while the board awaits a move', async ({ primetime }) => {
  primetime.useOwnClock();
  await primetime.launch();
  await primetime.play(MILLIONAIRE);
  await primetime.spend(4000);
  await primetime.goHome();
  await primetime.spend(60_000);
  await primetime.play(MILLIONAIRE, 'Resume');
  await primetime.spend(3000);
  await primetime.page.clock.install();
  await primetime.page.clock.pauseAt(Date.now() + 1000);
  await primetime.press(primetime.question.answer, 'Enter');
  await primetime.sees('is locked in');
  await primetime.spend(60_000);
  await primetime.page.clock.resume();
  await primetime.withdraw();
  await expect(primetime.result).toContainText('Playing time 0:07');
});
