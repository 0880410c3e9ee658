import { expect, test } from 'vitest';
import { replay } from '../../engine/game';
import { millionaire } from '../../engine/millionaire/show';
import { factWritten } from '../../engine/quick-fire/facts';
import { unwrap } from '../../engine/result';
import { databaseOf, launch, withSql } from '../saves.test-support';

import { exported, inWords, send } from '../transfer.test-support';
import { playRound, tables, TestRound } from './rounds.test-support';

const DAY = 86_400_000;
const rowsOf = (copy, sql) => copy.storage.database.read((db) => db.all(sql));

const everythingIn = (copy) => ({
  rounds: rowsOf(copy, 'SELECT * FROM quick_rounds ORDER BY id'),
  timings: rowsOf(copy, 'SELECT * FROM quick_timings'),
  histories: rowsOf(copy, `SELECT key, met -> 'history' AS history FROM knowledge ORDER BY kind, key`),
  tables: copy.progress.tables,
  accuracy: copy.progress.accuracy,
  topics: copy.topics,
});

test('a round trip leaves two computers the same, and then changes nothing', async () => {
  const [home, school] = [launch(), launch()];
  playRound(home);
  expect((await send(home, school)).added).toContain('1 round of Quick fire');
  for (const day of [1, 2, 3]) {
    [home.now, school.now] = [home.now + DAY, home.now + DAY + 3_600_000];
    playRound(home, { seed: day });
    playRound(school, { seed: day, ms: 4500, misses: (fact) => factWritten(fact).answer === 7 * day });
  }
  expect(await send(school, home)).toEqual({ added: ['3 rounds of Quick fire'] });
  await send(home, school);
  const settled = everythingIn(home);
  expect([settled.rounds.length, settled.timings.length]).toEqual([7, 36]);
  expect(everythingIn(school)).toEqual(settled);
  expect([await send(school, home), everythingIn(home)]).toEqual([{}, settled]);
});

test('a round that was exported part of the way through is continued, and never cut back', async () => {
  const [home, school] = [launch(), launch()];
  const round = new TestRound(home);
  round.type(round.answer, 1000);
  await send(home, school);
  round.type(round.answer, 1000);
  round.toBell();
  expect(await send(school, home)).toEqual({});
  expect(await send(home, school)).toEqual({ updated: ['1 round of Quick fire'] });
  expect(everythingIn(school)).toEqual(everythingIn(home));
  expect(everythingIn(school).rounds).toMatchObject([{ answered: 2, score: 2 }]);
});

function winAGameOnSevens(copy) {
  const options = { mode: 'topics', topics: ['times-7'] };
  const { id } = copy.start({ show: 'millionaire', options });
  const { questions } = unwrap(replay(millionaire, unwrap(copy.games.find(id)).record));
  for (const [turn, { answer }] of questions.entries()) {
    copy.act(() => unwrap(copy.games.move(id, turn, answer)));
    copy.now += 1000;
  }
}

test('an import earns no star from right answers in games that had misses in a round between them', async () => {
  const [home, fresh] = [launch(), launch()];
  for (let day = 0; day < 8; day++, home.now += DAY) {
    winAGameOnSevens(home);
    for (let seed = 0; seed < 12; seed++) playRound(home, { answers: 1, seed, misses: () => true });
  }
  expect(home.topics.find(({ id }) => id === 'times-7').stars).toEqual([false, false, false]);
  await send(home, fresh);
  expect(everythingIn(fresh)).toEqual(everythingIn(home));
});

test('an import keeps a star that rounds earned before a later miss', async () => {
  const [home, fresh] = [launch(), launch()];
  for (let day = 0; day < 3; day++, home.now += DAY) playRound(home);
  playRound(home, { misses: () => true });
  await send(home, fresh);
  expect(fresh.topics.find(({ id }) => id === 'times-7').stars).toEqual([true, true, true]);
  expect(everythingIn(fresh)).toEqual(everythingIn(home));
});

test('a round with a sum that Quick fire never asks is left out, and named', async () => {
  const [home, school] = [launch(), launch()];
  playRound(home, { choice: tables([], [7]) });
  const { leftOut } = await send(home, school, { change: (text) => text.replace('56 ÷ 7', '57 ÷ 7') });
  expect(leftOut).toEqual([expect.stringContaining('Rounds of Quick fire, number 1')]);
  expect(everythingIn(school).rounds).toEqual([]);
});

test('an import mends a damaged round, and does not count its answers again', async () => {
  const copy = launch();
  playRound(copy);
  const [before, file] = [everythingIn(copy), await exported(copy)];
  withSql(databaseOf(copy), `UPDATE quick_rounds SET round = '{'`);
  expect(inWords(unwrap(await copy.importFrom(file)))).toEqual({ updated: ['1 round of Quick fire'] });
  expect(everythingIn(copy)).toEqual(before);
});

test('erasing a player erases their rounds, and an import does not bring them back', async () => {
  const copy = launch();
  playRound(copy);
  const file = await exported(copy);
  const { key } = copy.delete('player', copy.players.current.id);
  unwrap(await copy.recentlyDeleted.erase({ entry: key }));
  unwrap(await copy.importFrom(file));
  expect(everythingIn(copy)).toMatchObject({ rounds: [], timings: [] });
});
