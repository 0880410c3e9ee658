import { expect, test } from 'vitest';
import { reviewGame } from '../../engine/deal/advisor/review';
import { solve } from '../../engine/deal/advisor/solver';
import { movesToOffer } from '../../engine/deal/moves.test-support';
import { unwrap } from '../../engine/result';
import { primetime } from '../run-cli.test-support';

test('one table for all games plays each of them as its own solve does', () => {
  const moves = [...movesToOffer(9), 'no-deal', 'keep'];
  const reviews = Array.from({ length: 12 }, (_, game) =>
    unwrap(reviewGame({ options: { banker: 'tv' }, seed: 40 + game, moves }, 'balanced', solve)),
  );
  const outcome = (name, takes) => {
    const won = reviews.map(({ rounds, winnings }) => rounds.find(takes)?.offer ?? winnings);
    return { name, mean: Math.round(won.reduce((sum, amount) => sum + amount) / 12) / 100 };
  };
  expect(JSON.parse(primetime(['simulate', '--games', '12', '--seed', '40', '--json']).stdout)).toMatchObject(
    {
      games: 12,
      strategies: [
        outcome('never-deal', () => false),
        outcome('first-offer', () => true),
        outcome('above-90%-of-mean', ({ offer, mean }) => offer > 0.9 * mean),
        outcome('balanced-advisor', ({ verdict }) => verdict === 'deal'),
      ],
    },
  );
});

test('the report has a row and a histogram for each strategy', () => {
  const { status, stdout, stderr } = primetime(['simulate', '--games', '100']);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout.match(/^\S+ +\$[\d,.]+ +\$[\d,.]+ +[\d.]+%$/gm)).toHaveLength(4);
  expect(stdout.match(/^ +from \$100,000 +[\d.]+%( +#+)?$/gm)).toHaveLength(4);
});

test.each(['0', '-5', '1.5', 'many', '1000001'])('--games %s is a wrong call', (games) => {
  const { status, stderr } = primetime(['simulate', '--games', games]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('whole number from 1 to 1000000')]);
});
