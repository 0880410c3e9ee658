// Every reader produces drafts, which are questions exactly as their file has them. This file decides which drafts are
// kept, and whether each keeps its tick. The rules are the same for every format.

import { valueOfNumeral, type DecimalSign } from '../engine/questions/kinds/numeral';
import { FEWEST_TO_ORDER, MOST_TO_ORDER } from '../engine/questions/kinds/order';
import { MOST_CHOICES, MOST_QUESTIONS, type Difficulty } from '../engine/questions/packs/pack';
import { namesOtherChoices } from '../engine/questions/packs/ticking';
import { trueThenFalse } from '../engine/questions/packs/true-false';
import { FULL_GAME, LETTERS } from '../engine/questions/question';
import { ok, refuse, type Result } from '../engine/result';
import { message, type Message } from '../messages/message';
import { TOO_MANY_QUESTIONS } from './limits';
import { withPackMathsDelimiters } from './markup/maths-delimiters';
import { decimalSignIn } from './numbers/decimal-sign';
import { numberFieldsOf } from './numbers/number-fields';
import { readWrittenNumber, type WrittenNumber } from './numbers/written-number';
import { PictureCollector, type QuestionPictures } from './pictures/found-picture';
import { mentionsPicture } from './pictures/mentions-picture';
import { isCandidate, type Candidate, type FileFormat, type Note, type Reading } from './reading';
import { typedAnswerRuleFor } from './typed-answers';

/**
 * A question as its file has it, whether or not it can be used. A draft with only one choice has a typed answer, and
 * becomes a number question if that answer is a number.
 */
export interface DraftQuestion extends QuestionPictures {
  where: Message;
  /** Set only if the file states the kind. A number's one choice is its answer. An order's are in their right order. */
  kind?: 'number' | 'order';
  text: string;
  /** Blank choices are included, because a key such as C counts them. */
  choices: string[];
  /** The indexes of the choices that the file says are right. */
  right: number[];
  whyUnticked?: Message;
  /** For a typed answer, any others that earn full marks. */
  alsoAccepted?: string[];
  explanation?: string;
  difficulty?: Difficulty;
  /** A number's unit and tolerance as they are written, if the file gives them apart from the answer. */
  unit?: string;
  tolerance?: string;
  /** Set if the format itself shows how to read an answer such as 1.500. */
  decimalSign?: DecimalSign;
  hasPictureInChoices?: boolean;
  hasPictureInExplanation?: boolean;
}

export type Answers = Pick<DraftQuestion, 'choices' | 'right' | 'whyUnticked' | 'kind' | 'alsoAccepted'>;

/** What a reader finds at one place in a file: a question, or a note on why there is none. */
export type DraftOrNote = DraftQuestion | Note;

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

export const isDraft = (found: DraftOrNote): found is DraftQuestion => 'choices' in found;

const filledChoicesOf = ({ choices }: DraftQuestion): string[] => choices.filter((choice) => choice !== '');

/** A draft's answer, if it has only one and that is marked as right. */
function typedAnswerOf(draft: DraftQuestion): string | undefined {
  const [answer, ...others] = filledChoicesOf(draft);
  return others.length === 0 && draft.right.length === 1 && draft.kind !== 'order' ? answer : undefined;
}

/** Finds the drafts whose only answer is a number. */
function numbersAmong(drafts: DraftQuestion[]): Map<DraftQuestion, WrittenNumber> {
  let ofFile: { sign?: DecimalSign } | undefined;
  const signOfFile = (): DecimalSign | undefined =>
    (ofFile ??= {
      sign: decimalSignIn(
        drafts.flatMap(({ text, choices, tolerance = '', explanation = '', decimalSign }) =>
          decimalSign ? [text, explanation] : [text, explanation, tolerance, ...choices],
        ),
      ),
    }).sign;
  const numbers = new Map<DraftQuestion, WrittenNumber>();
  for (const draft of drafts) {
    const answer = typedAnswerOf(draft);
    if (answer === undefined) continue;
    const { text: question, kind, unit, tolerance } = draft;
    const decimalSign = (): DecimalSign | undefined => draft.decimalSign ?? signOfFile();
    const context = { question, isStated: kind === 'number', decimalSign, unit, tolerance };
    const number = readWrittenNumber(answer, context);
    const isAnother = (other: WrittenNumber | undefined): boolean =>
      !!number && !!other && !valueOfNumeral(other.value).equals(valueOfNumeral(number.value));
    if (number && !draft.alsoAccepted?.some((other) => isAnother(readWrittenNumber(other, context))))
      numbers.set(draft, number);
  }
  return numbers;
}

function flagOn(draft: DraftQuestion, choices: string[]): Message | undefined {
  if (draft.text === '') return message('packFlag.unfinished');
  if (draft.hasPictureInChoices) return message('packFlag.picturesInChoices');
  if (draft.hasPictureInExplanation) return message('packFlag.pictureInExplanation');
  const error = [draft.text, ...choices].find((cell) => SPREADSHEET_ERROR.test(cell));
  if (error) return message('packFlag.error', { error });
  return choices.length > LETTERS.length && namesOtherChoices(choices)
    ? message('packFlag.namesLetters', { shown: LETTERS.length })
    : undefined;
}

function reasonToLeaveOut(draft: DraftQuestion, choices: string[], keepsTyped: boolean): Message | undefined {
  const hasPicture = draft.hasPicture === true || draft.picture !== undefined;
  const hasOnlyPictures = hasPicture && draft.choices.length > 1 && choices.length === 0;
  if (hasOnlyPictures || (draft.hasPictureInChoices && draft.choices.includes('')))
    return message('packSkip.pictureChoices');
  if (draft.text === '' && !hasPicture) return message('packSkip.noText');
  if (draft.kind === 'order') {
    const isPlayable = choices.length >= FEWEST_TO_ORDER && choices.length <= MOST_TO_ORDER;
    return isPlayable && choices.length === filledChoicesOf(draft).length
      ? undefined
      : message('packSkip.orderSize');
  }
  if (draft.right.length > 1) return message('packSkip.severalRight');
  if (choices.length > MOST_CHOICES) return message('packSkip.tooManyChoices', { most: MOST_CHOICES });
  if (choices.length > 1) return undefined;
  if (choices.length === 0 || draft.right.length === 0)
    return message(draft.kind ? 'packSkip.noKey' : 'packSkip.noChoices');
  if (keepsTyped) return undefined;
  const answer = [choices[0], draft.tolerance].filter(Boolean).join(' ± ');
  return draft.kind ? message('packSkip.notNumber', { answer }) : message('packSkip.typed');
}

type AnswerFields = Omit<Candidate, 'where' | 'text'>;

function choiceFieldsOf(draft: DraftQuestion, choices: string[]): AnswerFields {
  const shown = choices.map(withPackMathsDelimiters);
  if (draft.kind === 'order') return { kind: 'order', choices: shown, right: 0 };
  const [marked] = draft.right;
  const right = choices.indexOf(draft.choices[marked ?? -1] ?? '');
  const whyUnticked = marked !== undefined && right < 0 ? message('packSkip.keyAtBlank') : draft.whyUnticked;
  return { choices: shown, right: right < 0 ? null : right, ...(whyUnticked && { whyUnticked }) };
}

function candidateOf(
  draft: DraftQuestion,
  number: WrittenNumber | undefined,
  keepsPairs: boolean,
  pictures: PictureCollector,
): Candidate | Note {
  const { where, explanation, difficulty } = draft;
  const text = withPackMathsDelimiters(draft.text);
  const choices = [...new Set(filledChoicesOf(draft))];
  const reason = reasonToLeaveOut(draft, choices, number !== undefined || (keepsPairs && !draft.kind));
  if (reason) return { where, text, reason };

  const answer = number ? numberFieldsOf(number, choices[0] ?? '') : choiceFieldsOf(draft, choices);
  const own = draft.hasPicture || draft.picture ? draft : { hasPicture: mentionsPicture(text) };
  // A picture that needs checking must not come in without its flag.
  const picture = pictures.add(answer.flag && draft.pictureFlag ? { hasPicture: true } : own);
  // A question has one flag. A number that may be wrong comes first, since a missing picture also shows in other ways.
  const flag = answer.flag ?? picture.flag ?? flagOn(draft, choices);
  return {
    where,
    text,
    ...answer,
    ...picture,
    ...(explanation && { explanation: withPackMathsDelimiters(explanation) }),
    ...(difficulty && { difficulty }),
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
  const drafts = all.filter(isDraft);
  const numbers = numbersAmong(drafts);
  const unstated = drafts.filter(({ kind }) => !kind);
  const typed = unstated.filter((draft) => typedAnswerOf(draft) !== undefined);
  const { keepsPairs, makesNumbers } = typedAnswerRuleFor({
    hasMultipleChoice: unstated.some((draft) => filledChoicesOf(draft).length > 1),
    stated: drafts.length - unstated.length,
    numbers: typed.filter((draft) => numbers.has(draft)).map(({ text }) => text),
    words: typed.filter((draft) => !numbers.has(draft)).map(({ text }) => text),
  });
  const pictures = new PictureCollector();
  const items = all.map((found) =>
    isDraft(found)
      ? candidateOf(found, makesNumbers || found.kind ? numbers.get(found) : undefined, keepsPairs, pictures)
      : found,
  );
  // Questions that fit into one game were probably written to be asked in order. A longer file is a bank to draw from.
  const order = items.filter(isCandidate).length <= FULL_GAME ? 'keep' : 'shuffle';
  return ok({ format, title, order, items, doubts: [], ...pictures.collected });
}
