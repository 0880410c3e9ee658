import type { SeatedView } from '../../contract/phones';
import type { LinkState } from '../link/link';
import type { WordId } from '../words/catalogues';

/** The one line at the foot of the page. It says what to do next, or what has become of the response. */
export interface Status {
  id: WordId;
  tone: 'plain' | 'busy' | 'sent' | 'locked' | 'trouble';
  more?: WordId;
}

function instructionFor({ prompt, question }: SeatedView): WordId {
  switch (prompt?.kind) {
    case 'case':
      return 'do.case';
    case 'offer':
    case 'swap':
      return 'do.decide';
    case 'estimate':
    case 'tie-break':
      return 'do.guess';
    case 'audience':
      return 'do.vote';
    default:
      return question ? `do.${question.kind}` : 'watch.title';
  }
}

/** `isEditing` is true while a number or an order on screen differs from the one that was given. */
export function statusOf({ status, view, given, mishap }: LinkState, isEditing: boolean): Status | null {
  if (status !== 'live' && view && view.screen !== 'closed')
    return { id: given?.delivery === 'sending' ? 'link.lostWithAnswer' : 'link.lost', tone: 'trouble' };
  if (view?.screen !== 'seated') return null;
  const { prompt, question, stage } = view;
  if (mishap === 'refused')
    return { id: prompt?.isOpen ? 'status.refusedOpen' : 'status.refused', tone: 'trouble' };
  if (mishap) return { id: 'status.unconfirmed', tone: 'trouble' };
  if (!prompt) {
    if (!question || question.solution || (stage !== 'playing' && stage !== 'watching')) return null;
    return {
      id:
        stage === 'playing' && question.kind !== 'number' && question.choices.length === 0
          ? 'do.read'
          : 'watch.title',
      tone: 'plain',
    };
  }
  if (!prompt.isOpen)
    return question?.solution ? null : { id: given ? 'status.locked' : 'status.missed', tone: 'locked' };
  if (!given) return { id: instructionFor(view), tone: 'plain' };
  if (isEditing) return { id: 'do.send', tone: 'plain' };
  if (given.delivery !== 'sent') return { id: `status.${given.delivery}`, tone: 'busy' };
  // A case opens at once, and a change in Fastest Finger would cost the time that it has won.
  const isFinal = prompt.kind === 'case' || prompt.kind === 'fastest-finger';
  return { id: 'status.sent', tone: 'sent', more: isFinal ? undefined : 'status.mayChange' };
}
