import type { ShowRules } from '../game';
import { STANDARD_BOARD } from './money-board';
import { DealMoveSchema, DealOptionsSchema, type DealMove, type DealOptions } from './options';
import { play, start, type DealRefusal, type DealState } from './rules';
import { view, type DealView } from './view';

interface DealTypes {
  options: DealOptions;
  remembered: DealOptions;
  variant: `deal/${DealOptions['banker']}`;
  state: DealState;
  move: DealMove;
  view: DealView;
  refusal: DealRefusal;
}

const AS_ON_TV: DealOptions = { banker: 'tv' };

export const deal: ShowRules<DealTypes> = {
  start: ({ banker }, seed) => start(STANDARD_BOARD, banker, seed),
  play,
  view,
  schemas: { options: DealOptionsSchema, remembered: DealOptionsSchema, move: DealMoveSchema },
  standardSetups: [
    { code: 0, options: AS_ON_TV },
    { code: 1, options: { banker: 'classic' } },
  ],
  usual: AS_ON_TV,
  plain: AS_ON_TV,
  isTimed: false,
  challengeFor: () => AS_ON_TV,
  variantOf: ({ banker }) => `deal/${banker}`,
  isForMoney: () => true,
  wasAdvised: (moves) => moves.includes('advisor'),
  placeIn: ({ round }) => round,
};
