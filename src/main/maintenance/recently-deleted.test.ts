import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import { filesHolding } from '../folder.test-support';
import {
  addPack,
  changePlan,
  entriesIn,
  hostOn,
  numbered,
  packQuestionsIn,
  saveBoard,
  showsIn,
  startShow,
  titlesIn,
} from '../making.test-support';
import { PackUpdate } from '../packs/pack-update';
import { copyOfFixture, launch, lockDatabase, opened, relaunch, withGames } from '../saves.test-support';
import { exported, inWords } from '../transfer.test-support';

const DAY = 86_400_000;
const everythingIn = (copy) => [
  { ...copy.lobby, settings: null },
  copy.desk.lobby,
  showsIn(copy),
  copy.storage.highScores,
];

test.each([
  ['player', 'Player “Mei”', (copy) => copy.players.current.id],
  ['class', 'Class “4B”, with 2 pupils', (copy) => copy.addClass('4B', 'Ada, Ben').id],
  ['pack', 'Pack “Bees”', (copy) => addPack(copy, numbered(4))],
  ['prizeList', 'Board “Friday”', (copy) => saveBoard(copy, 'Friday').id],
  ['show', 'Hosted show: Standard, 1 Mar 2027', (copy) => startShow(copy)],
])('a deleted %s is gone from view, and comes back whole after quitting', async (kind, words, make) => {
  const before = withGames(3);
  const id = make(before);
  const whole = everythingIn(before);
  before.delete(kind, id);
  await before.backups.backUp();
  const copy = relaunch(before);
  expect(everythingIn(copy)).not.toEqual(whole);
  expect(copy.deleted).toMatchObject([{ words: expect.stringContaining(words.split(':')[0]), daysLeft: 30 }]);
  copy.act(() => unwrap(copy.recentlyDeleted.restore(copy.deleted[0].key)));
  expect([everythingIn(copy), copy.deleted]).toEqual([whole, []]);
});

test('one whose name has been taken meanwhile comes back with a number', () => {
  const copy = withGames(1);
  const { key } = copy.delete('player', copy.players.current.id);
  copy.addPlayer('Mei');
  copy.act(() => copy.recentlyDeleted.restore(key));
  expect(copy.gamesByName).toEqual({ 'Mei 2': 1, Player: 0, Mei: 0 });
});

test('the questions that an update takes out are one line, and a blank one is not kept', () => {
  const copy = launch();
  const packId = addPack(copy, [...numbered(5), { text: '', right: '', wrong: [] }]);
  copy.act(() => copy.library.edit(new PackUpdate(unwrap(copy.library.open(packId)), numbered(2)).edit));
  expect([copy.deleted.map(({ words }) => words), copy.lobby.packs[0].questions]).toEqual([
    ['3 questions of “Bees”'],
    2,
  ]);
  copy.act(() => copy.recentlyDeleted.restore(copy.deleted[0].key));
  expect([packQuestionsIn(copy, packId), copy.lobby.packs[0].playable]).toEqual([numbered(5), 5]);
});

test('the editor’s Undo takes a question out of Recently deleted', () => {
  const copy = launch();
  const packId = addPack(copy, numbered(3));
  const [first] = entriesIn(copy, packId);
  copy.act(() => copy.library.edit({ packId, remove: [first.id] }));
  copy.act(() => copy.library.edit({ packId, put: [first] }));
  expect([packQuestionsIn(copy, packId), copy.deleted]).toEqual([numbered(3), []]);
});

test('after 30 days it is erased, from the backups too', async () => {
  const copy = launch();
  const [packId] = [addPack(copy, numbered(3), 'Hornets'), addPack(copy, numbered(3))];
  await copy.backups.backUp();
  copy.delete('pack', packId);
  copy.now += 30 * DAY - 1;
  await copy.backups.backUp();
  expect([copy.deleted[0].daysLeft, filesHolding(copy.folder, 'Hornets').length]).toEqual([1, 3]);
  copy.now += 1;
  await copy.backups.backUp();
  expect([copy.deleted, filesHolding(copy.folder, 'Hornets'), titlesIn(copy), copy.failures]).toEqual([
    [],
    [],
    ['Bees'],
    [],
  ]);
});

test.each([1, 2])(
  'erased for good, a child from format %i is in no file, and her show keeps its answers',
  async (format) => {
    const NAME = '小明';
    const first = await opened(copyOfFixture(format));
    const { id } = first.players.current;
    changePlan(first, { contestant: NAME });
    first.addClass('4B', NAME, [NAME]);
    const showId = startShow(first, ['Ada', NAME]);
    hostOn(first, Infinity);
    const { report } = first.hosted.forHost(false);
    const earlierExport = await exported(first);
    await first.backups.backUp();
    first.stop();
    const file = first.storage.database.file.path;
    fs.writeFileSync(file, fs.readFileSync(file).fill(0, 0, 4096));
    const copy = await opened(first.folder);
    copy.act(() => copy.players.rename(id, 'Renamed since'));
    await copy.backups.backUp();
    const places = new Set(filesHolding(copy.folder, NAME).map((name) => name.split(/[\\/]|-\w{8}$/)[0]));
    expect([...places].sort()).toEqual([
      'backups',
      ...(format === 1 ? ['format-1'] : []),
      'primetime.db',
      'primetime.db.damaged',
    ]);

    const others = copy.lobby.players.filter((player) => player.id !== id);
    copy.delete('player', id);
    unwrap(await copy.recentlyDeleted.erase('all'));
    const traces = () => [NAME, 'Renamed since'].flatMap((name) => filesHolding(copy.folder, name));
    expect([traces(), copy.lobby.players, copy.classes.list[0].pupils]).toEqual([[], others, []]);
    copy.hosted.show(showId);
    expect(copy.hosted.forHost(false).report).toEqual(report);
    expect(copy.backups.list.map(({ holds, hasMissingWork }) => [holds.players, hasMissingWork])).toEqual(
      copy.backups.list.map(() => [others.length, false]),
    );
    if (format === 1)
      expect(fs.readFileSync(path.join(copy.folder, 'format-1/history.jsonl'), 'utf8')).toContain(
        others[0].id,
      );

    expect(inWords(unwrap(await copy.importFrom(earlierExport)))).toEqual({
      leftOut: [`Deleted here: Player “${NAME}” (4B)`],
    });
    expect(traces()).toEqual([]);
  },
);

test('erasing from a backup does not make its set-up the later one', async () => {
  const copy = withGames(1);
  changePlan(copy, { contestant: 'Mei', teams: [{ name: 'Ada' }] });
  await copy.backups.backUp();
  changePlan(copy, { contestant: 'Ben' });
  copy.delete('player', copy.players.current.id);
  copy.now += DAY;
  unwrap(await copy.recentlyDeleted.erase('all'));
  expect(inWords(unwrap(await copy.importFrom(copy.backups.find(1).file)))).toEqual({});
  expect(copy.desk.lobby.plan.contestant).toBe('Ben');
});

test('a name that another player has now stays in the set-up', async () => {
  const copy = withGames(1);
  changePlan(copy, { contestant: 'Mei' });
  copy.delete('player', copy.players.current.id);
  copy.addPlayer('Mei');
  unwrap(await copy.recentlyDeleted.erase('all'));
  expect(copy.desk.lobby.plan.contestant).toBe('Mei');
});

test('if a backup cannot be changed, it says so and the player stays in Recently deleted', async () => {
  const copy = withGames(1);
  await copy.backups.backUp();
  copy.delete('player', copy.players.current.id);
  const { file } = copy.backups.find(1);
  const unlock = lockDatabase(path.dirname(file), path.basename(file));
  expect(english.say((await copy.recentlyDeleted.erase('all')).reason)).toMatch(
    /in use by another program\. It has not been erased yet/,
  );
  unlock();
  expect(copy.deleted).toHaveLength(1);
});
