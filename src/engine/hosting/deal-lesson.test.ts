import { expect, test } from 'vitest';
import { unwrap } from '../result';
import { after, enter, NEXT, seatView, started } from './hosted.test-support';
import { controlsOf } from './controls';
import { playHosted } from './rules';
import { promptIn } from './state';
import { roomView } from './view';

const [ODDS, ESTIMATE] = [{ kind: 'odds' }, { kind: 'estimate' }];
const QUICK = { way: 'deal', board: 'quick', banker: 'tv' };
/** The ten amounts add up to 2,691, so the expected value is 269.1. */
const estimating = (seats, options) => after(started({ ...QUICK, ...options }, seats), ODDS, ESTIMATE);
const nearestAfter = (...estimates) => {
  const entries = estimates.flatMap((estimate, seat) => (estimate ? enter(seat, estimate) : []));
  return roomView(after(estimating(estimates.length), ...entries, NEXT)).lesson.nearest.map(
    ({ name }) => name,
  );
};
const fromSeat = (state, prompt, response) =>
  playHosted(state, { by: 'seat', seat: '1', prompt, response, afterMs: 0 });

test('the nearest estimate is named, and so is any that is exactly as near', () => {
  expect(nearestAfter('0', '300', null, '250')).toEqual(['Team 4']);
  expect(nearestAfter('269', '269.2', '269.3')).toEqual(['Team 1', 'Team 2']);
  expect(nearestAfter(null, null)).toEqual([]);
});

test.each([false, true])('an estimate is secret until it is worked out (individuals: %s)', (isIndividual) => {
  const [low, high] = ['111', '999'].map((estimate) =>
    after(estimating(2, { isIndividual }), enter(0, estimate)),
  );
  expect([roomView(low), seatView(low, '2')]).toEqual([roomView(high), seatView(high, '2')]);
  expect(roomView(after(low, NEXT)).lesson.nearest).toMatchObject([{ name: 'Team 1', estimate: '111' }]);
});

test('each round of estimates is a prompt of its own, which a seat can answer until it is worked out', () => {
  const first = estimating(1);
  const { id } = promptIn(first);
  expect(['-5', 'deal', 'A'].map((response) => fromSeat(first, id, response).ok)).toEqual([
    false,
    false,
    false,
  ]);
  const worked = after(unwrap(fromSeat(first, id, '200')), NEXT);
  expect(roomView(worked).seats[0].response).toBe('200');
  expect(fromSeat(worked, id, '269').ok).toBe(false);
  const second = after(worked, NEXT, ODDS, ESTIMATE);
  expect(controlsOf(second).awaited).toEqual(['1']);
  expect(fromSeat(second, id, '269').ok).toBe(false);
});

test('estimating during an offer keeps the decisions that were entered', () => {
  const cases = [1, 2, 3].map((number) => ({ kind: 'case', number }));
  const offered = after(started(QUICK, 2), ...cases, NEXT, enter(0, 'deal'));
  const back = after(offered, ODDS, ESTIMATE, enter(0, '5'), enter(1, '6'), NEXT, NEXT);
  expect(roomView(back)).toEqual(roomView(offered));
  expect(promptIn(after(offered, ODDS)).id).toBe(promptIn(offered).id);
});
