import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { NEXT } from '../../engine/hosting/hosted.test-support';
import { responsesIn } from '../../engine/hosting/state';
import { addFlagPack, packQuestionsIn } from '../making.test-support';
import { REQUEST_MS } from './limits';
import { CodeGuard } from './room-code';
import { fetchFrom, LOOPBACK, Room } from './room.test-support';

const ELSEWHERE = 'elsewhere.example';

/** Two guests at an open question. */
async function inPlay() {
  const room = await new Room().start();
  const [phone, other] = await room.seatGuests(2);
  await room.move(NEXT, NEXT);
  return { room, phone, other };
}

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
    await room.pass(REQUEST_MS + 1500);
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
    if (process.platform === 'linux') await room.phone({ localAddress: '127.0.0.2' }).enter(room.door.code);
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
