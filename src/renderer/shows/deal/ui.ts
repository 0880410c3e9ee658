// This folder draws Deal or No Deal for one player, and this file lists its parts for the renderer's table of shows.
// The files here connect the show to the app: the game screen, the advisor and the review. `board/` draws the cases,
// the money and the Banker. It cannot reach the app's state, so the projector's window can use it too.

import { AMOUNTS } from '../../../engine/deal/money-board';
import type { DealView } from '../../../engine/deal/view';
import { present } from '../../../engine/result';
import { prizeName } from '../../../messages/figures';
import { listOf, message, type Message } from '../../../messages/message';
import type { Farewell, KeyHelp, Recap, ShowUi } from '../show-ui';
import { cash, DECISION_KEYS, howItEnded, ODDS_KEY, type Decision } from './board/words';
import BoardPicker from './BoardPicker.svelte';
import DealGame from './DealGame.svelte';
import DealPath from './DealPath.svelte';
import DealReview from './DealReview.svelte';
import PlayOnButton from './PlayOnButton.svelte';

function recap(view: DealView): Recap {
  const ending = present(view.ending);
  const { winnings, playerCase } = ending;
  // If either value is hidden, the headline must not reveal which is larger.
  const [top, held] = [present(view.tiles.at(-1)).amount, playerCase.amount];
  const isJackpot = winnings !== null && top !== null && winnings >= top;
  const beatsCase = winnings !== null && held !== null && winnings > held;
  const headline = (): Message => {
    if (isJackpot) return message(view.isStandardBoard ? 'result.millionaire' : 'deal.topPrize');
    if (ending.kind !== 'deal') return message('deal.wentAllTheWay');
    return message(beatsCase ? 'deal.beatBanker' : 'deal.itsADeal');
  };
  return {
    headline: headline(),
    mainFigure: prizeName(view.unit, ending.won),
    story: howItEnded(view.unit, ending),
    isJackpot,
  };
}

function farewell(view: DealView): Farewell {
  const { kind, winnings, playerCase } = present(view.ending);
  if (kind !== 'deal') return { from: 'banker', line: message('banker.bye.refused') };
  const isBeaten = winnings !== null && playerCase.amount !== null && winnings > playerCase.amount;
  return { from: 'banker', line: message(isBeaten ? 'banker.bye.beaten' : 'banker.bye.dealt') };
}

const keysFor = (...moves: Decision[]): KeyHelp => [
  moves.map((move) => DECISION_KEYS[move]),
  listOf(moves.map((move) => message(`move.${move}`))),
];

export const dealUi: ShowUi<DealView> = {
  Game: DealGame,
  Review: DealReview,
  Path: DealPath,
  ResultActions: PlayOnButton,
  OwnOptions: BoardPicker,
  recap,
  farewell,
  rules: [
    message('deal.rule.cases', {
      count: AMOUNTS.length,
      least: cash(Math.min(...AMOUNTS)),
      most: cash(Math.max(...AMOUNTS)),
    }),
    message('deal.rule.rounds'),
    message('deal.rule.offers'),
    message('deal.rule.swap'),
    message('deal.rule.odds'),
  ],
  keys: [
    [[message('key.arrows'), `1–${AMOUNTS.length}`], message('deal.selectCase')],
    keysFor('deal', 'no-deal'),
    keysFor('keep', 'swap'),
    [[ODDS_KEY, DECISION_KEYS.advisor], listOf([message('odds.title'), message('move.advisor')])],
  ],
};
