import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BANKERS, MOODS, offerFor } from '../banker';
import { AMOUNTS, STANDARD_BOARD } from '../money-board';
import { dollars } from '../../money';
import { adviceOn } from './advice';
import { MAX_AMOUNT } from './position';
import { reusingSolver, solve } from './solver';

const FIRST_BOARD = AMOUNTS.filter((amount) => ![0.01, 5, 25, 200, 400, 5000].map(dollars).includes(amount));
const usual = { banker: 'tv', risk: 1, wealth: dollars(100_000) };
const thresholdOf = (position) => solve({ ...usual, ...position }).threshold(position.amounts);

// The reference thresholds of the product's specification, which allows $1 + 0.05% for ties in rounding.
test.each([
  [
    [0.01, 1_000_000],
    [500_000, 231_662, 500_000, 231_662, 83_333],
  ],
  [
    [50, 200, 1_000_000],
    [338_180, 215_587, 337_142, 222_841, 123_102],
  ],
  [
    [100, 5000, 75_000, 500_000],
    [148_619, 123_219, 148_081, 122_023, 105_872],
  ],
  [
    [1, 750, 10_000, 100_000, 400_000, 750_000],
    [218_384, 195_780, 214_543, 180_883, 164_227],
  ],
  [FIRST_BOARD.map((amount) => amount / 100), [180_174, 165_380, 174_241, 132_426, 110_528]],
])('the reference thresholds of %j', (board, thresholds) => {
  const bankers = ['classic', 'classic', 'tv', 'tv', 'tv'];
  [0, 1, 0, 1, 2].forEach((risk, column) => {
    const found = thresholdOf({ amounts: board.map(dollars), banker: bankers[column], risk }) / 100;
    expect(Math.abs(found - thresholds[column])).toBeLessThanOrEqual(1 + thresholds[column] * 0.0005);
  });
});

/**
 * A slow, simple solver to compare with. It recurses in sure money, uses the textbook utility, and integrates the
 * classic Banker's offers numerically.
 */
function bruteForce({ amounts, banker, risk, wealth }) {
  const average = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const sure = (prizes) =>
    risk === 1
      ? Math.exp(average(prizes.map((prize) => Math.log(wealth + prize)))) - wealth
      : average(prizes.map((prize) => (wealth + prize) ** (1 - risk))) ** (1 / (1 - risk)) - wealth;
  const offers = (board) =>
    banker === 'tv'
      ? [0, 1, 2, 3, 4].map((fifth) => offerFor(STANDARD_BOARD, 'tv', board, (fifth * MOODS) / 5))
      : Array.from({ length: 1000 }, (_, step) => average(board) * (0.75 + (0.35 * (step + 0.5)) / 1000));
  const known = new Map();
  const refusing = (board) => sure(board.map((gone) => worth(board.filter((amount) => amount !== gone))));
  const withOffer = (board, floor) => sure(offers(board).map((offer) => Math.max(offer, floor)));
  const worth = (board) => {
    if (board.length === 1) return board[0];
    const key = board.join();
    if (!known.has(key)) {
      known.set(
        key,
        [7, 9, 10, 12, 13, 14].includes(board.length) ? refusing(board) : withOffer(board, refusing(board)),
      );
    }
    return known.get(key);
  };
  return refusing(amounts);
}

test.each([
  ['tv', [2, 3, 4, 5, 6, 8, 11], 300, 1e-10],
  ['tv', [15], 8, 1e-10],
  ['classic', [2, 3, 4, 5, 6], 300, 1e-6],
])('the %s Banker agrees with a brute force on boards of %j', (banker, sizes, numRuns, tolerance) => {
  const amount = fc.oneof(
    fc.constantFrom(0, ...AMOUNTS),
    fc.nat(20),
    fc.nat(20_000),
    fc.nat(1e9),
    fc.nat().map((n) => n * 400_000),
  );
  const questions = fc.record({
    banker: fc.constant(banker),
    amounts: fc
      .constantFrom(...sizes)
      .chain((size) => fc.uniqueArray(amount, { minLength: size, maxLength: size })),
    risk: fc.constantFrom(0, 0.5, 0.89, 0.95, 1, 1.05, 1.11, 2, 3, 5),
    wealth: fc.constantFrom(...[1000, 100_000, 1e9].map(dollars)),
  });
  const agrees = (position) => {
    const expected = bruteForce(position);
    expect(Math.abs(thresholdOf(position) - expected)).toBeLessThan(0.05 + expected * tolerance);
  };
  fc.assert(fc.property(questions, agrees), { seed: 1, numRuns });
});

describe.each(BANKERS)('precision with the %s Banker', (banker) => {
  const amounts = [1, 500, 7500, 100_000, 5_000_000, 100_000_000];

  test.each([1 - 1e-12, 1 + 1e-12, 2 - 1e-12])('nothing jumps at risk aversion %d', (risk) => {
    const whole = thresholdOf({ banker, amounts, risk: Math.round(risk) });
    expect(thresholdOf({ banker, amounts, risk })).toBeCloseTo(whole, 1);
  });

  test.each([0.5, 1, 2, 5])('a billionaire at r = %d is neutral about cents', (risk) => {
    const pennies = { banker, amounts: [0, 1, 2, 7, 30] };
    expect(thresholdOf({ ...pennies, risk, wealth: dollars(1e9) })).toBe(
      thresholdOf({ ...pennies, risk: 0 }),
    );
  });

  test('the largest amount does not overflow for the poorest and most cautious', () => {
    const position = { banker, amounts: [0, MAX_AMOUNT], risk: 5, wealth: dollars(1000) };
    expect(thresholdOf(position)).toBeCloseTo(dollars(1000) * (2 ** 0.25 - 1), 1);
  });
});

test('an offer of exactly the threshold is a deal, and a cent less is not', () => {
  const amounts = [10_000, 70_000];
  const solution = solve({ ...usual, risk: 0, amounts });
  expect(adviceOn(solution, amounts, 40_000)).toEqual({ verdict: 'deal', threshold: 40_000, offer: 40_000 });
  expect(adviceOn(solution, amounts, 39_999).verdict).toBe('no deal');
});

test("later offers reuse the first offer's solution, and any other position gets its own", () => {
  const solver = reusingSolver();
  const first = { ...usual, amounts: FIRST_BOARD };
  const solution = solver(first);
  for (const size of [15, 11, 8, 6, 5, 4, 3, 2]) {
    const amounts = FIRST_BOARD.slice(-size);
    expect(solver({ ...first, amounts })).toBe(solution);
    expect(solution.threshold(amounts)).toBeCloseTo(thresholdOf({ amounts }), 1);
  }
  let position = { ...usual, amounts: FIRST_BOARD.slice(-4) };
  for (const change of [{ risk: 3 }, { banker: 'classic' }, { wealth: 1e6 }, { amounts: [1, 9, 900] }]) {
    position = { ...position, ...change };
    expect(solver(position).threshold(position.amounts)).toBe(thresholdOf(position));
  }
});
