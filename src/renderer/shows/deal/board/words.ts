import type { DealMove } from '../../../../engine/deal/options';
import type { DealEnding, DealView } from '../../../../engine/deal/view';
import { roughly, type Cents } from '../../../../engine/money';
import type { Prize, Unit } from '../../../../engine/prize';
import { present } from '../../../../engine/result';
import type { Move } from '../../../../engine/shows';
import { amountIn, money, percent, prizeName, roughMoney } from '../../../../messages/figures';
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

export const caseHeld = (unit: Unit, opened: Prize & { number: number }): Message =>
  message('case.held', { number: opened.number, amount: prizeName(unit, opened) });

export function howItEnded(unit: Unit, { kind, won, playerCase, otherCase }: DealEnding): Message {
  const passedUp = kind === 'keep' ? present(otherCase) : playerCase;
  return message(`deal.ending.${kind}`, { winnings: prizeName(unit, won), other: prizeName(unit, passedUp) });
}

export function whatNext({ unit, phase, toOpen, playerCase, onStage, ending }: DealView): Message {
  if (ending) return message('game.youGot', { winnings: prizeName(unit, ending.won) });
  if (phase === 'pick') return message('case.pick');
  if (phase === 'offer') return message('offer.question');
  if (phase === 'swap')
    return message('case.keepOrSwap', { own: present(playerCase), other: present(onStage[0]) });
  return message('case.openMore', { count: toOpen });
}

/**
 * Writes the division that gives the expected value. If `sum` is null, question marks replace the sum and the result.
 */
export function expectedValue(unit: Unit, count: number, sum: Cents | null): Message {
  if (sum === null) return message('odds.sum', { sum: '?', count, value: '?' });
  const mean = roughly(sum / count);
  const values = { sum: amountIn(unit, sum), count, value: amountIn(unit, mean) };
  return message(mean * count === sum ? 'odds.sum' : 'odds.roughSum', values);
}

/** Explains the advisor's verdict by comparing the offer with the expected value. */
export function adviceReason(offer: Cents, threshold: Cents, mean: number): Message {
  const [ifAbove, ifBelow] =
    offer >= threshold ? (['generous', 'certain'] as const) : (['wait', 'low'] as const);
  const why = offer >= mean ? ifAbove : ifBelow;
  return message(`advisor.why.${why}`, { share: percent(offer / mean) });
}

/** The board is laid out for amounts as long as this one. */
export const AMOUNT_ROOM = '$1,000,000'.length;
