import { expect, test } from 'vitest';
import {
  enter,
  NEXT,
  QUIZ,
  QUIZ_OF_KINDS,
  recordOf,
  seatView,
} from '../../engine/hosting/hosted.test-support';
import { unwrap } from '../../engine/result';
import { showsIn } from '../making.test-support';
import { launch, relaunch } from '../saves.test-support';
import { forgetNames } from '../storage/kinds/trash';
import { send } from '../transfer.test-support';

/** A show whose first question is open, with a seat that joined late. */
function atFirstQuestion(copy = launch()) {
  const { hosted } = copy;
  copy.act(() => unwrap(hosted.start(recordOf(QUIZ, 2))));
  const gameId = hosted.forHost(false).id;
  copy.act(() =>
    unwrap(hosted.atDoor(gameId, { by: 'door', joined: { id: 'late', name: 'Zelda', members: [] } })),
  );
  copy.act(() => unwrap(hosted.move({ gameId, turn: 0 }, NEXT)));
  const respond = (seat, response) =>
    copy.act(() => hosted.respond(gameId, [{ seat, prompt: 'question-1', response, at: 0 }])[0]);
  return { copy, hosted, gameId, respond };
}

const rowsIn = (copy, sql) => copy.storage.database.read((db) => db.all(sql));

test('responses at one turn all count, leave the host’s Next valid, and are each stored as a row', () => {
  const { copy, hosted, gameId, respond } = atFirstQuestion();
  expect([respond('1', 'A'), respond('2', 'B'), respond('late', 'C')]).toEqual([true, true, true]);
  expect(copy.act(() => hosted.move({ gameId, turn: 1 }, NEXT)).ok).toBe(true);
  expect(respond('1', 'D')).toBe(false);

  const later = relaunch(copy);
  unwrap(later.hosted.show(gameId));
  expect(later.hosted.forHost(true).secrets.responses).toEqual(['A', 'B', 'C']);
  expect([
    seatView(later.hosted.current.state, 'late').response,
    rowsIn(later, 'SELECT 1 FROM hosted_events').length,
  ]).toEqual(['C', 6]);
});

test('an Undo is stored without the responses to its prompt, and with the join', () => {
  const { copy, hosted, gameId, respond } = atFirstQuestion();
  respond('late', 'C');
  copy.act(() => unwrap(hosted.undo({ gameId, turn: 1 })));
  copy.act(() => unwrap(hosted.move({ gameId, turn: 0 }, NEXT)));
  expect(showsIn(relaunch(copy)).map(({ record }) => record.events.map(({ by }) => by))).toEqual([
    ['door', 'host'],
  ]);
});

test('a response leaves a blank screen blank', () => {
  const { hosted, respond } = atFirstQuestion();
  hosted.setBlank(true);
  respond('1', 'A');
  expect(hosted.forRoom.isBlank).toBe(true);
});

test('a late seat travels in an export, and its name can be erased', async () => {
  const { copy, respond } = atFirstQuestion();
  respond('late', 'C');
  const other = launch();
  await send(copy, other);
  expect(showsIn(other)).toEqual(showsIn(copy));

  copy.storage.database.write((db, now) => forgetNames(db, ['Zelda'], now));
  expect(respond('1', 'A')).toBe(true);
  expect(await send(other, copy)).toEqual({});
  expect([
    showsIn(copy).length,
    JSON.stringify(rowsIn(copy, 'SELECT * FROM hosted_events')).includes('Zelda'),
  ]).toEqual([1, false]);
});

test('a damaged event is named, costs only the events from there on, and is mended by another copy', async () => {
  const { copy, respond } = atFirstQuestion();
  for (const seat of ['1', '2']) respond(seat, 'A');
  const other = launch();
  await send(copy, other);
  copy.storage.database.write((db) =>
    db.run('UPDATE hosted_events SET event = substr(event, 2) WHERE number = 2'),
  );
  expect([showsIn(copy)[0].record.events.length, copy.repairs]).toEqual([
    2,
    [expect.stringContaining('A hosted show from')],
  ]);
  expect(unwrap(await copy.exportTo(`${copy.folder}.zip`)).isWhole).toBe(false);
  await send(other, copy);
  expect(showsIn(copy)).toEqual(showsIn(other));
});

/** A show for two teams, on only those questions of the pack that has every kind. */
function showOfKinds(only, countdown = 0) {
  const copy = launch();
  const { hosted } = copy;
  copy.act(() => unwrap(hosted.start(recordOf({ ...QUIZ_OF_KINDS, only, countdown }, 2))));
  const gameId = hosted.forHost(false).id;
  const play = (...moves) =>
    moves.forEach((move) =>
      copy.act(() => unwrap(hosted.move({ gameId, turn: hosted.forHost(false).turn }, move))),
    );
  return { copy, hosted, gameId, play };
}

test('marks survive a restart, and only a private console sees them before the reveal', () => {
  const { copy, gameId, play } = showOfKinds([0]);
  play(enter(0, 'right'), enter(1, 'wrong'), NEXT);
  const { hosted } = relaunch(copy);
  unwrap(hosted.show(gameId));
  expect(hosted.forHost(true).secrets.responses).toEqual(['right', 'wrong']);
  for (const { room } of [hosted.forRoom, hosted.forHost(false)])
    expect(JSON.stringify(room)).not.toMatch(/"(right|wrong)"(?!:)/);
});

test('enlarging takes no turn, needs a picture, lasts while the clock starts, and ends at the next step', () => {
  const { hosted, play } = showOfKinds([3], 30);
  hosted.setEnlarged(true);
  expect([hosted.forRoom.isEnlarged, hosted.forHost(false).turn]).toEqual([true, 0]);
  play(NEXT);
  expect(hosted.forRoom.isEnlarged).toBe(true);
  play(NEXT);
  expect(hosted.forRoom.isEnlarged).toBe(false);
  const plain = showOfKinds([0]).hosted;
  plain.setEnlarged(true);
  expect(plain.forRoom.isEnlarged).toBe(false);
});
