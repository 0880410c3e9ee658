// This folder draws what a double bill adds to its two games: the hand-over between them, and the story on the result
// screen. This file puts both into words.

import type { ShownGame } from '../../../contract/replies';
import type { Cents } from '../../../engine/money';
import { present } from '../../../engine/result';
import { money } from '../../../messages/figures';
import { message, type Message } from '../../../messages/message';
import type { Recap } from '../../shows/show-ui';
import { uiOf } from '../../shows/table';

export const billMoney = (amount: Cents): Message => money('millionaire', amount);

/** How Millionaire ended. The game must be a second half. */
export const firstRecapOf = ({ firstHalf }: ShownGame): Recap =>
  uiOf('millionaire').recap(present(firstHalf));

/** Says what became of the prize. */
export function outcomeOf(prize: Cents, winnings: Cents): Message {
  if (prize === 0) return message('bill.outcome.fromNothing');
  if (winnings === prize) return message('bill.outcome.same');
  return winnings > prize
    ? message('bill.outcome.more', { prize: billMoney(prize), gain: billMoney(winnings - prize) })
    : message('bill.outcome.less', { prize: billMoney(prize) });
}
