import { once } from 'node:events';
import net from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { REPLACED_CODE } from '../../contract/phone-limits';
import { Kept } from './kept';
import { Link } from './link';

const until = (read) => expect.poll(read, { interval: 5, timeout: 20_000 });
const PROMPT = { id: 'question-1', kind: 'question', isOpen: true, options: ['A', 'B'] };

/** Stands in for main. It lets in the code ABCD or its own token, and gives a receipt only when a test says so. */
async function startHost() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const host = {
    url: `ws://127.0.0.1:${server.address().port}`,
    token: 'token-1',
    waitMs: 0,
    view: { screen: 'seated', prompt: PROMPT, response: null, isOnDisk: true },
    socket: null,
    received: [],
    all: (kind) => host.received.filter((message) => message.kind === kind),
    send: (message) => host.socket.send(JSON.stringify(message)),
    show: (changes) => host.send({ kind: 'view', view: (host.view = { ...host.view, ...changes }) }),
    async receipt(count, outcome) {
      await until(() => host.all('respond').length).toBeGreaterThanOrEqual(count);
      host.send({ kind: 'receipt', number: host.all('respond')[count - 1].number, outcome });
    },
  };
  server.on('connection', (socket) =>
    socket.on('message', (data) => {
      const message = JSON.parse(data);
      host.received.push(message);
      if (message.kind !== 'hello') return;
      if (host.waitMs > 0 || (message.code !== 'ABCD' && message.token !== host.token))
        return socket.send(JSON.stringify({ kind: 'wrong-code', waitMs: host.waitMs }));
      host.socket?.close(REPLACED_CODE);
      host.socket = socket;
      host.send({ kind: 'welcome', token: host.token });
      host.show();
    }),
  );
  onTestFinished(() => {
    server.clients.forEach((socket) => socket.terminate());
    server.close();
  });
  return host;
}

function refuse() {
  throw new Error('No storage');
}

function storage(text = null) {
  const shelf = { getItem: () => text, setItem: (_key, value) => (text = value) };
  return () => shelf;
}

function openPage(host, code, { shelf = storage(), times = {} } = {}) {
  const page = { isHidden: false, sockets: 0, shelf };
  page.link = new Link({
    openSocket: () => (page.sockets++, new WebSocket(host.url)),
    kept: new Kept(shelf),
    isHidden: () => page.isHidden,
    onChange: (state) => (page.state = state),
    times: { firstRetryMs: 5, longestRetryMs: 20, silenceMs: 60_000, ...times },
  });
  page.is = (status) => until(() => page.state.status).toBe(status);
  page.shows = (response, delivery) => until(() => page.state.given).toEqual({ response, delivery });
  page.link.start(code);
  onTestFinished(() => page.link.stop());
  return page;
}

async function seated(options) {
  const host = await startHost();
  const page = openPage(host, 'abcd', options);
  await page.is('live');
  return { host, page };
}

/** Gives a function that runs the link's timers far ahead, to show that none of them connects. */
function takeTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true, advanceTimeDelta: 5 });
  onTestFinished(() => vi.useRealTimers());
  return () => vi.advanceTimersByTime(10_000);
}

test('with no code the page asks for one, and says when it is wrong', async () => {
  const page = openPage(await startHost());
  expect([page.state.status, page.sockets]).toEqual(['needs-code', 0]);
  page.link.typeCode('zzzz');
  await until(() => page.state.wrongCode?.code).toBe('ZZZZ');
  page.link.typeCode('aBcD');
  await page.is('live');
  expect(page.state).toMatchObject({ token: 'token-1', wrongCode: null });
});

test('a scanned code that is turned away is tried twice more, after the wait', async () => {
  const host = await startHost();
  host.waitMs = 10;
  const page = openPage(host, 'ABCD');
  await page.is('needs-code');
  expect(host.all('hello')).toHaveLength(3);
});

test('last week’s token gives way to a new code, and its unsent answer stays behind', async () => {
  const host = await startHost();
  const pending = { number: 4, prompt: PROMPT.id, response: 'B' };
  const shelf = storage(JSON.stringify({ token: 'old', count: 4, pending }));
  const bare = openPage(host, undefined, { shelf });
  await bare.is('needs-code');
  expect(bare.state.wrongCode).toBeNull();
  const page = openPage(host, 'ABCD', { shelf });
  await page.is('live');
  expect(page.state).toMatchObject({ token: 'token-1', given: null });
  page.link.respond('A');
  await until(() => host.all('respond')).toEqual([{ ...pending, kind: 'respond', number: 5, response: 'A' }]);
});

test('a response is chosen at once, and is sent only after its own receipt', async () => {
  const { host, page } = await seated();
  for (const response of ['A', 'A', 'B', 'A']) page.link.respond(response);
  expect(page.state.given).toEqual({ response: 'A', delivery: 'sending' });
  await host.receipt(1, 'saved');
  host.show({ response: 'A' });
  await until(() => page.state.view.response).toBe('A');
  expect(page.state.given.delivery).toBe('sending');
  await host.receipt(3, 'saved');
  await page.shows('A', 'sent');
  expect(host.all('respond').map(({ response }) => response)).toEqual(['A', 'B', 'A']);
});

test('a response that is not on the host’s disk is never called sent, and is sent again', async () => {
  const { host, page } = await seated();
  page.link.respond('B');
  await host.receipt(1, 'held');
  host.show({ response: 'B', isOnDisk: false });
  await page.shows('B', 'held');
  host.socket.terminate();
  await host.receipt(2, 'held');
  host.show({ isOnDisk: true });
  await page.shows('B', 'sent');
});

test('a response that is made with no line survives a reload', async () => {
  const { host, page } = await seated();
  page.isHidden = true;
  host.socket.terminate();
  await page.is('lost');
  page.link.respond('B');
  page.link.stop();
  const reloaded = openPage(host, undefined, { shelf: page.shelf });
  await reloaded.shows('B', 'sending');
  await host.receipt(1, 'saved');
  await reloaded.shows('B', 'sent');
});

test.each([
  ['came too late', { prompt: { ...PROMPT, isOpen: false }, response: 'A' }, 'refused', 'A'],
  ['had counted already', { prompt: { ...PROMPT, isOpen: false }, response: 'B' }, null, 'B'],
  ['was for an earlier prompt', { prompt: { ...PROMPT, id: 'question-2' } }, 'unconfirmed', undefined],
])('a refused response that %s is told as it is', async (_how, changes, mishap, shown) => {
  const { host, page } = await seated();
  page.link.respond('B');
  host.show(changes);
  await host.receipt(1, 'refused');
  await until(() => JSON.parse(page.shelf().getItem()).pending).toBeUndefined();
  expect([page.state.mishap, page.state.given?.response]).toEqual([mishap, shown]);
  host.show({ prompt: { ...PROMPT, id: 'question-3' } });
  await until(() => page.state.mishap).toBeNull();
});

test('the phone beats, and leaves a silent line for a new one', async () => {
  const { host } = await seated({ times: { beatMs: 10, silenceMs: 300 } });
  await until(() => host.all('beat').length).toBeGreaterThan(1);
  await until(() => host.all('hello').at(-1)).toEqual({ kind: 'hello', code: 'ABCD', token: 'token-1' });
});

test('a connection that hangs is given up, and tried again', async () => {
  const sockets = [];
  const mute = net
    .createServer((socket) => sockets.push(socket.on('error', () => {})))
    .listen(0, '127.0.0.1');
  await once(mute, 'listening');
  onTestFinished(() => void (sockets.forEach((socket) => socket.destroy()), mute.close()));
  const page = openPage({ url: `ws://127.0.0.1:${mute.address().port}` }, 'ABCD', {
    times: { silenceMs: 50 },
  });
  await until(() => sockets.length).toBeGreaterThan(2);
  expect(page.state.status).toBe('lost');
});

test('a hidden page waits, and reconnects the moment that it wakes', async () => {
  const runTimers = takeTimers();
  const { host, page } = await seated();
  page.link.wake();
  page.isHidden = true;
  host.socket.terminate();
  await page.is('lost');
  runTimers();
  expect(page.sockets).toBe(1);
  page.link.wake();
  expect(page.sockets).toBe(2);
  await page.is('live');
});

test('two tabs take turns only when asked', async () => {
  const runTimers = takeTimers();
  const { host, page } = await seated();
  const second = openPage(host, undefined, { shelf: page.shelf });
  await page.is('replaced');
  page.link.wake();
  runTimers();
  expect(page.sockets).toBe(1);
  page.link.takeOver();
  await Promise.all([page.is('live'), second.is('replaced')]);
});

test('after a goodbye the phone walks into the next show, without the last one’s answer', async () => {
  const { host, page } = await seated({ times: { longestRetryMs: 200 } });
  page.link.respond('A');
  host.send({ kind: 'goodbye' });
  await until(() => host.all('hello')).toHaveLength(2);
  await page.is('live');
  expect([page.state.given, host.all('respond').length]).toEqual([null, 1]);
});

test.each([
  ['refuses', refuse],
  ['is full', () => ({ getItem: () => null, setItem: refuse })],
  ['holds rubbish', storage('{"token":7,"pending":null}')],
])('a phone whose storage %s still keeps its seat', async (_how, shelf) => {
  const { host, page } = await seated({ shelf });
  host.socket.send('not JSON');
  page.link.takeOver();
  await until(() => host.all('hello').at(-1).token).toBe('token-1');
});
