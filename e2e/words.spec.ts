import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './primetime';
import { DEAL, MILLIONAIRE } from './screens';

const menuTitles = ({ app }) =>
  app.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label));
const chineseSlicesRead = ({ page }) =>
  page.evaluate(
    () =>
      [...document.fonts].filter(
        ({ family, status }) => /Noto Sans (HK|SC)/.test(family) && status !== 'unloaded',
      ).length,
  );

/** The fonts that the page's text is drawn in, apart from those that come with the app. */
async function systemFontsUsed(primetime) {
  await primetime.laidOut();
  const session = await primetime.page.context().newCDPSession(primetime.page);
  await session.send('DOM.enable');
  await session.send('CSS.enable');
  const { root } = await session.send('DOM.getDocument');
  const { nodeIds } = await session.send('DOM.querySelectorAll', {
    nodeId: root.nodeId,
    selector: 'h1, h2, p, button, label',
  });
  const used = await Promise.all(
    nodeIds.map((nodeId) => session.send('CSS.getPlatformFontsForNode', { nodeId })),
  );
  expect(used.length).toBeGreaterThan(10);
  return used.flatMap(({ fonts }) =>
    fonts.filter(({ isCustomFont }) => !isCustomFont).map(({ familyName }) => familyName),
  );
}

test('it follows the system into Chinese: screens, menus, what is heard, and a worksheet, all in its own type', async ({
  primetime,
}) => {
  primetime.languageFlags = process.platform === 'linux' ? [] : ['--lang=zh-HK'];
  await primetime.launchQuick([], { LANGUAGE: 'zh_HK' });
  await expect(primetime.region('百萬富翁')).toBeVisible();
  expect(await menuTitles(primetime)).toContain('遊戲(&G)');
  expect(await systemFontsUsed(primetime)).toEqual([]);

  const file = path.join(primetime.folder, 'sheet.pdf');
  await primetime.answerFileDialogs(file);
  const source = { from: 'topics', topics: ['rounding'] };
  const { keyName } = (
    await primetime.call('saveWorksheet', {
      source,
      style: 'choices',
      count: 15,
      versions: 1,
      paper: 'A4',
      seed: '1',
    })
  ).value;
  expect(keyName).toContain('答案');
  for (const name of ['sheet.pdf', keyName]) {
    const pdf = fs.readFileSync(path.join(primetime.folder, name), 'latin1');
    const fonts = [...pdf.matchAll(/\/FontName \/(?:\w+\+)?(Outfit|NotoSansHK|NotoSansSC|\S+)/g)].map(
      ([, font]) => font,
    );
    expect(new Set(fonts)).toEqual(new Set(['Outfit', 'NotoSansHK']));
  }

  await primetime.call('start', {
    source: {
      from: 'seed',
      seed: '1',
      setup: { show: 'millionaire', options: { mode: 'classic', rng: 'libc++' } },
    },
  });
  await primetime.page.reload();
  await expect(primetime.page.getByRole('status')).toContainText(/^第 1 題。.*38 \+ 13/);
});

test('the language and the money sign apply at once and are kept, and English reads no Chinese type', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  await primetime.play(MILLIONAIRE);
  await primetime.climbTo(2);
  expect(await primetime.page.evaluate(() => document.fonts.size)).toBeLessThan(10);
  await primetime.menu('Settings…');
  await primetime.choose('£');
  await primetime.sees('£1,000,000');
  await primetime.choose('Español');
  await expect(primetime.page.getByRole('heading', { name: 'Millonario' })).toBeAttached();
  expect(await menuTitles(primetime)).not.toContain('&Game');
  // Settings names the Chinese languages in their own characters.
  await expect.poll(() => chineseSlicesRead(primetime)).toBeGreaterThan(0);
  await primetime.press('Escape', 'f', 'Enter');
  await primetime.button('Continuar').click();
  await primetime.button('Copiar').click();
  await expect
    .poll(() => primetime.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/Millonario[^]*1000\s£/);
  await primetime.restart();
  await expect(primetime.region('Millonario')).toContainText('1000 £');
});

test('Classic keeps its own money where the shows have the region’s', async ({ primetime }) => {
  primetime.country = 'ES';
  await primetime.launchQuick(['--game', 'millionaire']);
  await primetime.sees('HK$1,000,000');
  await primetime.climbTo(2);
  await primetime.withdraw();
  await primetime.goHome();
  await expect(primetime.button('Sums')).toHaveAccessibleDescription(/Best HK\$1,000$/i);
  await primetime.play(MILLIONAIRE);
  await primetime.sees('€1,000,000');
  await primetime.climbTo(3);
  await primetime.withdraw();
  await primetime.goHome();
  await expect(primetime.button('Sums')).toHaveAccessibleDescription(/Best €2,000$/i);
});

test('Esc in Options changes nothing, and winning nothing is not cheered', async ({ primetime }) => {
  await primetime.launchQuick();
  const before = (await primetime.call('lobby')).value.player;
  for (const [show, choice] of [
    [MILLIONAIRE, 'Topics'],
    [DEAL, 'Classic Banker'],
  ]) {
    await primetime.button(/^Options/, primetime.region(show)).click();
    await primetime.choose(choice);
    await expect(primetime.dialog).not.toContainText(/seed|stream|code/i);
    await primetime.press('Escape');
  }
  expect((await primetime.call('lobby')).value.player).toEqual(before);

  await primetime.play(MILLIONAIRE);
  await primetime.missUsingWhatIsLeft();
  await primetime.toResult();
  await expect(primetime.result).toContainText(/Thanks for playing.*Win a prize to join the top ten/);
  await expect(primetime.result.locator('.money')).toHaveCount(0);
  await primetime.button('Scores').click();
  await primetime.sees('The top spot is open');
  await primetime.goHome();
  await expect(primetime.region(MILLIONAIRE)).toContainText('None yet');

  await primetime.menu('Practise');
  await primetime.climbTo(3);
  await primetime.missTwice();
  await primetime.press('Enter');
  await primetime.withdraw();
  await primetime.menu('History');
  await expect(primetime.page.getByRole('row').nth(1)).toContainText(/Practice.*2 of 3 right/);
});
