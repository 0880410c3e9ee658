import type { Ladder } from '../../../../engine/millionaire/format';
import type { Outcome } from '../../../../engine/millionaire/rules';
import type { Prize } from '../../../../engine/prize';
import { TENSIONS, type Tension } from '../../../board/presentation';

/** How long a safety net has the stage, in milliseconds. */
export const NET_MS = 2800;

/** It rises past each safety net, or each third of a ladder that has none, and is highest at the last question. */
export function tensionAt(ladder: Ladder, question: number): Tension {
  const nets = ladder.flatMap(({ isSafetyNet }, index) => (isSafetyNet ? index + 1 : []));
  const marks = nets.length > 0 ? nets : [ladder.length / 3, (2 * ladder.length) / 3];
  const passed = question === ladder.length ? Infinity : marks.filter((rung) => rung <= question - 1).length;
  return TENSIONS[passed] ?? 3;
}

/** What the latest answer has made safe, if anything. A jumped net is earned by the next right answer. */
export function netJustReached(ladder: Ladder, outcomes: readonly Outcome[]): Prize | null {
  if (outcomes.at(-1) !== 'right' || outcomes.length === ladder.length) return null;
  const rungBefore = outcomes.slice(0, -1).lastIndexOf('right') + 1;
  const net = ladder.slice(rungBefore, outcomes.length).findLast(({ isSafetyNet }) => isSafetyNet);
  return net && (net.prize > 0 || net.words) ? { amount: net.prize, words: net.words } : null;
}
