// Makes a draft of each question that was found in a document, with the answer that its keys and marks agree on.

import { MOST_CHOICES } from '../../engine/questions/packs/pack';
import { message, type Message } from '../../messages/message';
import type { Answers, DraftOrNote } from '../draft';
import { lettersOfKey, letterThenWords } from '../letters';
import { answersFrom, trustsWeakMarks } from '../marks';
import { hasNonArabicQuestionMark } from '../question-marks';
import { bracketedKeyIn, evidenceOf, type ChoiceEvidence } from './evidence';
import { asksSomething, type DocumentLine } from './line';
import { numberAnswersOf, type NumberAnswers } from './number-keys';
import { orderIn } from './order-keys';
import type { OutlineItem } from './outline';
import { saysTrueOrFalse, trueFalseChoicesFor, parseTrueOrFalse, withoutQuestionLabel } from './phrases';
import { textOfLines } from './text-of-lines';

/** Reads the answer of a question that lists no choices. It is true or false, a number, or words to type. */
function answersWithoutChoices(
  { keys, stem, blankUnit, isAmongTrueOrFalse }: OutlineItem,
  text: string,
): NumberAnswers {
  const bracketed = bracketedKeyIn(text);
  const isStatement = isAmongTrueOrFalse === true || saysTrueOrFalse(text);
  // A small letter in brackets counts only in a true-or-false statement, because algebra often ends in "(x)" or "(t)".
  const inBrackets =
    bracketed && (isStatement || !/^[a-z]$/.test(bracketed.key)) && parseTrueOrFalse(bracketed.key, text);
  const [key] = keys;
  if (key === undefined) {
    if (inBrackets) return { text: bracketed.blanked.replace(/\s?[(（] [)）]$/, ''), ...inBrackets };
    return { text, choices: isStatement ? trueFalseChoicesFor(text) : [], right: [] };
  }
  const number = /^\(\d\)$/.test(key) ? undefined : numberAnswersOf(keys, stem, text, blankUnit);
  if (number) return number;
  // If the text has a question mark, a lone letter such as "x" may be the answer itself, and not a sign for false.
  const truths = keys.map((each) =>
    /^[a-z]$/i.test(each) && hasNonArabicQuestionMark(text) && !isStatement
      ? undefined
      : parseTrueOrFalse(each, text),
  );
  const [truth] = truths;
  if (truth && truths.some((other) => other?.right[0] !== truth.right[0])) {
    return { text, choices: truth.choices, right: [], whyUnticked: message('packSkip.keysDisagree') };
  }
  const isLetterOfLostChoice =
    lettersOfKey(key).some(({ index }) => index < MOST_CHOICES) || /^\(?[A-H][).] |^\(\d\)$/i.test(key);
  return {
    text,
    ...(truth ?? (isLetterOfLostChoice ? { choices: [], right: [] } : { choices: [key], right: [0] })),
  };
}

function placeOf({ itemNumber, stem, group }: OutlineItem, isText: boolean): Message {
  const number = (stem[0] ?? group?.choices[0]?.[0])?.number ?? 1;
  if (isText) return message('packPlace.line', { line: number });
  return itemNumber === undefined
    ? message('packPlace.paragraph', { number })
    : message('packPlace.question', { number: itemNumber });
}

/** A letter at the start of a question, as in "E. coli", is part of it. */
const asStem = (line: DocumentLine, at: number): DocumentLine =>
  at === 0 && line.letter ? { ...line, body: line.text.slice(line.labelAt).trim() } : line;

/**
 * Returns a draft or a note for each item. `isText` says that the file is plain text or Markdown, where places are line
 * numbers and lines may wrap. `firstIsRight` says that the person has told us that the first choice is the right one.
 */
export function draftsOfItems(items: OutlineItem[], isText: boolean, firstIsRight: boolean): DraftOrNote[] {
  const texts = items.map(({ stem, leadIn }) => {
    const text = withoutQuestionLabel(textOfLines(stem.map(asStem), isText));
    return leadIn ? `${leadIn}\n${text}` : text;
  });
  const keysOfChoices = items.flatMap(({ group, keys }) => (group ? keys : []));
  const documentStyle = {
    mayWrap: isText,
    keysAreLetters: keysOfChoices.every((key) => lettersOfKey(key).length > 0 || letterThenWords(key)),
  };
  const evidence = items.map(
    ({ group, keys }, at) => group && evidenceOf(texts[at] ?? '', group, keys, documentStyle),
  );
  const areWeakMarksTrusted = trustsWeakMarks(evidence.filter((each) => each !== undefined));

  function answersOf(own: ChoiceEvidence, text: string): Answers & { text: string; remarks: string[] } {
    const { marking, remarks } = own;
    const order = orderIn(text, own)?.map((place) => marking.choices[place] ?? '');
    if (order) return { text, kind: 'order', choices: order, right: [0], remarks };
    const answers = answersFrom(own, areWeakMarksTrusted);
    // A key in brackets is removed from the question's text, because it would give the answer away.
    const shown = (answers.right[0] === own.marking.weakMark?.place && own.blankedText) || text;
    const isUnmarked = answers.right.length === 0 && !answers.whyUnticked;
    return { ...answers, text: shown, remarks, ...(firstIsRight && isUnmarked && { right: [0] }) };
  }
  return items.map((item, at): DraftOrNote => {
    const [where, text = '', own] = [placeOf(item, isText), texts[at], evidence[at]];
    if (item.isStray && item.pictures) return { where, text, reason: message('packSkip.ownerlessPicture') };
    if (item.isStray)
      return {
        where,
        text,
        reason: message(item.stem.some(asksSomething) ? 'packSkip.noChoices' : 'packSkip.notQuestion'),
      };
    const { remarks = [], ...answers } = own ? answersOf(own, text) : answersWithoutChoices(item, text);
    if (answers.choices.length === 0 && answers.whyUnticked)
      return { where, text, reason: answers.whyUnticked };
    return {
      where,
      ...answers,
      explanation: (item.explanation.length > 0 ? item.explanation : remarks).join(' ').trim(),
      ...item.pictures,
    };
  });
}
