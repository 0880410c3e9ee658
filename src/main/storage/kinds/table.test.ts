import { expect, test } from 'vitest';
import { unwrap } from '../../../engine/result';
import { holdLesson } from '../../class-report/lessons.test-support';
import { filesHolding } from '../../folder.test-support';
import {
  addPack,
  changePlan,
  editQuestion,
  hostOn,
  numbered,
  saveBoard,
  startShow,
} from '../../making.test-support';
import { playRound } from '../../quick-fire/rounds.test-support';
import { launch, withGames } from '../../saves.test-support';
import { previewOf, send } from '../../transfer.test-support';
import { STORED_KINDS } from './table';

/** These tables describe one file's own history, so they are not exported. */
const LOCAL_TABLES = ['latest_night', 'merged_revisions', 'migrated_files', 'revisions', 'show_doors'];
const TRAVELLING_TABLES = Object.values(STORED_KINDS).flatMap(({ tables }) => tables);
const NAME = 'Wilhelmina';

const countsIn = (copy) =>
  copy.storage.database.read((db) =>
    TRAVELLING_TABLES.map((table) => [table, db.get(`SELECT count(*) AS count FROM ${table}`).count]),
  );

/**
 * Makes a copy with a row in every table, and one pupil's name wherever a name can go. Add a row here for each new
 * kind.
 */
async function withEverything() {
  const [copy, other] = [withGames(2), launch()];
  other.addPlayer(NAME);
  copy.addPlayer(NAME);
  copy.practise([]);
  copy.play(3);
  playRound(copy);
  const packId = addPack(copy, numbered(4));
  copy.start({ show: 'millionaire', options: { mode: 'pack', packId } });
  copy.play(1);
  copy.start({ show: 'millionaire', options: { mode: 'quiz-children', subjects: ['food'] } });
  saveBoard(copy, 'Friday');
  changePlan(copy, { contestant: NAME, teams: [{ name: NAME }] });
  const schoolClass = copy.addClass('4B', ['Name,Team', `${NAME},${NAME}`, 'Ada,Owls'], [NAME]);
  holdLesson(copy, schoolClass, { on: ['times-2'], length: 3 }, () => true);
  startShow(copy, [NAME, 'Ada']);
  hostOn(copy, 5);
  await send(copy, other, { samePlayers: (await previewOf(copy, other)).namesakes });
  for (const [index, each] of [copy, other].entries()) {
    editQuestion(each, packId, 0, { text: `Version ${index}?` });
    changePlan(each, { teams: [{ name: NAME }, { name: `Team ${index}` }] });
  }
  await send(other, copy);
  return copy;
}

test('every table belongs to exactly one kind', () => {
  const sql = `SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name`;
  const tables = launch().storage.database.read((db) => db.all(sql).map(({ name }) => name));
  expect([...TRAVELLING_TABLES, ...LOCAL_TABLES].sort()).toEqual(tables);
});

test('every table’s rows travel in an export and in a backup', async () => {
  const copy = await withEverything();
  expect(countsIn(copy).filter(([, count]) => count === 0)).toEqual([]);
  const [byExport, byBackup] = [launch(), launch()];
  await send(copy, byExport);
  await copy.backups.backUp();
  unwrap(await byBackup.importFrom(copy.backups.find(1).file));
  expect([countsIn(byExport), countsIn(byBackup)]).toEqual([countsIn(copy), countsIn(copy)]);
});

test('no table keeps an erased player’s name', async () => {
  const copy = await withEverything();
  const { key } = copy.delete('player', copy.players.current.id);
  expect(filesHolding(copy.folder, NAME)).toEqual(['primetime.db']);
  unwrap(await copy.recentlyDeleted.erase({ entry: key }));
  copy.stop();
  expect(filesHolding(copy.folder, NAME)).toEqual([]);
});
