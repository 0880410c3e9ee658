import { spawn } from 'node:child_process';
import { once } from 'node:events';
import manifest from '../package.json' with { type: 'json' };
import { expect, test } from './primetime';

test('the window is dark from the start, has About, and remembers its size and place', async ({
  primetime,
}) => {
  await primetime.launch();
  expect(await primetime.inWindow('getBackgroundColor')).toBe('#070718');
  await primetime.menu('About Primetime');
  await expect(primetime.dialog).toContainText(`Version ${manifest.version}`);
  const bounds = { x: 30, y: 50, width: 850, height: 500 };
  await primetime.inWindow('setBounds', bounds);
  await expect.poll(() => primetime.inWindow('getBounds')).toEqual(bounds);
  await primetime.restart();
  expect(await primetime.inWindow('getBounds')).toEqual(bounds);
});

test('a second launch, through the bin, brings up the first window with its game', async ({ primetime }) => {
  await primetime.launch();
  await primetime.inWindow('hide');
  const second = spawn(process.execPath, [
    'bin/primetime.cjs',
    '--game',
    'millionaire',
    '--seed',
    '1',
    '--user-data-dir',
    primetime.folder,
  ]);
  expect((await once(second, 'exit'))[0]).toBe(0);
  await primetime.sees('38 + 13');
  expect(await primetime.inWindow('isVisible')).toBe(true);
});

test('a crashed renderer reloads into the same game', async ({ primetime }) => {
  await primetime.launchQuick(['--game', 'millionaire', '--seed', '1']);
  await primetime.climbTo(3);
  await primetime.collectErrors();
  // Playwright loses a page when it crashes, so the test reads the page through the main process.
  await primetime.app.evaluate(({ webContents }) => {
    const [contents] = webContents.getAllWebContents();
    const reloaded = new Promise((resolve) => contents.once('did-finish-load', () => resolve(null)));
    process.kill(contents.getOSProcessId(), 'SIGKILL');
    return reloaded;
  });
  const shown = () =>
    primetime.app.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0].executeJavaScript('document.body.innerText'),
    );
  await expect.poll(shown).toContain('26 + 51');
});
