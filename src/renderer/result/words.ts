import { formatPrize } from '../../engine/money';
import type { View } from '../../engine/record';
import type { GameResult, ShownGame } from '../../preload/replies';
import { howItEnded } from '../deal/words';
import { countRight } from '../millionaire/words';

const MILLION = 100_000_000;
export const isMillion = ({ winnings }: GameResult): boolean => winnings >= MILLION;

export function headline(view: View, result: GameResult): string {
  if (isMillion(result)) return 'You are a millionaire!';
  if (view.show === 'deal') {
    if (view.ending?.kind !== 'deal') return 'You went all the way';
    return result.winnings > view.ending.playerCase.amount ? 'You beat the Banker!' : 'It’s a deal';
  }
  if (view.ending?.kind === 'practised')
    return countRight(view) === view.ladder.length ? 'Full marks!' : 'Practice done';
  if (view.ending?.kind === 'withdrew') return 'You walked away';
  return result.winnings > 0 ? 'Caught by the safety net' : 'Not this time';
}

/** The figure that leads the screen. */
export function takings(view: View, { winnings }: GameResult): string {
  if (view.show === 'deal' || view.ending?.kind !== 'practised') return formatPrize(view.show, winnings);
  return `${countRight(view)} of ${view.past.filter(({ outcome }) => outcome !== 'withdrew').length} right`;
}

export function story(view: View): string {
  if (view.show === 'deal') return view.ending ? howItEnded(view.ending) : '';
  const last = view.past.at(-1);
  if (view.ending?.kind === 'practised') {
    if (view.past.length === 1) return 'You stopped before the first answer.';
    const hasMissed = view.past.some(({ outcome }) => outcome === 'wrong');
    return hasMissed ? 'What you missed will come back until you know it.' : 'You missed nothing.';
  }
  if (view.ending?.kind === 'withdrew') return `You withdrew at question ${last?.number}.`;
  if (view.ending?.kind === 'wrong') return `You missed question ${last?.number}: ${last?.text}.`;
  return `You climbed all the way to ${formatPrize('millionaire', MILLION)}.`;
}

export function standing({ kind }: ShownGame, { rank, overallRank }: GameResult, players: number): string {
  if (kind === 'practice') return 'Unranked: practice counts towards your progress instead.';
  if (kind === 'chosen') return 'Unranked: its seed was chosen, not drawn at random.';
  if (kind === 'daily') return 'Unranked: a challenge counts towards your streak instead.';
  if (rank === null) return 'Outside your top ten.';
  const overall = players > 1 && overallRank ? `, and number ${overallRank} of everyone` : '';
  return `Number ${rank} in your top ten${overall}.`;
}
