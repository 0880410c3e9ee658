// `npm run pictures` takes a screenshot of every screen in the tours, and saves it in test-results/screens for review.
// A run without `--only` also saves those that the manual uses in docs/images.
import fs from 'node:fs';
import { test } from '../e2e/primetime';
import { LANGUAGES, settle, SIZES, TIGHTEST, TOURS } from '../e2e/tour';
import { snapshot } from './camera';

const IN_DOCS = ['home', 'selected', 'advice', 'progress', 'topics', 'level'];

const ALL = [...SIZES.map(([width]) => String(width)), ...LANGUAGES];
const only = process.env.PRIMETIME_PICTURES?.split(',');
if (only?.some((name) => !ALL.includes(name))) throw new Error(`--only takes any of ${ALL.join(',')}`);
const isWanted = (name) => (only ?? ALL).includes(String(name));

// The largest comes first, so that a tour goes on in the smallest window, which is the quickest to draw.
const sizes = SIZES.filter(([width]) => isWanted(width)).toReversed();
const languages = LANGUAGES.filter(isWanted);

async function save(page, folder, name) {
  fs.mkdirSync(`test-results/screens/${folder}`, { recursive: true });
  fs.writeFileSync(`test-results/screens/${folder}/${name}.png`, await snapshot(page));
}

for (const [title, tour] of Object.entries(TOURS)) {
  test(title, async ({ primetime }) => {
    const look = async (screen) => {
      await primetime.page.mouse.move(0, 0);
      for (const page of primetime.pages) {
        const name = page === primetime.projector ? `${screen}-projected` : screen;
        await settle(page);
        for (const [width, height] of sizes) {
          await primetime.resize(width, height, page);
          await save(page, width, name);
          if (!only && width === 1280 && IN_DOCS.includes(name))
            await page.screenshot({ path: `docs/images/${name}.png` });
        }
      }
      if (languages.length === 0) return;
      await primetime.resize(...TIGHTEST);
      for (const language of languages) {
        await primetime.setLanguage(language);
        await save(primetime.page, language, screen);
      }
      await primetime.setLanguage('en');
    };
    await tour(primetime, look, 'Player');
  });
}
