import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { ScriptedPhone } from '../src/main/phones/scripted-phone.test-support';
import { listeningPorts } from './listening-ports';
import { PhoneHost } from './phone-host';
import { expect, test } from './primetime';
import { DEAL, MILLIONAIRE } from './screens';

async function loopbackServer() {
  const requests = [];
  const server = http.createServer((request, response) => {
    requests.push(request.url);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { requests, host: `127.0.0.1:${server.address().port}` };
}

test('playing both shows, and hosting one for phones, makes no network request', async ({ primetime }) => {
  const { host } = await loopbackServer();
  const log = path.join(primetime.folder, 'net-log.json');
  // Launch twice, because Chromium picks a spelling language again when it finds none stored.
  await primetime.launch();
  await primetime.quit();
  await primetime.launchQuick([`--log-net-log=${log}`]);
  await primetime.app.evaluate(() => {
    globalThis.nodeSockets = 0;
    process
      .getBuiltinModule('diagnostics_channel')
      .subscribe('net.client.socket', () => globalThis.nodeSockets++);
  });
  await primetime.addPlayer('Speling mistaik');
  await primetime.play(MILLIONAIRE);
  await primetime.climbTo(16);
  await primetime.toResult();
  await primetime.goHome();
  await primetime.play(DEAL);
  await primetime.dealAtOnce();
  const show = new PhoneHost(primetime);
  await show.startWith({ isIndividual: true });
  const { host: door, code } = await show.door();
  const phone = await ScriptedPhone.seated(door, code);
  await show.step('Start the show', 'Show the choices');
  await phone.until(({ prompt }) => prompt?.isOpen);
  expect(await phone.respond('A')).toBe('saved');
  phone.hangUp();

  // The test makes one request through Chromium and one through Node, to prove that both are being watched.
  const nodeSockets = await primetime.app.evaluate(async ({ session }, url) => {
    session.defaultSession.webRequest.onBeforeRequest(null);
    await session.defaultSession.fetch(url);
    await fetch(url);
    return globalThis.nodeSockets;
  }, `http://${host}/`);
  await primetime.quit();
  const { events } = JSON.parse(fs.readFileSync(log, 'utf8'));
  const targets = events.flatMap(({ params }) =>
    [params?.url, params?.host].filter((target) => typeof target === 'string'),
  );
  expect(targets).toContain(`http://${host}/`);
  expect(targets.filter((target) => !target.includes('127.0.0.1') || target.includes(door))).toEqual([]);
  expect(nodeSockets).toBe(1);
});

test('the app listens only while a show with phones is open', async ({ primetime }) => {
  test.skip(process.platform !== 'linux', 'The sockets are read from /proc.');
  await primetime.launch();
  const [host, listening] = [new PhoneHost(primetime), () => listeningPorts(primetime)];
  await host.startWith({ hasPhones: false });
  await host.step('Show the choices');
  expect(await listening()).toEqual([]);
  await host.startWith({});
  const door = await host.door();
  expect(await listening()).toEqual([`tcp ${door.host}`]);
  await host.leave();
  await expect.poll(listening).toEqual([]);
});

test('the page has no Node, permission, network, navigation or new window', async ({ primetime }) => {
  const { host, requests } = await loopbackServer();
  await primetime.launch();
  const preferences = await primetime.app.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
  });

  const found = await primetime.page.evaluate(async (url) => {
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'window.inline = 1' }),
    );
    return {
      globals: [typeof require, typeof process, typeof window.inline],
      fetched: await fetch(url).then(
        () => true,
        () => false,
      ),
      permission: await Notification.requestPermission(),
      opened: window.open(url),
    };
  }, `http://${host}/`);
  expect(found).toEqual({
    globals: Array(3).fill('undefined'),
    fetched: false,
    permission: 'denied',
    opened: null,
  });

  const outcome = await primetime.app.evaluate(async ({ net, webContents }, url) => {
    const [contents] = webContents.getAllWebContents();
    const navigation = new Promise((resolve) =>
      contents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
    );
    void contents.executeJavaScript(`location.href = '${url}'`);
    return {
      prevented: await navigation,
      fetched: await net.fetch(url).then(
        () => true,
        () => false,
      ),
    };
  }, `http://${host}/`);
  expect([outcome, requests]).toEqual([{ prevented: true, fetched: false }, []]);

  // This test causes Content Security Policy errors on purpose. Any other console error still fails it.
  await primetime.quit();
  primetime.errors = primetime.errors.filter((error) => !error.includes('Content Security Policy'));
});

test('the protocol serves only the app’s own files, and only the app’s window may call', async ({
  primetime,
}) => {
  await primetime.launch();
  const paths = [
    'app/index.html',
    'app/licences.txt',
    'other/index.html',
    // This file exists and its type is served, so it can be refused only because it is outside the app's folder.
    'app/../../eslint.config.js',
    'app/..%2F..%2Feslint.config.js',
    'app/assets/..%5C..%5C..%5Ceslint.config.js',
  ];
  const statuses = await primetime.app.evaluate(
    ({ net }, paths) =>
      Promise.all(paths.map(async (path) => (await net.fetch(`primetime://${path}`)).status)),
    paths,
  );
  expect(statuses).toEqual([200, 200, 404, 404, 404, 404]);

  const reply = await primetime.app.evaluate(async ({ app, BrowserWindow }) => {
    const stranger = new BrowserWindow({
      show: false,
      webPreferences: { preload: `${app.getAppPath()}/out/preload/index.cjs` },
    });
    await stranger.loadURL('data:text/html,');
    return stranger.webContents.executeJavaScript('api.call("lobby")');
  });
  expect(reply).toEqual({ ok: false, reason: { id: 'bridge.stranger' } });
});
