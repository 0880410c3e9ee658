import type { DealMove } from '../../../../engine/deal/options';
import type { DealEnding, DealView, OpenedCase } from '../../../../engine/deal/view';
import type { Cents } from '../../../../engine/money';
import { present } from '../../../../engine/result';
import type { Move } from '../../../../engine/shows';
import { money, roughMoney } from '../../../../messages/figures';
import { message, type Message } from '../../../../messages/message';

export const cash = (amount: Cents): Message => money('deal', amount);
export const roughCash = (amount: number): Message => roughMoney('deal', amount);

export type Decision = Exclude<DealMove, number>;

export const DECISION_KEYS: Record<Decision, string> = {
  deal: 'D',
  'no-deal': 'N',
  keep: 'K',
  swap: 'S',
  advisor: 'A',
};
export const ODDS_KEY = 'O';

export const isDecision = (move: Move | null): move is Decision => move !== null && move in DECISION_KEYS;

export const caseHeld = ({ number, amount }: OpenedCase): Message =>
  message('case.held', { number, amount: cash(amount) });

export function howItEnded({ kind, winnings, playerCase, otherCase }: DealEnding): Message {
  const passedUp = kind === 'keep' ? present(otherCase) : playerCase;
  return message(`deal.ending.${kind}`, { winnings: cash(winnings), other: cash(passedUp.amount) });
}

export function whatNext({ phase, toOpen, playerCase, onStage, ending }: DealView): Message {
  if (ending) return message('game.youGot', { winnings: cash(ending.winnings) });
  if (phase === 'pick') return message('case.pick');
  if (phase === 'offer') return message('offer.question');
  if (phase === 'swap')
    return message('case.keepOrSwap', { own: present(playerCase), other: present(onStage[0]) });
  return message('case.openMore', { count: toOpen });
}
