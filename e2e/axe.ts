import fs from 'node:fs';
import { createRequire } from 'node:module';

const SOURCE = fs.readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Runs in the page. Every rule is run, but axe is spared describing the elements that pass. */
async function violationsOnPage() {
  // A control's name must hold the words that it shows. WCAG excepts maths, which is named as it is spoken, and a
  // name that is cut short to fit its cell is given whole.
  const selector = ':not(:has(.fraction, math), [role=option][title])';
  window.axe.configure({ rules: [{ id: 'label-content-name-mismatch', selector }] });
  const { violations } = await window.axe.run({
    preload: false,
    resultTypes: ['violations'],
    selectors: false,
    rules: { 'target-size': { enabled: true } },
  });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

export async function axeViolations(page) {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.evaluate(`((setTimeout) => {${SOURCE}\n})(window.realSetTimeout ?? setTimeout)`);
  return page.evaluate(violationsOnPage);
}
