import { latestShowAtStart } from './database';
import { Host } from './host';
import { choiceQuestion, storePackOf } from './kinds';
import { expect, test } from './primetime';

const RIVERS = Array.from({ length: 20 }, (_, index) => choiceQuestion(`River ${index + 1}?`, ['Yes', 'No']));

const seatsIn = ({ saves }) =>
  latestShowAtStart(saves).seats.map(({ name, members }) => [name, ...members.map((member) => member.name)]);

test('next week’s lesson, for either of two classes, reaches its first question in four clicks', async ({
  primetime,
}) => {
  primetime.useOwnClock();
  await primetime.launchQuick();
  await primetime.setClock('2027-03-01T09:00Z');
  const host = new Host(primetime);
  await storePackOf(primetime, RIVERS, 'Rivers');
  await host.addClass('4B', ['Amy', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal']);
  await host.addClass('5A', ['Ivy', 'Jo', 'Kit']);

  await host.setUp({ schoolClass: '4B', choices: ['A pack'] });
  await primetime.sees('The show asks all 20 questions of this pack.');
  await primetime.page.getByLabel('How many').fill('3');
  await primetime.button('Who is away…').click();
  await primetime.dialog.getByLabel('Ben').check();
  await primetime.button('Done').click();
  await primetime.choose('Past shows');
  await primetime.choose('New show');
  await primetime.sees('Away today: Ben');
  await host.start();
  const withoutBen = seatsIn(primetime);
  expect(withoutBen.flat()).not.toContain('Ben');
  await host.step('Start the show');
  await host.playQuestion('RRWW');

  await host.setUp({ schoolClass: '5A', choices: ['Each pupil', 'By level', 'Junior'], options: ['30 s'] });
  await host.start();

  await primetime.restart();
  await primetime.setClock('2027-03-08T09:00Z');
  const inFourClicks = async (name, { hasTeams }) => {
    await primetime.button('Host').click();
    await primetime.choose(name);
    await host.start();
    // Individuals have no line-up, so they need only three.
    if (hasTeams) await primetime.button('Start the show', host.controls).click();
    await host.atStep('Show the choices');
    return latestShowAtStart(primetime.saves).options;
  };

  expect(await inFourClicks('4B', { hasTeams: true })).toMatchObject({
    source: { mode: 'pack' },
    length: 3,
    countdown: 0,
  });
  await primetime.sees('River 2?');
  const withBen = seatsIn(primetime);
  expect(withBen.flat()).toContain('Ben');
  expect(withBen.map((team) => team.filter((name) => name !== 'Ben'))).toEqual(withoutBen);

  await primetime.goHome();
  expect(await inFourClicks('5A', { hasTeams: false })).toMatchObject({
    source: { mode: 'junior' },
    countdown: 30,
  });
  expect(seatsIn(primetime)).toEqual([['Ivy'], ['Jo'], ['Kit']]);
});

test('Host this keeps its pack when a class is chosen, and a pupil gets the picked questions in the hot seat', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const { page, dialog } = primetime;
  const host = new Host(primetime);
  await storePackOf(primetime, RIVERS, 'Rivers');
  const classes = [];
  for (const name of ['1A', '2A', '3A', '4A', '5A', '6A'])
    classes.push(await host.addClass(name, ['Amy', 'Ben']));
  await host.startWith({ classId: classes[5].id, way: 'deal' });
  await primetime.goHome();
  await primetime.button('Questions').click();
  await primetime.button('Host this').click();

  await expect(page.getByRole('radio', { name: '5A' })).toHaveCount(0);
  await primetime.button('All classes').click();
  await page.keyboard.type('5a\n');
  await expect(page.getByRole('radio', { name: '5A' })).toBeChecked();
  await primetime.button('All classes').click();
  await expect(primetime.dialog.locator('[aria-current=true]')).toHaveText(/^5A/);
  await primetime.press('Escape');
  await primetime.choose('6A');
  await primetime.sees('The show asks all 20 questions of this pack.');
  const count = page.getByLabel('How many');
  await count.fill('99');
  await count.blur();
  await expect(count).toHaveValue('20');

  await primetime.button('Pick questions…').click();
  await dialog.getByRole('textbox').fill('river 2');
  await primetime.button('Tick all of these').click();
  await primetime.button('Done').click();
  await expect(dialog.getByRole('alert')).toHaveText('Pick at least 3 questions.');
  await primetime.press('Escape');
  await expect(count).toHaveValue('20');
  await primetime.button('Pick questions…').click();
  await dialog.getByLabel('River 7?').check();
  await primetime.button('Done').click();
  await primetime.sees('The show asks the 3 questions that you picked.');

  await primetime.choose('Hot seat');
  await primetime.choose('A pupil');
  await page.getByLabel('Contestant’s name').selectOption('Ben');
  await primetime.button('More options').click();
  await page.getByRole('switch', { name: 'Friend' }).uncheck();
  await primetime.choose('£');
  await primetime.press('Escape');
  await primetime.sees('Off: Friend · Money in £');
  await host.start();
  expect(host.game.questions.map(({ text }) => text)).toEqual(['River 2?', 'River 7?', 'River 20?']);
  expect(host.game.format.lifelines).toEqual(['jump', 'fifty-fifty', 'audience']);
  expect(latestShowAtStart(primetime.saves).seats).toMatchObject([
    { name: 'Ben', playerId: classes[5].pupils[1].id },
  ]);
  await primetime.sees('£1,000,000');
});
