// In the hot seat, the host builds the contestant's number or order as a draft, on the solo board's own input. The draft
// stays in the console. Only the whole response is entered, so it takes one turn and one Undo.

import type { AskedQuestion } from '../../../engine/millionaire/view';
import { readNumeral } from '../../../engine/questions/kinds/numeral';
import { isOrdering } from '../../../engine/questions/kinds/order';
import type { Response } from '../../../engine/questions/kinds/table';
import type { ShownHosted } from '../../../contract/hosting';
import { listOf, message, type Message, type Value } from '../../../messages/message';
import { canBecomeNumber, numberKeyOf, withKey, withTrueMinus } from '../../input/typed-number';
import { arrangementOf, withChosen, withoutLast } from '../room/scene-table';
import { decimalSign } from '../../words/words.svelte';
import { HOST_KEYS } from './host-keys';

/** `key` is the name of the shortcut, and `typed` is the character on the key. */
export interface KeyPress {
  key: string;
  typed: string;
  isOnNumberPad: boolean;
}

/** The question whose response the host can draft now, with any response that is already entered. */
export interface Drafting {
  question: AskedQuestion;
  entered: Response | null;
}

export function draftingIn({
  room: { scene, picked, tieBreak, finger },
  controls,
}: ShownHosted): Drafting | null {
  if (scene.way !== 'hot-seat' || scene.question.kind === 'choice') return null;
  return controls.seats.length > 0 && !picked && !tieBreak && !finger
    ? { question: scene.question, entered: scene.answer }
    : null;
}

/** A clicker's blank button sends a full stop. So that key is a decimal point only inside a number that lacks one. */
const blanksScreen = ({ key, isOnNumberPad }: KeyPress, draft: string): boolean =>
  key === HOST_KEYS.blank && !isOnNumberPad && (draft === '' || draft.includes(decimalSign()));

/** Gives the draft after a key, or null if the key is no part of a response. */
export function draftAfter(
  { question, entered }: Drafting,
  draft: string | null,
  press: KeyPress,
): string | null {
  const text = draft ?? '';
  if (question.kind === 'number') {
    const numberKey = blanksScreen(press, text) ? null : numberKeyOf(press.key, press.typed, text);
    return numberKey && withKey(text, numberKey, decimalSign());
  }
  if (press.key === 'backspace') return withoutLast(arrangementOf(question, draft ?? entered ?? ''));
  const arrangement = arrangementOf(question, text);
  const place = arrangement.letters.findIndex((letter) => letter.toLowerCase() === press.key);
  const letter = arrangement.letters[place];
  if (!letter) return null;
  // A letter that has its place stays there, so the whole order can be typed after 50:50 has placed the first.
  return place < arrangement.placed
    ? arrangement.letters.slice(0, arrangement.placed).join('')
    : withChosen(arrangement, letter);
}

/** The response that a draft stands for, or null if it is not a whole one. */
export function responseOf({ question }: Drafting, draft: string): Response | null {
  if (question.kind === 'number') return readNumeral(draft, decimalSign());
  return draft.length === question.choices.length && isOrdering(draft) ? draft : null;
}

/** Says why a draft cannot be entered. It is null for a whole response, and for a number that is on its way. */
export function faultOf(drafting: Drafting, draft: string): Message | null {
  if (responseOf(drafting, draft)) return null;
  if (drafting.question.kind === 'order') return message('order.unfinished');
  if (draft === '') return message('typed.empty');
  return canBecomeNumber(draft, decimalSign())
    ? null
    : message('typed.notANumber', { typed: withTrueMinus(draft) });
}

export function draftAloud({ question }: Drafting, draft: string): Value {
  if (question.kind === 'number') return withTrueMinus(draft) || message('typed.empty');
  return draft ? listOf([...draft]) : message('order.empty');
}
