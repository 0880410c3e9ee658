import type { QuizScene } from '../../../../engine/hosting/modes/quiz';
import type { Tally } from '../../../../engine/hosting/view';
import { message, type Value } from '../../../../messages/message';
import { responseName } from '../../teams/words';

export interface VoteBar {
  name: Value;
  count: number;
  isRight: boolean;
}

const MOST_MISSES = 2;

/**
 * How the room answered. It is empty until the answers are judged. A number or an order can be answered in countless
 * ways, so it gets a bar for the right answer, for the commonest misses, and for the rest.
 */
export function voteBarsOf(
  { right, asked, votes, commonMisses }: Tally,
  question: QuizScene['question'],
  hasPhones: boolean,
): VoteBar[] {
  if (right === null || !('answer' in question)) return [];
  const answered = asked - (votes.none ?? 0);
  if (question.kind === 'choice') {
    const bars = question.choices.map(({ letter }) => ({
      name: letter,
      count: votes[letter] ?? 0,
      isRight: letter === question.answer,
    }));
    // Marks say nothing about which choice was made. Without phones, the bars wait until most people have given a letter.
    const letters = bars.reduce((sum, { count }) => sum + count, 0);
    if (!hasPhones) return letters * 2 > asked ? bars : [];
    return letters > 0 ? bars.map((bar) => (bar.isRight ? { ...bar, count: right } : bar)) : [];
  }
  if (!hasPhones || answered === 0) return [];
  const misses = commonMisses
    .slice(0, MOST_MISSES)
    .map(({ response, count }) => ({ name: responseName(response), count, isRight: false }));
  const others = answered - right - misses.reduce((sum, { count }) => sum + count, 0);
  return [
    { name: responseName(question.answer), count: right, isRight: true },
    ...misses,
    ...(others > 0 ? [{ name: message('vote.others'), count: others, isRight: false }] : []),
  ];
}
