// A pack is a set of questions that a person wrote or imported. A game takes two steps to use one. First `draw.ts`
// chooses the questions, and the game's record keeps a copy of them. Then `questions.ts` orders their choices and draws
// their hints from the seed. The copy makes a record larger, but editing or deleting a pack can never change a game.

import * as v from 'valibot';
import { isNumeral, type Numeral } from '../kinds/numeral';
import { FEWEST_TO_ORDER, MOST_TO_ORDER } from '../kinds/order';
import { PictureSchema } from '../picture';

/** The difficulties are listed from easy to hard. */
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Whether questions of the same difficulty are asked in the pack's order, or shuffled. */
export const PACK_ORDERS = ['keep', 'shuffle'] as const;

export const MOST_CHOICES = 8;
export const MOST_WRONG_ANSWERS = MOST_CHOICES - 1;
export const FEWEST_QUESTIONS = 3;
export const MOST_QUESTIONS = 20_000;
export const MOST_FILE_BYTES = 20 * 2 ** 20;
/** A file may be larger than `MOST_FILE_BYTES` only because of the pictures in it. */
export const MOST_FILE_BYTES_WITH_PICTURES = 100 * 2 ** 20;

/** The labels of a question's choices while it is imported or exported. A game shows at most four. */
export const CHOICE_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export const letterAt = (index: number): string => CHOICE_LETTERS[index] ?? '';

/**
 * Each text is plain, apart from LaTeX between `\(` and `\)`. Any may be blank while the question is being written.
 * A question may hold fields that its kind does not use, so that changing the kind in the editor loses nothing.
 */
export const PackQuestionSchema = v.object({
  /** A question with no kind is multiple choice. */
  kind: v.optional(v.picklist(['number', 'order'])),
  text: v.string(),
  /** The right choice. For a number, it is a `Numeral` once the question is finished. */
  right: v.string(),
  /** The wrong answers, in their author's order. Until a right answer is ticked, this holds all of the choices. */
  wrong: v.pipe(v.array(v.string()), v.maxLength(MOST_CHOICES)),
  /** How many choices come before the right one. It is set only if they are never shuffled, as with true and false. */
  rightPlace: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  /** For a number, how far from it a right response may be. It is blank or a `Numeral` once the question is finished. */
  tolerance: v.optional(v.string()),
  unit: v.optional(v.string()),
  /** For an order, the things in their right order. */
  items: v.optional(v.pipe(v.array(v.string()), v.maxLength(MOST_TO_ORDER))),
  picture: v.optional(PictureSchema),
  /**
   * True for an imported question that came without a picture that it seems to need. It stays out of games until it has
   * one. False once the person has said that it needs none.
   */
  needsPicture: v.optional(v.boolean()),
  explanation: v.optional(v.string()),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
});
export type PackQuestion = v.InferOutput<typeof PackQuestionSchema>;

export const PackSchema = v.object({
  title: v.string(),
  order: v.picklist(PACK_ORDERS),
  questions: v.pipe(v.array(PackQuestionSchema), v.maxLength(MOST_QUESTIONS)),
});
export type Pack = v.InferOutput<typeof PackSchema>;

/** The wrong answers that can be shown. This leaves out blanks, repeats and copies of the right answer. */
export const wrongAnswersOf = ({ right, wrong }: PackQuestion): string[] =>
  [...new Set(wrong.map((answer) => answer.trim()))].filter((answer) => answer && answer !== right.trim());

/** A `bare` question has its right answer, and no wrong one. */
export type Readiness = 'unfinished' | 'bare' | 'full';

export const lacksPicture = ({
  needsPicture,
  picture,
}: Pick<PackQuestion, 'needsPicture' | 'picture'>): boolean => needsPicture === true && !picture;

/** The things that an order question asks for, without blanks. */
export const itemsOf = ({ items = [] }: Pick<PackQuestion, 'items'>): string[] =>
  items.map((item) => item.trim()).filter(Boolean);

/** A number question's tolerance, or null if it is not a number of zero or more. */
export function toleranceOf({ tolerance = '' }: Pick<PackQuestion, 'tolerance'>): Numeral | null {
  const written = tolerance.trim() || '0';
  return isNumeral(written) && !written.startsWith('-') ? written : null;
}

/** Whether the question has its right answer, in a form that its kind can use. */
export function hasAnswer(question: PackQuestion): boolean {
  if (question.kind === 'number') return isNumeral(question.right.trim()) && toleranceOf(question) !== null;
  if (question.kind !== 'order') return question.right.trim() !== '';
  const items = itemsOf(question);
  return items.length >= FEWEST_TO_ORDER && new Set(items).size === items.length;
}

export function readinessOf(question: PackQuestion): Readiness {
  if (!question.text.trim() || !hasAnswer(question) || lacksPicture(question)) return 'unfinished';
  if (question.kind) return 'full';
  return wrongAnswersOf(question).length > 0 ? 'full' : 'bare';
}

/**
 * Whether most of a pack's questions are bare, as in a vocabulary list. There a bare question borrows the answers of
 * the others as its wrong answers. In any other pack, a bare question stays out of games.
 */
export const isPackOfPairs = ({ bare, full }: { bare: number; full: number }): boolean => bare > full;

export const isPlayable = (readiness: Readiness, amongPairs: boolean): boolean =>
  readiness === 'full' || (readiness === 'bare' && amongPairs);

export function countByReadiness(all: readonly Readiness[]): Record<Readiness, number> {
  const counts = { unfinished: 0, bare: 0, full: 0 };
  for (const readiness of all) counts[readiness]++;
  return counts;
}

/**
 * Splits a text into its plain parts and its LaTeX parts. A dollar sign does not start LaTeX, because it usually means
 * money. A `\(` that is never closed is plain text.
 */
export function textAndMaths(text: string): { text: string; isMaths: boolean }[] {
  const [first = '', ...opened] = text.split('\\(');
  const parts = opened.flatMap((part) => {
    const end = part.indexOf('\\)');
    if (end < 0) return { text: `\\(${part}`, isMaths: false };
    return [
      { text: part.slice(0, end), isMaths: true },
      { text: part.slice(end + 2), isMaths: false },
    ];
  });
  return [{ text: first, isMaths: false }, ...parts].filter((part) => part.text !== '');
}

const LONGEST_FORMULA = 2000;
const DEEPEST_BRACES = 8;
const DEFINES_MACRO = /\\(?:[gex]?def|(?:future)?let|(?:new|renew|provide)command)(?![a-zA-Z])/;
const ASKS_FOR_MANY_COLUMNS = /\\begin\s*\{align(?:ed)?at\*?\}(?!\s*\{\s*\d\s*\})/;

function depthOfBraces(latex: string): number {
  let [depth, deepest] = [0, 0];
  for (const [sign] of latex.matchAll(/\\.|%.*|[{}]/g)) {
    if (sign === '{') deepest = Math.max(deepest, ++depth);
    if (sign === '}') depth--;
  }
  return deepest;
}

/**
 * Whether a formula is safe to hand to Temml. Temml's own limit counts expansions, but not their size. So a few macros,
 * or nested commands that draw their argument twice, can freeze a window for minutes. An unsafe formula is shown as
 * typed.
 */
export const isDrawable = (latex: string): boolean =>
  latex.length <= LONGEST_FORMULA &&
  depthOfBraces(latex) <= DEEPEST_BRACES &&
  !DEFINES_MACRO.test(latex) &&
  !ASKS_FOR_MANY_COLUMNS.test(latex);

/** Options for Temml, which stop a formula from expanding without end or from drawing over the board. */
export const MATHS_LIMITS = { maxSize: [4, 48] as [number, number], maxExpand: 200, throwOnError: true };
