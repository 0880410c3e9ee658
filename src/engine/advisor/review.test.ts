import { expect, test } from 'vitest';
import { deal } from '../deal/game';
import { movesToOffer } from '../deal/moves.test-support';
import { replay } from '../game';
import { unwrap } from '../result';
import { gradeOf, reviewGame } from './review';
import { reusingSolver } from './solver';
import { TEMPERAMENTS } from './temperament';

const solver = reusingSolver();
const game = (moves, banker = 'tv') => ({ options: { banker }, seed: 7, moves });
const review = (record, temperament = 'balanced') => unwrap(reviewGame(record, temperament, solver));
const NEVER_DEALING = [...movesToOffer(9), 'no-deal', 'swap'];

test.each(TEMPERAMENTS)('a %s player is charged for each good offer refused', (temperament) => {
  const record = game(NEVER_DEALING, 'classic');
  const { offers, ending } = deal.view(unwrap(replay(deal, record)));
  const { rounds, par, skill, luck, winnings } = review(record, temperament);
  expect(rounds.map(({ round, offer, choice }) => [round, offer, choice])).toEqual(
    offers.map((offer, index) => [index + 1, offer, 'no deal']),
  );
  const costs = rounds.map(({ offer, threshold }) => Math.max(0, offer - threshold));
  expect(rounds.map(({ cost }) => cost)).toEqual(costs);
  expect(skill).toBeLessThan(0);
  expect(skill).toBe(-costs.reduce((sum, cost) => sum + cost));
  expect([winnings, par + skill + luck]).toEqual([ending.winnings, ending.winnings]);
});

test("taking the tv Banker's low first offer is all skill and no luck", () => {
  const { rounds, par, skill, luck, winnings } = review(game([...movesToOffer(1), 'advisor', 'deal']));
  expect(rounds).toMatchObject([{ choice: 'deal', verdict: 'no deal', grade: 'blunder', threshold: par }]);
  expect([skill, luck]).toEqual([winnings - par, 0]);
});

test('following the advisor costs nothing', () => {
  const { round } = review(game(NEVER_DEALING, 'classic')).rounds.find(({ verdict }) => verdict === 'deal');
  const { rounds, skill } = review(game([...movesToOffer(round), 'deal'], 'classic'));
  expect(rounds.map(({ grade }) => grade)).toEqual(Array(round).fill('best'));
  expect(skill).toBe(0);
});

test('a cost is graded by its share of the better choice', () => {
  const grades = [0, 1, 49, 50, 199, 200].map((cost) => gradeOf(cost, 1000));
  expect(grades).toEqual(['best', 'slip', 'slip', 'mistake', 'mistake', 'blunder']);
});

test('an unfinished game is refused', () => {
  expect(reviewGame(game(movesToOffer(3)), 'bold', solver).reason).toContain('finished');
});
