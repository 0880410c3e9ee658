// How many questions the set-up screen's choices will give, and the sentences that say so.
import { MOST_HOSTED_QUESTIONS } from '../../../engine/hosting/limits';
import type { Plan } from '../../../engine/hosting/plan';
import { FULL_GAME } from '../../../engine/questions/question';
import { message, type Message } from '../../../messages/message';

export interface LengthChoices extends Pick<Plan, 'way' | 'length'> {
  /** How many playable questions the pack has. It is left out for a level or topics. */
  inPack?: number;
  picked?: number;
  /** How many rungs the host's own ladder has, if one is chosen. */
  ownRungs?: number;
  hasClass: boolean;
}

export interface ShowLength {
  count: number;
  /** The count when the host has set none. */
  usual: number;
  most: number;
  notes: Message[];
}

function packNotes({ way, inPack, picked, hasClass }: LengthChoices, count: number): Message[] {
  if (inPack === undefined) return [];
  if (picked) return [message(count < picked ? 'setUp.someOfPicked' : 'setUp.picked', { count, picked })];
  if (count === inPack) return [message('setUp.wholePack', { count })];
  const isAtLimit = way === 'everyone' && count === MOST_HOSTED_QUESTIONS;
  return [
    message(isAtLimit ? 'setUp.mostOfPack' : 'setUp.someOfPack', { count, inPack }),
    message(hasClass ? 'setUp.newToClassFirst' : 'setUp.unaskedFirst'),
  ];
}

function ladderNotes({ way, inPack, ownRungs }: LengthChoices, count: number): Message[] {
  if (ownRungs && ownRungs !== count)
    return [message(ownRungs < count ? 'setUp.stretched' : 'setUp.shortened', { rungs: ownRungs, count })];
  return way === 'hot-seat' && inPack === undefined ? [message('setUp.oneForEachRung', { count })] : [];
}

export function lengthOf(choices: LengthChoices): ShowLength {
  const { way, length, inPack, picked, ownRungs = FULL_GAME } = choices;
  const most = Math.min(inPack ?? Infinity, MOST_HOSTED_QUESTIONS);
  const usual = inPack === undefined ? ownRungs : most;
  const wanted = way === 'hot-seat' ? ownRungs : (picked ?? length ?? usual);
  const count = Math.min(wanted, picked ?? most);
  return { count, usual, most, notes: [...packNotes(choices, count), ...ladderNotes(choices, count)] };
}
