import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dollars } from '../money';
import { unwrap } from '../result';
import { BANKERS, MOODS, offerFor } from './banker';
import { moneyBoardOf, offerCountsOf } from './money-board';
import { play, start } from './rules';
import { view } from './view';

const sized = (amounts) => fc.array(amounts, { minLength: 6, maxLength: 26, size: 'max' });
// The boards hold three kinds of amount: a few sweets, of which many are equal; whole amounts; and amounts with pence.
const boards = fc
  .oneof(sized(fc.nat(3).map(dollars)), sized(fc.nat(1e6).map(dollars)), sized(fc.nat(1e5)))
  .map(moneyBoardOf);
const ascending = (amounts) => amounts.toSorted((a, b) => a - b);

/** Checks every turn of random games, which refuse most offers. */
function forEveryTurn(check) {
  const games = fc.tuple(boards, fc.constantFrom(...BANKERS), fc.integer()).map((args) => start(...args));
  const property = fc.property(games, fc.infiniteStream(fc.nat(999)), (state, picks) => {
    for (;;) {
      const shown = view(state);
      check({ state, shown });
      if (shown.ending) return;
      const [pick, { phase, legalMoves }] = [picks.next().value, shown];
      state = unwrap(
        play(state, phase === 'offer' && pick % 7 > 0 ? 'no-deal' : legalMoves[pick % legalMoves.length]),
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
}

test.each([
  [6, [4, 3, 2]],
  [7, [5, 4, 3, 2]],
  [10, [8, 6, 5, 4, 3, 2]],
  [22, [15, 11, 8, 6, 5, 4, 3, 2]],
  [24, [15, 11, 8, 6, 5, 4, 3, 2]],
  [25, [20, 15, 11, 8, 6, 5, 4, 3, 2]],
])('on %i cases, the Banker calls with %j closed', (cases, counts) => {
  expect(offerCountsOf(moneyBoardOf(Array(cases).fill(100)))).toEqual(counts);
});

test.each([
  // With two cases closed, the ratios are those of the standard board's last round: .814 .952 .990 1.000 1.056.
  ['tv', [10, 1000], 0, 411],
  ['tv', [0.1, 1000], 0, 407.04],
  ['tv', [99, 100], 4, 100],
  ['tv', [80, 100], 0, 85], // 73 is under the smallest amount, so the midpoint of 80 and 90
  ['classic', [80, 100], 0, 80],
  ['classic', [5, 5], 4, 5],
])('the %s Banker, on %j in mood %i of 0..4, offers %d', (banker, amounts, fifth, offer) => {
  const remaining = amounts.map(dollars);
  expect(offerFor(moneyBoardOf(remaining), banker, remaining, (fifth * MOODS) / 5)).toBe(dollars(offer));
});

test('every amount is in a case, and opening one takes one tile, even among equals', () => {
  forEveryTurn(({ state, shown: { tiles, opened, remaining } }) => {
    const amountsWhere = (wanted) =>
      tiles.filter(({ isGone }) => isGone === wanted).map(({ amount }) => amount);
    expect(ascending(state.contents)).toEqual(state.board.amounts);
    expect(amountsWhere(true)).toEqual(ascending(opened.map(({ amount }) => amount)));
    expect(amountsWhere(false)).toEqual(remaining);
  });
});

test('each offer comes on time, in the board’s precision, and within the amounts that remain', () => {
  forEveryTurn(({ state: { board }, shown: { phase, round, remaining, offers, odds, legalMoves } }) => {
    if (phase !== 'offer') return;
    const unit = board.amounts.every((amount) => amount % 100 === 0) ? 100 : 1;
    expect([remaining.length, offers.length, offers.at(-1) % unit]).toEqual([
      offerCountsOf(board)[round - 1],
      round,
      0,
    ]);
    expect(ascending([remaining[0], offers.at(-1), remaining.at(-1)])[1]).toBe(offers.at(-1));
    expect(odds.offerShare).not.toBeNaN();
    expect(legalMoves).toEqual(['deal', 'no-deal']);
  });
});

test('a game pays its offer or its case, and shows no secret until then', () => {
  const kinds = new Set();
  forEveryTurn(({ state, shown }) => {
    const { ending, offers, playerCase, onStage } = shown;
    if (ending) {
      const held = state.contents[(ending.kind === 'swap' ? onStage[0] : playerCase) - 1];
      expect(ending.winnings).toBe(ending.kind === 'deal' ? offers.at(-1) : held);
      return void kinds.add(ending.kind);
    }
    const closed = state.contents.filter((_, index) => !state.opened.includes(index + 1));
    const contents = state.contents.map((amount, index) =>
      state.opened.includes(index + 1) ? amount : closed.pop(),
    );
    expect(view({ ...state, contents })).toEqual(shown);
  });
  expect(kinds.size).toBe(3);
});
