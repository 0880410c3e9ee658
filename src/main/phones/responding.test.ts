import { DatabaseSync } from 'node:sqlite';
import { describe, expect, test, vi } from 'vitest';
import { NEXT } from '../../engine/hosting/hosted.test-support';
import { responsesIn } from '../../engine/hosting/state';
import { databaseOf } from '../saves.test-support';
import { FileError } from '../storage/file-errors';
import { Room } from './room.test-support';

async function atOpenQuestion(guests, request = {}) {
  const room = await new Room().start(request);
  const phones = await room.seatGuests(guests);
  await room.move(NEXT, NEXT);
  return { room, phones, prompt: phones[0].view.prompt?.id };
}

/** Reads the file as another program would, so it sees only what has been committed. */
function responsesOnDisk({ copy }) {
  const db = new DatabaseSync(databaseOf(copy), { readOnly: true });
  const rows = db.prepare('SELECT event FROM hosted_events ORDER BY number').all();
  db.close();
  return rows.map(({ event }) => JSON.parse(event)).filter(({ by }) => by === 'seat');
}

const kindsIn = (texts) => texts.map((text) => JSON.parse(text).kind);

describe('a receipt', () => {
  test('waits for the commit, and is all that a phone is sent for its response', async () => {
    const { room, phones } = await atOpenQuestion(2);
    const [phone, other] = phones;
    const heard = phones.map(({ texts }) => texts.length);
    // A reader, such as a backup, lets the transaction begin and holds up its commit.
    const reader = new DatabaseSync(databaseOf(room.copy));
    reader.exec('BEGIN; SELECT count(*) FROM hosted_events');
    const receipt = phone.respond('B');
    while (responsesIn(room.state)[0] !== 'B') await other.catchUp();
    await phone.catchUp();
    const early = phone.texts.slice(heard[0]);
    reader.close();
    expect([early, await receipt]).toEqual([[], 'saved']);
    expect(responsesOnDisk(room)).toMatchObject([{ response: 'B' }]);
    await room.catchUp();
    expect(phones.map(({ texts }, index) => kindsIn(texts.slice(heard[index])))).toEqual([['receipt'], []]);
  });

  test('is held while the disk cannot be written, and the phone hears when it can', async () => {
    const { room, phones } = await atOpenQuestion(1);
    const [[phone], { database }] = [phones, room.copy.storage];
    database.close();
    vi.spyOn(database.file, 'connected').mockImplementation(() => {
      throw new FileError({ id: 'cause.diskFull' });
    });
    expect([await phone.respond('B'), await phone.respond('B')]).toEqual(['held', 'held']);
    await room.pass(2000);
    expect([phone.view.response, phone.view.isOnDisk, responsesOnDisk(room)]).toEqual(['B', false, []]);
    database.file.connected.mockRestore();
    await room.pass(1000);
    expect([phone.view.isOnDisk, responsesOnDisk(room).length]).toEqual([true, 1]);
  });

  test('is given for a burst after one commit', async () => {
    const { room, phones } = await atOpenQuestion(30);
    const commit = vi.spyOn(room.copy.storage.database.file, 'commit');
    const receipts = await Promise.all(phones.map((phone) => phone.respond('C')));
    expect([new Set(receipts), responsesOnDisk(room).length]).toEqual([new Set(['saved']), 30]);
    // The system may hand over the last few sockets a moment after the first.
    expect(commit.mock.calls.length).toBeLessThanOrEqual(3);
  });

  test('is never given if the action fails, and the phone’s repeat then counts', async () => {
    const { room, phones } = await atOpenQuestion(1);
    const [phone] = phones;
    vi.spyOn(room.copy.storage.database, 'write').mockImplementationOnce(() => {
      throw new Error('A bug');
    });
    await expect(phone.respond('B')).rejects.toThrow('closed');
    expect(room.errors.splice(0)).toHaveLength(1);
    expect((await phone.enter()).response).toBeNull();
    expect([await phone.respond('B'), responsesOnDisk(room).length]).toEqual(['saved', 1]);
  });
});

test('an answer can be changed until the lock, and a repeat is harmless at any time', async () => {
  const { room, phones, prompt } = await atOpenQuestion(1);
  const [phone] = phones;
  const receipts = (...responses) => Promise.all(responses.map((each) => phone.respond(each, prompt)));
  expect(await receipts('A', 'B', 'B')).toEqual(['saved', 'saved', 'saved']);
  await room.move(NEXT);
  expect(await receipts('B', 'C')).toEqual(['saved', 'refused']);
  while (phone.view.question.number === 1) await room.move(NEXT);
  expect(await receipts('B', 'A')).toEqual(['saved', 'refused']);
  expect(responsesOnDisk(room).map(({ response }) => response)).toEqual(['A', 'B']);
});

test('a phone is told when the host clears its response', async () => {
  const { room, phones } = await atOpenQuestion(1);
  const [phone] = phones;
  await phone.respond('A');
  const heard = phone.texts.length;
  await room.move({ kind: 'enter', seat: room.seatIdOf(phone), response: null });
  expect([kindsIn(phone.texts.slice(heard)), phone.view.response]).toEqual([['view'], null]);
});

test('a response is timed from the sending of its prompt to its own arrival, whatever the disk does', async () => {
  const room = await new Room().start();
  const [quick, slow] = await room.seatGuests(2);
  await room.move(NEXT);
  const { file } = room.copy.storage.database;
  const begin = file.begin.bind(file);
  const commit = file.commit.bind(file);
  vi.spyOn(file, 'begin').mockImplementation((db) => ((room.elapsed += 30), begin(db)));
  vi.spyOn(file, 'commit').mockImplementation((db) => ((room.elapsed += 70), commit(db)));
  await room.move(NEXT);
  await room.pass(1200);
  await quick.respond('A');
  await room.pass(700);
  await slow.respond('A');
  await quick.respond('A');
  expect(responsesOnDisk(room).map(({ afterMs }) => afterMs)).toEqual([1200, 2000]);
});

test('a case that a phone opens moves every phone on', async () => {
  const room = await new Room().start({ way: 'deal', boardId: 'quick' });
  const [first, second] = await room.seatGuests(2);
  await room.move(NEXT, { kind: 'case', number: 1 });
  const { id } = first.view.prompt;
  expect(await Promise.all([first.respond('5'), first.respond('6'), second.respond('7', id)])).toEqual([
    'saved',
    'refused',
    'refused',
  ]);
  await room.catchUp();
  expect([first.view.prompt, second.view.prompt.options.length]).toEqual([null, 8]);
});

test('a silent link is noticed within 6 seconds, while one that answers the beats stays', async () => {
  const { room, phones } = await atOpenQuestion(2);
  await room.pass(1500);
  phones[0].isSilent = true;
  await room.pass(6000);
  await room.until(({ seats }) => seats[0].phone === 'away');
  await room.pass(20_000);
  expect(room.door.seats.map(({ phone }) => phone)).toEqual(['away', 'here']);
  expect(kindsIn(phones[1].texts).filter((kind) => kind === 'beat').length).toBeGreaterThan(15);
});
