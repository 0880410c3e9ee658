import { expect, test } from 'vitest';
import { replay } from '../game';
import { unwrap } from '../result';
import { BANKERS } from './banker';
import { deal } from './show';
import { movesToOffer } from './moves.test-support';
import { playOn } from './play-on';

const game = (moves, banker = 'tv') => ({ options: { banker }, seed: 7, moves });

test.each(BANKERS)('playing on shows the game that refusing the %s Banker would have given', (banker) => {
  const dealt = game([...movesToOffer(2), 'deal'], banker);
  const moves = movesToOffer(9);
  for (let turn = dealt.moves.length; turn <= moves.length; turn++) {
    const refused = deal.view(unwrap(replay(deal, game(moves.slice(0, turn), banker))));
    const legalMoves = refused.phase === 'offer' ? ['no-deal'] : refused.legalMoves;
    expect(unwrap(playOn(dealt, moves.slice(dealt.moves.length, turn)))).toEqual({ ...refused, legalMoves });
  }
});

test.each([
  [movesToOffer(1), [], 'playOn.needsDeal'],
  [[...movesToOffer(9), 'no-deal', 'keep'], [], 'playOn.needsDeal'],
  [[...movesToOffer(1), 'deal'], [1], 'deal.caseIsYours'],
  [[...movesToOffer(1), 'deal'], [8, 8, 9], 'deal.caseIsOpen'],
  [[...movesToOffer(1), 'deal'], [27], 'deal.noSuchCase'],
  [[...movesToOffer(8), 'deal'], [25, 'deal'], 'playOn.noSecondDeal'],
])('refusal %# names its cause', (moves, later, cause) => {
  expect(playOn(game(moves), later).reason.id).toBe(cause);
});
