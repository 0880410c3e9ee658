import { expect } from '@playwright/test';
import { factWritten } from '../src/engine/quick-fire/facts';

const plateOf = (primetime) => primetime.region('Question').getByRole('heading');

/** The fact of Quick fire that is on screen, with its answer. */
export async function factOnScreen(primetime) {
  const [text] = (await plateOf(primetime).innerText()).split(' =');
  return factWritten(text.trim());
}

/** Presses Start or Play again, and skips the get-ready. */
export async function startRound(primetime, label = 'Start') {
  await primetime.button(label).press('Enter');
  await primetime.page.getByRole('heading', { name: 'Get ready' }).or(plateOf(primetime)).waitFor();
  await primetime.press('Enter');
  await plateOf(primetime).waitFor();
}

export async function answerRight(primetime, times = 1) {
  for (let count = 0; count < times; count++) {
    const { text, answer } = await factOnScreen(primetime);
    await primetime.press(...String(answer), 'Enter');
    await expect(plateOf(primetime)).not.toHaveText(new RegExp(`^\\s*${text} =`));
  }
}

export async function miss(primetime) {
  const fact = await factOnScreen(primetime);
  await primetime.press(...String(fact.answer + 1), 'Enter');
  await expect(plateOf(primetime)).toHaveText(`${fact.text} = ${fact.answer}`);
  return fact;
}

/** Runs main's clock out. The page's own countdown has not ended, so it hears of the bell with its next answer. */
export async function toBell(primetime) {
  await primetime.spend(60_000);
  await primetime.press('1', 'Enter');
  await primetime.result.waitFor();
}
