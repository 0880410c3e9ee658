import { expect, test } from 'vitest';
import { after, enter, NEXT, started } from '../hosted.test-support';
import { controlsOf } from '../controls';
import { hostedModeOf } from '../state';
import { roomView } from '../view';

const board = {
  name: 'Friday',
  unit: { one: 'sweet', other: 'sweets' },
  prizes: [100, 200, 300, 400, 500]
    .map((amount) => ({ amount }))
    .concat({ amount: 900, words: 'No homework' }),
  hidesValues: false,
};
const BY_HAND = { way: 'deal', board, banker: 'person' };

const opening = (state, ...amounts) =>
  after(
    state,
    ...amounts.map((amount) => ({ kind: 'case', number: state.play.game.contents.indexOf(amount) + 1 })),
  );
const offering = (state, amount) => after(state, { kind: 'offer', prize: { amount } }, NEXT);
const deciding = (state, entries) =>
  after(state, ...Object.entries(entries).map(([team, entry]) => enter(Number(team), entry)), NEXT);
const turnOf = (state) => roomView(state).seats.findIndex(({ hasTurn }) => hasTurn);

test('each team takes its own deal, and those still in take turns and then keep or swap', () => {
  let state = opening(started(BY_HAND, 4), 900, 100);
  expect(turnOf(state)).toBe(1);
  state = deciding(offering(opening(state, 200), 350), { 2: 'deal' });
  expect(turnOf(state)).toBe(3);
  state = deciding(offering(opening(state, 300), 600), { 0: 'deal', 1: 'no-deal' });
  state = deciding(offering(opening(state, 400), 700), {});
  expect(controlsOf(state)).toMatchObject({ seats: ['2', '4'], responses: ['keep', 'swap'] });
  const { podium } = roomView(after(deciding(state, { 1: 'swap', 3: 'keep' }), NEXT));
  expect(podium.named.map(({ position, prize }) => [position, prize.amount])).toEqual([
    [3, 900],
    [0, 600],
    [1, 500],
    [2, 350],
  ]);
});

test('it ends once all have dealt', () => {
  const state = deciding(offering(opening(started(BY_HAND, 2), 900, 100, 200), 350), {
    0: 'deal',
    1: 'deal',
  });
  expect(roomView(after(state, NEXT)).podium.named.map(({ place }) => place)).toEqual([1, 1]);
});

test('a person is shown the TV Banker’s offer as a suggestion', () => {
  const [suggested, onTv] = ['person', 'tv'].map((banker) => {
    const state = opening(started({ ...BY_HAND, banker }, 1), 900, 100, 200);
    return hostedModeOf(state).secrets(state.play);
  });
  expect(suggested).toEqual({ suggestion: onTv.offer.amount });
});

test('the expected value waits until the class has tried, and is never shown while values are hidden', () => {
  const asked = after(opening(started(BY_HAND, 1), 900, 100), { kind: 'odds' });
  expect(roomView(asked).scene.odds).toEqual({ count: 5, worked: null });
  expect(roomView(after(asked, NEXT)).scene.odds.worked).toMatchObject({ sum: 2300, mean: 460 });
  expect(controlsOf(started({ ...BY_HAND, board: { ...board, hidesValues: true } }, 1)).actions).toEqual([
    'case',
  ]);
});

test.each([
  ['us', 'tv', true],
  ['us', 'classic', true],
  ['us', 'person', false],
  ['uk', 'tv', false],
])('on the %s board with Banker %s, there is an advisor: %s', (board, banker, hasAdvisor) => {
  let state = started({ way: 'deal', board, banker }, 1);
  for (let number = 1; controlsOf(state).actions.includes('case'); number++)
    state = after(state, { kind: 'case', number });
  state = banker === 'person' ? offering(state, 100) : after(state, NEXT);
  expect(controlsOf(state).actions.includes('advice')).toBe(hasAdvisor);
});
