import { expect, test } from 'vitest';
import { NIGHT_LEVELS } from '../../engine/night/choices';
import { fingerQuestionOf } from '../../engine/night/finger-question';
import { replay } from '../../engine/game';
import { millionaire } from '../../engine/millionaire/show';
import { dollars } from '../../engine/money';
import { unwrap } from '../../engine/result';
import { filesHolding } from '../folder.test-support';
import { launch, relaunch, withGames } from '../saves.test-support';
import { findNight } from '../storage/sql/night';
import { scoresOf } from '../storage/sql/standings';
import { send } from '../transfer.test-support';

const FAMILY = [
  { name: 'Ana', level: 'starter' },
  { name: 'Ben', level: 'junior' },
  { name: 'Wilhelmina', level: 'expert' },
];

const call = (copy, name, ...values) => copy.act(() => unwrap(copy.nights[name](...values)));
const carryOn = (copy) => copy.act(() => copy.nights.carryOn());
const start = (copy, plan = {}, lineUp = FAMILY) =>
  call(copy, 'start', { plan: { show: 'millionaire', isShort: true, order: 'lot', ...plan }, lineUp });
const lineUpOf = ({ turns }) => turns.map(({ id, level }) => ({ playerId: id, level }));
const nextIn = ({ turns, nextId }) => turns.find(({ id }) => id === nextId);
const tableOf = ({ turns }) =>
  Object.fromEntries(turns.map(({ name, place, winnings }) => [name, [place, winnings && winnings / 100]]));

/** Answers that many questions of the game on screen, and then withdraws if it is not over. */
function climb(copy, rungs) {
  let game = copy.games.current;
  const { questions } = unwrap(replay(millionaire, unwrap(copy.games.find(game.id)).record));
  const moves = [...questions.slice(0, rungs).map(({ answer }) => answer), 'withdraw'];
  for (const move of moves)
    if (!game.result) game = copy.act(() => unwrap(copy.games.move(game.id, game.turn, move)));
}

function playNext(copy, rungs) {
  call(copy, 'playTurn', carryOn(copy).nextId);
  climb(copy, rungs);
}

function answerFinger(copy, ms, isRight = true) {
  const { nextId } = carryOn(copy);
  call(copy, 'askFinger', nextId);
  const night = copy.storage.database.read(findNight);
  const turn = night.turns.find(({ playerId }) => playerId === nextId);
  copy.elapsed += ms;
  return call(copy, 'answerFinger', nextId, isRight ? fingerQuestionOf(night, turn).answer : 'ABCD');
}

test('a night survives a restart before every step, and equal prizes share a place', () => {
  let copy = launch();
  start(copy);
  for (const played of [0, 1, 2]) {
    copy = relaunch(copy);
    expect(copy.lobby.night).toMatchObject({ played, players: 3 });
    const next = nextIn(carryOn(copy));
    const { id } = call(copy, 'playTurn', next.id);
    copy = relaunch(copy);
    expect(call(copy, 'playTurn', next.id).id).toBe(id);
    climb(copy, { Ana: 7, Ben: 7, Wilhelmina: 3 }[next.name]);
  }
  copy = relaunch(copy);
  expect(copy.lobby.night).toMatchObject({ played: 3 });
  expect(tableOf(carryOn(copy))).toEqual({ Ana: [1, 1e6], Ben: [1, 1e6], Wilhelmina: [3, 10_000] });
  expect([copy.lobby.night, carryOn(copy)]).toEqual([null, null]);
  expect(copy.gamesByName).toEqual({ Ana: 1, Ben: 1, Wilhelmina: 1 });
});

test('a turn that unlocks a badge says so, and no other turn does', () => {
  const copy = launch();
  let lineUp = FAMILY.slice(0, 2);
  const worn = { Ana: 'egg', Ben: 'egg' };
  for (let day = 1; day <= 4; day++) {
    copy.now = new Date(2027, 2, day, 12).getTime();
    lineUp = lineUpOf(start(copy, { isShort: false }, lineUp));
    for (let turn = 0; turn < 2; turn++) playNext(copy, 15);
    for (const { name, badge, newBadge } of carryOn(copy).turns) {
      expect(newBadge).toBe(badge === worn[name] ? null : badge);
      worn[name] = badge;
    }
  }
  expect(worn.Ana).not.toBe('egg');
});

test('a full game enters the top ten and the best, and a short one does not', () => {
  const copy = launch();
  const night = start(copy);
  const scores = () => copy.storage.database.read((db) => scoresOf(db, night.nextId));
  for (let turn = 0; turn < 3; turn++) playNext(copy, 7);
  expect(scores()).toMatchObject({ top: [], totals: { millionaire: { games: 1, best: 0 } } });
  start(copy, { isShort: false }, lineUpOf(night));
  for (let turn = 0; turn < 3; turn++) playNext(copy, 2);
  expect(scores()).toMatchObject({
    top: [{ winnings: dollars(2000) }],
    totals: { millionaire: { games: 2 } },
  });
});

test('a night leaves a player’s own game, and who is playing, as they were', () => {
  const copy = withGames(1);
  const { id: playerId } = copy.players.current;
  const own = copy.start();
  start(copy, { show: 'deal', isShort: false }, [{ playerId, level: 'junior' }, FAMILY[0]]);
  for (let turn = 0; turn < 2; turn++) {
    const next = nextIn(carryOn(copy));
    call(copy, 'playTurn', next.id);
    copy.play(1);
    expect(copy.lobby.player.name).toBe(next.name);
    expect(copy.lobby.openGames.map(({ id }) => id)).toEqual(next.name === 'Mei' ? [own.id] : []);
    expect(copy.storage.settings.value.playerId).toBe(playerId);
    copy.play();
  }
  carryOn(copy);
  expect(copy.lobby).toMatchObject({ player: { name: 'Mei' }, openGames: [{ id: own.id }] });
});

test('new players are added all together or not at all, and the next night starts from the last', () => {
  const copy = launch();
  expect(copy.nights.lobby).toMatchObject({ players: [], lineUpIds: [] });
  expect(() => start(copy, {}, [...FAMILY, { name: ' ana', level: 'junior' }])).toThrow();
  expect(copy.gamesByName).toEqual({ Player: 0 });
  start(copy, { show: 'bill', order: 'finger' });
  expect(copy.lobby).toMatchObject({ player: { name: 'Ana' }, level: 'starter' });
  copy.addPlayer('Dev');
  const { plan, players, lineUpIds } = relaunch(copy).nights.lobby;
  expect(plan).toEqual({ show: 'bill', isShort: true, order: 'finger' });
  expect(lineUpIds.map((id) => players.find((player) => player.id === id))).toMatchObject(FAMILY);
});

test('Fastest Finger puts the right answers first by time, however quick a wrong one was', () => {
  const copy = launch();
  const [first, second, third] = start(copy, { order: 'finger' }).turns.map(({ name }) => name);
  answerFinger(copy, 100, false);
  answerFinger(copy, 5000);
  expect(answerFinger(copy, 4200)).toMatchObject({
    phase: 'turns',
    turns: [
      { name: third, finger: { ms: 4200 } },
      { name: second },
      { name: first, finger: { isRight: false } },
    ],
  });
});

test('a Fastest Finger question is sent only to the next player, with no answer, and never twice', () => {
  let copy = launch();
  const { turns } = start(copy, { order: 'finger' });
  expect(copy.nights.askFinger(turns[1].id).ok).toBe(false);
  expect(copy.nights.playTurn(turns[0].id).ok).toBe(false);
  expect(call(copy, 'askFinger', turns[0].id)).not.toHaveProperty('answer');
  copy = relaunch(copy);
  expect(copy.nights.answerFinger(turns[0].id, 'ABCD').ok).toBe(false);
  expect(carryOn(copy).turns.map(({ finger }) => finger)).toEqual([null, null, null]);
  call(copy, 'askFinger', turns[0].id);
  expect(copy.storage.database.read(findNight).turns[0].fingersAsked).toBe(2);
});

test.each(NIGHT_LEVELS)(
  'Fastest Finger at %s has one right order, and a new question for each try',
  (level) => {
    const questions = Array.from({ length: 60 }, (_, index) =>
      fingerQuestionOf({ seed: 7 }, { level, position: index % 8, fingersAsked: index >> 3 }),
    );
    for (const { choices, answer } of questions) {
      const values = [...answer].map((letter) => {
        const [first, sign, second] = choices['ABCD'.indexOf(letter)].split(' ');
        return sign === '×' ? first * second : Number(first) + Number(second ?? 0);
      });
      expect(values).toEqual([...new Set(values)].sort((a, b) => a - b));
      expect(answer).not.toBe('ABCD');
    }
    expect(new Set(questions.map(({ key }) => key)).size).toBeGreaterThan(55);
  },
);

test('a player can go last, or sit out and come back to the game that they began', () => {
  const copy = launch();
  const [first, second, third] = start(copy).turns.map(({ id }) => id);
  expect(call(copy, 'changeTurn', first, 'go-last').turns.map(({ id }) => id)).toEqual([
    second,
    third,
    first,
  ]);
  const begun = call(copy, 'playTurn', second);
  expect(call(copy, 'changeTurn', second, 'sit-out').nextId).toBe(third);
  call(copy, 'changeTurn', second, 'come-back');
  expect(call(copy, 'playTurn', second).id).toBe(begun.id);
});

test('ending early places only the finished turns, and leaves no game open, even between a bill’s halves', () => {
  const copy = launch();
  start(copy, { show: 'bill' });
  playNext(copy, 1);
  expect(nextIn(carryOn(copy))).toMatchObject({ isMidGame: true, place: null });
  expect(call(copy, 'playTurn', carryOn(copy).nextId).bill).toMatchObject({ half: 2, prize: dollars(2000) });
  const { winnings } = copy.play().result;
  playNext(copy, 2);
  expect(copy.lobby.bill.open).toBeNull();
  expect(call(copy, 'end').turns).toMatchObject([{ place: 1, winnings }, { place: null }, { place: null }]);
  expect(copy.stored('open')).toEqual([]);
});

test('a double bill counts in its night when the window was reloaded between its halves', () => {
  const copy = launch();
  const { turns } = start(copy, { show: 'bill' });
  playNext(copy, 1);
  expect(copy.act(() => copy.games.current).bill).toMatchObject({ half: 2 });
  const { winnings } = copy.play().result;
  expect(carryOn(copy)).toMatchObject({ nextId: turns[1].id, turns: [{ place: 1, winnings }, {}, {}] });
});

test('a night follows a renamed player, goes on without a deleted one, and keeps no erased name', async () => {
  const copy = launch();
  const { turns } = start(copy);
  const idOf = (name) => turns.find((turn) => turn.name === name).id;
  for (const name of ['Ana', 'Ben']) call(copy, 'changeTurn', idOf(name), 'go-last');
  call(copy, 'playTurn', idOf('Wilhelmina'));
  const { key } = copy.delete('player', idOf('Wilhelmina'));
  copy.act(() => copy.players.rename(idOf('Ben'), 'Benji'));
  unwrap(await copy.recentlyDeleted.erase({ entry: key }));
  playNext(copy, 0);
  playNext(copy, 1);
  expect(tableOf(carryOn(copy))).toEqual({ Ana: [2, 0], Benji: [1, 2000] });
  copy.stop();
  expect(filesHolding(copy.folder, 'Wilhelmina')).toEqual([]);
});

test('a night’s games travel in an export, and an unfinished one can be played there by itself', async () => {
  const [copy, other] = [launch(), launch()];
  start(copy);
  playNext(copy, 7);
  const { nextId } = carryOn(copy);
  const begun = call(copy, 'playTurn', nextId);
  await send(copy, other);
  expect(other.stored('finished')).toEqual(copy.stored('finished'));
  other.act(() => other.players.switchTo(nextId));
  expect(other.lobby).toMatchObject({ night: null, openGames: [{ id: begun.id }] });
  await send(other, copy);
  expect(copy.lobby.night).toMatchObject({ played: 1, players: 3 });
});
