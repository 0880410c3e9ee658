import { once } from 'node:events';
import net from 'node:net';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { NEXT } from '../../engine/hosting/hosted.test-support';
import { responsesIn } from '../../engine/hosting/state';
import * as limits from './limits';
import { Link } from './link';
import { LOOPBACK, Room } from './room.test-support';

const SEEDED = { seed: 1 };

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
function connectTo(room, localAddress) {
  const socket = net
    .connect({ host: LOOPBACK, port: Number(room.host.split(':')[1]), localAddress })
    .on('error', () => {});
  onTestFinished(() => void socket.destroy());
  return socket.resume();
}

const closing = (socket) => new Promise((resolve) => socket.on('close', resolve));

test('main forgets the oldest phone that took no seat and has gone, once there are too many', async () => {
  const { room, phone } = await inPlay();
  const passers = [];
  while (passers.length <= limits.MOST_UNSEATED) {
    passers.push(await room.arrive());
    passers.at(-1).hangUp();
  }
  await expect(passers[0].enter()).rejects.toThrow('turned away');
  expect([await passers[1].enter(), await phone.enter()]).toMatchObject([
    { screen: 'guest' },
    { screen: 'seated' },
  ]);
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
    await room.pass(1000);
    expect((await phone.enter()).screen).toBe('seated');
  });

  test('after a flood that is spread over many connections', async () => {
    const { room, phone, playsOn } = await inPlay();
    const prompt = phone.view.prompt.id;
    for (let connection = 0; connection < 10; connection++) {
      await phone.open();
      await Promise.allSettled([
        phone.hello(),
        ...[...'CD'.repeat(10)].map((each) => phone.respond(each, prompt)),
      ]);
    }
    expect(room.state.record.events.filter(({ by }) => by === 'seat').length).toBeLessThan(
      limits.MESSAGE_BURST,
    );
    await playsOn();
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

  // Only Linux has more than one loopback address to come from.
  test.runIf(process.platform === 'linux')('past the limit on all connections', async () => {
    const { room, playsOn } = await inPlay();
    for (let count = 2; count < limits.MOST_CONNECTIONS; count++)
      await once(connectTo(room, `127.0.0.${2 + (count % 3)}`), 'connect');
    await closing(connectTo(room));
    await playsOn();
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
      room.elapsed += 500;
      for (const phone of wild) if (!phone.isOpen) await phone.enter();
      const prompt = (wild[0].view.prompt ?? steady.view.prompt)?.id ?? 'none';
      round.forEach((each, index) => wild[index % 3].send('number' in each ? { ...each, prompt } : each));
      await Promise.allSettled(wild.map((phone) => phone.respond('A', 'none')));
      for (const { id } of room.door.waiting)
        await room.act(() => room.phones.change({ kind: 'admit', id, isLetIn: true }));
      await steady.catchUp();
      const [option] = steady.view.prompt?.isOpen ? steady.view.prompt.options : [];
      if (option) expect(await steady.respond(option)).toBe('saved');
      await room.step();
    }
    const { showId, state } = room;
    expect([steady.isOpen, state.record.events.some(({ by }) => by === 'seat')]).toEqual([true, true]);
    expect((await room.restart().resume(showId)).state.record).toEqual(state.record);
  },
);
