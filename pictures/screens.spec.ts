import { test } from '../e2e/primetime';
import { LANGUAGES, settle, SIZES, TIGHTEST, TOURS } from '../e2e/tour';

const IN_DOCS = ['home', 'selected', 'advice', 'progress', 'topics', 'level', 'host'];

// Every screen goes to test-results/screens, to be looked over; the manual's few also go to docs/images.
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
        await primetime.speak(language);
        await primetime.laidOut();
        await primetime.page.screenshot({ path: `test-results/screens/${language}/${screen}.png` });
      }
      await primetime.speak('en');
    };
    await tour(primetime, look, 'Player');
  });
}
