// scripts/test-network.mjs runs this inside the host's network namespace, and draws the network.
import { execFileSync } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import electron from 'electron';
import { listeningPorts } from '../listening-ports';
import { Phone } from '../phone';
import { PhoneHost } from '../phone-host';
import { expect, test } from '../primetime';

const CUT_MS = 60_000;
const MOST_MS_TO_NOTICE = 6000;

const namespace = (name) => `${process.env.PRIMETIME_NAMESPACES}-${name}`;
const ip = (name, command) => execFileSync('ip', ['-n', namespace(name), ...command.split(' ')]);

/** Playwright drives this browser through a pipe, because no port of its namespace's loopback can be reached. */
const launchPhoneBrowser = (folder) =>
  chromium.launchPersistentContext(folder, {
    executablePath: execFileSync('which', ['ip'], { encoding: 'utf8' }).trim(),
    ignoreDefaultArgs: true,
    args: [
      ...['netns', 'exec', namespace('phone'), electron, 'e2e/phone-browser.cjs'],
      ...['--remote-debugging-pipe', '--no-sandbox', '--disable-gpu', `--user-data-dir=${folder}`],
    ],
    viewport: null,
    reducedMotion: 'reduce',
  });

const msUntil = async (since, happened) => happened.then(() => Math.round(performance.now() - since));

test('a phone on another address plays through a minute’s cut, and follows a change of address', async ({
  primetime,
}) => {
  // The app is about to choose its own address, which it may do only inside the namespace.
  expect(execFileSync('ip', ['netns', 'identify'], { encoding: 'utf8' }).trim()).toBe(namespace('host'));
  expect(Object.keys(os.networkInterfaces()).sort()).toEqual(['docker0', 'lo', 'wlan0']);
  primetime.phoneFlags = [];
  await primetime.launchQuick();
  const host = new PhoneHost(primetime);
  const { right, wrong } = await host.startOnEveryKind({ teams: [{ name: 'Owls' }] });
  const { network } = await host.door();
  expect(network.addresses.map(({ adapter }) => adapter)).toEqual(['wlan0', 'docker0']);
  expect(await listeningPorts(primetime)).toEqual(['tcp 192.168.77.2:8484']);

  const browser = await launchPhoneBrowser(path.join(primetime.folder, 'phone'));
  browser.setDefaultTimeout(30_000);
  const phone = new Phone(browser.pages()[0]);
  try {
    await phone.page.goto(await host.url());
    expect(
      await phone.page.evaluate(() => [isSecureContext, 'randomUUID' in crypto, 'wakeLock' in navigator]),
    ).toEqual([false, false, false]);
    await phone.takeSeat('Owls');
    await host.step('Start the show', 'Show the choices');
    const picture = phone.page.getByAltText('A circle');
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await phone.answer(wrong.letter);

    await test.step('the link is cut for a minute', async () => {
      // Both adapters stay up, so neither side's system knows.
      ip('router', 'link set to-phone nomaster');
      const cutAt = performance.now();
      const isLost = () => document.querySelector('[role=status]').textContent.includes('Reconnecting');
      const [byPhone, byHost] = await Promise.all([
        msUntil(cutAt, phone.page.waitForFunction(isLost, null, { polling: 50 })),
        msUntil(cutAt, host.expectPhone('Owls', 'away')),
      ]);
      await phone.answer(right.letter, { waits: false });
      await sleep(cutAt + CUT_MS - performance.now());
      await expect(phone.status).toHaveText('Reconnecting… Not sent yet');
      ip('router', 'link set to-phone master air');
      const back = await msUntil(performance.now(), host.expectPhone('Owls', 'here'));
      await phone.sent();
      console.log(
        `Noticed by the phone in ${byPhone} ms and by the host in ${byHost} ms. Back in ${back} ms.`,
      );
      expect(Math.max(byPhone, byHost)).toBeLessThan(MOST_MS_TO_NOTICE);
      await host.step('Lock in', 'Reveal');
      await expect(phone.heading).toHaveText('That’s right!');
    });

    await test.step('the host’s address changes, and the team takes its seat again', async () => {
      ip('host', 'address flush dev wlan0');
      ip('host', 'address add 192.168.77.9/24 dev wlan0');
      await expect
        .poll(async () => (await host.door()).network)
        .toMatchObject({ host: '192.168.77.9:8484', hasMoved: true });
      expect(await listeningPorts(primetime)).toEqual(['tcp 192.168.77.9:8484']);
      await phone.page.goto(await host.url());
      await phone.takeSeat('Owls');
      await expect(phone.page.getByRole('banner')).toHaveText(/Owls.*HK\$8,000/s);
    });
    expect(await phone.errors()).toEqual([]);
  } finally {
    await browser.close();
  }
});
