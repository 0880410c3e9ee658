import * as v from 'valibot';

/** From easy to hard. */
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What to do with the questions where there are no difficulties to go by. */
export const PACK_ORDERS = ['keep', 'shuffle'] as const;

export const MOST_CHOICES = 8;
export const MOST_WRONG_ANSWERS = MOST_CHOICES - 1;
export const FEWEST_QUESTIONS = 3;
export const MOST_QUESTIONS = 20_000;
export const MOST_FILE_BYTES = 20 * 2 ** 20;

/** The labels of a question's choices while it is imported or exported. A game shows at most four. */
export const CHOICE_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export const letterAt = (index: number): string => CHOICE_LETTERS[index] ?? '';

/** All plain text, with LaTeX between `\(` and `\)`. Any of it may be blank while it is being written. */
export const PackQuestionSchema = v.object({
  text: v.string(),
  right: v.string(),
  /** In their author's order. None for a bare question and answer, and all the choices until one is ticked. */
  wrong: v.pipe(v.array(v.string()), v.maxLength(MOST_CHOICES)),
  /** Only where the choices are never shuffled, as with true and false: how many come before the right one. */
  rightPlace: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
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

/** Those that can be shown: no blank, no repeat, and not the right answer over again. */
export const wrongAnswersOf = ({ right, wrong }: PackQuestion): string[] =>
  [...new Set(wrong.map((answer) => answer.trim()))].filter((answer) => answer && answer !== right.trim());

/** A `bare` question has its right answer, and no wrong one. */
export type Readiness = 'unfinished' | 'bare' | 'full';

export function readinessOf(question: PackQuestion): Readiness {
  if (!question.text.trim() || !question.right.trim()) return 'unfinished';
  return wrongAnswersOf(question).length > 0 ? 'full' : 'bare';
}

/** In a pack that is mostly bare questions, they borrow each other's answers. In any other they are unfinished. */
export const isPackOfPairs = ({ bare, full }: { bare: number; full: number }): boolean => bare > full;

export const isPlayable = (readiness: Readiness, amongPairs: boolean): boolean =>
  readiness === 'full' || (readiness === 'bare' && amongPairs);

export function countByReadiness(all: readonly Readiness[]): Record<Readiness, number> {
  const counts = { unfinished: 0, bare: 0, full: 0 };
  for (const readiness of all) counts[readiness]++;
  return counts;
}

/** A dollar sign is money, and a `\(` that is never closed is text. */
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
 * Whether a formula is safe to hand to Temml. Its own limit counts expansions and not their size. So a few macros, or
 * nested commands that draw their argument twice, can hold a window for minutes. Any other formula is shown as typed.
 */
export const isDrawable = (latex: string): boolean =>
  latex.length <= LONGEST_FORMULA &&
  depthOfBraces(latex) <= DEEPEST_BRACES &&
  !DEFINES_MACRO.test(latex) &&
  !ASKS_FOR_MANY_COLUMNS.test(latex);

/** For Temml: no formula can grow without end, or draw over the board. */
export const MATHS_LIMITS = { maxSize: [4, 48] as [number, number], maxExpand: 200, throwOnError: true };
