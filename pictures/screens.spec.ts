import { test } from '../e2e/primetime';
import { LANGUAGES, settle, SIZES, TIGHTEST, TOURS } from '../e2e/tour';

const IN_DOCS = ['home', 'selected', 'advice', 'progress', 'topics', 'level'];

// `npm run pictures` takes a screenshot of every screen in the tours, and saves it in test-results/screens for review.
// Those that the manual uses are also saved in docs/images.
for (const [title, tour] of Object.entries(TOURS)) {
  test(title, async ({ primetime }) => {
    const look = async (screen) => {
      await primetime.page.mouse.move(0, 0);
      for (const page of primetime.pages) {
        const name = page === primetime.projector ? `${screen}-projected` : screen;
        await settle(page);
        for (const [width, height] of SIZES) {
          await primetime.resize(width, height, page);
          await page.screenshot({ path: `test-results/screens/${width}/${name}.png` });
          if (width === 1280 && IN_DOCS.includes(name))
            await page.screenshot({ path: `docs/images/${name}.png` });
        }
      }
      await primetime.resize(...TIGHTEST);
      for (const language of LANGUAGES) {
        await primetime.setLanguage(language);
        await primetime.laidOut();
        await primetime.page.screenshot({ path: `test-results/screens/${language}/${screen}.png` });
      }
      await primetime.setLanguage('en');
    };
    await tour(primetime, look, 'Player');
  });
}
