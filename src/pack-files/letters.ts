// Parses the labels that people put before their choices, such as `b)`, and the keys that name choices. A key is the
// text that gives a question's right answer, such as `B` or `Paris`. Both sheets and documents use this file.

import { ALPHABETS, letterOf, withoutFullWidth, type LabelLetter } from '../engine/questions/packs/alphabets';

const LETTER = String.raw`[A-Za-zＡ-Ｚａ-ｚ${ALPHABETS.slice(1).join('')}а-зα-θ]`;
const CLOSE = String.raw`[.)\]:、．）：】]`;
/** A label is a letter and a closing sign. A circled number needs no closing sign. */
const LABEL_SOURCE = String.raw`[(（[【]?(${LETTER})(?:\s?${CLOSE}\)?|(?<=[①-⑧]))`;
const LABEL = new RegExp(`^${LABEL_SOURCE}`, 'u');
const LABEL_IN_LINE = new RegExp(String.raw`(?<=^|[\s,;；，？。）\p{Script=Han}])\*?${LABEL_SOURCE}`, 'gu');
const ABBREVIATION = /^(e\.g|i\.e|a\.m|a\.k\.a|a\.d|b\.c)\./i;

const OPTION_WORD =
  /^(?:option|answer|choice|opci[oó]n|op[cç][aã]o|alternativa|letra|respuesta|antwort|选项|選項)[ _]?/i;
const BETWEEN_KEYS = /[\s,;/&+|、，]+/;
const AND = /^(and|or|und|et|y|и|和)$/;
const LONGEST_LIST_OF_KEYS = 40;

/** Drops a word such as "Option" from before a letter or a number. */
export const withoutOptionWord = (text: string): string => text.replace(OPTION_WORD, '');

export const isSameLetter = (one: LabelLetter | undefined, other: LabelLetter | undefined): boolean =>
  one !== undefined && one.index === other?.index && one.alphabet === other.alphabet;

export interface Labelled extends LabelLetter {
  /** The label as it was written, such as `(b)`. */
  label: string;
  text: string;
}

/** Splits a label from its text, as in `B. Paris`, `b) Paris`, `(B) Paris`, `B、Paris` or `б) Париж`. */
export function parseLabel(text: string): Labelled | undefined {
  const [label = '', written = ''] = LABEL.exec(text) ?? [];
  const letter = ABBREVIATION.test(text) ? undefined : letterOf(written);
  return (
    letter && { index: letter.index, alphabet: letter.alphabet, label, text: text.slice(label.length).trim() }
  );
}

/**
 * Finds where each label starts in a line such as `A. one  B. two`. Only labels in alphabetical order count, beginning
 * with the letter whose index is `first`.
 */
export function labelStartsIn(line: string, first: number): number[] {
  const starts: number[] = [];
  for (const { index, 1: written = '' } of line.matchAll(LABEL_IN_LINE)) {
    if (letterOf(written)?.index === first + starts.length) starts.push(index);
  }
  return starts;
}

/** Splits a text before the labels A, B, C and so on. The first part is the text before label A, and may be empty. */
export function splitAtLabels(text: string): string[] {
  const starts = [0, ...labelStartsIn(text, 0)];
  return starts.map((start, at) =>
    text
      .slice(start, starts[at + 1])
      .trim()
      .replace(/[,;；，]$/, ''),
  );
}

/** Splits a key such as `2`, `(B)`, `Option B` or `1, 3` into its parts, without brackets or joining words. */
export function partsOfKey(key: string): string[] {
  if (key.length > LONGEST_LIST_OF_KEYS) return [];
  if (/^\w$/.test(key)) return [key];
  return withoutOptionWord(withoutFullWidth(key))
    .split(BETWEEN_KEYS)
    .map((part) => part.replace(/^[(["'【]+|[)\]"'.。】]+$/g, ''))
    .filter((part) => part !== '' && !AND.test(part));
}

/** The letters of a key such as `B`, `(b)`, `A and C` or `AC`. The list is empty if the key holds anything else. */
export function lettersOfKey(key: string): LabelLetter[] {
  const lone = letterOf(key);
  if (lone) return [lone];
  const parts = partsOfKey(key);
  const [only = ''] = parts;
  const written = parts.length === 1 && /^A?B?C?D?E?F?G?H?$/.test(only) ? [...only] : parts;
  const letters = [...new Set(written)].flatMap((part) => letterOf(part) ?? []);
  return letters.length === new Set(written).size ? letters : [];
}

export const ARROW = /[→⇒⟶➔➜➝➡]\ufe0f?|[-=]{1,2}>/u;
const BETWEEN_STEPS = new RegExp(String.raw`(?:${ARROW.source}|\bthen\b|[\s,;、，()<>＜＞–—-])+`, 'u');

/** The labels of a key such as `C → A → B`, `3-1-2` or `CADB`, in its order. The list is empty if it holds anything else. */
export function labelsInSequence(key: string): string[] {
  if (key.length < 3 || key.length > LONGEST_LIST_OF_KEYS) return [];
  const text = withoutFullWidth(key).replace(/[.。]$/, '');
  const labels = /^(?:[A-H]{3,8}|[①-⑧]{3,8})$/.test(text)
    ? [...text]
    : text.split(BETWEEN_STEPS).filter(Boolean);
  const areLabels =
    labels.every((label) => letterOf(label)) || labels.every((label) => /^[1-8]$/.test(label));
  return areLabels && labels.length > (ARROW.test(key) ? 1 : 2) ? labels : [];
}

/** Parses a key that gives a letter and then words: `b) Paris`, `Option B: Paris` or `B – Paris`. */
export function letterThenWords(key: string): Labelled | undefined {
  const bare = withoutOptionWord(key);
  // "A" and "I" are words too, so a space alone does not show that they are labels.
  return (
    parseLabel(bare) ??
    parseLabel(
      bare.replace(
        /^(\p{L})(?:\s[-–—]\s|\s?[—,，。]|\s?(?=[(（])|(?<=[B-H])\s|\t| (?=[^\p{L}\d]|because|since))/u,
        '$1)',
      ),
    )
  );
}

/** A form of the text for comparing, which ignores case, character width, extra spaces and a final full stop. */
export const normalised = (text: string): string =>
  withoutFullWidth(text)
    .normalize()
    .toLowerCase()
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(/[.。]$/, '');

/**
 * Finds the choice whose text is the key, and returns a list of one index or none. An exact match wins. Otherwise case
 * and spacing are ignored, provided that only one choice then matches.
 */
export function choiceWithText(key: string, choices: string[]): number[] {
  if (key === '') return [];
  if (choices.includes(key)) return [choices.indexOf(key)];
  const wanted = normalised(key);
  // Normalising is slow and rarely shortens a text much, so choices far longer than the key are skipped.
  const longest = 2 * key.length + 2;
  const isAlike = (choice = ''): boolean =>
    choice !== '' && choice.length <= longest && normalised(choice) === wanted;
  const alike = [...choices.keys()].filter((place) => isAlike(choices[place]));
  return alike.length === 1 ? alike : [];
}
