import { describe, expect, test } from 'vitest';
import { unwrap } from '../../result';
import { after, enter, NEXT, QUIZ, QUIZ_OF_KINDS, started } from '../hosted.test-support';
import { entry, finished, played, pointsLadder, rungs, until } from '../quiz.test-support';
import { controlsOf } from '../controls';
import { playHosted, undoHosted } from '../rules';
import { roomView } from '../view';

const podium = (state) =>
  roomView(state).podium.named.map(({ position, place, prize }) => [position, place, prize?.amount]);

describe('Everyone plays', () => {
  const ANSWERS = ['RRWR', 'RRWR', 'RW-R', 'WRWR'];

  test('a right answer climbs, a miss stays put, and equal rungs share a place', () => {
    const over = finished(played(started({ ...QUIZ, ladder: pointsLadder(4, 2) }, 4), ...ANSWERS));
    expect(podium(over)).toEqual([
      [3, 1, 400],
      [0, 2, 300],
      [1, 2, 300],
      [2, 4, undefined],
    ]);
  });

  test('if the host chose so, a miss drops to the last net', () => {
    const state = started({ ...QUIZ, ladder: pointsLadder(4, 2), missDrops: true }, 4);
    expect(rungs(played(state, ...ANSWERS))).toEqual([2, 3, 0, 4]);
    expect(rungs(played(state, 'RRRR', 'WRRR'))).toEqual([0, 2, 2, 2]);
  });

  test('a correction after the reveal mends the standings', () => {
    const state = played(started(QUIZ, 2), 'RW');
    expect(rungs(after(state, entry(state, 0, 'W'), entry(state, 1, 'R')))).toEqual([0, 1]);
  });

  test('the room shares one 50:50, and a team whose answer it takes gets to answer again', () => {
    const asked = after(started(QUIZ, 4), NEXT);
    const entered = after(asked, ...[...'ABCD'].map((entry, team) => enter(team, entry)));
    const narrowed = after(entered, { kind: 'fifty-fifty' });
    const { removed } = roomView(narrowed).scene.question.help;
    expect(controlsOf(narrowed).awaited).toEqual(
      removed.map((letter) => String('ABCD'.indexOf(letter) + 1)).sort(),
    );
    expect(controlsOf(after(until(narrowed, 'choices'), NEXT)).actions).not.toContain('fifty-fifty');
  });

  test('teams cannot see one another’s answers until they are locked in', () => {
    const asked = after(started(QUIZ, 2), NEXT);
    const entered = after(asked, enter(0, 'C'));
    expect([entered, after(entered, NEXT)].map((state) => roomView(state).seats[0].response)).toEqual([
      'given',
      'C',
    ]);
  });
});

describe('a number or an order', () => {
  const cards = (state) => roomView(state).seats.map(({ response, isRight }) => [response, isRight]);
  const accepts = (state, move) => playHosted(state, { by: 'host', move }).ok;
  const own = (seat, response) => ({ by: 'seat', seat, prompt: 'question-1', response, afterMs: 0 });

  test('a number has no choices to show, and an order has', () => {
    const first = started(QUIZ_OF_KINDS, 2);
    expect(controlsOf(first)).toMatchObject({ next: 'lock', responses: ['right', 'wrong', 'none'] });
    const second = after(until(first, 'question'), NEXT);
    expect([controlsOf(second).next, roomView(second).scene.question.choices]).toEqual(['choices', []]);
  });

  test('marks stay hidden until the reveal, outlast 50:50, and can be corrected and undone', () => {
    const marks = [enter(0, 'right'), enter(1, 'wrong')];
    const locked = after(started(QUIZ_OF_KINDS, 2), ...marks, { kind: 'fifty-fifty' }, NEXT);
    expect(cards(locked)).toEqual(Array(2).fill(['given', null]));
    const corrected = after(locked, NEXT, enter(1, 'right'));
    expect([rungs(corrected), rungs(unwrap(undoHosted(corrected)).state)]).toEqual([
      [1, 1],
      [1, 0],
    ]);
  });

  test('a team that waits for its mark has not missed, until the host moves on', () => {
    const first = after(
      started({ ...QUIZ_OF_KINDS, missDrops: true }, 2),
      enter(0, 'right'),
      enter(1, 'right'),
    );
    const shown = after(until(after(until(first, 'choices'), NEXT), 'reveal'), NEXT, enter(0, 'right'));
    expect([cards(shown), rungs(shown)]).toEqual([
      [
        ['right', true],
        ['unmarked', null],
      ],
      [2, 1],
    ]);
    expect(rungs(after(shown, NEXT))).toEqual([2, 0]);
  });

  test('a seat’s own response is judged by its value, and cannot be a mark', () => {
    const asked = started(QUIZ_OF_KINDS, 2);
    expect(playHosted(asked, own('1', 'right')).ok).toBe(false);
    const given = [own('1', '13/5'), own('2', '2.61')].reduce(
      (state, event) => unwrap(playHosted(state, event)),
      asked,
    );
    expect(cards(after(given, NEXT, NEXT))).toEqual([
      ['13/5', true],
      ['2.61', false],
    ]);
  });

  test('a choice and a contestant take no mark', () => {
    const states = [after(started(QUIZ, 2), NEXT), started({ ...QUIZ_OF_KINDS, way: 'hot-seat' }, 1)];
    expect(states.map((state) => accepts(state, enter(0, 'right')))).toEqual([false, false]);
  });

  test('in the hot seat 50:50 gives a range or the first thing, and there is no audience', () => {
    const number = started({ ...QUIZ_OF_KINDS, way: 'hot-seat' }, 1);
    const order = after(number, enter(0, '2.4'), NEXT, NEXT, NEXT, NEXT);
    const helpAt = (state) => roomView(after(state, { kind: 'fifty-fifty' })).scene.question.help;
    const [from, to] = helpAt(number).range.map(Number);
    expect([from <= 2.5 && to >= 2.5, helpAt(order).first]).toEqual([
      true,
      order.play.game.questions[1].answer[0],
    ]);
    for (const state of [number, order])
      expect(controlsOf(state).actions.toSorted()).toEqual([
        'fifty-fifty',
        'friend',
        'jump',
        'skip',
        'withdraw',
      ]);
  });
});

describe('Hot seat', () => {
  const HOT_SEAT = { ...QUIZ, way: 'hot-seat', ladder: pointsLadder(5, 2) };

  test('a miss falls to the net, and playing on for fun wins no more', () => {
    const missed = played(started(HOT_SEAT, 1), 'R', 'R', 'R', 'W');
    expect(podium(finished(missed))).toEqual([[0, 1, 200]]);
    expect(podium(finished(played(after(missed, { kind: 'play-on' }), 'R')))).toEqual([[0, 1, 200]]);
  });

  test('walking away keeps what is banked', () => {
    const asked = after(until(played(started(HOT_SEAT, 1), 'R', 'R', 'R'), 'choices'), NEXT);
    expect(podium(finished(after(asked, { kind: 'withdraw' })))).toEqual([[0, 1, 300]]);
  });

  test('the audience’s vote is the real show of hands, and the friend is a clock', () => {
    const asked = after(started(HOT_SEAT, 1), NEXT);
    expect(playHosted(asked, { by: 'host', move: { kind: 'audience', votes: [0, 0, 0, 0] } }).reason.id).toBe(
      'hands.invalid',
    );
    const { scene } = roomView(after(asked, { kind: 'audience', votes: [14, 7, 0, 7] }, { kind: 'friend' }));
    expect(scene).toMatchObject({
      question: { help: { audience: [50, 25, 0, 25], friend: null } },
      clock: { seconds: 30 },
    });
  });
});

test('the picker repeats nobody until all have had a turn, and never picks one name twice running', () => {
  const names = ['Ana', 'Bo', 'Cy', 'Di', 'Ed'];
  const { picked } = after(started(QUIZ, 2, 1, names), ...Array(50).fill({ kind: 'pick-name' }));
  for (let from = 0; from < 50; from += 5)
    expect(picked.slice(from, from + 5).sort()).toEqual([...names.keys()]);
  expect(picked.filter((name, index) => name === picked[index - 1])).toEqual([]);
});
