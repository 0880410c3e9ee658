import type { Message, MessageId, Value, ValuesFor } from '../../messages/message';
import { english, Words, type Part } from '../../messages/words';

// Whatever is drawn through these is drawn again when the language changes.

let words = $state.raw(english);

export function speak(tag: string | undefined): void {
  words = new Words(tag);
  document.documentElement.lang = words.locale;
}

export const t = <Id extends MessageId>(id: Id, ...values: ValuesFor<Id>): string => words.t(id, ...values);
export const say = (value: Value): string => words.say(value);
export const sayAll = (sentences: readonly Value[]): string => words.sayAll(sentences);
export const partsOf = (message: Message): Part[] => words.partsOf(message);
