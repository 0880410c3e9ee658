import { axeViolations } from './axe';
import { choiceQuestion, numberQuestion, orderQuestion, playPackOf } from './kinds';
import { layoutFaults } from './layout-faults';
import { expect, test } from './primetime';
import { addPicture, DRAWINGS } from './test-pictures';
import { settle } from './tour';

const PLANETS = ['Mercury', 'Venus', 'Earth', 'Mars'];
const SPEED = numberQuestion('How fast?', '-2.5', { unit: 'm/s', tolerance: '0.1' });
const ORDER = orderQuestion('Nearest to the Sun first.', PLANETS);

async function expectNoFaults({ page }) {
  await settle(page);
  expect([await page.evaluate(layoutFaults), await axeViolations(page)]).toEqual([[], []]);
}

/** A finger on the screen. These are the browser's own touch events, and not a mouse's. */
async function fingerOn({ page }) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  async function middleOf(locator) {
    await expect(locator).toBeEnabled();
    await settle(page);
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
  return {
    async tap(...locators) {
      for (const locator of locators) {
        await touch('touchStart', await middleOf(locator));
        await touch('touchEnd');
      }
    },
    async drag(thing, onto) {
      const [from, to] = [await middleOf(thing), await middleOf(onto)];
      const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      // The moves are dated a moment back, so that the finger rests before it lifts. Otherwise the browser can take the
      // drag for a flick, and swallow the next tap as the end of it.
      const timestamp = Date.now() / 1000 - 0.2;
      for (const [type, point] of [
        ['touchStart', from],
        ['touchMove', halfway],
        ['touchMove', to],
      ])
        await session.send('Input.dispatchTouchEvent', { type, touchPoints: [point], timestamp });
      await touch('touchEnd');
    },
  };
}

test('a number, an order and a picture are played by keyboard alone, and read out', async ({ primetime }) => {
  await primetime.launchQuick();
  const { announcement } = primetime;
  const picture = await addPicture(primetime, DRAWINGS.lineDrawing(), 'A triangle in a circle');
  const missing = { ...picture, file: `${'0'.repeat(64)}.png`, alt: 'Three stripes' };
  await playPackOf(primetime, [
    { ...SPEED, picture },
    { ...ORDER, picture: { ...picture, alt: '' } },
    choiceQuestion('Which flag is this?', ['Chad', 'Mali'], { picture: missing }),
    numberQuestion('When did the war end?', '1945'),
  ]);
  await primetime.resize(800, 450);
  await expect(announcement).toHaveText(
    'Question 1. How fast? Picture: A triangle in a circle. The answer is a number, in m/s. Give or take 0.1 m/s',
  );
  await expect(primetime.page.getByRole('img', { name: picture.alt })).toHaveJSProperty('naturalWidth', 800);
  await expect(primetime.button('Audience')).toBeDisabled();
  await primetime.button('Audience').click({ force: true });
  await expect(primetime.page.getByRole('tooltip')).toHaveText(
    'That lifeline cannot help with this question.',
  );
  await primetime.press('-', '2', '/', 'Enter');
  await expect(primetime.page.getByRole('tooltip')).toHaveCount(0);
  await expect(announcement).toHaveText('−2/ is not a number. Change it, and try again');
  await primetime.press('Backspace', ',', '4', 'z');
  await expect(primetime.dialog.getByRole('img', { name: picture.alt })).toBeVisible();
  await expectNoFaults(primetime);
  // No key reaches the board while the picture is enlarged.
  await primetime.press('7', 'Escape', 'z', 'Enter');
  await expect(primetime.dialog).toHaveCount(0);
  await primetime.sees('Is −2.4 m/s your final answer?');
  await expectNoFaults(primetime);
  await primetime.press('Enter');

  await primetime.sees('Choose them from first to last');
  const { answer, choices } = primetime.question;
  const things = choices.map((thing, index) => `${'ABCD'[index]}: ${thing}`).join('. ');
  await expect(announcement).toHaveText(
    `Right! Question 2. Nearest to the Sun first. There is a picture. Put these in order. ${things}`,
  );
  await primetime.press('h', 'Enter');
  await expect(announcement).toHaveText(`The first is ${answer[0]}: Mercury`);
  await primetime.press(answer[3], 'Backspace', answer[2], answer[1]);
  await expect(announcement).toHaveText('1: Mercury. 2: Earth. 3: Venus');
  await primetime.press('ArrowUp');
  await expect(announcement).toHaveText('1: Mercury. 2: Venus. 3: Earth. 4: Mars');
  await expectNoFaults(primetime);
  await primetime.press('Enter');

  await primetime.sees('The picture is missing. Three stripes');
  await primetime.press(primetime.question.answer, 'Enter');
  await primetime.sees('Type your answer to question 4');
  await primetime.press(...'1944', 'Enter');
  await expect(announcement).toContainText('Not this time. The answer was 1945.');
  await expect(primetime.page.getByRole('group', { name: 'Your answer' })).toHaveText(/1944\s+Missed/);
  await expect(primetime.page.getByRole('group', { name: 'Right answer' })).toHaveText(/1945\s+Right/);
  await expectNoFaults(primetime);
  await primetime.toResult();
  await primetime.button('Review').click();
  await primetime.sees('Move 1 of');
  await primetime.press('ArrowRight');
  await primetime.sees(`The first is ${answer[0]}: Mercury`);
});

test('a number, an order and a picture are played by touch alone', async ({ primetime }) => {
  await primetime.launchQuick();
  const { page } = primetime;
  const picture = await addPicture(primetime, DRAWINGS.tall(), 'Hills');
  await playPackOf(primetime, [
    numberQuestion('Minus eleven halves?', '-5.5'),
    ORDER,
    { ...ORDER, text: 'Once more.', picture },
  ]);
  await primetime.resize(800, 450);
  const { tap, drag } = await fingerOn(primetime);
  const buttons = (...names) => names.map((name) => primetime.button(name));
  const thing = (name) => primetime.button(new RegExp(`^[A-D]: ${name}`));
  const [finalAnswer, undo] = buttons('Final answer', 'Take the last one back');

  expect((await primetime.button('7').boundingBox()).height).toBeGreaterThanOrEqual(44);
  await tap(...buttons('Range', 'Confirm: Range'));
  await primetime.sees(/It is from −\d\.?\d? to −\d/);
  await tap(...buttons('Minus', '1', '1', 'Decimal point', 'Delete', 'Fraction line', '2'));
  await primetime.sees('Is −11/2 your final answer?');
  await tap(finalAnswer);

  await primetime.sees('Right! Choose them from first to last');
  await tap(thing('Mars'), undo, ...['Mercury', 'Earth', 'Venus', 'Mars'].map(thing));
  await drag(thing('Earth'), thing('Venus'));
  await expect(primetime.announcement).toHaveText('1: Mercury. 2: Venus. 3: Earth. 4: Mars');
  await tap(finalAnswer);

  await tap(primetime.button('Hills'));
  await tap(primetime.dialog.getByRole('img'));
  await expect(primetime.dialog).toHaveCount(0);
  await tap(...PLANETS.map(thing));
  await drag(thing('Mars'), thing('Earth'));
  await tap(finalAnswer);
  await expect(primetime.announcement).toContainText('The answer was Mercury, Venus, Earth, Mars.');
  await expect(page.getByRole('list', { name: 'The right order' }).getByRole('listitem')).toHaveText([
    /Mercury\s+Right/,
    /Venus\s+Right/,
    /Earth\s+You: 4th/,
    /Mars\s+You: 3rd/,
  ]);
  await expectNoFaults(primetime);
});
