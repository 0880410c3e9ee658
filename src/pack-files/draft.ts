// Every reader produces drafts, which are questions exactly as their file has them. This file decides which drafts are
// kept, and whether each keeps its tick. The rules are the same for every format.

import { MOST_CHOICES, MOST_QUESTIONS, type Difficulty } from '../engine/questions/packs/pack';
import { namesOtherChoices } from '../engine/questions/packs/ticking';
import { trueThenFalse } from '../engine/questions/packs/true-false';
import { FULL_GAME, LETTERS } from '../engine/questions/question';
import { ok, refuse, type Result } from '../engine/result';
import { message, type Message } from '../messages/message';
import { TOO_MANY_QUESTIONS } from './limits';
import { withPackMathsDelimiters } from './markup/maths-delimiters';
import { isCandidate, type Candidate, type FileFormat, type Note, type Reading } from './reading';

/** A question as its file has it, whether or not it can be used. A draft with only one choice has a typed answer. */
export interface DraftQuestion {
  where: Message;
  text: string;
  /** Blank choices are included, because a key such as C counts them. */
  choices: string[];
  /** The indexes of the choices that the file says are right. */
  right: number[];
  whyUnticked?: Message;
  explanation?: string;
  difficulty?: Difficulty;
  hasPicture?: boolean;
}

export type Answers = Pick<DraftQuestion, 'choices' | 'right' | 'whyUnticked'>;

/** What a reader finds at one place in a file: a question, or a note on why there is none. */
export type DraftOrNote = DraftQuestion | Note;

const MENTIONS_PICTURE = new RegExp(
  [
    String.raw`\b(this|following|above) (picture|image|photo|diagram|graph|map)\b`,
    String.raw`\b(picture|image|photo|diagram|figure|graph|map) (above|below|shows|shown)\b`,
    String.raw`\b(in|at) the (picture|photo|diagram)\b`,
    String.raw`\b(esta|siguiente) (imagen|figura)|\bdiese[ms] bild|\bcette (image|photo)|\bn?esta imagem`,
    String.raw`[如下上][图圖]|<img\s[^<>]{0,200}src=|!\[[^\]]{0,200}\]\(`,
  ].join('|'),
  'i',
);

/**
 * Error values such as #DIV/0!. In a CSV file they are plain text, and may be the subject of a question about
 * spreadsheets. So the question is flagged, and not left out.
 */
const SPREADSHEET_ERROR = /^#(DIV\/0!|N\/A|NAME\?|NULL!|NUM!|REF!|VALUE!|¡\p{Lu}{3,5}(\/0)?!)$/u;

/** Builds the choices for a file that gives the right answer apart from the wrong ones, and so gives them no order. */
export function rightAndWrong(right: string, wrong: string[]): Answers {
  const listed = [right, ...wrong].filter((choice) => choice !== '');
  const choices = trueThenFalse(listed) ?? listed;
  return { choices, right: right === '' ? [] : [choices.indexOf(right)] };
}

/**
 * Replaces the last question with a note if the file was cut short. The XML parser closes any tags that are left open,
 * so half a question would otherwise look complete.
 */
export function withTruncatedLastSkipped(found: DraftOrNote[], isTruncated: boolean): DraftOrNote[] {
  const last = found.at(-1);
  return last && isTruncated
    ? found.with(-1, { where: last.where, text: last.text, reason: message('packSkip.cutShort') })
    : found;
}

const isMultipleChoice = (found: DraftOrNote): boolean =>
  'choices' in found && found.choices.filter((choice) => choice !== '').length > 1;

function flagOn({ text, hasPicture }: DraftQuestion, choices: string[]): Message | undefined {
  if (hasPicture || MENTIONS_PICTURE.test(text)) return message('packFlag.picture');
  const error = [text, ...choices].find((cell) => SPREADSHEET_ERROR.test(cell));
  if (error) return message('packFlag.error', { error });
  return choices.length > LETTERS.length && namesOtherChoices(choices)
    ? message('packFlag.namesLetters', { shown: LETTERS.length })
    : undefined;
}

function reasonToLeaveOut(
  draft: DraftQuestion,
  choices: string[],
  acceptsTypedAnswers: boolean,
): Message | undefined {
  if (draft.text === '') return message(draft.hasPicture ? 'packSkip.onlyPicture' : 'packSkip.noText');
  if (draft.right.length > 1) return message('packSkip.severalRight');
  if (choices.length > MOST_CHOICES) return message('packSkip.tooManyChoices', { most: MOST_CHOICES });
  if (choices.length > 1) return undefined;
  if (draft.hasPicture && draft.choices.length > 1) return message('packSkip.onlyPicture');
  if (choices.length === 0 || draft.right.length === 0) return message('packSkip.noChoices');
  return acceptsTypedAnswers ? undefined : message('packSkip.typed');
}

function candidateOf(draft: DraftQuestion, acceptsTypedAnswers: boolean): Candidate | Note {
  const { where, explanation, difficulty } = draft;
  const text = withPackMathsDelimiters(draft.text);
  const choices = [...new Set(draft.choices)].filter((choice) => choice !== '');
  const reason = reasonToLeaveOut(draft, choices, acceptsTypedAnswers);
  if (reason) return { where, text, reason };

  const [marked] = draft.right;
  const right = choices.indexOf(draft.choices[marked ?? -1] ?? '');
  const whyUnticked = marked !== undefined && right < 0 ? message('packSkip.keyAtBlank') : draft.whyUnticked;
  const flag = flagOn(draft, choices);
  return {
    where,
    text,
    choices: choices.map(withPackMathsDelimiters),
    right: right < 0 ? null : right,
    ...(explanation && { explanation: withPackMathsDelimiters(explanation) }),
    ...(difficulty && { difficulty }),
    ...(whyUnticked && { whyUnticked }),
    ...(flag && { flag }),
  };
}

/** Turns what a reader found into a `Reading`. It refuses a file that has too many questions. */
export function readingOf(
  source: Iterable<DraftOrNote>,
  format: FileFormat,
  title: string,
): Result<Reading, Message> {
  const all: DraftOrNote[] = [];
  for (const found of source) {
    if (all.push(found) > MOST_QUESTIONS) return refuse(TOO_MANY_QUESTIONS);
  }
  // A question with a typed answer gets its wrong choices from the answers of other questions. That works only if the
  // whole file is of that kind.
  const acceptsTypedAnswers = !all.some(isMultipleChoice);
  const items = all.map((found) => ('reason' in found ? found : candidateOf(found, acceptsTypedAnswers)));
  // Questions that fit into one game were probably written to be asked in order. A longer file is a bank to draw from.
  const order = items.filter(isCandidate).length <= FULL_GAME ? 'keep' : 'shuffle';
  return ok({ format, title, order, items, doubts: [] });
}
