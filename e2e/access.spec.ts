import { axeViolations } from './axe';
import { layoutFaults } from './layout-faults';
import { expect, test } from './primetime';
import { MILLIONAIRE } from './screens';
import { LANGUAGES, settle, SIZES, TIGHTEST, TOURS } from './tour';
import { untranslatedTexts } from './untranslated';

const LONGEST_NAME = 'W'.repeat(40);

for (const [title, tour] of Object.entries(TOURS)) {
  test(`${title}: every screen fits at four sizes and in each language, passes axe, has the focus, and says only what is in the catalogue`, async ({
    primetime,
  }) => {
    test.setTimeout(600_000);
    /**
     * `ownTexts` are texts that the user supplied. They are not translated, even inside one of the app's sentences or
     * labels.
     */
    const look = async (screen, ownTexts = []) => {
      const windows = primetime.pages.map((page, index) => [page, index ? `${screen}, projected` : screen]);
      for (const [page, title] of windows) {
        await settle(page);
        for (const size of SIZES.toReversed()) {
          await primetime.resize(...size, page);
          expect.soft(await page.evaluate(layoutFaults), `${title} at ${size}`).toEqual([]);
        }
        expect.soft(await axeViolations(page), title).toEqual([]);
      }
      for (const [page] of windows) await primetime.resize(...TIGHTEST, page);
      expect
        .soft(await primetime.page.evaluate(() => document.activeElement.tagName), `${screen}: focus`)
        .not.toBe('BODY');
      const { name } = (await primetime.call('lobby')).value.player;
      await primetime.setLanguage('en-XA');
      for (const [page, title] of windows)
        expect.soft(await untranslatedTexts({ page }, [name, ...ownTexts]), `${title}: words`).toEqual([]);
      for (const language of LANGUAGES) {
        await primetime.setLanguage(language);
        for (const [page, title] of windows) {
          await primetime.laidOut(page);
          expect.soft(await page.evaluate(layoutFaults), `${title} in ${language}`).toEqual([]);
        }
      }
      await primetime.setLanguage('en');
    };
    await tour(primetime, look, LONGEST_NAME);
  });
}

test('those checks do find a clipped control, a nameless one and a missed string', async ({ primetime }) => {
  await primetime.launch();
  await primetime.button('Rules and keys').evaluate((button) => {
    button.style.translate = '100vw';
    button.ariaLabel = button.title = '';
  });
  expect(await primetime.page.evaluate(layoutFaults)).toContain('BUTTON is outside the window');
  expect(await axeViolations(primetime.page)).toEqual([expect.stringContaining('button-name')]);
  await primetime.button('Scores').evaluate((button) => button.append('Top ten'));
  await primetime.setLanguage('en-XA');
  expect(await untranslatedTexts(primetime, ['Player'])).toEqual(['Top ten']);
});

test('a question reaches screen readers, and nothing keeps moving at rest', async ({ primetime }) => {
  await primetime.launch();
  await primetime.startWith(MILLIONAIRE, { choice: 'Classic', seed: 1 });
  await expect(primetime.announcement).toHaveText('Question 1. What is 38 + 13. A: 10. B: 76. C: 6. D: 51');
  await primetime.climbTo(2);
  await expect.poll(() => primetime.page.evaluate(() => document.getAnimations().length)).toBe(0);
});
