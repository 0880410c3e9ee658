import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { replayHosted } from '../../../engine/hosting/rules';
import { unwrap } from '../../../engine/result';
import { editClass, idOf, playerNamesIn, teamsIn } from '../../classes/classes.test-support';
import { filesHolding } from '../../folder.test-support';
import { showsIn } from '../../making.test-support';
import { copyOfFixture, fixture, launch, opened, withSql } from '../../saves.test-support';
import { inWords, send } from '../../transfer.test-support';
import { backupsIn } from '../backups';
import { databaseIn } from '../database-file';

const OLD = JSON.parse(fs.readFileSync(fixture(2, 'export'), 'utf8'));
const LIST = {
  names: ['Ada', 'Wilhelmina', 'Mei', 'Cy'],
  teams: [
    { name: 'Owls', members: ['Ada', 'Cy'] },
    { name: '', members: ['Wilhelmina', 'Mei'] },
  ],
};
const setPlan = (change) => `UPDATE host_plan SET plan = '${JSON.stringify({ ...OLD.plan, ...change })}';`;

/** Copies format 2's fixture, whose own list is empty, and gives the database and its backup a list each. */
function folderWith(list, listInBackup = list) {
  const folder = copyOfFixture(2);
  withSql(databaseIn(folder), setPlan(list));
  withSql(backupsIn(folder)[0].file, setPlan(listInBackup));
  return folder;
}

function exportWith(list, copy) {
  const file = `${copy.folder}.json`;
  fs.writeFileSync(file, JSON.stringify({ ...OLD, plan: { ...OLD.plan, ...list } }));
  return file;
}

describe.each(
  Object.entries({
    opened: (list) => opened(folderWith(list)),
    async imported(list) {
      const copy = launch();
      unwrap(await copy.importFrom(exportWith(list, copy)));
      return copy;
    },
  }),
)('format 2, %s', (_how, load) => {
  test('has its list as the chosen class, with its teams, its lesson and the Mei who was a player', async () => {
    const copy = await load(LIST);
    const [{ id, name, lesson }] = copy.classes.list;
    expect([name, teamsIn(copy, id), copy.desk.lobby.plan.classId, lesson.ladderId]).toEqual([
      'My class',
      ['Owls: Ada Cy', ': Mei Wilhelmina'],
      id,
      OLD.plan.ladderId,
    ]);
    expect(copy.gamesByName).toEqual({ Player: 4, 小明: 3, Mei: 3, Ada: 0, Wilhelmina: 0, Cy: 0 });
    copy.delete('class', id);
    expect(playerNamesIn(copy)).toEqual(['Mei', 'Player', '小明']);
  });

  test('has a long list as several classes', async () => {
    const { classes } = await load({ names: Array.from({ length: 230 }, (_, row) => `Child ${row}`) });
    expect(
      classes.list.map(({ name, pupils, teams }) => [name, pupils.length, teams[1].memberIds.length]),
    ).toEqual([
      ['My class', 100, 50],
      ['My class 2', 100, 50],
      ['My class 3', 30, 15],
    ]);
  });

  test('has no class if it had no list, and every move of its shows replays', async () => {
    const copy = await load({});
    expect([copy.classes.list, copy.desk.lobby.plan.classId, copy.repairs]).toEqual([[], null, []]);
    const shows = showsIn(copy).toReversed();
    expect(shows.map(({ record }) => [record.events.length, replayHosted(record).ok])).toEqual(
      OLD.hosted.toSorted((a, b) => a.playedAt - b.playedAt).map(({ record }) => [record.moves.length, true]),
    );
  });
});

test('two computers, a backup and an old export all hold the one class, and undo no later edit', async () => {
  const [home, school] = [await opened(folderWith(LIST)), await opened(folderWith(LIST))];
  editClass(home, home.classes.list[0].id, { kind: 'rename', name: '4B' });
  for (const file of [exportWith(LIST, home), backupsIn(home.folder)[0].file])
    expect(inWords(unwrap(await home.importFrom(file)))).toEqual({});
  expect([await send(school, home), await send(home, school)]).toEqual([{}, { updated: ['Class “4B”'] }]);
  expect([school.classes.list, school.deleted]).toEqual([home.classes.list, []]);
});

test('a backup with a shorter list, from before Mei was a player, adds nobody', async () => {
  const folder = folderWith(LIST, { names: ['Ada', 'Wilhelmina', 'Mei'] });
  const [{ file }] = backupsIn(folder);
  withSql(file, `DELETE FROM players WHERE name = 'Mei'; DELETE FROM revisions`);
  const copy = await opened(folder);
  const before = [copy.classes.list, copy.lobby.players];
  unwrap(await copy.importFrom(file));
  expect([copy.classes.list, copy.lobby.players]).toEqual(before);
});

test('another teacher’s list is another class, and her Ada is asked about', async () => {
  const copy = await opened(folderWith(LIST));
  const file = exportWith({ names: ['Ada', 'Zoe'] }, copy);
  expect(unwrap(await copy.importFrom(file, 'preview')).namesakes).toMatchObject([{ name: 'Ada' }]);
  unwrap(await copy.importFrom(file));
  expect(copy.classes.list.map(({ pupils }) => pupils.length)).toEqual([4, 2]);
});

test('an erased pupil leaves a backup that had her on a different list', async () => {
  const copy = await opened(folderWith(LIST, { names: ['Zoe', 'Wilhelmina'] }));
  copy.delete('player', idOf(copy.classes.list[0], 'Wilhelmina'));
  expect(filesHolding(copy.folder, 'Wilhelmina')).toHaveLength(2);
  unwrap(await copy.recentlyDeleted.erase('all'));
  expect(filesHolding(copy.folder, 'Wilhelmina')).toEqual([]);
});

test('a host who never played is not taken for the first pupil', async () => {
  const folder = folderWith(LIST);
  withSql(databaseIn(folder), 'DELETE FROM players');
  expect((await opened(folder)).lobby.player.name).toBe('Player');
});
