import type { DealReview } from '../../../../engine/deal/advisor/review';
import { listOf, message, type Message } from '../../../../messages/message';

type Judged = Pick<DealReview['rounds'][number], 'choice' | 'grade'>;

/** A choice that was not the best is a gamble if it refused the offer, and an early deal if it took it. */
export type ChoiceKind = 'best' | 'gamble' | 'early';

export const kindOf = ({ choice, grade }: Judged): ChoiceKind =>
  grade === 'best' ? 'best' : choice === 'deal' ? 'early' : 'gamble';

export function gradeName({ choice, grade }: Judged): Message {
  if (grade === 'best') return message('grade.best');
  return message(choice === 'deal' ? `grade.early.${grade}` : `grade.gamble.${grade}`);
}

/** Counts the choices of each kind. A kind with none is left out, so that nothing is praised for a zero. */
export function tally(rounds: Judged[]): Message {
  const parts = (['best', 'gamble', 'early'] as const).flatMap((kind) => {
    const count = rounds.filter((round) => kindOf(round) === kind).length;
    return count > 0 ? [message(`verdict.${kind}`, { count })] : [];
  });
  return message('verdict.tally', { choices: listOf(parts, 'conjunction') });
}

/** Luck can be above zero in a game that was gambled down to a cent, so only winnings above par are called lucky. */
export function luckLine({ luck, par, winnings }: Pick<DealReview, 'luck' | 'par' | 'winnings'>): Message {
  if (luck < 0) return message('verdict.unlucky');
  return message(winnings > par ? 'verdict.lucky' : 'verdict.even');
}
