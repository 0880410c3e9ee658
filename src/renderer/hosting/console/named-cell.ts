import type { Entry } from '../../../engine/hosting/events';
import { message, type Value } from '../../../messages/message';
import { responseName } from '../teams/words';

/** One name in a `NameGrid`, with what has been entered for it. */
export interface NamedCell {
  id: string;
  name: string;
  /** The words for its state, for screen readers. */
  status?: Value;
  /** The short text beside the name. A cell that is right or wrong has an icon too. */
  tag?: Value;
  tone?: 'right' | 'wrong' | 'taken' | 'passed' | 'here' | 'away' | 'by-hand';
}

/** `isRight` is null while the answer is not known. */
export function entryInCell(entry: Entry, isRight: boolean | null): Omit<NamedCell, 'id' | 'name'> {
  const name = responseName(entry);
  if (entry === 'right' || entry === 'wrong') return { status: name, tone: entry };
  if (entry === 'none') return { status: name, tag: message('number.none'), tone: 'wrong' };
  if (entry === 'deal' || entry === 'swap') return { status: name, tone: 'taken' };
  if (entry === 'no-deal' || entry === 'keep') return { status: name, tone: 'passed' };
  if (isRight === null) return { status: name, tag: name };
  const tone = isRight ? 'right' : 'wrong';
  return { status: message(`entry.${tone}`, { entry: name }), tag: name, tone };
}
