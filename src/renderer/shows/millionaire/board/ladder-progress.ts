import type { Ladder } from '../../../../engine/millionaire/format';
import type { Outcome } from '../../../../engine/millionaire/rules';
import type { MillionaireView } from '../../../../engine/millionaire/view';
import type { Prize } from '../../../../engine/prize';
import { TENSIONS, type Tension } from '../../../board/presentation';

/** How long the banner for a safety net is shown, in milliseconds. */
export const NET_MS = 2800;

/**
 * The tension rises after each safety net, and is highest at the last question. On a ladder without safety nets, it
 * rises after each third.
 */
export function tensionAt(ladder: Ladder, question: number): Tension {
  const nets = ladder.flatMap(({ isSafetyNet }, index) => (isSafetyNet ? index + 1 : []));
  const marks = nets.length > 0 ? nets : [ladder.length / 3, (2 * ladder.length) / 3];
  const passed = question === ladder.length ? Infinity : marks.filter((rung) => rung <= question - 1).length;
  return TENSIONS[passed] ?? 3;
}

/**
 * The prize of the safety net that the latest answer has reached, or null. If the player jumped a safety net's
 * question, their next right answer reaches it.
 */
export function netJustReached(ladder: Ladder, outcomes: readonly Outcome[]): Prize | null {
  if (outcomes.at(-1) !== 'right' || outcomes.length === ladder.length) return null;
  const rungBefore = outcomes.slice(0, -1).lastIndexOf('right') + 1;
  const net = ladder.slice(rungBefore, outcomes.length).findLast(({ isSafetyNet }) => isSafetyNet);
  return net && (net.prize > 0 || net.words) ? { amount: net.prize, words: net.words } : null;
}

/** What the ladder shows: an outcome for each rung that is behind the player, and the rung that is lit. */
export function climbOf(
  { past, rungsWon }: MillionaireView,
  question: number,
): { outcomes: Outcome[]; at: number } {
  if (rungsWon === undefined) return { outcomes: past.map(({ outcome }) => outcome), at: question };
  const outcome = past[question - 1]?.outcome;
  const hasJustWon = outcome === 'right' || outcome === 'second-try';
  return { outcomes: Array<Outcome>(rungsWon).fill('right'), at: hasJustWon ? rungsWon : rungsWon + 1 };
}
