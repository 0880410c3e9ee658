// The checks that every screen of a tour must pass. They read the layout and the styles, but no pixels, so the page is
// drawn as a thumbnail while they run. Painting it in software at each size and in each language would take longer than
// the checks themselves.
import { axeViolations } from './axe';
import { layoutFaults } from './layout-faults';
import { LANGUAGES, settle, SIZES, TIGHTEST } from './tour';
import { untranslatedTexts } from './untranslated';

const THUMBNAIL = 0.02;
const sessions = new WeakMap();

/** Lays the page out at a size. `scale` shrinks only its picture, and leaves every box as it would be at full size. */
async function layOutAt(primetime, page, [width, height], scale) {
  if (!sessions.has(page)) {
    await primetime.resize(...TIGHTEST, page);
    sessions.set(page, await page.context().newCDPSession(page));
  }
  const metrics = { width, height, scale, deviceScaleFactor: 0, mobile: false, dontSetVisibleSize: true };
  await sessions.get(page).send('Emulation.setDeviceMetricsOverride', metrics);
  await primetime.laidOut(page, { width, height });
}

/**
 * Lists what is wrong in each window, and leaves them at the tightest size. `ownTexts` are texts that the user supplied.
 * They are not translated, even inside one of the app's sentences or labels.
 */
export async function screenFaults(primetime, ownTexts = []) {
  const { pages } = primetime;
  const faults = [];
  const note = (page, check, found) =>
    faults.push(...found.map((fault) => `${page === primetime.page ? '' : 'projected, '}${check}: ${fault}`));

  for (const page of pages) {
    await settle(page);
    for (const size of SIZES.toReversed()) {
      await layOutAt(primetime, page, size, THUMBNAIL);
      note(page, `at ${size.join('×')}`, await page.evaluate(layoutFaults));
    }
    note(page, 'axe', await axeViolations(page));
    await layOutAt(primetime, page, TIGHTEST, THUMBNAIL);
  }
  if (await primetime.page.evaluate(() => document.activeElement === document.body))
    faults.push('nothing has the focus');

  const { name } = (await primetime.call('lobby')).value.player;
  await primetime.setLanguage('en-XA');
  for (const page of pages)
    note(page, 'untranslated', await untranslatedTexts({ page }, [name, ...ownTexts]));
  for (const language of LANGUAGES) {
    await primetime.setLanguage(language);
    for (const page of pages) note(page, `in ${language}`, await page.evaluate(layoutFaults));
  }
  await primetime.setLanguage('en');

  // A click would miss its control on a thumbnail.
  for (const page of pages) await layOutAt(primetime, page, TIGHTEST, 1);
  return faults;
}
