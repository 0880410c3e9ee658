// Serves the built page with a stand-in for main, so that a test can put a phone on any screen at once.
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { WebSocketServer } from 'ws';
import { REPLACED_CODE } from '../src/contract/phone-limits';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const SHOW = { locale: 'en', show: 'millionaire', title: '', scheme: 'studio' };

export const seatNamed = (name, position = 0) => ({
  id: String(position + 1),
  position,
  name,
  emblem: { initial: [...name][0] },
});

export const seated = (fields) => ({
  screen: 'seated',
  seat: seatNamed('Ada L.'),
  stage: 'playing',
  ...{
    question: null,
    offer: null,
    prompt: null,
    clock: null,
    response: null,
    isRight: null,
    prize: null,
    place: null,
  },
  isOnDisk: true,
  isVoid: false,
  ...fields,
});

export const prompted = (kind, fields = {}, options = []) =>
  seated({ prompt: { id: `${kind}-${fields.question?.kind}`, kind, isOpen: true, options }, ...fields });

export const questionOf = (kind, text, choices = [], fields = {}) => ({
  kind,
  number: 3,
  text,
  choices: choices.map((text, index) => ({ letter: 'ABCD'[index], text, isRemoved: false })),
  ...{ diagram: null, picture: null, unit: null, notes: [], first: null, solution: null },
  ...fields,
});

/** The room code is ABCD. Every response is saved. */
export async function startStandIn(firstView) {
  let [view, socket] = [{ ...SHOW, ...firstView }, null];
  const send = (message, to = socket) => to?.send(JSON.stringify(message));
  const show = (next) => send({ kind: 'view', view: (view = { ...SHOW, ...next }) });
  const received = [];
  const server = http.createServer(({ url, headers }, response) => {
    const name = url.startsWith('/picture/')
      ? '../../resources/icon.png'
      : path.basename(url) || 'index.html';
    response.writeHead(200, {
      'Content-Type': TYPES[path.extname(name)] ?? 'image/png',
      'Content-Security-Policy': `default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src ws://${headers.host}`,
    });
    response.end(fs.readFileSync(path.join('out/phone', name)));
  });
  const sockets = new WebSocketServer({ server }).on('connection', (from) =>
    from.on('message', (data) => {
      const message = JSON.parse(data);
      if (message.kind === 'beat') return send(message, from);
      received.push(message);
      if (message.kind === 'respond') {
        send({ kind: 'receipt', number: message.number, outcome: 'saved' });
        show({ ...view, response: message.response });
      }
      if (message.kind !== 'hello') return;
      if (message.code !== 'ABCD' && message.token !== 'token')
        return send({ kind: 'wrong-code', waitMs: 0 }, from);
      socket?.close(REPLACED_CODE);
      socket = from;
      send({ kind: 'welcome', token: 'token' });
      show(view);
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  function stop() {
    sockets.clients.forEach((each) => each.terminate());
    server.close().closeAllConnections();
  }
  return { url: `http://127.0.0.1:${server.address().port}/`, received, send, show, stop };
}
