// Two computers on one folder, where each screen can be out of date.
import { expect, test } from 'vitest';
import { english } from '../../messages/words';
import {
  addPack,
  changePlan,
  editOf,
  editQuestion,
  entriesIn,
  hostOn,
  numbered,
  packQuestionsIn,
  saveBoard,
  showsIn,
  startShow,
  titlesIn,
} from '../making.test-support';
import { launch } from '../saves.test-support';

function withStaleEditor() {
  const colleague = launch();
  const packId = addPack(colleague, numbered(10));
  const stale = launch(colleague.folder);
  const [entry] = entriesIn(stale, packId);
  return {
    colleague,
    packId,
    type: (change) => stale.act(() => stale.library.edit(editOf(packId, entry, change))),
  };
}

const CORRECTED = { right: 'Never', wrong: ['Wrong 0', 'Right 0', 'Nope'] };

test.each([
  ['the text', { text: 'Question 0??' }, { text: 'Question 0??' }],
  ['a wrong answer', { wrong: ['Wrong 0', 'Never', 'Nopes'] }, { wrong: ['Wrong 0', 'Right 0', 'Nopes'] }],
  ['the answer that was right', { right: 'Right 00' }, { wrong: ['Wrong 0', 'Right 00', 'Nope'] }],
  [
    'a new answer',
    { wrong: ['Wrong 0', 'Never', 'Nope', 'N'] },
    { wrong: ['Wrong 0', 'Right 0', 'Nope', 'N'] },
  ],
])('a key typed in %s leaves a colleague’s corrected answer and new title', (_where, typed, expected) => {
  const { colleague, packId, type } = withStaleEditor();
  editQuestion(colleague, packId, 0, CORRECTED);
  colleague.act(() => colleague.library.edit({ packId, title: 'Wasps' }));
  type(typed);
  expect(packQuestionsIn(colleague, packId)[0]).toEqual({ ...numbered(1)[0], ...CORRECTED, ...expected });
  expect([titlesIn(colleague), colleague.deleted]).toEqual([['Wasps'], []]);
});

test('typing over a field that a colleague has changed keeps their version', () => {
  const { colleague, packId, type } = withStaleEditor();
  editQuestion(colleague, packId, 0, { text: 'Theirs?' });
  type({ text: 'Mine?' });
  const [{ key, words }] = colleague.deleted;
  expect([packQuestionsIn(colleague, packId)[0].text, words]).toEqual([
    'Mine?',
    'Another version: “Theirs?” (Right 0), in “Bees”',
  ]);
  colleague.act(() => colleague.recentlyDeleted.restore(key));
  expect([packQuestionsIn(colleague, packId)[0].text, colleague.deleted]).toMatchObject([
    'Theirs?',
    [{ words: expect.stringContaining('Mine?') }],
  ]);
});

test('a key typed in a deleted pack does not bring it back, and is there when it is restored', () => {
  const { colleague, packId, type } = withStaleEditor();
  const { key } = colleague.delete('pack', packId);
  expect(english.say(type({ text: 'Typed?' }).reason)).toContain('deleted on another computer');
  expect(titlesIn(colleague)).toEqual([]);
  colleague.act(() => colleague.recentlyDeleted.restore(key));
  expect(packQuestionsIn(colleague, packId)).toEqual(
    numbered(10).with(0, { ...numbered(1)[0], text: 'Typed?' }),
  );
});

test('nor does it bring back an erased one', async () => {
  const { colleague, packId, type } = withStaleEditor();
  colleague.delete('pack', packId);
  expect(await colleague.recentlyDeleted.erase('all')).toEqual({ ok: true, value: null });
  expect([type({ text: 'Typed?' }).ok, titlesIn(colleague), colleague.deleted]).toEqual([false, [], []]);
});

test('a stale set-up screen leaves the contestant, and a stale board editor the prizes', () => {
  const colleague = launch();
  const [board, stale] = [saveBoard(colleague, 'Friday'), launch(colleague.folder)];
  const { plan } = stale.desk.lobby;
  changePlan(colleague, { contestant: 'Ada' });
  saveBoard(colleague, 'Friday', board, '1\n2\n3\n4\n5\n6\n7');
  changePlan(stale, { missDrops: true }, plan);
  saveBoard(stale, 'Monday', board);
  expect(colleague.desk.lobby).toMatchObject({
    plan: { contestant: 'Ada', missDrops: true },
    lists: [{ name: 'Monday', prizes: { length: 7 } }],
  });
});

test('a finished show outlives a copy that is behind, and one that goes another way is kept beside it', () => {
  const first = launch();
  const id = startShow(first);
  hostOn(first, 20);
  const second = launch(first.folder);
  second.hosted.show(id);
  hostOn(first, Infinity);
  const [finished] = showsIn(first);
  hostOn(second, 1);
  second.act(() => second.hosted.undo({ gameId: id, turn: 21 }));
  expect(showsIn(first)).toEqual([finished]);

  hostOn(second, 12, 1);
  second.act(() => second.hosted.undo({ gameId: id, turn: 32 }));
  const records = showsIn(first).map(({ record }) => record);
  expect(records).toContainEqual(finished.record);
  expect(records.map(({ events }) => events.length).sort((a, b) => a - b)).toEqual([
    31,
    finished.record.events.length,
  ]);
});
