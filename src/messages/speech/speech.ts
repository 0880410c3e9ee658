// This folder turns a sentence into the text that Read aloud gives to a voice. Voices differ in which signs they know,
// and in how they say them: one reads 3/4 as a date, and another skips a minus sign. So every sign becomes a word here.
//
// The sentence is first written as the screen would write it. Each later step replaces one sort of notation, and leaves
// the numbers as digits for the last step. Screen readers do not use this folder, because their users choose how signs
// are read.

import { textAndMaths } from '../../engine/questions/packs/pack';
import type { Value } from '../message';
import type { Words } from '../words';
import { latexInWords } from './latex';
import { numbersForVoice } from './numbers';
import { quantitiesInWords } from './quantities';
import { bracketsInWords, negativesInWords, signsInWords, termsInWords } from './signs';

/** A phrase that writes one thing in two ways would say it twice: "It is 3 o'clock, or 3:00." Another is said instead. */
const SAID_INSTEAD: Record<string, string> = { 'maths.clock.oClock': 'maths.clock.shows' };

/** Replaces the parts of a value that would be worded for a screen reader, so that their notation reaches the steps. */
function withNotation(value: Value, words: Words): Value {
  if (typeof value !== 'object' || 'numeral' in value) return value;
  if ('aloud' in value) return words.maths(withNotation(value.aloud, words));
  if ('written' in value)
    return textAndMaths(value.written)
      .map(({ text, isMaths }) => (isMaths ? latexInWords(text, words) : text))
      .join('');
  if ('items' in value) return { ...value, items: value.items.map((item) => withNotation(item, words)) };
  const values = Object.entries((value.values ?? {}) as Record<string, Value>).map(
    ([name, inner]): [string, Value] => [name, withNotation(inner, words)],
  );
  return { id: SAID_INSTEAD[value.id] ?? value.id, values: Object.fromEntries(values) } as Value;
}

const tidied = (text: string): string =>
  text
    // Some voices take text in double square brackets as a command.
    .replace(/\[\[|\]\]/g, ' ')
    .replace(/\s+/g, ' ')
    .replace(/ (?=[,.?!:;](?: |$))|(?<=¿) /g, '')
    // A closing bracket has a pause on each side, which may meet other punctuation.
    .replace(/[,，] ?(?=[,.?!，。？！]|$)/g, '')
    // A voice pauses at a space between Chinese characters.
    .replace(/(?<=[\p{sc=Han}，。、：？！]) (?=[\p{sc=Han}，。、：？！])/gu, '')
    .trim();

/** The text for a voice to say. For the youngest children, `−` is "take away" and not "minus". */
export function speechOf(sentence: Value, words: Words, isForStarter = false): string {
  let text = words.say(withNotation(sentence, words)).replaceAll('𝑥', 'x');
  for (const step of [bracketsInWords, quantitiesInWords, negativesInWords, termsInWords])
    text = step(text, words);
  return tidied(numbersForVoice(signsInWords(text, words, isForStarter), words));
}
