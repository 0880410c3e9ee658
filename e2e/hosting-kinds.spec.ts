import { axeViolations } from './axe';
import { Host } from './host';
import { choiceQuestion, numberQuestion, orderQuestion } from './kinds';
import { layoutFaults } from './layout-faults';
import { expect, test } from './primetime';
import { addPicture, DRAWINGS } from './test-pictures';
import { settle } from './tour';

const SPEED = numberQuestion('How fast is it going?', '2.5', { unit: 'm/s', tolerance: '0.1' });
const PLANETS = orderQuestion('Nearest the Sun first', ['Mercury', 'Venus', 'Earth']);
const SHAPE = choiceQuestion('Which shape is inside?', ['A triangle', 'A square', 'A star']);

async function expectSoundScreens(primetime) {
  for (const page of primetime.pages) {
    await settle(page);
    await primetime.resize(800, 450, page);
    expect([await page.evaluate(layoutFaults), await axeViolations(page)]).toEqual([[], []]);
  }
}

/** The width at which a page draws the picture, or 0 until the file has loaded. */
const drawnWidth = (page) =>
  page.getByRole('img', { name: 'A circle' }).evaluate((image) => image.naturalWidth && image.clientWidth);

test('teams are marked before or after the reveal, and a picture is enlarged on both screens', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const picture = await addPicture(primetime, DRAWINGS.lineDrawing(), 'A circle');
  const host = new Host(primetime);
  await host.setUpOnPack([SPEED, PLANETS, { ...SHAPE, picture }], { teams: ['Owls', 'Bees', 'Cats'] });
  await host.start();

  await test.step('on one screen, a number is revealed and then marked', async () => {
    await host.step('Lock in');
    await host.atStep('Reveal');
    await expect(primetime.button('Right')).toHaveCount(0);
    await host.step('Reveal');
    await primetime.button('Right').click();
    await host.step('Standings');
    await expect(primetime.dialog).toContainText('counts as a miss for Bees and Cats');
    await primetime.press('Enter');
    await primetime.dialog.waitFor({ state: 'detached' });
    await primetime.press('n', 'n', '3', 'y');
    await expect(primetime.announcement).toHaveText('Cats: Right. 2 of 3 teams had it right');
    await primetime.press('u');
    await primetime.sees('1 of 3 teams had it right');
  });

  await primetime.openProjector();
  await host.confirmPrivate();
  const { page, projector } = primetime;

  await test.step('with a projector, an order is marked unseen', async () => {
    await host.step('Standings', 'Next question', 'Show what to order', 'Lock in');
    await primetime.press('l', 'y', 'y', 'n');
    await expect(primetime.region('Only you see this')).toContainText(
      /Cats\s*Wrong.*Mercury → Venus → Earth/,
    );
    await expect(projector.getByText('Answered')).toHaveCount(3);
    const { value } = await projector.evaluate(() => window.api.call('projection'));
    expect(JSON.stringify(value)).not.toMatch(/"(right|wrong)"(?!:)/);
    await host.step('Reveal');
    await expect(projector.getByText('2 of 3 teams had it right')).toBeVisible();
  });

  await test.step('enlarging is no step', async () => {
    await host.step('Standings', 'Next question', 'Show the choices');
    await expect(projector.getByText('A triangle')).toBeVisible();
    await expectSoundScreens(primetime);
    const before = await Promise.all(primetime.pages.map(drawnWidth));
    expect(Math.min(...before)).toBeGreaterThan(300);
    await primetime.press('z');
    for (const [index, shown] of primetime.pages.entries())
      await expect.poll(() => drawnWidth(shown)).toBeGreaterThan(before[index] * 1.2);
    await page.getByRole('button', { name: 'A circle', pressed: true }).click();
    await expect.poll(() => drawnWidth(projector)).toBe(before[1]);
    await primetime.press('u');
    await host.step('Show the choices', 'Lock in');
  });

  await primetime.press('x');
  await host.step('Reveal', 'The podium');
  await host.report();
  const hardest = primetime.region('The questions, hardest first');
  await expect(hardest).toContainText(/A triangle.*2\.5 ± 0\.1 m\/s.*Mercury → Venus → Earth/s);
  await expect.poll(() => drawnWidth(page)).toBeGreaterThan(0);
});

test('a contestant’s number and order are entered by keys and clicks, beside the clicker’s keys', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const host = new Host(primetime);
  await host.setUpOnPack([SPEED, PLANETS, SHAPE], { way: 'Hot seat' });
  await host.start();
  await primetime.openProjector();
  const { projector } = primetime;

  await expect(primetime.button('Audience')).toBeDisabled();
  await primetime.press('.');
  await expect.poll(() => projector.getByRole('main').getAttribute('inert')).not.toBeNull();
  await primetime.press('.', 'h');
  await host.step(/Range/);
  await expect(projector.getByText(/It is from .* m\/s/)).toBeVisible();
  await primetime.press('2', '.', '9', 'Backspace');
  await primetime.button('6').click();
  await host.atStep('Enter the answer');
  await primetime.press('PageDown');
  await expect(projector.getByText('Is 2.6 m/s your final answer?')).toBeVisible();
  await expectSoundScreens(primetime);
  await host.step('Lock in', 'Reveal', 'Next question', 'Show what to order');

  const [first, second, third] = host.game.questions[1].answer;
  await primetime.button(/Mercury/).click();
  await primetime.press(third, 'Backspace', second, third);
  await expect(projector.getByText(`Is ${first}, ${second}, ${third} your final answer?`)).toBeVisible();
  await host.step('Lock in', 'Reveal');
  await host.atStep('Next question');
});
