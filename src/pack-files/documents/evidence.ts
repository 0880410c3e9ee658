// Collects everything that a document says about the right answer of one question. There are three sources:
//
// - Keys, such as "Answer: B" under the choices or an entry in a list at the end. read-key.ts matches each to a choice.
// - Ticks, such as ✓, `[x]` or "(correct)" on a choice, or a bullet that only some of the choices have.
// - Weak marks: one choice in bold or with a star, or a capital letter in brackets in the question's text.
//
// This file decides nothing. A weak mark may be an accident, and only the whole document can show whether it is. So
// drafts-of-items.ts first collects the evidence for every question, and then has ../marks.ts weigh it.

import { markingOf, type Evidence, type Marking } from '../marks';
import { styleNamesOver } from '../markup/document';
import type { ChoiceGroup } from './choice-groups';
import type { DocumentLine } from './line';
import { readKey } from './read-key';
import { textOfLines } from './text-of-lines';

export interface ChoiceEvidence extends Evidence {
  /** What the keys say after they name their choice. These words are the explanation if the question has no other. */
  remarks: string[];
  /** The question's text with its brackets emptied. It is set only if the brackets held a letter that names a choice. */
  blankedText?: string;
}

/** Facts about the whole document that affect how each question is read. */
export interface DocumentStyle {
  /** Whether a long line may have been broken in the middle of a sentence, as happens in plain text. */
  mayWrap: boolean;
  /** Whether every key of a question with choices is a letter, or begins with one. */
  keysAreLetters: boolean;
}

const TICKED_MARKER = /[x✓✔✅☑☒]/i;
/** One of these bullets marks a right answer if only some of the choices have it. Otherwise it is an ordinary bullet. */
const MARKING_BULLETS = ['*', '+', '=', '●', '■'];

/**
 * A key in brackets inside the question's text, as Chinese exam papers have it. There are three forms: full-width brackets
 * anywhere, ordinary brackets at the end of the text, and ordinary brackets with spaces inside them anywhere.
 */
const KEY_IN_BRACKETS =
  /（\s{0,4}(\S{1,2})\s{0,4}）|\(\s{0,4}(\S|true|false)\s{0,4}\)(?=[\s.。?？]{0,3}$)|\( {1,4}(\S) {1,4}\)/i;

/** The styles that cover all of a choice's text, and those that cover its label. Some teachers underline only the label. */
function stylesOf(line: DocumentLine): string[] {
  if (line.runs.length === 0) return [];
  const ofBody = styleNamesOver(line, line.bodyAt, line.text.length);
  return [...ofBody, ...styleNamesOver(line, line.labelAt, line.bodyAt).map((style) => `label ${style}`)];
}

/** The indexes of the choices that are ticked by what comes before their label: a ticked box, a tick or a special bullet. */
function tickedByMarker(choiceLines: DocumentLine[]): number[] {
  const isOnEveryChoice = (bullet: string): boolean =>
    choiceLines.every(({ marker }) => marker.includes(bullet));
  const markingBullets = MARKING_BULLETS.filter((bullet) => !isOnEveryChoice(bullet));
  return choiceLines.flatMap(({ marker }, place) =>
    TICKED_MARKER.test(marker) || markingBullets.some((bullet) => marker.includes(bullet)) ? [place] : [],
  );
}

/** Removes the punctuation that joined a remark to its key, and any brackets around the whole remark. */
const tidyRemark = (remark: string): string =>
  remark.replace(/^[\s.,:;)）。，–—-]+/, '').replace(/^\(([^()]*)\)\.?$/, '$1');

/** Finds a key in brackets in a question's text. `blanked` is the text with those brackets left empty. */
export function bracketedKeyIn(text: string): { key: string; blanked: string } | undefined {
  const [written, ...forms] = KEY_IN_BRACKETS.exec(text) ?? [];
  const key = forms.find(Boolean);
  return written && key
    ? { key, blanked: text.replace(written, written.startsWith('（') ? '（ ）' : '( )') }
    : undefined;
}

/**
 * A capital letter in brackets is only a weak mark, because it may be part of the question, as in "the unit of current (A)".
 * If another weak mark points at a different choice, neither is used.
 */
function withBracketedKey(
  marking: Marking,
  text: string,
  choiceLines: DocumentLine[],
): Pick<ChoiceEvidence, 'marking' | 'blankedText'> {
  const bracketed = bracketedKeyIn(text);
  if (!bracketed || !/^\p{Lu}$/u.test(bracketed.key)) return { marking };
  const [place, ...others] = readKey(bracketed.key, choiceLines, marking.choices, true).places;
  if (place === undefined || others.length > 0) return { marking };
  const agrees = (marking.weakMark?.place ?? place) === place;
  const weakMark = agrees ? { place, choices: marking.choices } : undefined;
  return { marking: { ...marking, weakMark }, blankedText: bracketed.blanked };
}

/** `text` is the question's own text, and `writtenKeys` are all the keys that the document gives for it. */
export function evidenceOf(
  text: string,
  group: ChoiceGroup,
  writtenKeys: string[],
  { mayWrap, keysAreLetters }: DocumentStyle,
): ChoiceEvidence {
  // Choices that were laid out in two columns arrive as A, C, B, D.
  const inOrder = group.choices.toSorted(([a], [b]) => (a.letter?.index ?? 0) - (b.letter?.index ?? 0));
  const choiceLines = inOrder.map(([first]) => first);
  const marking = markingOf(
    inOrder.map((lines) => textOfLines(lines, mayWrap)),
    choiceLines.map(stylesOf),
  );
  marking.ticked = [...new Set([...tickedByMarker(choiceLines), ...marking.ticked])];
  const keys = writtenKeys.map((written) => ({
    written,
    ...readKey(written, choiceLines, marking.choices, keysAreLetters),
  }));
  // A remark of one word, such as "(correct)", explains nothing.
  const remarks = keys.flatMap(({ places, remark = '' }) =>
    places.length > 0 && tidyRemark(remark).includes(' ') ? tidyRemark(remark) : [],
  );
  return { ...withBracketedKey(marking, text, choiceLines), keys, remarks };
}
