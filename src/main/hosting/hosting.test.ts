import { expect, test } from 'vitest';
import { enter, NEXT, QUIZ, recordOf } from '../../engine/hosting/hosted.test-support';
import { USUAL_PLAN } from '../../engine/hosting/plan';
import { replayHosted } from '../../engine/hosting/rules';
import { roomView } from '../../engine/hosting/view';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import { launch, relaunch } from '../saves.test-support';
import { send } from '../transfer.test-support';
import { recordFor } from './new-show';

const BOARD = {
  kind: 'board',
  name: 'Friday',
  unit: '',
  text: '1\n2\n3\n4\n5\n6',
  hidesValues: false,
  nets: [],
};

function hosting(copy = launch()) {
  const { hosted: live, desk } = copy;
  const at = () => ({ gameId: live.forHost(false).id, turn: live.forHost(false).turn });
  return { copy, live, desk, at, move: (move) => copy.act(() => live.move(at(), move)) };
}

test('every step is saved, and touches nobody’s games', () => {
  const { copy, live, move } = hosting();
  live.start(recordOf(QUIZ, 2));
  for (const step of [NEXT, enter(0, 'B')]) move(step);
  const before = live.forHost(true);
  const later = hosting(relaunch(copy));
  later.live.show(later.desk.lobby.unfinished.id);
  expect(later.live.forHost(true)).toEqual(before);
  expect([later.copy.lobby.openGames, later.copy.lobby.streak]).toEqual([[], 0]);
});

test('a repeated call takes one step, and one screen is told no secret', () => {
  const { live, at } = hosting();
  live.start(recordOf(QUIZ, 2));
  const first = at();
  expect([live.move(first, NEXT).ok, live.move(first, NEXT).ok]).toEqual([true, false]);
  expect(live.forHost(false).secrets).toBeNull();
  expect(live.forHost(true).secrets.peek.answer).toMatch(/^[A-D]$/);
});

test('a ladder longer than its pack is shortened, and keeps its top prize', () => {
  const { copy } = hosting();
  const questions = ['a', 'b', 'c', 'd'].map((text) => ({ text, right: text, wrong: ['x'] }));
  const { library } = copy;
  const edit = library.editToAdd({ title: 'Four', order: 'keep', questions });
  copy.act(() => library.edit(edit));
  const { packId } = edit;
  const record = unwrap(
    recordFor({ ...USUAL_PLAN, from: 'pack', packId }, 1, { lists: [], library, words: english }),
  );
  const { ladder } = roomView(unwrap(replayHosted(record))).scene;
  expect([ladder.length, ladder.at(-1).prize]).toEqual([4, 1_000_000_00]);
});

test('boards are saved by name, and editing one changes no game', () => {
  const { copy, desk, live } = hosting();
  const board = unwrap(desk.saveList(BOARD));
  expect(desk.saveList({ ...BOARD, name: 'friday' }).reason.id).toBe('prizes.nameTaken');
  const plan = { ...USUAL_PLAN, way: 'deal', boardId: board.id };
  live.start(unwrap(recordFor(plan, 1, { lists: desk.lists, library: copy.library, words: english })));
  unwrap(desk.saveList({ ...BOARD, text: `${BOARD.text}\n7` }, board));
  live.show(live.forHost(false).id);
  expect([desk.lists[0].prizes.length, live.forRoom.room.scene.tiles.length]).toEqual([7, 6]);
});

test('an export carries shows and boards, once, and a damaged one is named', async () => {
  const { copy, live, desk, move } = hosting();
  desk.saveList(BOARD);
  live.start(recordOf(QUIZ, 2));
  move(NEXT);
  const other = hosting();
  expect(await send(copy, other.copy)).toEqual({
    added: ['Board “Friday”', expect.stringMatching(/^Hosted show: /)],
  });
  expect(await send(copy, other.copy)).toEqual({});
  expect(other.desk.lobby).toEqual(desk.lobby);

  const change = (text) =>
    text
      .replace('"events":[', '"events":[{"by":"host","move":{"kind":"odds"}},')
      .replace('"prizes":', '"lost":');
  expect((await send(copy, launch(), { change })).leftOut).toEqual([
    'Damaged: Boards and ladders, number 1 in the file',
    expect.stringMatching(/^Damaged: Hosted show: Junior, .*2027, \d+:\d\d/),
  ]);
});
