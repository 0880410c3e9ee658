import { describe, expect, test } from 'vitest';
import { NEXT } from '../../engine/hosting/hosted.test-support';
import { MOST_SEATS } from '../../engine/hosting/limits';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import { filesHolding } from '../folder.test-support';
import { Room } from './room.test-support';
import { shortNames } from './short-names';

const PUPILS = ['Emma Stone', 'Emma Stuart', 'Noah Quimby'];
const namesOf = (seats) => seats.map(({ name }) => name);

function withClass(request = {}) {
  const room = new Room();
  return room.start({ classId: room.copy.addClass('4B', PUPILS).id, ...request });
}

/** Sends messages, and waits until main has played them. A receipt comes after everything that was sent before. */
async function say(phone, ...messages) {
  for (const message of messages) phone.send(message);
  await phone.respond('A', 'none');
  await phone.catchUp();
  return phone.view;
}

async function typing(room, typedName) {
  const phone = await room.arrive();
  await say(phone, { kind: 'join', typedName });
  return phone;
}

const admit = (room, isLetIn) => room.change({ kind: 'admit', id: room.door.waiting[0].id, isLetIn });

async function withTypedNames() {
  const room = await new Room().start();
  await room.change({ kind: 'typed-names', mayType: true });
  return room;
}

test.each([
  [
    ['Emma Stone', 'Noah Quimby', 'Cher', '陳大文'],
    ['Emma S.', 'Noah Q.', 'Cher', '陳大文'],
  ],
  [
    ['Stone, Emma', 'Emma Stuart', 'Emma Watson'],
    ['Emma Sto.', 'Emma Stu.', 'Emma W.'],
  ],
  [
    ['Li Wu', 'Li Wun'],
    ['Li Wu', 'Li Wun'],
  ],
  [
    ['Bo 16', 'Bo 23', 'Ana Ruiz 27', 'Ana Ruiz 34'],
    ['Bo 16', 'Bo 23', 'Ana Ruiz 27', 'Ana Ruiz 34'],
  ],
])('the short names of %j are %j', (names, short) => expect(shortNames(names)).toEqual(short));

describe('a class', () => {
  test('taps short names, each of which can be taken once', async () => {
    const room = await withClass();
    const [first, second] = [await room.arrive(), await room.arrive()];
    expect(namesOf(first.view.seats)).toEqual(['Emma Sto.', 'Emma Stu.', 'Noah Q.']);
    const noah = first.view.seats[2].id;
    await first.sit('Noah Q.');
    await say(second, { kind: 'take-seat', seat: noah }, { kind: 'join' }, { kind: 'spin' });
    expect(namesOf(second.view.seats)).toEqual(['Emma Sto.', 'Emma Stu.']);
    expect(first.view).toMatchObject({ stage: 'lobby', seat: { name: 'Noah Q.' } });
    expect(room.phones.forRoom).toMatchObject({ arrived: [{ name: 'Noah Q.' }], expected: 3 });
    expect(room.door.seats.map(({ name, phone }) => `${name}: ${phone}`)).toEqual([
      'Emma Stone: none',
      'Emma Stuart: none',
      'Noah Quimby: here',
    ]);
  });

  test('a freed seat keeps its answer for the next phone, and the first phone can no longer respond for it', async () => {
    const room = await withClass();
    const wrong = await room.seat('Noah Q.');
    await room.move(NEXT, NEXT);
    const prompt = wrong.view.prompt.id;
    await wrong.respond('B');
    await room.change({ kind: 'free', seat: room.seatIdOf(wrong) });
    expect([wrong.view.screen, await wrong.respond('C', prompt)]).toEqual(['seats', 'refused']);
    expect((await room.seat('Noah Q.')).view.response).toBe('B');
  });

  test('erasing a pupil erases the name that the host gave their seat', async () => {
    const room = await withClass();
    const { copy } = room;
    const phone = await room.seat('Noah Q.');
    const { id, playerId } = room.state.seats[2];
    await room.change({ kind: 'rename', seat: id, name: 'Noey Zanzibar' });
    expect(phone.view.seat.name).toBe('Noey Z.');
    const { showId } = room;
    await room.leave();
    expect(filesHolding(copy.folder, 'Zanzibar')).not.toEqual([]);
    copy.delete('player', playerId);
    unwrap(await copy.recentlyDeleted.erase('all'));
    expect(['Zanzibar', 'Quimby'].flatMap((name) => filesHolding(copy.folder, name))).toEqual([]);
    await room.resume(showId);
    expect(room.state.seats).toHaveLength(3);
  });
});

test('each team has one device, and one more finds the room full', async () => {
  const room = await new Room().start({
    isIndividual: false,
    teams: [{ name: 'Red Owls' }, { name: 'Foxes' }],
  });
  expect((await room.arrive()).view).toMatchObject({ screen: 'seats', isIndividual: false });
  await room.seat('Red Owls');
  await room.seat('Foxes');
  expect((await room.arrive()).view).toMatchObject({ screen: 'closed', reason: 'full' });
  expect((await room.act(() => room.phones.change({ kind: 'add', name: 'Ants' }))).ok).toBe(false);
});

describe('guests', () => {
  test('join under the name that they spun last, and cannot type one unless the host allows it', async () => {
    const room = await new Room().start();
    const phone = await room.arrive();
    const first = phone.view.spunName;
    const { spunName } = await say(phone, { kind: 'spin' }, { kind: 'join', typedName: 'Rude' });
    expect([spunName === first, room.door.waiting]).toEqual([false, []]);
    await say(phone, { kind: 'join' }, { kind: 'join' });
    expect([phone.view.seat.name, namesOf(room.state.seats)]).toEqual([spunName, [spunName]]);
  });

  test('a typed name reaches the room only once it is let in, and cannot be changed while the host reads it', async () => {
    const room = await withTypedNames();
    const phone = await typing(room, ' Zelda ');
    await room.change({ kind: 'lock', isLocked: true });
    await say(phone, { kind: 'join', typedName: 'Rude' }, { kind: 'join' });
    expect(phone.view).toMatchObject({ screen: 'waiting', name: 'Zelda' });
    expect(JSON.stringify([room.phones.forRoom, room.copy.hosted.forRoom])).not.toContain('Zelda');
    expect(filesHolding(room.copy.folder, 'Zelda')).toEqual([]);
    await admit(room, true);
    expect([phone.view.seat.name, namesOf(room.phones.forRoom.arrived)]).toEqual(['Zelda', ['Zelda']]);
  });

  test('a name that is turned down is explained, and a late click on it does not let the next one in', async () => {
    const room = await withTypedNames();
    const phone = await typing(room, 'Rude');
    const [{ id }] = room.door.waiting;
    await admit(room, false);
    expect(phone.view).toMatchObject({ screen: 'guest', problem: english.t('guest.notLetIn') });
    await say(phone, { kind: 'join', typedName: 'Ruder' });
    await room.change({ kind: 'admit', id, isLetIn: true });
    expect([phone.view.screen, room.state.seats]).toEqual(['waiting', []]);
  });

  test('a blank, long or taken name is refused with a reason', async () => {
    const room = await withTypedNames();
    await room.change({ kind: 'add', name: 'Gran' });
    for (const name of ['\u200b', 'x'.repeat(31), 'GRAN'])
      expect((await typing(room, name)).view).toMatchObject({ screen: 'guest', problem: expect.any(String) });
    const accented = { kind: 'add', name: `x${'\u0301'.repeat(2000)}` };
    expect((await room.act(() => room.phones.change(accented))).reason.id).toBe('name.tooLong');
    expect((await room.seat('Gran')).view.seat.name).toBe('Gran');
  });

  test.each(['<b>', '=1+1', '"},"x":{"', '{name}'])('the name %s stays as it was typed', async (name) => {
    const room = await withTypedNames();
    const phone = await typing(room, name);
    await admit(room, true);
    const later = await room.restart().resume(room.showId);
    expect([phone.view.seat.name, ...namesOf(later.door.seats)]).toEqual([name, name]);
  });

  test('a removed device stays out, also after a restart, and must be let in if it forgets its token', async () => {
    const room = await new Room().start();
    const [removed, other] = await room.seatGuests(2);
    await room.change({ kind: 'remove', seat: room.seatIdOf(removed) });
    expect(await say(removed, { kind: 'join' })).toMatchObject({ screen: 'closed', reason: 'removed' });

    const later = await room.restart().resume(room.showId);
    expect(await removed.enter(later.door.code)).toMatchObject({ screen: 'closed', reason: 'removed' });
    expect((await other.enter()).screen).toBe('seated');
    expect((await say(await later.arrive(), { kind: 'join' })).screen).toBe('waiting');
    expect(later.door.seats).toHaveLength(1);
  });

  test('a locked door stops newcomers, but not a phone that comes back', async () => {
    const room = await new Room().start();
    const inside = await room.seat();
    await room.change({ kind: 'lock', isLocked: true });
    const outside = await room.arrive();
    expect(await say(outside, { kind: 'join' })).toMatchObject({ screen: 'closed', reason: 'locked' });
    expect((await inside.enter()).screen).toBe('seated');
    await room.change({ kind: 'lock', isLocked: false });
    expect(outside.view.screen).toBe('guest');
  });

  test('a late arrival starts at the next question', async () => {
    const room = await new Room().start();
    const early = await room.seat();
    await room.move(NEXT, NEXT);
    const late = await room.seat();
    expect(late.view).toMatchObject({ stage: 'late', question: null, prompt: null });
    expect(await late.respond('A', early.view.prompt.id)).toBe('refused');
    while (!late.view.prompt) await room.move(NEXT);
    expect([late.view.question.number, await late.respond('A')]).toEqual([2, 'saved']);
  });

  test('a full room can join at once under different names, and one more is told that it is full', async () => {
    const room = await new Room().start();
    await Promise.all(Array.from({ length: MOST_SEATS }, () => room.seat()));
    expect(new Set(namesOf(room.door.arrived)).size).toBe(MOST_SEATS);
    expect(await say(await room.arrive(), { kind: 'join' })).toMatchObject({
      screen: 'closed',
      reason: 'full',
    });
  });
});
