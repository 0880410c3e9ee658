// Works out which of a question's choices one key names. A key is the text that a document gives as the right answer.
//
// People write keys in many forms, and one key can fit more than one form. `readKey` tries them in this order:
//
// 1. Letters, when the choices have letters: `B`, or `A and C`.
// 2. A number and then words, when the choices have numbers: `2) Emu`.
// 3. A choice's exact text, or a label alone: `Emu`, `2`, or `B` for the second of some bullets.
// 4. Labels in a sequence: `C → A → B`. order-keys.ts decides whether that is an order.
// 5. A letter and then words: `B) Emu, since it cannot fly`.
// 6. True or false in other words than the choices use: `T`, or `✓`.
// 7. A choice's text and then a remark: `Emu - it cannot fly`.
//
// A key that contradicts itself names no choice. Its question then stays unticked, which is better than a wrong tick.

import type { LabelLetter } from '../../engine/questions/packs/alphabets';
import { message, type Message } from '../../messages/message';
import {
  choiceWithText,
  isSameLetter,
  labelsInSequence,
  lettersOfKey,
  letterThenWords,
  normalised,
  partsOfKey,
} from '../letters';
import type { DocumentLine } from './line';
import { parseTrueOrFalse } from './phrases';

interface KeyReading {
  /** The indexes of the choices that the key names. The list is empty if the key could not be matched. */
  places: number[];
  /** Any words that follow the part of the key that names the choice. */
  remark?: string;
  /** Why the key could not be matched, if there is more to say than that it fits no choice. */
  problem?: Message;
}

const OPENING_BRACKET = /^[(（]/;
/** Text that continues a word or a number, as "s" does after "Emu", or ".5" after "2". */
const CONTINUES_WORD = /^[\p{Ll}\d]|^[.,]\d/u;
/** The words after a key's first letter begin with a second letter, as in `A, C` or `A) and C)`. */
const STARTS_WITH_LETTER = /^(?:,|and|or|&|y|\/)? ?\(?[A-H]\b[).]?(?: |$)/;
const STARTS_WITH_ARTICLE = /^A \p{Ll}/u;
/** A second labelled choice, as in `A) Emu and C) Kiwi`: anywhere in the words, or directly after the first choice. */
const HOLDS_SECOND_CHOICE = /(,|;| and| or) \(?[A-H]\) /;
const STARTS_WITH_SECOND_CHOICE = /^(,|;| and| or) \(?[A-H]\)/;
/** A dash, an opening bracket or the end of a sentence. */
const BEFORE_REMARK = /\s[-–—]\s|\s(?=\()|\.\s/;

/** A key that names several choices is used only if every one of them exists. */
const ifAllFound = (places: number[]): number[] => (places.includes(-1) ? [] : places);

/** The index of the choice that a letter names, or -1. If the choices have no letters, A is the first and B the second. */
function placeOfLetter(letter: LabelLetter, choiceLines: DocumentLine[]): number {
  if (choiceLines[0]?.letter) return choiceLines.findIndex((line) => isSameLetter(line.letter, letter));
  return letter.alphabet === 0 && letter.index < choiceLines.length ? letter.index : -1;
}

/** The choices that a key such as `2` or `1, 3` names by their numbers. Korean and Japanese add a word for "number". */
function placesByNumber(key: string, choiceLines: DocumentLine[]): number[] {
  // A circled number such as ② is parsed as a letter, but a key may give it as a plain 2.
  const numberOf = ({ itemNumber, text, labelAt }: DocumentLine): string =>
    String(itemNumber ?? text.charAt(labelAt).normalize('NFKC'));
  return ifAllFound(
    partsOfKey(key.replace(/[번番]$/, '')).map((part) =>
      choiceLines.findIndex((line) => /^\d$/.test(part) && numberOf(line) === part),
    ),
  );
}

/**
 * Reads a key that has a label and then words, such as `B) Emu, since it cannot fly`. `place` is the choice that the label
 * names. The label decides, unless the words begin with a different choice or go on to name a second one.
 */
function readLabelWithWords(words: string, place: number, choices: string[]): KeyReading {
  const labelledChoice = choices[place];
  if (labelledChoice === undefined) return { places: [] };
  const text = words.replace(OPENING_BRACKET, '');
  const startsWithChoice = (choice: string): boolean =>
    choice !== '' &&
    normalised(text).startsWith(normalised(choice)) &&
    !CONTINUES_WORD.test(text.slice(choice.replace(/\.$/, '').length));
  // "New York City" begins with the choice "New York" too, so the longest match is the one that is meant.
  const [repeatedChoice] = choices.filter(startsWithChoice).sort((a, b) => b.length - a.length);
  if (repeatedChoice === undefined) {
    const namesSecondChoice =
      (STARTS_WITH_LETTER.test(words) && !STARTS_WITH_ARTICLE.test(words)) || HOLDS_SECOND_CHOICE.test(words);
    return { places: namesSecondChoice ? [] : [place], remark: words };
  }
  const remark = text.slice(repeatedChoice.length);
  const agrees = repeatedChoice === labelledChoice && !STARTS_WITH_SECOND_CHOICE.test(remark);
  return { places: agrees ? [place] : [], remark };
}

/** Returns undefined unless the question has two choices and the key means true or false. */
function readTrueOrFalse(key: string, choices: string[]): KeyReading | undefined {
  const stated = choices.length === 2 ? parseTrueOrFalse(key, '') : undefined;
  if (!stated) return undefined;
  const meansTheSame = (choice: string): boolean =>
    parseTrueOrFalse(choice, '')?.right[0] === stated.right[0];
  return { places: choices.flatMap((choice, place) => (meansTheSame(choice) ? [place] : [])) };
}

/** Returns undefined unless the key begins with a sequence of labels. */
function readSequence(key: string, choiceLines: DocumentLine[]): KeyReading | undefined {
  const [head = ''] = labelsInSequence(key).length > 0 ? [key] : key.split(BEFORE_REMARK, 1);
  const places = labelsInSequence(head).map((label) => {
    const [letter] = lettersOfKey(label);
    return letter ? placeOfLetter(letter, choiceLines) : (placesByNumber(label, choiceLines)[0] ?? -1);
  });
  return places.length > 0 ? { places: ifAllFound(places), remark: key.slice(head.length) } : undefined;
}

function readTextWithRemark(key: string, choices: string[]): KeyReading {
  const [text = '', remark] = key.split(BEFORE_REMARK, 2);
  return { places: remark ? choiceWithText(text, choices) : [], remark: key.slice(text.length) };
}

/**
 * `choiceLines` are the first lines of the choices, which carry their labels, and `choices` are their texts.
 * `keysAreLetters` says that all of the document's keys are letters. A key of C then means choice C, even if the text of
 * choice A is "C".
 */
export function readKey(
  key: string,
  choiceLines: DocumentLine[],
  choices: string[],
  keysAreLetters: boolean,
): KeyReading {
  const byText = choiceWithText(key, choices);
  const byLetter = ifAllFound(lettersOfKey(key).map((letter) => placeOfLetter(letter, choiceLines)));
  const cannotMeanText = byText.length === 0 || (keysAreLetters && byLetter.length === 1);
  if (byLetter.length > 0 && choiceLines[0]?.letter && cannotMeanText) return { places: byLetter };

  const [, digit, afterDigit] = /^(\d)[.)] (.+)$/.exec(key) ?? [];
  if (afterDigit && choiceLines[0]?.itemNumber !== undefined)
    return readLabelWithWords(afterDigit, Number(digit) - 1, choices);

  const byLabel = byLetter.length > 0 ? byLetter : placesByNumber(key, choiceLines);
  // A key may be the text of one choice and the label of another. Among "1) 2", "2) 3" and "3) 4", a key of 2 is both.
  const [one, other] = [choices[byText[0] ?? -1], choices[byLabel[0] ?? -1]];
  if (byLabel.length === 1 && one !== undefined && other !== undefined && one !== other)
    return { places: [], problem: message('packDoubt.twoKeys', { key, one, other }) };
  if (byText.length > 0) return { places: byText };
  if (byLabel.length > 0) return { places: byLabel };

  const sequence = readSequence(key, choiceLines);
  if (sequence) return sequence;
  const withWords = letterThenWords(key);
  if (withWords) return readLabelWithWords(withWords.text, placeOfLetter(withWords, choiceLines), choices);
  return readTrueOrFalse(key, choices) ?? readTextWithRemark(key, choices);
}
