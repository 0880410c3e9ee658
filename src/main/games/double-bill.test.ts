import { expect, test } from 'vitest';
import { total } from '../../engine/deal/money-board';
import { millionaire } from '../../engine/millionaire/show';
import { dollars } from '../../engine/money';
import { isRankedBill } from '../../engine/records/double-bill';
import { unwrap } from '../../engine/result';
import { english } from '../../messages/words';
import { launch, relaunch } from '../saves.test-support';
import { everythingIn, send } from '../transfer.test-support';
import { secondHalfOf } from './double-bill';
import { historyPage } from './history';
import { scoreRows } from './score-rows';
import { linesToShare } from './shown-game';

const start = (copy, source = { from: 'bill' }) => copy.act(() => unwrap(copy.games.start(source)));
const show = (copy, id) => copy.act(() => unwrap(copy.games.show(id)));
const historyOf = (copy, list?) =>
  copy.storage.database.read((db) => historyPage(db, copy.players.current.id, 0, list));

function move(copy, made) {
  const { id, turn } = copy.games.current;
  return copy.act(() => unwrap(copy.games.move(id, turn, made)));
}

/** Starts a bill, and answers five questions, which is worth 8,000. */
function climb(copy) {
  const { id } = start(copy).game;
  const { options, seed } = unwrap(copy.games.find(id)).record;
  for (const { answer } of millionaire.start(options, seed).questions.slice(0, 5)) move(copy, answer);
  return id;
}

function toHalfTime(copy) {
  const id = climb(copy);
  move(copy, 'withdraw');
  return show(copy, id);
}

test('the prize becomes the board, and only the final amount counts, in a top ten of its own', () => {
  const copy = launch();
  const { view, bill } = toHalfTime(copy);
  expect(bill).toEqual({ half: 2, variant: 'millionaire/standard', prize: dollars(8000) });
  expect([total(view.remaining), view.unit]).toEqual([dollars(80_000), { id: 'millionaire.money' }]);

  const finished = copy.play();
  const { winnings } = finished.result;
  expect(finished.result).toMatchObject({ rank: 1, seed: null, code: null });
  expect(copy.storage.highScores).toMatchObject([{ table: 'bill', winnings }]);
  expect(scoreRows(copy, 'bill', true)).toMatchObject([{ winnings }]);
  const nothing = { games: 0, ranked: 0, best: 0, winnings: 0 };
  expect(copy.lobby.totals).toEqual({
    millionaire: nothing,
    deal: nothing,
    bill: { games: 1, ranked: 1, best: winnings, winnings },
  });
  expect(historyOf(copy)).toMatchObject({ list: 'bill', count: 1, games: [{ id: finished.id, winnings }] });
  expect(['millionaire', 'deal'].flatMap((list) => historyOf(copy, list).games)).toEqual([]);
  expect(copy.storage.database.read((db) => db.all('SELECT turn FROM answers'))).toHaveLength(5);
  expect(english.say(unwrap(linesToShare(finished))[1])).toMatch(/^I won HK\$8,000 .* HK\$[\d,]+$/);
});

test('a bill survives a restart in either half and between them, and displaces no other game', () => {
  let copy = launch();
  const others = [copy.start({ show: 'millionaire', options: { mode: 'standard' } }), copy.start()];
  const firstId = climb(copy);
  copy = relaunch(copy);
  expect(copy.lobby.bill.open).toMatchObject({ id: firstId, place: 6, bill: { half: 1 } });
  show(copy, firstId);
  move(copy, 'withdraw');

  copy = relaunch(copy);
  const { id, bill } = copy.lobby.bill.open;
  expect([bill.half, start(copy).inTheWay.id]).toEqual([2, id]);
  show(copy, id);
  const { view } = copy.play(2);

  copy = relaunch(copy);
  expect(show(copy, firstId)).toMatchObject({ id, view });
  expect(copy.lobby.openGames.map(({ id }) => id)).toEqual(others.map(({ id }) => id).reverse());
});

test('one first half has one board: it is not dealt again, here or on another computer', async () => {
  const [here, there] = [launch(), launch()];
  const firstId = climb(here);
  await send(here, there);
  for (const copy of [here, there]) {
    show(copy, firstId);
    move(copy, 'withdraw');
  }
  expect(there.stored('open')).toEqual(here.stored('open'));

  const { id } = show(here, firstId);
  const { result } = here.play();
  expect(show(here, firstId)).toMatchObject({ id, result });
  await send(here, there);
  expect([there.lobby.bill.open, there.lobby.totals.bill.games]).toEqual([null, 1]);
  expect(start(here, { from: 'again', gameId: id }).game).toMatchObject({ turn: 0, bill: { half: 1 } });
});

test('a second half that was started over stays closed', () => {
  const copy = launch();
  const { id } = toHalfTime(copy);
  copy.act(() => unwrap(copy.games.start({ from: 'bill' }, id)));
  const [first] = copy.stored('finished');
  expect(copy.act(() => copy.games.show(first.id)).ok).toBe(false);
  expect(copy.stored('open')).toMatchObject([{ bill: { half: 1 } }]);
});

test('finished and unfinished bills travel, and a board that its first half did not win is left out', async () => {
  const [copy, other, doubtful] = [launch(), launch(), launch()];
  toHalfTime(copy);
  copy.play();
  toHalfTime(copy);
  await send(copy, other);
  expect(everythingIn(other)).toEqual(everythingIn(copy));

  await send(copy, doubtful, { change: (text) => text.replaceAll('"stake":800000', '"stake":100000000') });
  expect([doubtful.lobby.bill.open, doubtful.storage.highScores]).toEqual([null, []]);
});

test('a bill follows the player to the Quiz or to their level, and a short one has no top ten', () => {
  const copy = launch();
  copy.act(() => copy.players.remember({ level: 'starter' }));
  expect(copy.lobby.bill.variant).toBe('millionaire/starter-2');
  copy.act(() => copy.players.remember({ playsQuiz: true }));
  expect(copy.lobby.bill.variant).toBe('millionaire/quiz-children');

  copy.act(() => copy.players.remember({ level: 'junior', playsQuiz: false }));
  toHalfTime(copy);
  const [full] = copy.stored('finished');
  const short = { ...full, record: { ...full.record, options: { mode: 'junior', short: true } } };
  expect([full, secondHalfOf(full), secondHalfOf(short)].map(isRankedBill)).toEqual([false, true, false]);
});
