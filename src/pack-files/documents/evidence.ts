// What a document says about one question's right answer: the marks on its choices, and what each of its keys names.

import { message, type Message } from '../../messages/message';
import {
  choiceWithText,
  normalised,
  isSameLetter,
  lettersIn,
  letterThenWords,
  partsOfKey,
  type Letter,
} from '../letters';
import { markingOf, type Evidence } from '../marks';
import { styleNamesOver } from '../markup/document';
import type { ChoiceGroup } from './choice-groups';
import type { DocumentLine } from './line';
import { parseTrueOrFalse } from './phrases';
import { textOfLines } from './text-of-lines';

const TICKED_MARKER = /[x✓✔✅☑☒]/i;
/** These are ordinary bullets, unless only some of the choices have them. */
const MARKING_BULLETS = ['*', '+', '=', '●', '■'];

/** A key such as `(B)` at the end of a question, or in its gap, as Chinese papers have it. */
const KEY_IN_BRACKETS =
  /（\s{0,4}(\S{1,2})\s{0,4}）|\(\s{0,4}(\S|true|false)\s{0,4}\)(?=[\s.。?？]{0,3}$)|\( {1,4}(\S) {1,4}\)/i;

function stylesOf(line: DocumentLine): string[] {
  if (line.runs.length === 0) return [];
  const body = styleNamesOver(line, line.bodyAt, line.text.length);
  // Some teachers underline only the letter.
  return [...body, ...styleNamesOver(line, line.labelAt, line.bodyAt).map((mark) => `label ${mark}`)];
}

function tickedByMarker(choiceLines: DocumentLine[]): number[] {
  const isOnSomeOnly = (bullet: string): boolean =>
    !choiceLines.every(({ marker }) => marker.includes(bullet));
  const markingBullets = MARKING_BULLETS.filter(isOnSomeOnly);
  return choiceLines.flatMap(({ marker }, place) =>
    TICKED_MARKER.test(marker) || markingBullets.some((bullet) => marker.includes(bullet)) ? [place] : [],
  );
}

interface KeyReading {
  places: number[];
  /** Any words that the key goes on with. */
  remark?: string;
  problem?: Message;
}

/** `areLetters` says that the document's keys are letters, so that a key of C means choice C even if choice A is "C". */
function readKey(
  key: string,
  choiceLines: DocumentLine[],
  choices: string[],
  keysAreLetters: boolean,
): KeyReading {
  const placeOf = (letter: Letter): number =>
    choiceLines[0]?.letter
      ? choiceLines.findIndex((line) => isSameLetter(line.letter, letter))
      : letter.alphabet === 0 && letter.index < choiceLines.length
        ? letter.index
        : -1;
  const ifAllFound = (places: number[]): number[] => (places.includes(-1) ? [] : places);
  const byText = choiceWithText(key, choices);
  const byLetter = ifAllFound(lettersIn(key).map(placeOf));
  if (
    byLetter.length > 0 &&
    choiceLines[0]?.letter &&
    (byText.length === 0 || (keysAreLetters && byLetter.length === 1))
  )
    return { places: byLetter };
  const [, digit, afterDigit] = /^(\d)[.)] (.+)$/.exec(key) ?? [];
  if (afterDigit && choiceLines[0]?.itemNumber !== undefined)
    return readLabelWithWords(afterDigit, Number(digit) - 1, choices);
  // Circled numbers are labels like letters, but a key may give them as plain numbers.
  const numberOf = ({ itemNumber, text, labelAt }: DocumentLine): string =>
    String(itemNumber ?? text.charAt(labelAt).normalize('NFKC'));
  const byNumber = partsOfKey(key.replace(/[번番]$/, '')).map((part) =>
    choiceLines.findIndex((line) => /^\d$/.test(part) && numberOf(line) === part),
  );
  const byLabel = byLetter.length > 0 ? byLetter : ifAllFound(byNumber);
  // Among the choices 2, 3 and 4, numbered 1, 2 and 3, a key of 2 could be either.
  const [one, other] = [choices[byText[0] ?? -1], choices[byLabel[0] ?? -1]];
  if (byLabel.length === 1 && one !== undefined && other !== undefined && one !== other)
    return { places: [], problem: message('packDoubt.twoKeys', { key, one, other }) };
  if (byLabel.length + byText.length > 0) return { places: byText.length > 0 ? byText : byLabel };

  const withWords = letterThenWords(key);
  if (withWords) return readLabelWithWords(withWords.text, placeOf(withWords), choices);
  const truth = choices.length === 2 ? parseTrueOrFalse(key, '') : undefined;
  if (truth)
    return {
      places: choices.flatMap((choice, place) =>
        parseTrueOrFalse(choice, '')?.right[0] === truth.right[0] ? [place] : [],
      ),
    };
  const [before = '', remark] = key.split(/\s[-–—]\s|\s(?=\()|\.\s/, 2);
  return { places: remark ? choiceWithText(before, choices) : [], remark: key.slice(before.length) };
}

/** A key such as `B) Emu, since…` goes by its letter, unless its words name some other choice. */
function readLabelWithWords(words: string, place: number, choices: string[]): KeyReading {
  const labelledChoice = choices[place];
  if (labelledChoice === undefined) return { places: [] };
  const startsWithChoice = (choice: string): boolean =>
    choice !== '' &&
    normalised(words.replace(/^[(（]/, '')).startsWith(normalised(choice)) &&
    !/^[\p{Ll}\d]|^[.,]\d/u.test(words.replace(/^[(（]/, '').slice(choice.replace(/\.$/, '').length));
  const [longest] = choices.filter(startsWithChoice).sort((a, b) => b.length - a.length);
  const namesAnotherLetter =
    /^(?:,|and|or|&|y|\/)? ?\(?[A-H]\b[).]?(?: |$)/.test(words) && !/^A \p{Ll}/u.test(words);
  if (longest === undefined)
    return {
      places: namesAnotherLetter || /(,|;| and| or) \(?[A-H]\) /.test(words) ? [] : [place],
      remark: words,
    };
  const remark = words.replace(/^[(（]/, '').slice(longest.length);
  return {
    places: longest === labelledChoice && !/^(,|;| and| or) \(?[A-H]\)/.test(remark) ? [place] : [],
    remark,
  };
}

const tidyRemark = (remark: string): string =>
  remark.replace(/^[\s.,:;)）。，–—-]+/, '').replace(/^\(([^()]*)\)\.?$/, '$1');

export interface ChoiceEvidence extends Evidence {
  /** What the keys say after naming their choice, which explains it. */
  remarks: string[];
  /** The question without a key in brackets, if that is the hint. */
  blankedText?: string;
}

/** A question's text without its key in brackets, and that key. */
export function bracketedKeyIn(text: string): { key: string; blanked: string } | undefined {
  const [written, ...forms] = KEY_IN_BRACKETS.exec(text) ?? [];
  const key = forms.find(Boolean);
  return written && key
    ? { key, blanked: text.replace(written, written.startsWith('（') ? '（ ）' : '( )') }
    : undefined;
}

/** What holds for a whole document. */
export interface DocumentStyle {
  mayWrap: boolean;
  keysAreLetters: boolean;
}

export function evidenceOf(
  text: string,
  group: ChoiceGroup,
  keys: string[],
  { mayWrap, keysAreLetters }: DocumentStyle,
): ChoiceEvidence {
  const inOrder = group.choices.toSorted(([a], [b]) => (a.letter?.index ?? 0) - (b.letter?.index ?? 0));
  const choiceLines = inOrder.map(([first]) => first);
  const marking = markingOf(
    inOrder.map((lines) => textOfLines(lines, mayWrap)),
    choiceLines.map(stylesOf),
  );
  marking.ticked = [...new Set([...tickedByMarker(choiceLines), ...marking.ticked])];
  const readKeys = keys.map((written) => ({
    written,
    ...readKey(written, choiceLines, marking.choices, keysAreLetters),
  }));
  const remarks = readKeys.flatMap(({ places, remark = '' }) =>
    places.length > 0 && tidyRemark(remark).includes(' ') ? tidyRemark(remark) : [],
  );

  const bracketed = bracketedKeyIn(text);
  const [place, ...others] =
    bracketed && /^\p{Lu}$/u.test(bracketed.key)
      ? readKey(bracketed.key, choiceLines, marking.choices, true).places
      : [];
  if (place === undefined || others.length > 0) return { marking, keys: readKeys, remarks };
  const weakMark =
    (marking.weakMark?.place ?? place) === place ? { place, choices: marking.choices } : undefined;
  return { marking: { ...marking, weakMark }, keys: readKeys, remarks, blankedText: bracketed?.blanked };
}
