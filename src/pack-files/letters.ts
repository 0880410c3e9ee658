// The letters that people put before their choices, and the keys that name them.

import { ALPHABETS } from '../engine/questions/packs/ticking';

const LETTER = String.raw`[A-Za-zＡ-Ｚａ-ｚ${ALPHABETS.slice(1).join('')}а-зα-θ]`;
const CLOSE = String.raw`[.)\]:、．）：】]`;
/** A circled number needs nothing after it. */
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

export interface Letter {
  /** 0 for A or a. */
  index: number;
  /** Which of `ALPHABETS` it is from. Cyrillic В looks like B but comes third, so only like can be matched with like. */
  alphabet: number;
}

/** Full-width letters and digits become the usual ones. A raised ² stays, which full normalising would make a 2. */
const narrowed = (text: string): string => text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));

/** Every letter that may label a choice, in both cases. */
const LETTERS = new Map<string, Letter>(
  ALPHABETS.flatMap((letters, alphabet) =>
    [...letters].flatMap((letter, index) =>
      [letter, letter.toLowerCase()].map((written) => [written, { index, alphabet }] as const),
    ),
  ),
);

export const letterOf = (written: string): Letter | undefined =>
  written.length === 1 ? (LETTERS.get(written) ?? LETTERS.get(narrowed(written))) : undefined;

export const letterAt = (index: number): string => ALPHABETS[0]?.[index] ?? '';

export const isSameLetter = (one: Letter | undefined, other: Letter | undefined): boolean =>
  one !== undefined && one.index === other?.index && one.alphabet === other.alphabet;

export interface Labelled extends Letter {
  /** As it was written, such as `(b)`. */
  label: string;
  text: string;
}

/** Takes apart `B. Paris`, `b) Paris`, `(B) Paris`, `B、Paris` or `б) Париж`. */
export function parseLabel(text: string): Labelled | undefined {
  const [label = '', written = ''] = LABEL.exec(text) ?? [];
  const letter = ABBREVIATION.test(text) ? undefined : letterOf(written);
  return (
    letter && { index: letter.index, alphabet: letter.alphabet, label, text: text.slice(label.length).trim() }
  );
}

/** Where each label stands in a line such as `A. one  B. two`, for as long as they come in order from `first`. */
export function labelStartsIn(line: string, first: number): number[] {
  const starts: number[] = [];
  for (const { index, 1: written = '' } of line.matchAll(LABEL_IN_LINE)) {
    if (letterOf(written)?.index === first + starts.length) starts.push(index);
  }
  return starts;
}

/** Parts a text before each of those labels. The first part is whatever comes before them, and may be empty. */
export function splitAtLabels(text: string): string[] {
  const starts = [0, ...labelStartsIn(text, 0)];
  return starts.map((start, at) =>
    text
      .slice(start, starts[at + 1])
      .trim()
      .replace(/[,;；，]$/, ''),
  );
}

/** The parts of `2`, `(B)`, `Option B` or `1, 3`, without what surrounds them. */
export function partsOfKey(key: string): string[] {
  if (key.length > LONGEST_LIST_OF_KEYS) return [];
  if (/^\w$/.test(key)) return [key];
  return withoutOptionWord(narrowed(key))
    .split(BETWEEN_KEYS)
    .map((part) => part.replace(/^[(["'【]+|[)\]"'.。】]+$/g, ''))
    .filter((part) => part !== '' && !AND.test(part));
}

/** The letters of a key that holds nothing else, such as `B`, `(b)`, `A and C` or `AC`. */
export function lettersIn(key: string): Letter[] {
  const lone = letterOf(key);
  if (lone) return [lone];
  const parts = partsOfKey(key);
  const [only = ''] = parts;
  const written = parts.length === 1 && /^A?B?C?D?E?F?G?H?$/.test(only) ? [...only] : parts;
  const letters = [...new Set(written)].flatMap((part) => letterOf(part) ?? []);
  return letters.length === new Set(written).size ? letters : [];
}

/** Takes apart a key that gives a letter and then words: `b) Paris`, `Option B: Paris` or `B – Paris`. */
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

export const normalised = (text: string): string =>
  narrowed(text)
    .normalize()
    .toLowerCase()
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(/[.。]$/, '');

/** The choice that a key spells out. Case and spacing count only where they tell two choices apart. */
export function choiceWithText(key: string, choices: string[]): number[] {
  if (key === '') return [];
  if (choices.includes(key)) return [choices.indexOf(key)];
  const wanted = normalised(key);
  // Folding every choice is slow, and it cannot make a text much shorter.
  const longest = 2 * key.length + 2;
  const isAlike = (choice = ''): boolean =>
    choice !== '' && choice.length <= longest && normalised(choice) === wanted;
  const alike = [...choices.keys()].filter((place) => isAlike(choices[place]));
  return alike.length === 1 ? alike : [];
}
