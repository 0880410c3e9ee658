import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import manifest from '../package.json' with { type: 'json' };
import { expect, test } from './primetime';

const start = (args, env) =>
  spawnSync(process.execPath, ['scripts/start.mjs', ...args], {
    encoding: 'utf8',
    // Playwright sets FORCE_COLOR, and Node warns if the person has set NO_COLOR.
    env: { ...process.env, FORCE_COLOR: undefined, ...env },
  });

test('with nothing changed, `npm start` builds nothing and adds no output', () => {
  const builtAt = () => ['out/main/index.cjs', 'out/cli/index.cjs'].map((file) => fs.statSync(file).mtimeMs);
  const before = builtAt();
  expect(start(['--version'])).toMatchObject({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
  expect(builtAt()).toEqual(before);
});

test('only `check` asks for bubblewrap, and it goes on without it', ({ primetime }) => {
  test.skip(process.platform !== 'linux', 'Set-up installs packages only on Linux.');
  // These fake programs act as a Debian system that has only Electron's libraries, and can install nothing.
  const programs = {
    'dpkg-query': "printf 'installed %s\\n' libgtk-3-0 libnss3 libasound2 libgbm1",
    'apt-get': '[ "$1" = update ]',
  };
  for (const [name, script] of Object.entries(programs))
    fs.writeFileSync(path.join(primetime.folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const env = { PATH: primetime.folder };
  expect(start(['--version'], env)).toMatchObject({ status: 0, stderr: '' });
  expect(start(['check', '--help'], env)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Usage: primetime check'),
    stderr: expect.stringMatching(/apt-get install .*bubblewrap/),
  });
});

test('`npm run dev` opens the app, and prints no stack trace', async ({ primetime }) => {
  // Build only the renderer. Building the main process again would replace files that other tests are running.
  const flags = ['--rendererOnly', '--', '--game=deal', `--user-data-dir=${primetime.folder}`];
  const dev = spawn(process.execPath, ['scripts/dev.mjs', ...flags], { stdio: ['ignore', 'ignore', 'pipe'] });
  const [exited, errors] = [once(dev, 'exit'), text(dev.stderr)];
  try {
    // The game is stored only once the page has loaded and asked for it.
    await expect(() => expect(dev.exitCode ?? primetime.openGame).toBeDefined()).toPass();
    expect(dev.exitCode).toBeNull();
  } finally {
    // Windows has no signal that the script could pass on to the app.
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(dev.pid), '/t', '/f']);
    else dev.kill();
    await exited;
  }
  expect(await errors).not.toMatch(/^\s+at /m);
});

test('About opens the licences, with the Chinese fonts’, in a window that Esc closes', async ({
  primetime,
}) => {
  await primetime.launch();
  await primetime.menu('About Primetime');
  const [licences] = await Promise.all([
    primetime.app.waitForEvent('window'),
    primetime.button('Licences').click(),
  ]);
  await expect(licences.locator('body')).toContainText(/noto-sans-hk [^]*?SIL Open Font License/);
  await primetime.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .find((window) => window.getParentWindow())
      .webContents.sendInputEvent({ type: 'keyDown', keyCode: 'Escape' }),
  );
  await expect.poll(() => licences.isClosed()).toBe(true);
  await expect(primetime.dialog).toBeVisible();
});

test('the font that forbids commercial use is not shipped', () => {
  expect(fs.readdirSync('out/renderer/assets').filter((name) => /^temml.*woff/i.test(name))).toEqual([]);
});

/** The packages that the source names in an import, a style sheet or a page. Imports of types are left out. */
function packagesNamedIn(folders) {
  const source = folders
    .flatMap((folder) => fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)))
    .filter((file) => /\.(ts|mjs|svelte|css|html)$/.test(file) && !/\.test|\.d\.ts$/.test(file))
    .map((file) => fs.readFileSync(file, 'utf8').replace(/^\s*import type [^;]*;|\/\*\*.*?\*\//gms, ''))
    .join('\n');
  const mentions = source.matchAll(
    /(?:(?:from |import[ (]|url\()['"]|node_modules\/)((?:@[\w-]+\/)?[\w.-]+)/g,
  );
  const named = new Set([...mentions].map(([, name]) => name));
  return Object.keys(manifest.devDependencies).filter((name) => named.has(name));
}

test('the notices have every package and font that the source names', () => {
  const missingFrom = (file, packages) => {
    const notices = fs.readFileSync(file, 'utf8');
    return packages.filter((name) => !notices.includes(`=\n${name} `));
  };
  const shared = ['src/engine', 'src/messages', 'src/pack-files'];
  const inApp = packagesNamedIn([
    ...shared,
    'src/contract',
    'src/main',
    'src/preload',
    'src/renderer',
    'src/phone',
  ]);
  const inCommandLine = packagesNamedIn([...shared, 'src/cli']);
  expect(inApp).toEqual(expect.arrayContaining(['@fontsource-variable/noto-sans-hk', 'electron', 'svelte']));
  expect(missingFrom('out/renderer/licences.txt', inApp)).toEqual([]);
  expect(inCommandLine).toContain('commander');
  expect(missingFrom('out/cli/licences.txt', inCommandLine)).toEqual([]);
});
