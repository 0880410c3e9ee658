import type { ShowRules } from '../game';
import { boardOf, nameOfBoard } from './boards';
import {
  DealMoveSchema,
  DealOptionsSchema,
  UsualDealSchema,
  type DealMove,
  type DealOptions,
  type UsualDeal,
} from './options';
import { play, start, winningsOf, type DealRefusal, type DealState } from './rules';
import { view, type DealView } from './view';

interface DealTypes {
  options: DealOptions;
  remembered: UsualDeal;
  variant: `deal/${DealOptions['banker']}`;
  state: DealState;
  move: DealMove;
  view: DealView;
  refusal: DealRefusal;
}

const AS_ON_TV: UsualDeal = { banker: 'tv' };

export const deal: ShowRules<DealTypes> = {
  start: ({ banker, board }, seed) => start(boardOf(board), banker, seed),
  play,
  view,
  schemas: { options: DealOptionsSchema, remembered: UsualDealSchema, move: DealMoveSchema },
  standardSetups: [
    { code: 0, options: AS_ON_TV },
    { code: 1, options: { banker: 'classic' } },
  ],
  usual: AS_ON_TV,
  plain: AS_ON_TV,
  isTimed: false,
  challengeFor: () => AS_ON_TV,
  variantOf: ({ banker }) => `deal/${banker}`,
  otherPrizes: {
    nameIn: ({ board }) => (board ? nameOfBoard(board) : null),
    wonIn: ({ unit, ending }) => ending && { unit, prize: ending.won },
  },
  winningsIn: (state) => state.decision && winningsOf(state),
  isForMoney: () => true,
  wasAdvised: (moves) => moves.includes('advisor'),
  placeIn: ({ round }) => round,
};
