import net from 'node:net';
import { describe, expect, test, vi } from 'vitest';
import { REPLACED_CODE } from '../../contract/phone-limits';
import { NEXT } from '../../engine/hosting/hosted.test-support';
import { isOver, responsesIn } from '../../engine/hosting/state';
import { filesHolding } from '../folder.test-support';
import { launch } from '../saves.test-support';
import { LOOPBACK, occupy, Room } from './room.test-support';

const portOf = (room) => Number(room.host.split(':')[1]);
const servers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length;
const lastKindOf = ({ texts }) => JSON.parse(texts.at(-1)).kind;

test('a phone that reloads has its seat and the present step, and its older tab is told to stop', async () => {
  const room = await new Room().start();
  const phone = await room.seat();
  await room.move(NEXT, NEXT);
  await phone.respond('D');
  const again = Object.assign(room.phone(), { token: phone.token });
  expect(await again.enter()).toEqual({ ...phone.view, response: 'D' });
  expect([await phone.closed, room.door.seats[0].phone]).toEqual([REPLACED_CODE, 'here']);
});

describe('after a kill', () => {
  test('the show has the same code, port, seats, answers and lock, though no token is on disk', async () => {
    const room = await new Room().start();
    const phones = await room.seatGuests(3);
    await room.move(NEXT, NEXT);
    await room.change({ kind: 'lock', isLocked: true });
    await Promise.all(phones.map((phone, index) => phone.respond('ABC'[index])));
    const [{ door }, views] = [room, phones.map(({ view }) => view)];

    const later = await room.restart().resume(room.showId);
    expect(later.door.seats.map(({ phone }) => phone)).toEqual(['away', 'away', 'away']);
    expect(await Promise.all(phones.map((phone) => phone.enter()))).toEqual(
      views.map((view, index) => ({ ...view, response: 'ABC'[index] })),
    );
    expect([later.door, await phones[0].respond('D')]).toEqual([door, 'saved']);
    expect(phones.flatMap(({ token }) => filesHolding(room.copy.folder, token))).toEqual([]);
  });

  test('if the port has been taken, the host is told, and people can take their seats again', async () => {
    const room = await new Room().start();
    const phones = await room.seatGuests(2);
    const [port, names] = [portOf(room), phones.map(({ view }) => view.seat.name)];
    const later = room.restart();
    await occupy(port);
    await later.resume(room.showId);
    expect(later.door).toMatchObject({ arrived: [], network: { hasMoved: true } });
    await later.seat(names[1]);
    await Object.assign(later.phone(), { token: phones[0].token }).enter();
    expect(later.door.seats.map(({ phone }) => phone)).toEqual(['here', 'here']);
    expect((await later.arrive()).view.freeSeats).toEqual([]);
    expect((await Object.assign(later.phone(), { token: phones[1].token }).enter()).screen).toBe('guest');
  });
});

describe('the next show', () => {
  test('has the same guests at the same code, and offers one who was away their name', async () => {
    const room = await new Room().start();
    const [here, away] = await room.seatGuests(2);
    const [{ code, host }, names] = [room.door, [here, away].map(({ view }) => view.seat.name)];
    away.hangUp();
    await room.until(({ seats }) => seats[1].phone === 'away');
    await room.leave();
    expect(lastKindOf(here)).toBe('goodbye');
    await room.start({ way: 'deal' });
    expect([room.door, await here.enter(), await away.enter()]).toMatchObject([
      { code, host, seats: [{ name: names[0] }] },
      { show: 'deal', stage: 'lobby', seat: { name: names[0] } },
      { screen: 'guest', spunName: names[1] },
    ]);
  });

  test('seats each pupil again, though an absence has moved the seats', async () => {
    const room = new Room();
    const { id: classId, pupils } = room.copy.addClass('4B', ['Amy', 'Ben', 'Cat']);
    await room.start({ classId });
    const [cat, amy, ben] = [await room.seat('Cat'), await room.seat('Amy'), await room.seat('Ben')];
    await room.start({ classId, absentIds: [pupils[0].id] });
    expect([await amy.enter(), await ben.enter(), await cat.enter()]).toMatchObject([
      { screen: 'closed', reason: 'full' },
      { seat: { name: 'Ben' } },
      { seat: { name: 'Cat' } },
    ]);
  });

  test('does not count a response that a phone had kept from the last one', async () => {
    const room = await new Room().start();
    const phone = await room.seat();
    await room.move(NEXT, NEXT);
    const { id } = phone.view.prompt;
    await room.start();
    await room.move(NEXT, NEXT);
    await phone.enter();
    expect([await phone.respond('A', id), responsesIn(room.state)]).toEqual(['refused', [null]]);
    expect(await phone.respond('A')).toBe('saved');
  });

  test.each(['another class', 'an hour later'])('lets no earlier phone in, if it is %s', async (when) => {
    const room = await new Room().start();
    const { token } = await room.seat();
    await room.leave();
    room.elapsed += when === 'an hour later' ? 3_600_000 : 0;
    await room.start(when === 'another class' ? { classId: room.copy.addClass('4B', ['Amy']).id } : {});
    await expect(Object.assign(room.phone(), { token }).enter()).rejects.toThrow('turned away');
  });
});

describe('the server', () => {
  test('runs only while an unfinished show with phones is on screen', async () => {
    const room = new Room();
    // A closed server, such as the last test's, is counted until the system has let go of it.
    await expect.poll(servers).toBe(0);
    await room.start({ hasPhones: false });
    expect([room.phones.forHost, servers()]).toEqual([null, 0]);

    await room.start({ length: 3 });
    const [{ showId }, port] = [room, portOf(room)];
    await room.seat();
    while (!isOver(room.state)) await room.move(NEXT);
    expect(servers()).toBe(1);
    await room.leave();
    await expect.poll(servers).toBe(0);
    await room.resume(showId);
    expect([room.phones.forHost, servers(), await occupy(port)]).toEqual([null, 0, port]);
  });

  test('listens on the one address', async () => {
    const listen = vi.spyOn(net.Server.prototype, 'listen');
    await new Room().start();
    const addresses = listen.mock.contexts.map((server) => server.address().address);
    listen.mockRestore();
    expect(addresses).toEqual([LOOPBACK]);
  });

  test('says what is wrong if the flag’s port is busy', async () => {
    const room = await new Room(launch(), await occupy()).start();
    expect(room.door).toMatchObject({ host: null, network: { problem: 'cannot-listen' } });
  });

  test('gives notice after 30 seconds with no device, and takes it back when one comes', async () => {
    const room = await new Room().start();
    await room.pass(29_500);
    expect(room.door.isUnreached).toBe(false);
    await Promise.all([room.until(({ isUnreached }) => isUnreached), room.pass(500)]);
    await Promise.all([room.until(({ isUnreached }) => !isUnreached), room.phone().open()]);
    await room.pass(60_000);
    expect(room.door.isUnreached).toBe(false);
  });
});
