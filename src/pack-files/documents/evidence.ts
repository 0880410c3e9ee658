// What a document says about one question's right answer: the marks on its choices, and what each of its keys names.

import { message, type Message } from '../../messages/message';
import {
  choiceSpelledBy,
  folded,
  isSameLetter,
  lettersIn,
  letterThenWords,
  partsOfKey,
  type Letter,
} from '../letters';
import { markingOf, type Evidence } from '../marks';
import { marksOver } from '../markup/document';
import type { Group } from './choice-groups';
import type { Line } from './line';
import { truthIn } from './phrases';
import { textOfLines } from './text-of-lines';

const TICKED = /[x✓✔✅☑☒]/i;
/** These are ordinary bullets, unless only some of the choices have them. */
const ODD_BULLETS = ['*', '+', '=', '●', '■'];

/** A key such as `(B)` at the end of a question, or in its gap, as Chinese papers have it. */
const KEY_IN_BRACKETS =
  /（\s{0,4}(\S{1,2})\s{0,4}）|\(\s{0,4}(\S|true|false)\s{0,4}\)(?=[\s.。?？]{0,3}$)|\( {1,4}(\S) {1,4}\)/i;

function stylesOf(line: Line): string[] {
  if (line.runs.length === 0) return [];
  const body = marksOver(line, line.bodyAt, line.text.length);
  // Some teachers underline only the letter.
  return [...body, ...marksOver(line, line.labelAt, line.bodyAt).map((mark) => `label ${mark}`)];
}

function tickedBySign(firsts: Line[]): number[] {
  const isOdd = (bullet: string): boolean => !firsts.every(({ sign }) => sign.includes(bullet));
  const odd = ODD_BULLETS.filter(isOdd);
  return firsts.flatMap(({ sign }, place) =>
    TICKED.test(sign) || odd.some((bullet) => sign.includes(bullet)) ? [place] : [],
  );
}

interface ReadKey {
  places: number[];
  /** Any words that the key goes on with. */
  remark?: string;
  problem?: Message;
}

/** `areLetters` says that the document's keys are letters, so that a key of C means choice C even if choice A is "C". */
function readKey(key: string, firsts: Line[], choices: string[], areLetters: boolean): ReadKey {
  const placeOf = (letter: Letter): number =>
    firsts[0]?.letter
      ? firsts.findIndex((line) => isSameLetter(line.letter, letter))
      : letter.alphabet === 0 && letter.index < firsts.length
        ? letter.index
        : -1;
  const fitting = (places: number[]): number[] => (places.includes(-1) ? [] : places);
  const spelled = choiceSpelledBy(key, choices);
  const byLetter = fitting(lettersIn(key).map(placeOf));
  if (
    byLetter.length > 0 &&
    firsts[0]?.letter &&
    (spelled.length === 0 || (areLetters && byLetter.length === 1))
  )
    return { places: byLetter };
  const [, digit, afterDigit] = /^(\d)[.)] (.+)$/.exec(key) ?? [];
  if (afterDigit && firsts[0]?.count !== undefined)
    return wordsAfterLabel(afterDigit, Number(digit) - 1, choices);
  // Circled numbers are labels like letters, but a key may give them as plain numbers.
  const numberOf = ({ count, text, labelAt }: Line): string =>
    String(count ?? text.charAt(labelAt).normalize('NFKC'));
  const counts = partsOfKey(key.replace(/[번番]$/, '')).map((part) =>
    firsts.findIndex((line) => /^\d$/.test(part) && numberOf(line) === part),
  );
  const named = byLetter.length > 0 ? byLetter : fitting(counts);
  // Among the choices 2, 3 and 4, numbered 1, 2 and 3, a key of 2 could be either.
  const [one, other] = [choices[spelled[0] ?? -1], choices[named[0] ?? -1]];
  if (named.length === 1 && one !== undefined && other !== undefined && one !== other)
    return { places: [], problem: message('packDoubt.twoKeys', { key, one, other }) };
  if (named.length + spelled.length > 0) return { places: spelled.length > 0 ? spelled : named };

  const withWords = letterThenWords(key);
  if (withWords) return wordsAfterLabel(withWords.text, placeOf(withWords), choices);
  const truth = choices.length === 2 ? truthIn(key, '') : undefined;
  if (truth)
    return {
      places: choices.flatMap((choice, place) =>
        truthIn(choice, '')?.right[0] === truth.right[0] ? [place] : [],
      ),
    };
  const [before = '', remark] = key.split(/\s[-–—]\s|\s(?=\()|\.\s/, 2);
  return { places: remark ? choiceSpelledBy(before, choices) : [], remark: key.slice(before.length) };
}

/** A key such as `B) Emu, since…` goes by its letter, unless its words name some other choice. */
function wordsAfterLabel(words: string, place: number, choices: string[]): ReadKey {
  const own = choices[place];
  if (own === undefined) return { places: [] };
  const opensWith = (choice: string): boolean =>
    choice !== '' &&
    folded(words.replace(/^[(（]/, '')).startsWith(folded(choice)) &&
    !/^[\p{Ll}\d]|^[.,]\d/u.test(words.replace(/^[(（]/, '').slice(choice.replace(/\.$/, '').length));
  const [longest] = choices.filter(opensWith).sort((a, b) => b.length - a.length);
  const namesMore = /^(?:,|and|or|&|y|\/)? ?\(?[A-H]\b[).]?(?: |$)/.test(words) && !/^A \p{Ll}/u.test(words);
  if (longest === undefined)
    return { places: namesMore || /(,|;| and| or) \(?[A-H]\) /.test(words) ? [] : [place], remark: words };
  const remark = words.replace(/^[(（]/, '').slice(longest.length);
  return { places: longest === own && !/^(,|;| and| or) \(?[A-H]\)/.test(remark) ? [place] : [], remark };
}

const tidy = (remark: string): string =>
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
export interface Habits {
  mayWrap: boolean;
  areLetters: boolean;
}

export function evidenceOf(
  text: string,
  group: Group,
  keys: string[],
  { mayWrap, areLetters }: Habits,
): ChoiceEvidence {
  const inOrder = group.choices.toSorted(([a], [b]) => (a.letter?.index ?? 0) - (b.letter?.index ?? 0));
  const firsts = inOrder.map(([first]) => first);
  const marking = markingOf(
    inOrder.map((lines) => textOfLines(lines, mayWrap)),
    firsts.map(stylesOf),
  );
  marking.ticked = [...new Set([...tickedBySign(firsts), ...marking.ticked])];
  const read = keys.map((written) => ({ written, ...readKey(written, firsts, marking.choices, areLetters) }));
  const remarks = read.flatMap(({ places, remark = '' }) =>
    places.length > 0 && tidy(remark).includes(' ') ? tidy(remark) : [],
  );

  const bracketed = bracketedKeyIn(text);
  const [place, ...others] =
    bracketed && /^\p{Lu}$/u.test(bracketed.key)
      ? readKey(bracketed.key, firsts, marking.choices, true).places
      : [];
  if (place === undefined || others.length > 0) return { marking, keys: read, remarks };
  const hint = (marking.hint?.place ?? place) === place ? { place, choices: marking.choices } : undefined;
  return { marking: { ...marking, hint }, keys: read, remarks, blankedText: bracketed?.blanked };
}
