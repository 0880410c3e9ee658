import type { HotSeatScene } from '../../../../engine/hosting/modes/hot-seat';
import type { Mood } from '../../../shows/millionaire/board/studio/mood';
import { hasRoomForStage } from '../../../shows/millionaire/board/studio/room-for-stage';

/** A room sees the working or the explanation as a step of its own, so the studio stays for the reveal of a miss too. */
export const showsStudio = ({ phase, question }: HotSeatScene): boolean =>
  phase !== 'working' && hasRoomForStage('answer' in question ? { ...question, outcome: 'right' } : question);

export function moodOf({ phase, question, outcomes, ladder, poll, isPhoning, isForFun }: HotSeatScene): Mood {
  if ('answer' in question) {
    if (question.outcome === 'right')
      return outcomes.length === ladder.length && !isForFun ? 'triumph' : 'right';
    if (question.outcome === 'wrong') return 'missed';
    return question.outcome === 'withdrew' ? 'leaving' : 'helped';
  }
  if (poll) return 'voting';
  if (isPhoning) return 'phoning';
  if (phase === 'locked') return 'locked';
  return phase === 'question' && question.number === 1 ? 'welcome' : 'asking';
}
