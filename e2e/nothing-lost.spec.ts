import fs from 'node:fs';
import path from 'node:path';
import { lockDatabase } from './database';
import { Host } from './host';
import { expect, test } from './primetime';
import { DEAL } from './screens';

test('Esc keeps what was typed in a dialog', async ({ primetime }) => {
  await primetime.launchQuick();
  const { dialog } = primetime;
  const host = new Host(primetime);
  await host.setUp();
  await host.typeList('ladder', { name: 'Steps', lines: ['1', '2', 'A party'], nets: [2] });
  await primetime.press('Escape');
  await primetime.button('New ladder').click();
  await expect(dialog.getByLabel('Safety net at rung 2')).toBeChecked();
  await primetime.button('Save').click();
  await primetime.button('New ladder').click();
  await expect(dialog.getByLabel('on each line')).toHaveValue('');
  await primetime.press('Escape');

  // The first Esc closes More options, and each later one closes the dialog before it.
  for (const [open, field] of [
    [() => primetime.menu('Play a Game Code…'), 'Game code'],
    [() => primetime.menu('Players…'), 'New player'],
    [() => primetime.button('New class…').click(), 'Name of the class'],
    [() => host.openOptions().then(() => primetime.button('Edit ladder').click()), 'on each line'],
  ]) {
    await primetime.press('Escape');
    await expect(dialog).toHaveCount(0);
    const box = dialog.getByRole('textbox', { name: field });
    await open();
    await box.fill('Half typed');
    await primetime.press('Escape');
    await open();
    await expect(box).toHaveValue('Half typed');
  }
  await primetime.button('Discard unsaved changes').click();
  await expect(dialog.getByLabel('on each line')).toHaveValue('1\n2\nA party');
});

test('Start in Deal’s options plays the chosen board, whichever Banker is chosen after it', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  await primetime.button(/Options/, primetime.region(DEAL)).click();
  await primetime.dialog.getByLabel('Board').selectOption('Quick: 10 cases');
  await primetime.choose('Classic Banker');
  await primetime.button('Start').click();
  await expect(primetime.button(/^Case \d+$/)).toHaveCount(10);
  expect(primetime.openGame.record.options).toEqual({ banker: 'classic', board: 'quick' });
});

test('a name typed with no extension gets one, and replaces no file unasked', async ({ primetime }) => {
  await primetime.launchQuick();
  const inFolder = (name) => path.join(primetime.folder, name);
  await primetime.answerFileDialogs(inFolder('mine'));
  await primetime.call('exportData');
  const exported = fs.readFileSync(inFolder('mine.zip'), 'utf8');

  // On the second export, the user is shown the full file name, and cancels.
  await primetime.call('addPlayer', { name: 'Later' });
  await primetime.app.evaluate(({ dialog }, filePath) => {
    globalThis.offered = [];
    dialog.showSaveDialog = async (_window, { defaultPath }) => ({
      canceled: globalThis.offered.push(defaultPath) > 1,
      filePath,
    });
  }, inFolder('mine'));
  expect(await primetime.call('exportData')).toEqual({ ok: true, value: null });
  expect(await primetime.app.evaluate(() => globalThis.offered[1])).toBe(inFolder('mine.zip'));
  expect(fs.readFileSync(inFolder('mine.zip'), 'utf8')).toBe(exported);
});

test('Windows is kept from shutting down until the backup is made, or unsaved work is asked about', async ({
  primetime,
}) => {
  const isHeldUp = () =>
    primetime.app.evaluate(({ BrowserWindow }) => {
      let isPrevented = false;
      BrowserWindow.getAllWindows()[0].emit('query-session-end', {
        preventDefault: () => (isPrevented = true),
      });
      return isPrevented;
    });
  await primetime.launchQuick();
  const unlock = await lockDatabase(primetime.saves);
  await primetime.call('addPlayer', { name: 'Ann' });
  await primetime.answerQuitQuestion('Stay');
  expect(await isHeldUp()).toBe(true);
  await expect
    .poll(() => primetime.app.evaluate(() => globalThis.asked?.message))
    .toBe('Quit without saving?');

  await unlock();
  const closed = primetime.app.waitForEvent('close');
  expect(await isHeldUp()).toBe(true);
  await closed;
  primetime.app = null;
  expect(fs.readdirSync(path.join(primetime.saves, 'backups'))).toHaveLength(1);
  await primetime.launch();
  expect(await isHeldUp()).toBe(false);
});
