// This folder turns messages and values into text on screen. This file holds the current language as reactive state, so
// everything that is drawn through `t` or `say` is drawn again when the language changes. `t` takes a message's id, and
// `say` takes a message or another value that has already been built.

import type { Message, MessageId, Value, ValuesFor } from '../../messages/message';
import { wordsIn, type LanguageChoice } from '../../messages/translations';
import { english, type Part, type Words } from '../../messages/words';
import { loadChineseFont } from './chinese-font';

// Whatever is drawn through these is drawn again when the language changes.

let chosen = $state.raw(english);
let isClassic = $state(false);
const words = $derived(isClassic ? chosen.forClassic() : chosen);
let latest: LanguageChoice | undefined;

export async function setLanguage(choice: LanguageChoice): Promise<void> {
  if (JSON.stringify(choice) === JSON.stringify(latest)) return;
  latest = choice;
  const [loaded] = await Promise.all([wordsIn(choice), choice.locale.startsWith('zh') && loadChineseFont()]);
  if (choice !== latest) return;
  chosen = loaded;
  document.documentElement.lang = words.locale;
}

/** Says whether the screen belongs to a game of Classic, all of whose amounts are in its own money. */
export function setIsClassic(value: boolean): void {
  isClassic = value;
}

export const currentWords = (): Words => words;
export const t = <Id extends MessageId>(id: Id, ...values: ValuesFor<Id>): string => words.t(id, ...values);
export const say = (value: Value): string => words.say(value);
export const sayAll = (sentences: readonly Value[]): string => words.sayAll(sentences);
export const sayMaths = (line: Value): string => words.maths(line);
export const partsOf = (message: Message): Part[] => words.partsOf(message);
export const decimalSign = (): '.' | ',' => words.decimalSign;
