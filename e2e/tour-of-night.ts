import { expect } from '@playwright/test';
import { fingerQuestionOf } from '../src/engine/night/finger-question';
import { query } from './database';

const NAMES = ['Ana', 'Ben', 'Gran', 'Maximiliana', 'Kit', 'Noor', 'Tomás', 'Wing-yan'];

/** The right order of the Fastest Finger question on screen, as keys to press. */
function rightOrder(primetime) {
  const night = JSON.parse(query(primetime.saves, 'SELECT night FROM latest_night')[0].night);
  const turn = night.turns.find(({ finger, isSittingOut }) => !finger && !isSittingOut);
  return [...fingerQuestionOf(night, turn).answer];
}

/** Eight players, by keyboard. Two of them have their turn, and then the night is ended early. */
export async function playingTogether(primetime, lookAt, name) {
  // The lot decides who is on each screen, so a tour with a long name gives it to everyone.
  const names = NAMES.map((own) => (name.length > 20 ? own + name.slice(own.length) : own));
  const look = (screen) => lookAt(screen, names);
  await primetime.launchQuick();
  const nextUp = primetime.region('Up next').getByRole('heading');
  const untilNextUp = async (action) => {
    const before = await nextUp.textContent();
    await action();
    await expect(nextUp).not.toHaveText(before);
  };
  await primetime.button('Play together').click();
  for (const [index, each] of names.entries()) {
    await expect(primetime.page.getByLabel(`Name of player ${index + 1}`)).toBeFocused();
    await primetime.page.keyboard.type(`${each}\n`);
  }
  await primetime.choose('Fastest Finger');
  await look('night-line-up');
  await primetime.button('Start').click();

  for (const index of NAMES.keys()) {
    await untilNextUp(async () => {
      if (index === 3) return primetime.button('Sit out').press('Enter');
      await primetime.button('I’m ready').press('Enter');
      await primetime.sees('smallest first');
      const order = index % 3 === 1 ? rightOrder(primetime).toReversed() : rightOrder(primetime);
      await primetime.press(...order.slice(0, 2));
      if (index === 0) await look('night-fastest-finger');
      await primetime.press(...order.slice(2), 'Enter');
    });
  }
  await primetime.sees('has the fastest finger!');

  for (const rung of [3, 2]) {
    await untilNextUp(async () => {
      await primetime.button('I’m ready').press('Enter');
      await primetime.climbTo(rung);
      await primetime.press('f', 'Enter');
      await primetime.button('Continue').press('Enter');
    });
  }
  await look('night-table');
  await primetime.button('End the night').click();
  await primetime.button('End the night', primetime.dialog).click();
  await primetime.sees('Tonight’s winner is');
  await look('night-podium');
}
