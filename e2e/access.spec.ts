import { expect, test } from './primetime';
import { screenFaults } from './screen-faults';
import { MILLIONAIRE } from './screens';
import { TOURS } from './tour';

const LONGEST_NAME = 'W'.repeat(40);

for (const [title, tour] of Object.entries(TOURS)) {
  test(`${title}: every screen fits at four sizes and in each language, passes axe, has the focus, and says only what is in the catalogue`, async ({
    primetime,
  }) => {
    test.setTimeout(600_000);
    const look = async (screen, ownTexts) =>
      expect.soft(await screenFaults(primetime, ownTexts), screen).toEqual([]);
    await tour(primetime, look, LONGEST_NAME);
  });
}

test('those checks do find a fault at one size or in one language, faults of access, and a missed string', async ({
  primetime,
}) => {
  await primetime.launch();
  await primetime.button('Scores').evaluate((button) => button.append('Top ten'));
  await primetime.button('Rules and keys').evaluate((button) => {
    button.id = 'stray';
    button.ariaLabel = button.title = '';
    const heading = Object.assign(document.createElement('h6'), { textContent: '1234' });
    document.querySelector('main').append(heading);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`
      @media (width: 1920px) or (width: 1024px) { #stray { translate: 100vw } }
      #stray:lang(es) { translate: 100vw }
    `);
    document.adoptedStyleSheets = [sheet];
  });
  const faults = await screenFaults(primetime);
  const outside = faults.filter((fault) => fault.endsWith('is outside the window'));
  expect(outside.map((fault) => fault.split(':')[0])).toEqual(['at 1920×1080', 'at 1024×768', 'in es']);
  for (const rule of ['button-name', 'heading-order'])
    expect(faults).toContainEqual(expect.stringContaining(`axe: ${rule}`));
  expect(faults.filter((fault) => fault.startsWith('untranslated'))).toEqual(['untranslated: Top ten']);
});

test('a question reaches screen readers, and nothing keeps moving at rest', async ({ primetime }) => {
  await primetime.launch();
  await primetime.startWith(MILLIONAIRE, { choice: 'Classic', seed: 1 });
  await expect(primetime.announcement).toHaveText('Question 1. What is 38 + 13. A: 10. B: 76. C: 6. D: 51');
  await primetime.climbTo(2);
  await expect.poll(() => primetime.page.evaluate(() => document.getAnimations().length)).toBe(0);
});
