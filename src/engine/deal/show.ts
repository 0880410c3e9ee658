// This folder holds the rules of Deal or No Deal, and this file presents them to the rest of the app as a `ShowRules`.
//
// The player takes one closed case, and opens the others in rounds. After each round the Banker offers to buy the
// player's case. rules.ts plays the moves on any board of 6 to 26 cases, banker.ts works out the offers, and view.ts
// says what the player may see. The cases and the Banker's moods are all drawn at the start, so a seed and a list of
// moves always give the same game.
//
// `advisor/` works out whether an offer is worth taking. In a game it is available only on the standard board.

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

const TV_FORMAT: UsualDeal = { banker: 'tv' };

export const deal: ShowRules<DealTypes> = {
  start: ({ banker, board }, seed) => start(boardOf(board), banker, seed),
  play,
  view,
  schemas: { options: DealOptionsSchema, remembered: UsualDealSchema, move: DealMoveSchema },
  standardSetups: [
    { code: 0, options: TV_FORMAT },
    { code: 1, options: { banker: 'classic' } },
  ],
  usual: TV_FORMAT,
  plain: TV_FORMAT,
  isTimed: false,
  challengeFor: () => TV_FORMAT,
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
