import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { layoutFaults } from './layout-faults';
import { expect, test } from './primetime';
import { DEAL } from './screens';
import { settle } from './tour';

const CLASSIC = ['--game', 'millionaire', '--seed', '1'];

test('on a small, scaled screen the window fits, and Final answer can be clicked', async ({ primetime }) => {
  const workArea = () => primetime.app.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  await primetime.launch(['--force-device-scale-factor=1']);
  // This scale gives the height of a 1366×768 screen at 150%, less a taskbar, whatever this machine's screen is.
  const scale = (await workArea()).height / 464;
  await primetime.quit();
  await primetime.launchQuick([...CLASSIC, `--force-device-scale-factor=${scale}`]);

  const [area, page] = [await workArea(), await primetime.inWindow('getContentBounds')];
  expect(Math.max(area.x - page.x, area.y - page.y)).toBeLessThanOrEqual(0);
  expect(page.x + page.width).toBeLessThanOrEqual(area.x + area.width);
  expect(page.y + page.height).toBeLessThanOrEqual(area.y + area.height);
  await primetime.button('D: 51').click();
  await settle(primetime.page);
  expect(await primetime.page.evaluate(layoutFaults)).toEqual([]);
  await primetime.button('Final answer').click();
  await primetime.atQuestion(2);
});

test('a window that a change of screens has left too large is brought back', async ({ primetime }) => {
  await primetime.launch();
  const area = await primetime.app.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  await primetime.inWindow('unmaximize');
  await primetime.inWindow('setBounds', { x: area.x + 100, y: area.y + 100, width: 4000, height: 3000 });
  await primetime.app.evaluate(({ screen }) => screen.emit('display-removed'));
  const overhang = async () => {
    const { x, y, width, height } = await primetime.inWindow('getBounds');
    return Math.max(x + width - area.x - area.width, y + height - area.y - area.height);
  };
  await expect.poll(overhang).toBeLessThanOrEqual(0);
});

test('the keys work under Russian, Greek and French layouts', async ({ primetime }) => {
  await primetime.launchQuick(CLASSIC);
  const session = await primetime.page.context().newCDPSession(primetime.page);
  const type = async (key, code) => {
    for (const type of ['keyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', { type, key, code });
  };
  await type('в', 'KeyD');
  await primetime.sees('Is D your final answer?');
  await type('a', 'KeyQ');
  await primetime.sees('Is A your final answer?');
  await type('μ', 'KeyM');
  await primetime.button('Unmute').waitFor();

  await primetime.goHome();
  await primetime.play(DEAL);
  await type('é', 'Digit2');
  await type('&', 'Digit1');
  await expect(primetime.button('Take case 21')).toBeVisible();
});

test('where the data folder cannot hold the lock, the app opens, and only once', async ({ primetime }) => {
  test.skip(process.platform === 'win32', 'The lock is a symlink only on Linux and macOS.');
  // A folder in its place makes the symlink fail, as it does on a network share or a FAT memory stick.
  fs.mkdirSync(path.join(primetime.folder, 'SingletonLock'));
  await primetime.launchQuick();
  const second = spawn(process.execPath, [
    'bin/primetime.cjs',
    ...CLASSIC,
    '--user-data-dir',
    primetime.folder,
  ]);
  expect((await once(second, 'exit'))[0]).toBe(0);
  await primetime.climbTo(2);
  expect(primetime.openGame.record.moves).toEqual(['D']);
});

test('with no Documents folder files are still saved, and Import opens where Export saved', async ({
  primetime,
}) => {
  const stick = fs.mkdtempSync(path.join(primetime.folder, 'stick-'));
  await primetime.launch();
  await primetime.app.evaluate(({ app }) => {
    const { getPath } = app;
    // Electron throws like this on Windows when it cannot find the Documents folder.
    app.getPath = (name) => {
      if (name === 'documents') throw new Error("Failed to get 'documents' path");
      return getPath.call(app, name);
    };
  });
  await primetime.answerFileDialogs(path.join(stick, 'data.zip'));
  expect(await primetime.call('exportData')).toMatchObject({ ok: true, value: { isWhole: true } });
  expect(fs.existsSync(path.dirname(await primetime.offeredPath()))).toBe(true);
  await primetime.answerFileDialogs(path.join(primetime.folder, 'sheet.pdf'));
  await primetime.menu('Worksheet…');
  await primetime.button('Save as PDF…').click();
  await expect(primetime.dialog).toContainText('Saved sheet.pdf');
  expect(fs.readFileSync(path.join(primetime.folder, 'sheet.pdf'), 'latin1')).toMatch(/^%PDF/);

  await primetime.restart();
  await primetime.answerFileDialogs(path.join(stick, 'data.zip'));
  await primetime.call('previewImport', {});
  expect(await primetime.offeredPath()).toBe(stick);
});

test('a right click in a text field offers to paste, and elsewhere offers nothing', async ({ primetime }) => {
  await primetime.launch();
  await primetime.app.evaluate(({ Menu }) => {
    globalThis.popups = [];
    // Record the menu in place of showing it, because Playwright cannot operate a menu that the system draws.
    Menu.prototype.popup = function () {
      globalThis.popups.push(this.items.map(({ role }) => role).filter(Boolean));
    };
  });
  await primetime.page.getByRole('heading', { name: 'Primetime' }).click({ button: 'right' });
  await primetime.menu('Play a Game Code…');
  await primetime.page.getByRole('textbox').click({ button: 'right' });
  await expect
    .poll(() => primetime.app.evaluate(() => globalThis.popups))
    .toEqual([['undo', 'cut', 'copy', 'paste', 'selectall']]);
});

test('the GTK theme, which may be a high-contrast one, is not overridden', async ({ primetime }) => {
  await primetime.launch();
  expect(await primetime.app.evaluate(() => process.env.GTK_THEME)).toBe(process.env.GTK_THEME);
});

test('failures are logged with their stack traces and no names, and Help opens the folder', async ({
  primetime,
}) => {
  await primetime.launch();
  await primetime.addPlayer('Mei Ling');
  await primetime.app.evaluate(({ dialog, shell }) => {
    dialog.showOpenDialog = async () => Promise.reject(new Error('No dialog for Mei Ling'));
    shell.openPath = async (folder) => ((globalThis.opened = folder), '');
  });
  await primetime.call('previewImport', {});
  const settings = path.join(primetime.saves, 'settings.json');
  fs.rmSync(settings);
  fs.mkdirSync(settings);
  await primetime.call('changeSettings', { muted: true });
  fs.rmdirSync(settings);

  await primetime.menu('Open Log Folder');
  const log = fs.readFileSync(
    path.join(await primetime.app.evaluate(() => globalThis.opened), 'primetime.log'),
    'utf8',
  );
  expect(log).toMatch(
    /The call previewImport failed\n {2}Error: No dialog for …\n[^]*at \S*askWhatToOpen \([\w-]+\.cjs:\d+/,
  );
  expect(log).toMatch(/Saving failed\n {2}Error: EISDIR/);
  expect(log).not.toMatch(/Mei|[\\/]/);
});
