import { expect, test } from 'vitest';
import { StoredEntrySchema } from '../../../engine/learning/knowledge';
import { answersIn } from '../../../engine/records/answers';
import { finishedGame } from '../../../engine/records/played.test-support';
import { unwrap } from '../../../engine/result';
import { momentAt } from '../../clock';
import { copyOfFixture, fixture, launch, opened } from '../../saves.test-support';
import { databaseIn } from '../database-file';
import { answerIn } from '../sql/answers';
import { Connection, withConnection } from '../sql/connection';
import { parseAs } from '../sql/json';
import { Recount } from '../sql/recount';
import { migrate } from './migrate';

const allOf = (copy, table) => copy.storage.database.read((db) => db.all(`SELECT * FROM ${table}`));

test('format 2’s answers are the rows that importing its games gives', async () => {
  const folder = copyOfFixture(2);
  const old = withConnection(new Connection(databaseIn(folder)), (db) => db.all('SELECT * FROM answers'));
  const [migrated, imported] = [await opened(folder), launch()];
  unwrap(await imported.importFrom(fixture(2, 'export')));
  const answers = allOf(migrated, 'answers');
  expect(answers.filter(({ operation }) => operation !== null)).toHaveLength(old.length);
  expect(answers.map(({ topic }) => topic)).toEqual(expect.arrayContaining(['number-bonds', 'pack:Insects']));
  for (const table of ['answers', 'practice_totals'])
    expect(allOf(migrated, table)).toEqual(allOf(imported, table));
});

test('counting format 2’s answers again gives its tallies and histories, and keeps its stars', async () => {
  const copy = await opened(copyOfFixture(2));
  const stars = () =>
    allOf(copy, 'knowledge').filter(({ kind, learned_in }) => kind === 'step' && learned_in);
  const totals = () => ({
    tallies: allOf(copy, 'tallies'),
    histories: allOf(copy, 'knowledge').map(({ key, met }) => [key, parseAs(StoredEntrySchema, met).history]),
    stars: stars().map(({ key }) => key),
  });
  const before = totals();
  copy.storage.database.write((db) => {
    const recount = new Recount(db);
    for (const { id } of db.all('SELECT id FROM players')) recount.windBack(id, 0);
    recount.finish();
  });
  expect(totals()).toEqual(before);
});

test.each([{ mode: 'classic', rng: 'msvc' }, { mode: 'junior' }, { mode: 'expert' }, { mode: 'starter' }])(
  'an answer in $mode keeps all that it counts towards',
  (options) => {
    const games = Array.from({ length: 30 }, (_, seed) =>
      finishedGame(`game-${seed}`, 'mei', seed, { show: 'millionaire', options }),
    );
    withConnection(new Connection(':memory:'), (db) => {
      migrate(db, 2);
      db.run(`INSERT INTO players VALUES (1, 'mei', 'Mei', '{}')`);
      for (const [number, game] of games.entries()) {
        const sql = `INSERT INTO games VALUES (?, ?, 'mei', 'finished', 'millionaire', 1, 0, ?)`;
        db.run(sql, number, game.id, JSON.stringify(game));
        for (const { turn, text, isRight } of answersIn(game.record)) {
          const { at, date } = momentAt(game.startedAt + turn);
          db.run(
            'INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, 0)',
            number,
            turn,
            at,
            date,
            text,
            Number(isRight),
          );
        }
      }
      migrate(db);
      const expected = games.flatMap(({ record }) => answersIn(record));
      expect(db.all('SELECT * FROM answers').map(answerIn)).toEqual(expected);
    });
  },
);
