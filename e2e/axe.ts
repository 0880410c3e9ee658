import axe from 'axe-core';

export async function axeViolations(page) {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.evaluate(`((setTimeout) => {${axe.source}})(window.realSetTimeout ?? setTimeout)`);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ preload: false, rules: { 'target-size': { enabled: true } } }),
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}
