import type { Message, MessageId, Value, ValuesFor } from '../../messages/message';
import { wordsIn, type Voice } from '../../messages/translations';
import { english, type Part } from '../../messages/words';
import { loadChineseType } from './chinese-type';

// Whatever is drawn through these is drawn again when the language changes.

let words = $state.raw(english);
let latest: Voice | undefined;

export async function speak(voice: Voice): Promise<void> {
  if (voice.locale === latest?.locale && voice.moneySign === latest.moneySign) return;
  latest = voice;
  const [loaded] = await Promise.all([wordsIn(voice), voice.locale.startsWith('zh') && loadChineseType()]);
  if (voice !== latest) return;
  words = loaded;
  document.documentElement.lang = words.locale;
}

export const t = <Id extends MessageId>(id: Id, ...values: ValuesFor<Id>): string => words.t(id, ...values);
export const say = (value: Value): string => words.say(value);
export const sayAll = (sentences: readonly Value[]): string => words.sayAll(sentences);
export const sayMaths = (line: Value): string => words.maths(line);
export const partsOf = (message: Message): Part[] => words.partsOf(message);
