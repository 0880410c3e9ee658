import { expect, test } from 'vitest';
import { replay } from '../game';
import { unwrap } from '../result';
import { deal } from './show';
import { movesToOffer } from './moves.test-support';
import { oddsOf } from './odds';

const after = (...moves) => replay(deal, { options: { banker: 'tv' }, seed: 7, moves });
const viewAfter = (...moves) => deal.view(unwrap(after(...moves)));

test('asking the advisor is recorded, and changes nothing else', () => {
  const before = viewAfter(...movesToOffer(2));
  expect(before.legalMoves).toEqual(['deal', 'no-deal', 'advisor']);
  const asked = { ...before, advisedRounds: [2], legalMoves: ['deal', 'no-deal'] };
  expect(viewAfter(...movesToOffer(2), 'advisor')).toEqual(asked);
});

test('the advisor can be asked once a round, and only about an offer', () => {
  expect(after(1, 'advisor').ok).toBe(false);
  expect(after(...movesToOffer(1), 'advisor', 'advisor').ok).toBe(false);
  expect(viewAfter(...movesToOffer(8), 'advisor', 'no-deal', 25, 'advisor').advisedRounds).toEqual([8, 9]);
});

test('a case that only equals the offer does not beat it', () => {
  const odds = { sum: 1600, mean: 400, median: 250, offerShare: 0.75, chanceCaseBeatsOffer: 0.25 };
  expect(oddsOf([1000, 100, 300, 200], 300)).toEqual(odds);
});

test('the odds weigh an offer only while it stands', () => {
  const { odds, remaining, offers } = viewAfter(...movesToOffer(3));
  expect(odds).toEqual({ ...oddsOf(remaining, offers[2]), median: remaining[5] });
  expect(viewAfter(...movesToOffer(3), 'no-deal').odds).toEqual({
    ...odds,
    offerShare: null,
    chanceCaseBeatsOffer: null,
  });
});
