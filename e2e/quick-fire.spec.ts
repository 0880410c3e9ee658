import { expect, test } from './primetime';
import { answerRight, factOnScreen, miss, startRound, toBell } from './quick-fire';

test('Quick fire plays by keys and by touch, and only a whole minute sets a best', async ({ primetime }) => {
  primetime.useOwnClock();
  await primetime.launchQuick();
  const { page } = primetime;
  const answerBox = page.getByRole('textbox', { name: 'Your answer' });
  await primetime.button('Learn').click();
  await primetime.button('Quick fire').click();
  await page.getByRole('checkbox', { name: '×2' }).uncheck();
  await expect(primetime.button('Start')).toBeDisabled();
  await page.getByRole('checkbox', { name: '×7' }).check();
  await primetime.sees('You have no best on these yet.');

  await test.step('a minute by keys', async () => {
    await startRound(primetime);
    await expect(answerBox).toBeFocused();
    await primetime.press('Enter', 'Enter', '9', 'Escape');
    await expect(answerBox).toHaveText('');
    const missed = await miss(primetime);
    await expect(primetime.announcement).toContainText(`Type ${missed.answer} to go on.`);
    await answerRight(primetime, 4);
    expect((await factOnScreen(primetime)).text).toBe(missed.text);
    await toBell(primetime);
    await expect(primetime.announcement).toContainText('3 of 4 right. That is your first best');
    await expect(primetime.region('To work on')).toContainText(`${missed.text} = ${missed.answer}`);
    await primetime.press('Enter');
    await expect(primetime.result.getByRole('heading', { level: 2 })).toBeFocused();
  });

  await test.step('a hidden window stops a better round', async () => {
    await startRound(primetime, 'Play again');
    await answerRight(primetime, 4);
    await page.evaluate(() => {
      for (const value of ['hidden', 'visible']) {
        Object.defineProperty(document, 'visibilityState', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }
    });
    await expect(primetime.result).toContainText(/Stopped early.*4 of 4 right.*Your best on these is 3/s);
  });

  await test.step('no clock, on the pad', async () => {
    await primetime.button('Choose again').click();
    await primetime.choose('No clock');
    await primetime.button('Start').click();
    const { answer } = await factOnScreen(primetime);
    for (const key of ['1', 'Delete', ...String(answer), 'Enter']) await primetime.button(key).click();
    await expect(page.getByRole('group', { name: 'Score' })).toHaveText(/^\s*1\s*right/);
    await expect(page.getByRole('timer')).toHaveCount(0);
  });

  await test.step('the page’s own countdown asks for the bell', async () => {
    await primetime.button('Stop').click();
    await primetime.button('Choose again').click();
    await primetime.choose('One minute');
    await startRound(primetime);
    await answerRight(primetime, 3);
    await primetime.spend(59_900);
    await answerRight(primetime);
    await primetime.spend(100);
    await expect(primetime.result).toContainText(/A new best!.*Your old best was 3/s);
  });
});
