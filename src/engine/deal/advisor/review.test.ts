import { expect, test } from 'vitest';
import { deal } from '../show';
import { movesToOffer } from '../moves.test-support';
import { replay } from '../../game';
import { unwrap } from '../../result';
import { gradeOf, reviewGame } from './review';
import { reusingSolver } from './solver';
import { TEMPERAMENTS } from './temperament';
import { randomStream } from '../../random-stream';
import { MOODS } from '../banker';
import { meanOf } from '../odds';
import { remainingAmounts } from '../rules';

const solver = reusingSolver();
const game = (moves, banker = 'tv') => ({ options: { banker }, seed: 7, moves });
const review = (record, temperament = 'balanced') => unwrap(reviewGame(record, temperament, solver));
const NEVER_DEALING = [...movesToOffer(9), 'no-deal', 'swap'];

test.each(TEMPERAMENTS)('a %s player is charged for each good offer refused', (temperament) => {
  const record = game(NEVER_DEALING, 'classic');
  const { offers, ending } = deal.view(unwrap(replay(deal, record)));
  const { rounds, skill, winnings } = review(record, temperament);
  expect(rounds.map(({ round, offer, choice }) => [round, offer, choice])).toEqual(
    offers.map((offer, index) => [index + 1, offer, 'no deal']),
  );
  const costs = rounds.map(({ offer, threshold }) => Math.max(0, offer - threshold));
  expect(rounds.map(({ cost }) => cost)).toEqual(costs);
  expect(skill).toBeLessThan(0);
  expect(skill).toBe(-costs.reduce((sum, cost) => sum + cost));
  expect(winnings).toBe(ending.winnings);
});

test('over many games played perfectly and boldly, winnings average par', () => {
  // All of these games open the same first six cases, so they have the same par. They differ only after that.
  const first = unwrap(replay(deal, game(movesToOffer(1))));
  const solution = solver({ banker: 'tv', amounts: remainingAmounts(first), risk: 0, wealth: 100_000_00 });
  const { par } = review(game([...movesToOffer(1), 'deal']), 'bold');
  const winnings = Array.from({ length: 4000 }, (_, seed) => {
    const stream = randomStream(seed);
    const moods = first.moods.map(() => stream.below(MOODS));
    const closed = stream.shuffled(remainingAmounts(first));
    const contents = first.contents.map((amount, index) =>
      first.opened.includes(index + 1) ? amount : closed.pop(),
    );
    // The game is rewound to just before the first offer, so that this offer is drawn again too.
    let state = unwrap(
      deal.play({ ...first, contents, moods, opened: first.opened.slice(0, -1), offers: [] }, 7),
    );
    for (let view = deal.view(state); !view.ending; view = deal.view(state)) {
      const isWorthTaking =
        view.phase === 'offer' && view.offers.at(-1) >= solution.threshold(view.remaining);
      const move = view.phase === 'offer' && !isWorthTaking ? 'no-deal' : view.legalMoves[0];
      state = unwrap(deal.play(state, move));
    }
    return deal.view(state).ending.winnings;
  });
  // One standard error is about 2%.
  expect(Math.abs(meanOf(winnings) / par - 1)).toBeLessThan(0.06);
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
  expect(grades).toEqual(['best', 'inaccuracy', 'inaccuracy', 'mistake', 'mistake', 'blunder']);
});

test('an unfinished game is refused', () => {
  expect(reviewGame(game(movesToOffer(3)), 'bold', solver).reason.id).toBe('review.unfinished');
});
