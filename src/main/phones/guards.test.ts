import { once } from 'node:events';
import net from 'node:net';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { NEXT } from '../../engine/hosting/hosted.test-support';
import { responsesIn } from '../../engine/hosting/state';
import { addFlagPack, packQuestionsIn } from '../making.test-support';
import * as limits from './limits';
import { Link } from './link';
import { CodeGuard } from './room-code';
import { fetchFrom, LOOPBACK, Room } from './room.test-support';

const SEEDED = { seed: 1 };
const ELSEWHERE = 'elsewhere.example';

/** Two guests at an open question. `playsOn` checks that the second can still answer it, and that only it has. */
async function inPlay() {
  const room = await new Room().start();
  const [phone, other] = await room.seatGuests(2);
  await room.move(NEXT, NEXT);
  const playsOn = async () => {
    room.elapsed += 100;
    const response = responsesIn(room.state)[1] === 'A' ? 'B' : 'A';
    expect([await other.respond(response), responsesIn(room.state)[1]]).toEqual(['saved', response]);
  };
  return { room, phone, other, playsOn };
}

/** Opens a bare connection to the room's server. */
function connectTo(room) {
  const socket = net.connect(Number(room.host.split(':')[1]), LOOPBACK).on('error', () => {});
  onTestFinished(() => void socket.destroy());
  return socket.resume();
}

const closing = (socket) => new Promise((resolve) => socket.on('close', resolve));

describe('over HTTP', () => {
  test('only the page is served, with a strict CSP', async () => {
    const { host } = await new Room().start();
    const page = await fetchFrom(host, '/?from=camera', { headers: { 'accept-encoding': 'gzip' } });
    expect(gunzipSync(page.body).toString()).toBe('<html lang="en"></html>');
    expect(page.headers['content-security-policy'].split('; ')).toEqual([
      "default-src 'none'",
      ...['script', 'style', 'img'].map((kind) => `${kind}-src 'self'`),
      `connect-src ws://${host}`,
      ...['base-uri', 'form-action', 'frame-ancestors'].map((name) => `${name} 'none'`),
    ]);
    expect((await fetchFrom(host, '/page.js')).headers).toMatchObject({
      'content-type': 'text/javascript; charset=utf-8',
      'x-content-type-options': 'nosniff',
    });
    for (const url of ['/page.js.map', '/../primetime.db', '/%2e%2e/primetime.db', '/socket', '/__proto__'])
      expect(await fetchFrom(host, url)).toMatchObject({ status: 404, body: Buffer.alloc(0) });
    expect((await fetchFrom(host, '/', { method: 'POST' })).status).toBe(405);
  });

  test('another Host or Origin gets neither the page nor a socket', async () => {
    const room = await new Room().start();
    const { host } = room;
    const strangers = [
      { host: ELSEWHERE },
      { host: ELSEWHERE, origin: `http://${ELSEWHERE}` },
      ...[`http://${ELSEWHERE}`, `http://${LOOPBACK}`, `https://${host}`, 'null'].map((origin) => ({
        origin,
      })),
    ];
    for (const headers of strangers) {
      expect((await fetchFrom(host, '/', { headers })).status).toBe(403);
      await expect(
        room.phone({ origin: headers.origin ?? `http://${host}`, headers }).open(),
      ).rejects.toThrow();
    }
    await expect(room.phone({ origin: undefined }).open()).rejects.toThrow();
  });

  test('a picture goes only to a seated phone, and only while its question is on screen', async () => {
    const room = new Room();
    const packId = await addFlagPack(room.copy, [1, 2, 3]);
    const files = packQuestionsIn(room.copy, packId).map(({ picture }) => picture.file);
    await room.start({ from: 'pack', packId });
    const [seated, removed, unseated] = [await room.seat(), await room.seat(), await room.arrive()];
    const fetched = (file, token) => fetchFrom(room.host, `/picture/${file}?token=${token}`);
    const servedTo = async ({ token }) =>
      (await Promise.all(files.map((file) => fetched(file, token)))).map(({ status }) => status === 200);
    const onScreen = () => files.map((file) => file === seated.view.question.picture.file);

    expect(await servedTo(seated)).not.toContain(true);
    await room.move(NEXT);
    await room.change({ kind: 'remove', seat: room.seatIdOf(removed) });
    const { file } = seated.view.question.picture;
    expect([await servedTo(seated), (await fetched(file, seated.token)).body]).toEqual([
      onScreen(),
      room.copy.media.read(file),
    ]);
    for (const phone of [removed, unseated, { token: 'x' }])
      expect(await servedTo(phone)).not.toContain(true);
    while (seated.view.question.number === 1) await room.move(NEXT);
    expect(await servedTo(seated)).toEqual(onScreen());
  });
});

describe('the room code', () => {
  test('must be right before anything is sent or played, and a socket that never gives it is dropped', async () => {
    const { room, phone } = await inPlay();
    const stranger = room.phone();
    await stranger.open();
    stranger.send({ kind: 'join' });
    stranger.send({ kind: 'respond', number: 1, prompt: phone.view.prompt.id, response: 'A' });
    await stranger.hello();
    stranger.token = 'A'.repeat(22);
    await stranger.hello('AAAA');
    await room.move(NEXT);
    await room.pass(limits.REQUEST_MS + 1500);
    await stranger.closed;
    expect([...new Set(stranger.texts)]).toEqual([
      '{"kind":"wrong-code","waitMs":0}',
      '{"kind":"wrong-code","waitMs":500}',
      '{"kind":"beat"}',
    ]);
    expect([responsesIn(room.state), phone.isOpen]).toEqual([[null, null], true]);
  });

  test('is not read during a wait, on any socket from that address, but a token is', async () => {
    const { room, phone } = await inPlay();
    await expect(room.phone().enter('AAAA')).rejects.toThrow('turned away');
    await expect(room.arrive()).rejects.toThrow('turned away');
    expect((await phone.enter()).screen).toBe('seated');
    await room.pass(500);
    expect((await room.phone().enter(` ${room.door.code.toLowerCase()}`)).screen).toBe('guest');
  });

  test('is slowed more with each miss, for that address alone', () => {
    let now = 0;
    const guard = new CodeGuard({ elapsed: () => now });
    const waits = Array.from({ length: 10 }, () => {
      const waitMs = guard.check('one', 'AAAA', 'BCDF');
      expect([guard.check('one', 'BCDF', 'BCDF'), guard.check('two', 'BCDF', 'BCDF')]).toEqual([
        waitMs,
        null,
      ]);
      now += waitMs;
      return waitMs / 1000;
    });
    expect(waits).toEqual([0.5, 0.5, 0.5, 1, 2, 4, 8, 16, 30, 30]);
  });
});

test('a token is 128 random bits, which main chooses', async () => {
  const room = await new Room().start();
  const wishful = Object.assign(room.phone(), { token: 'A'.repeat(22) });
  await wishful.enter(room.door.code);
  const phones = [wishful, ...(await Promise.all(Array.from({ length: 49 }, () => room.arrive())))];
  const tokens = phones.map(({ token }) => Buffer.from(token, 'base64url'));
  const bitsAt = (bit) => new Set(tokens.map((token) => (token[bit >> 3] >> (bit & 7)) & 1)).size;
  expect([wishful.token === 'A'.repeat(22), new Set(tokens.map(({ length }) => length))]).toEqual([
    false,
    new Set([16]),
  ]);
  expect(Array.from({ length: 128 }, (_, bit) => bitsAt(bit))).not.toContain(1);
});

test('a phone responds only for its own seat, to the open prompt, with what that accepts', async () => {
  const { room, phone, other } = await inPlay();
  const { id } = phone.view.prompt;
  phone.send({ kind: 'take-seat', seat: room.seatIdOf(other) });
  phone.send({ kind: 'hello', token: other.token });
  const outcomes = [
    await phone.respond('C'),
    await phone.respond('deal'),
    await phone.respond('12'),
    await phone.respond('A', id.replace(/1$/, '2')),
    await (await room.arrive()).respond('A', id),
  ];
  expect(outcomes).toEqual(['saved', 'refused', 'refused', 'refused', 'refused']);
  expect([responsesIn(room.state), other.isOpen]).toEqual([['C', null], true]);
});

describe('one phone is dropped, and the rest play on', () => {
  test('after a message outside the contract', async () => {
    const { room, phone, other, playsOn } = await inPlay();
    const respond = { kind: 'respond', number: 1, prompt: phone.view.prompt.id, response: 'A' };
    const messages = [
      { ...respond, seat: room.seatIdOf(other) },
      { ...respond, afterMs: 0 },
      { ...respond, response: 'right' },
      { ...respond, number: -1 },
      { kind: 'hostMove', move: NEXT },
      { kind: 'join', typedName: 'x'.repeat(201) },
      null,
    ].map((message) => JSON.stringify(message));
    const oversized = JSON.stringify(respond).padEnd(limits.MOST_MESSAGE_BYTES + 1);
    for (const text of [
      ...messages,
      '',
      '{',
      '['.repeat(2000),
      Buffer.from([0xff]),
      oversized,
      'x'.repeat(2 ** 22),
    ]) {
      const socket = await phone.open();
      await phone.hello();
      socket.send(text);
      await phone.closed;
      await playsOn();
    }
    expect(responsesIn(room.state)[0]).toBeNull();
  });

  test.each(['responses', 'pings'])('after a flood of %s', async (kind) => {
    const { room, phone, playsOn } = await inPlay();
    const prompt = phone.view.prompt.id;
    const socket = await phone.open();
    await phone.hello();
    for (let number = 0; number < 2000; number++) {
      if (kind === 'pings') socket.ping();
      else phone.send({ kind: 'respond', number, prompt, response: 'CD'[number % 2] });
    }
    await Promise.all([playsOn(), phone.closed]);
    const floodedIn = room.state.record.events.filter(({ response }) => /^[CD]$/.test(response));
    expect(floodedIn.length).toBeLessThanOrEqual(limits.MESSAGE_BURST + 2);
    expect((await phone.enter()).screen).toBe('seated');
  });

  test('but not for keeping to the stated rate and size', async () => {
    const { room, phone } = await inPlay();
    const socket = await phone.open();
    await phone.hello();
    socket.send('{"kind":"beat"}'.padEnd(limits.MOST_MESSAGE_BYTES));
    for (let sent = 0; sent < limits.MESSAGE_BURST * 3; sent++) {
      room.elapsed += 1000 / limits.MESSAGES_A_SECOND;
      await phone.catchUp();
    }
    expect(phone.isOpen).toBe(true);
  });

  test('if it stops reading', () => {
    const calls = [];
    const socket = {
      on: () => socket,
      send: () => calls.push('sent'),
      terminate: () => calls.push('dropped'),
    };
    const link = new Link(socket, LOOPBACK, { elapsed: () => 0 }, {});
    for (socket.bufferedAmount of [limits.MOST_UNSENT_BYTES, limits.MOST_UNSENT_BYTES + 1]) link.beat();
    expect(calls).toEqual(['sent', 'dropped']);
  });

  test('past its address’s limit on connections', async () => {
    const { room, playsOn } = await inPlay();
    const allowed = [];
    while (allowed.length < limits.MOST_CONNECTIONS_AN_ADDRESS - 2) {
      allowed.push(connectTo(room));
      await once(allowed.at(-1), 'connect');
    }
    await closing(connectTo(room));
    await playsOn();
    expect(allowed.filter(({ closed }) => closed)).toEqual([]);
  });

  test('after seeded random bytes, in place of a request or of a frame', async () => {
    const { room, phone, playsOn } = await inPlay();
    for (const bytes of fc.sample(fc.uint8Array({ minLength: 1, maxLength: 300, size: 'max' }), {
      ...SEEDED,
      numRuns: 40,
    })) {
      await closing(connectTo(room).end(bytes));
      const socket = await phone.open();
      socket._socket.end(bytes);
      await phone.closed;
    }
    await playsOn();
  });
});

test.each(['everyone', 'hot-seat', 'deal'])(
  'seeded random messages never break a show of %s, which replays the same',
  async (way) => {
    const room = await new Room().start({ way, length: 5, boardId: 'quick' });
    await room.change({ kind: 'typed-names', mayType: true });
    const [steady, ...wild] = [...(await room.seatGuests(2)), await room.arrive(), await room.arrive()];
    const odd = fc.oneof(fc.string({ unit: 'binary' }), fc.jsonValue({ maxDepth: 1 }));
    const response = fc.oneof(
      fc.constantFrom(
        'A',
        'B',
        'F',
        'ABCD',
        'DCBA',
        'AB',
        'none',
        'deal',
        'no-deal',
        'swap',
        '1/0',
        '9'.repeat(900),
      ),
      fc.integer({ min: -1, max: 11 }).map(String),
    );
    const respond = fc.record({ kind: fc.constant('respond'), number: fc.nat(), response });
    const message = fc.oneof(
      { weight: 8, arbitrary: respond },
      fc.record({ kind: fc.constant('join'), typedName: fc.string({ unit: 'binary' }) }),
      fc.record({
        kind: fc.constant('take-seat'),
        seat: fc.constantFrom('1', '__proto__', room.seatIdOf(steady)),
      }),
      fc.record({ kind: fc.constantFrom('spin', 'join', 'hello') }),
      fc.record(
        { kind: fc.constantFrom('respond', 'hello', 'constructor'), response: odd, code: odd },
        { requiredKeys: ['kind'] },
      ),
    );
    for (const round of fc.sample(fc.array(message, { minLength: 12, maxLength: 12 }), {
      ...SEEDED,
      numRuns: 30,
    })) {
      for (const phone of wild) if (!phone.isOpen) await phone.enter();
      const prompt = (wild[0].view.prompt ?? steady.view.prompt)?.id ?? 'none';
      round.forEach((each, index) => wild[index % 3].send('number' in each ? { ...each, prompt } : each));
      await Promise.allSettled(wild.map((phone) => phone.respond('A', 'none')));
      for (const { id } of room.door.waiting)
        await room.act(() => room.phones.change({ kind: 'admit', id, isLetIn: true }));
      await room.step();
    }
    const { showId, state } = room;
    expect([steady.isOpen, state.record.events.some(({ by }) => by === 'seat')]).toEqual([true, true]);
    expect((await room.restart().resume(showId)).state.record).toEqual(state.record);
  },
);
