import { expect, test } from 'vitest';
import { millionaire } from '../../engine/millionaire/show';
import { gameCode, parseGameCode } from '../../engine/records/game-code';
import { newRecord, withMove } from '../../engine/records/record';
import { unwrap } from '../../engine/result';
import { launch } from '../saves.test-support';
import { sheetsFor } from '../worksheet/sheets';
import { historyPage } from './history';
import { scoreRows } from './score-rows';

const [RELEASED, SHOW] = ['starter', 'starter-2'].map((mode) => ({ show: 'millionaire', options: { mode } }));

function variantFrom(copy, source) {
  const { game } = copy.act(() => unwrap(copy.games.start(source)));
  copy.act(() => unwrap(copy.games.move(game.id, 0, 'withdraw')));
  return game.variant;
}

/** A released game of Starter that won the first prize. */
function storeReleasedGame(copy) {
  const { answer } = millionaire.start(RELEASED.options, 5).questions[0];
  const { record, winnings } = unwrap(withMove({ ...newRecord(RELEASED, 5), moves: [answer] }, 'withdraw'));
  const times = { startedAt: copy.now, finishedAt: copy.now, playingMs: 0 };
  copy.store({ id: 'released', origin: { kind: 'random' }, ...times, record, winnings });
}

test('every way of choosing Starter starts the new show, and a released code plays the released one', () => {
  const copy = launch();
  storeReleasedGame(copy);
  copy.act(() => copy.players.remember({ millionaire: RELEASED.options }));
  const { chosen, variants } = copy.lobby.shows.millionaire;
  expect([chosen.setup, variants[0].setup, variants[1].variant]).toEqual([SHOW, SHOW, 'millionaire/junior']);
  const sources = [
    { from: 'again', gameId: 'released' },
    { from: 'challenge', show: 'millionaire' },
    { from: 'seed', setup: chosen.setup, seed: '3' },
  ];
  expect(sources.map((source) => variantFrom(copy, source))).toEqual(Array(3).fill('millionaire/starter-2'));
  expect(variantFrom(copy, { from: 'code', code: gameCode(newRecord(RELEASED, 3)) })).toBe(
    'millionaire/starter',
  );
  copy.act(() => copy.players.remember({ millionaire: SHOW.options }));
  expect(copy.lobby.level).toBe('starter');
});

test('the released top ten is offered only where someone has a score in it, and stays apart', () => {
  const copy = launch();
  expect(copy.lobby.shows.millionaire.replaced).toEqual([]);
  storeReleasedGame(copy);
  copy.addPlayer('Little sister');
  expect(copy.lobby.shows.millionaire.replaced.map(({ setup }) => setup)).toEqual([RELEASED]);
  expect([RELEASED, SHOW].map((setup) => scoreRows(copy, setup, true).length)).toEqual([1, 0]);
});

test('worksheets for ages 5 to 7 have counters, and Starter’s code plays the new show', () => {
  const copy = launch();
  const sheetOf = (source, count = 15) => unwrap(sheetsFor({ source, count, versions: 1 }, 9, copy))[0];
  const starter = { from: 'level', level: 'starter' };
  expect(unwrap(parseGameCode(sheetOf(starter).code))).toEqual(newRecord(SHOW, 9));
  const sheets = [
    sheetOf(starter, 20),
    sheetOf({ from: 'topics', topics: ['doubles-halves', 'times-2'] }, 10),
    sheetOf({ from: 'level', level: 'junior' }),
  ];
  expect(sheets.map(({ questions }) => questions.filter(({ diagram }) => diagram).length)).toEqual([
    20, 5, 0,
  ]);
});

test('History lists Practice apart from Millionaire, and opens on whichever was played last', () => {
  const copy = launch();
  storeReleasedGame(copy);
  copy.now += 1000;
  copy.practise(['within-10']);
  copy.play();
  const pageOf = (list) =>
    copy.storage.database.read((db) => historyPage(db, copy.players.current.id, 0, list));
  expect(pageOf()).toMatchObject({ list: 'practice', count: 1, games: [{ kind: 'practice' }] });
  expect(pageOf('millionaire')).toMatchObject({ hasPractised: true, count: 1, games: [{ id: 'released' }] });
});
