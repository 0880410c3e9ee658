import { describe, expect, test } from 'vitest';
import { factWritten } from '../../engine/quick-fire/facts';
import { randomStream } from '../../engine/random-stream';
import { launch, relaunch } from '../saves.test-support';
import { QuickFire } from './quick-fire';
import { playRound, tables, TestRound } from './rounds.test-support';

const DAY = 86_400_000;
const quickFireOf = (copy) => new QuickFire(copy.storage, copy.players, copy.clock);
const bestOf = (copy, choice = tables([7])) => quickFireOf(copy).bestFor(choice);
const sevens = (copy) => copy.progress.tables.multiply[6];
const total = (cells, count) => cells.reduce((sum, cell) => sum + cell[count], 0);
const isSevenEights = (fact) => factWritten(fact).answer === 56;

describe('a round', () => {
  test('shows the answer only after a miss, and goes on only when it is typed', () => {
    const copy = launch();
    const round = new TestRound(copy);
    const [{ fact, miss }, answer] = [round.shown, round.answer];
    expect(miss).toBeNull();
    expect(round.type(0)).toMatchObject({ fact, miss: { typed: 0, answer }, marks: ['wrong'] });
    expect(round.type(1)).toMatchObject({ fact, miss: { typed: 0, answer }, marks: ['wrong'] });
    expect(round.type(answer)).toMatchObject({ miss: null, marks: ['wrong'], score: 0 });
    expect([total(sevens(copy), 'asked'), total(sevens(copy), 'right')]).toEqual([1, 0]);
    expect(round.toBell().result.missed).toEqual([`${fact} = ${answer}`]);
  });

  test('refuses a repeated call, another round’s call and a choice with no facts', () => {
    const round = new TestRound(launch());
    const { id, turn } = round.shown;
    round.type(round.answer);
    const { quickFire } = round;
    const replies = [
      quickFire.answer(id, turn, 7),
      quickFire.answer('other', 1, 7),
      quickFire.start(tables([]), true),
      quickFire.start({ from: 'needs' }, true),
    ];
    expect(replies.map(({ reason }) => reason.id)).toEqual([
      'game.turnPlayed',
      'game.notOnScreen',
      'quickFire.chooseTables',
      'quickFire.nothingWeak',
    ]);
  });

  test('counts a slow answer as right, and the answer that the bell cuts off not at all', () => {
    const copy = launch();
    const round = new TestRound(copy);
    expect(round.type(round.answer, 59_999)).toMatchObject({ marks: ['right'], leftMs: 1, result: null });
    expect(round.type(0, 1)).toMatchObject({ marks: ['right'], result: { ending: 'bell', missed: [] } });
    expect([total(sevens(copy), 'asked'), total(sevens(copy), 'right')]).toEqual([1, 1]);
  });

  test('with no clock has twenty questions, and gives neither a best nor a timing', () => {
    const copy = launch();
    for (let day = 0; day < 3; day++, copy.now += DAY) {
      const { marks, result } = playRound(copy, { isTimed: false, answers: 21, ms: day ? 100 : 90_000 });
      expect(marks).toEqual(Array(20).fill('right'));
      expect(result).toMatchObject({ ending: 'done', counts: false, nowQuick: [] });
    }
    expect(sevens(copy).map(({ mastery, isQuick }) => [mastery, isQuick])).toEqual(
      Array(12).fill(['known', false]),
    );
    expect(bestOf(copy)).toBeNull();
  });

  test('on what needs work asks those facts, among a few from their tables', () => {
    const copy = launch();
    playRound(copy, { answers: 25, misses: isSevenEights });
    expect(quickFireOf(copy).lobby.needsWork).toEqual(['7 × 8']);
    const round = new TestRound(copy, { choice: { from: 'needs' } });
    const asked = Array.from({ length: 16 }, () => [round.answer, round.type(round.answer)][0]);
    expect(asked.filter((answer) => answer === 56)).toHaveLength(2);
    expect(new Set(asked).size).toBe(8);
  });

  test('opens on the tables that are ticked on Learn, or else on the last choice', () => {
    const copy = launch();
    playRound(copy, { choice: tables([3], [4]), answers: 1 });
    expect(quickFireOf(copy).lobby.choice).toEqual(tables([3], [4]));
    copy.act(() => copy.players.remember({ topics: ['within-10', 'divide-6', 'times-9'] }));
    expect(quickFireOf(copy).lobby.choice).toEqual(tables([9], [6]));
  });
});

describe('the personal best', () => {
  test('belongs to one player and one choice of facts, and touches no show', () => {
    const copy = launch();
    const play = (answers, choice) => playRound(copy, { answers, choice });
    expect(play(5, tables([7, 8]))).toMatchObject({ best: null, result: { isNewBest: true } });
    const { lobby, storage } = copy;
    expect(play(5, tables([8, 7]))).toMatchObject({ best: 5, result: { counts: true, isNewBest: false } });
    expect(play(6, tables([8, 7]))).toMatchObject({ best: 5, result: { isNewBest: true } });
    play(2, tables([7, 8]));
    const choices = [tables([7, 8]), tables([7]), tables([], [7, 8])];
    expect(choices.map((choice) => bestOf(copy, choice))).toEqual([6, null, null]);
    expect([copy.lobby, storage.highScores, lobby.players[0].games]).toEqual([lobby, [], 0]);
    copy.addPlayer('Ada');
    expect(bestOf(copy, tables([7, 8]))).toBeNull();
  });

  test.each([
    ['being stopped', (round) => round.stop()],
    ['a sleep that the elapsed time misses', (round, copy) => (copy.now += 600_000)],
    ['a sleep that the elapsed time counts', (round) => round.wait(600_000)],
  ])('is not set after %s, and the answers stay', (_, interrupt) => {
    const copy = launch();
    const round = new TestRound(copy);
    round.type(round.answer, 1000);
    interrupt(round, copy);
    expect(round.type(round.answer)).toMatchObject({
      score: 1,
      result: { ending: 'stopped', counts: false },
    });
    round.toBell();
    expect([bestOf(copy), total(sevens(copy), 'right')]).toEqual([null, 1]);
  });

  test('is not set after a kill, and the answers stay', () => {
    const copy = launch();
    const round = new TestRound(copy);
    for (let count = 0; count < 3; count++) round.type(round.answer, 19_000);
    const again = relaunch(copy);
    expect([bestOf(again), total(sevens(again), 'right')]).toEqual([null, 3]);
  });

  test('is never set by typing at random, even among the twelve answers of a division', () => {
    const copy = launch();
    const [choice, stream] = [tables([], [7]), randomStream(5)];
    let luckyHits = 0;
    for (let seed = 0; seed < 6; seed++) {
      const round = new TestRound(copy, { choice, seed });
      while (!round.shown.result) round.type(stream.between(1, 12), 300);
      luckyHits += round.shown.score;
      copy.now += DAY;
    }
    expect(luckyHits).toBeGreaterThan(0);
    expect(bestOf(copy, choice)).toBeNull();
    expect(copy.progress.tables.divide.flat().filter(({ mastery }) => mastery === 'known')).toEqual([]);
  });
});

describe('knowing quickly', () => {
  const quickCount = (copy) => sevens(copy).filter(({ isQuick }) => isQuick).length;

  test('needs the fact to be known, and is lost with it', () => {
    const copy = launch();
    for (let round = 0; round < 3; round++) expect(playRound(copy).result.nowQuick).toEqual([]);
    copy.now += DAY;
    expect(playRound(copy).result.nowQuick).toHaveLength(12);
    expect(playRound(copy).result.nowQuick).toEqual([]);
    playRound(copy, { answers: 29, misses: isSevenEights });
    expect([quickCount(copy), sevens(copy)[7].isQuick]).toEqual([11, false]);
  });

  test('allows half a second for each digit, and a slow player still comes to know the table', () => {
    const copy = launch();
    for (let day = 0; day < 3; day++, copy.now += DAY) playRound(copy, { ms: 4000 });
    expect(sevens(copy).map(({ mastery }) => mastery)).toEqual(Array(12).fill('known'));
    expect(sevens(copy).map(({ isQuick }) => isQuick)).toEqual([false, ...Array(11).fill(true)]);
    playRound(copy, { ms: 4001 });
    expect(quickCount(copy)).toBe(11);
    playRound(copy, { ms: 4001 });
    expect([quickCount(copy), copy.progress.needsWork]).toEqual([0, []]);
    expect(copy.topics.find(({ id }) => id === 'times-7').stars).toEqual([true, true, true]);
  });

  test('takes one timing of a fact from each round', () => {
    const copy = launch();
    playRound(copy, { ms: 4900 });
    copy.now += DAY;
    playRound(copy, { answers: 36, ms: 1000 });
    expect([sevens(copy)[7].mastery, quickCount(copy)]).toEqual(['known', 0]);
  });
});
