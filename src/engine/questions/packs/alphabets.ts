// The letters that people label their choices with, in any language.

import { CHOICE_LETTERS } from './pack';

/** The first letters of each alphabet. */
export const ALPHABETS = [
  CHOICE_LETTERS,
  'АБВГДЕЖЗ',
  'ΑΒΓΔΕΖΗΘ',
  'أبجده',
  'אבגדהו',
  'กขคงจ',
  'アイウエオ',
  '가나다라마',
  '甲乙丙丁戊',
  '①②③④⑤⑥⑦⑧',
];

export interface LabelLetter {
  /** 0 for A or a. */
  index: number;
  /** An index into `ALPHABETS`. Cyrillic В looks like B but comes third, so letters match only within one alphabet. */
  alphabet: number;
}

/** Converts full-width characters to the usual ones. Normalising the whole text with NFKC would also turn ² into 2. */
export const withoutFullWidth = (text: string): string =>
  text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));

/** Every letter that may label a choice, in both cases. */
const LABEL_LETTERS = new Map<string, LabelLetter>(
  ALPHABETS.flatMap((letters, alphabet) =>
    [...letters].flatMap((letter, index) =>
      [letter, letter.toLowerCase()].map((written) => [written, { index, alphabet }] as const),
    ),
  ),
);

export const letterOf = (written: string): LabelLetter | undefined =>
  written.length === 1
    ? (LABEL_LETTERS.get(written) ?? LABEL_LETTERS.get(withoutFullWidth(written)))
    : undefined;
