import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { FuseState, getCurrentFuseWire } from '@electron/fuses';
import { chromium } from '@playwright/test';
import electron from 'electron/package.json' with { type: 'json' };
import { sandboxFlags } from '../src/launcher/linux.mjs';
import { npm, run } from '../src/launcher/run.mjs';
import { PhoneHost, test } from './phone-host';
import { expect } from './primetime';
import { DEAL } from './screens';

const ARM = process.arch === 'arm64' ? '-arm64' : '';
const PACKAGED = {
  linux: `dist/linux${ARM}-unpacked/primetime`,
  win32: `dist/win${ARM}-unpacked/Primetime.exe`,
  darwin: `dist/mac${ARM}/Primetime.app/Contents/MacOS/Primetime`,
}[process.platform];

test('the packaged app has its fuses set, plays a game, and serves phones', async ({ primetime, phones }) => {
  test.setTimeout(600_000);
  const packaging = spawnSync(process.execPath, ['scripts/package.mjs', '--dir', '--prebuilt'], {
    encoding: 'utf8',
  });
  expect(packaging.status, packaging.stderr).toBe(0);
  const { version, ...fuses } = await getCurrentFuseWire(PACKAGED);
  const wire = Object.values(fuses).map((state) => Number(state === FuseState.ENABLE));
  // Only the first nine fuses are checked, because a later Electron may have more.
  expect([version, wire.join('')]).toEqual(['1', expect.stringMatching(/^000011001/)]);

  // Start the app directly. Playwright's launcher needs Node's inspector, which a fuse has turned off.
  const flags = [
    '--remote-debugging-port=0',
    `--user-data-dir=${primetime.folder}`,
    '--game',
    'deal',
    ...primetime.phoneFlags,
    ...sandboxFlags,
  ];
  const app = spawn(PACKAGED, flags, { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' }, stdio: 'ignore' });
  const exited = once(app, 'exit');
  try {
    const portFile = path.join(primetime.folder, 'DevToolsActivePort');
    const port = () => (fs.existsSync(portFile) ? parseInt(fs.readFileSync(portFile, 'utf8')) || 0 : 0);
    await expect.poll(port).toBeGreaterThan(0);
    const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port()}`)).contexts();
    primetime.page = context.pages()[0] ?? (await context.waitForEvent('page'));
    const [, running] = /Electron\/(\S+)/.exec(await primetime.page.evaluate(() => navigator.userAgent));
    expect(packaging.stderr.includes('stand-in Electron')).toBe(running !== electron.version);
    await primetime.dealAtOnce();
    await expect(primetime.result).toContainText('Number 1 in your top ten');

    const host = new PhoneHost(primetime);
    await host.startWith({ isIndividual: true });
    const phone = await phones.open(await host.url());
    await phone.joinAsGuest();
    await expect(phone.heading).toHaveText('You’re in!');
    const licences = fs.readFileSync('out/renderer/licences.txt', 'utf8');
    for (const name of ['ws', 'uqr', 'svelte']) expect(licences).toMatch(new RegExp(`^${name} \\d`, 'm'));
    await primetime.collectErrors();
  } finally {
    app.kill();
    await exited;
  }
});

test('installed from `npm pack` outside the checkout, the bin plays and opens the app', async ({
  primetime,
}) => {
  const home = path.join(primetime.folder, 'else where');
  fs.mkdirSync(home);
  fs.writeFileSync(path.join(home, 'package.json'), '{}');
  const quiet = { stdio: 'pipe', cwd: home };
  npm(['pack', '--ignore-scripts', process.cwd()], quiet);
  // Electron is linked in rather than fetched, so that the test needs no network.
  const tarball = fs.readdirSync(home).find((name) => name.endsWith('.tgz'));
  npm(['install', '--offline', '--legacy-peer-deps', '--no-audit', `./${tarball}`], quiet);
  fs.symlinkSync(path.resolve('node_modules/electron'), path.join(home, 'node_modules/electron'), 'junction');
  const bin = path.join(home, 'node_modules/primetime/bin/primetime.cjs');
  expect(run(process.execPath, [bin, 'millionaire'], { ...quiet, input: '1 d f' })).toContain(
    'You got $1000!',
  );

  const app = spawn(process.execPath, [bin, '--game', 'deal', '--user-data-dir', primetime.folder], {
    cwd: home,
    stdio: 'ignore',
  });
  const exited = once(app, 'exit');
  try {
    // The game is stored only once the page has loaded and asked for it.
    await expect(() => expect(primetime.openGame).toBeDefined()).toPass();
  } finally {
    // Windows has no signal that the bin could pass on to the app.
    if (process.platform === 'win32') run('taskkill', ['/pid', String(app.pid), '/t', '/f']);
    else app.kill();
    await exited;
  }
  await primetime.launch();
  await expect(primetime.button('Resume', primetime.region(DEAL))).toBeVisible();
});
