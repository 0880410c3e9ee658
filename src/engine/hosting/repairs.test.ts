import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../result';
import { after, enter, NEXT, QUIZ, started } from './hosted.test-support';
import { finished, played, pointsLadder, rungs, until } from './quiz.test-support';
import { controlsOf } from './controls';
import { playHosted, undoHosted } from './rules';
import { hostedModeOf, isOver } from './state';
import { roomView } from './view';

const FIVE = { ...QUIZ, ladder: pointsLadder(5, 2) };
const correct = (question, position, response) => ({
  kind: 'correct',
  question,
  seat: `${position + 1}`,
  response,
});
const voiding = (question, isVoid = true) => ({ kind: 'void', question, isVoid });
const rung = (position, by) => ({ kind: 'rung', seat: `${position + 1}`, by });
const accepts = (state, move) => playHosted(state, { by: 'host', move }).ok;
const statuses = (state) =>
  hostedModeOf(state)
    .report(state.play)
    .questions.map(({ status }) => status);

test('correcting question 1 from question 3 is one move, keeps the answers between, and is undone by one Undo', () => {
  const third = after(until(played(started(FIVE, 2), 'RW', 'WR'), 'choices'), NEXT, enter(0, 'C'));
  const corrected = after(third, correct(1, 1, 'right'));
  expect([rungs(corrected), corrected.play.responses]).toEqual([
    [1, 2],
    ['C', null],
  ]);
  expect(rungs(unwrap(undoHosted(corrected)).state)).toEqual([1, 1]);
});

test('a repaired show ends as it would have, had it been entered right', () => {
  const answers = fc.array(fc.stringMatching(/^[RW]{3}$/), { minLength: 5, maxLength: 5 });
  const property = fc.property(
    answers,
    fc.boolean(),
    fc.nat(4),
    fc.nat(2),
    fc.nat(4),
    (given, missDrops, index, seat, later) => {
      const start = started({ ...FIVE, missDrops }, 3);
      const isRight = given[index][seat] === 'R';
      const mistaken = given.with(index, [...given[index]].with(seat, isRight ? 'W' : 'R').join(''));
      const noticedAfter = Math.max(index, later) + 1;
      const repaired = after(
        played(start, ...mistaken.slice(0, noticedAfter)),
        correct(index + 1, seat, isRight ? 'right' : 'wrong'),
      );
      expect(roomView(finished(played(repaired, ...given.slice(noticedAfter)))).podium).toEqual(
        roomView(finished(played(start, ...given))).podium,
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a void question neither lifts nor drops anyone, and can be counted again', () => {
  const state = played(started({ ...FIVE, missDrops: true }, 2), 'RR', 'WR', 'RR');
  const voided = after(state, voiding(2));
  expect([state, voided, after(voided, voiding(2, false))].map(rungs)).toEqual([
    [1, 3],
    [2, 2],
    [1, 3],
  ]);
  expect(statuses(voided)).toEqual(['counted', 'void', 'counted']);
});

test('skipping goes to the next question without showing the answer, and gives 50:50 back', () => {
  const skipped = after(started(FIVE, 1), NEXT, { kind: 'fifty-fifty' }, { kind: 'skip' });
  expect(roomView(skipped).scene).toMatchObject({
    phase: 'question',
    question: { number: 2 },
    lifelines: [{ used: false }],
  });
  expect([rungs(skipped), statuses(skipped)]).toEqual([[0], ['skipped']]);
  expect([voiding(1, false), correct(1, 0, 'right')].map((move) => accepts(skipped, move))).toEqual([
    false,
    false,
  ]);
  expect(isOver(after(skipped, ...Array(4).fill({ kind: 'skip' })))).toBe(true);
});

test('a rung that is given or taken outlasts later repairs, and nobody goes below the foot', () => {
  const first = after(started(FIVE, 2), rung(0, 1));
  expect(accepts(first, rung(1, -1))).toBe(false);
  const state = after(played(first, 'RR', 'RR'), rung(1, -1));
  expect([state, after(played(state, 'RR'), voiding(1))].map(rungs)).toEqual([
    [3, 1],
    [3, 1],
  ]);
});

test('a seat that is lifted past the top wins the top prize, and wins outright', () => {
  const over = finished(played(after(started(FIVE, 2), rung(1, 1)), ...Array(5).fill('RR')));
  expect(
    roomView(over).podium.named.map(({ position, place, prize }) => [position, place, prize.amount]),
  ).toEqual([
    [1, 1, 500],
    [0, 2, 500],
  ]);
});

test('a question that is not yet revealed cannot be repaired, and a correction must suit its question', () => {
  const state = after(until(played(started(FIVE, 1), 'R'), 'choices'), NEXT);
  const moves = [voiding(0), voiding(2), correct(2, 0, 'A'), correct(1, 0, '12'), correct(1, 5, 'A')];
  expect(moves.filter((move) => accepts(state, move))).toEqual([]);
});

test('in the hot seat a skipped question lets the contestant go on, even after a miss', () => {
  const missed = played(started({ ...FIVE, way: 'hot-seat' }, 1), 'R', 'W');
  const skipped = after(missed, { kind: 'skip' });
  expect([controlsOf(skipped).next, roomView(skipped).seats[0].prize, statuses(skipped)]).toEqual([
    'choices',
    { amount: 200 },
    ['counted', 'skipped'],
  ]);
});
