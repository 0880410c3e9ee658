// A pack holds a right answer and its wrong ones. A file, and the preview of an import, hold a list of choices of
// which one may be ticked. This file converts between the two forms.

import { letterOf } from './alphabets';
import { itemsOf, type PackQuestion } from './pack';
import { trueThenFalse } from './true-false';

export interface ListedQuestion extends Omit<PackQuestion, 'right' | 'wrong' | 'rightPlace' | 'items'> {
  /** For a number, this holds the answer alone. For an order, it holds the things in their right order. */
  choices: string[];
  /** An index into `choices`, or null while none is ticked. It is 0 for a number or an order. */
  right: number | null;
  /** Whether the choices are never shuffled. If this is left out, it is decided from the text of the choices. */
  keepsOrder?: boolean;
}

/** Matches a letter that is not part of a word. It cannot rely on spaces, because Chinese and Japanese have none. */
const LONE_LETTER =
  /(?<![\p{Lu}\p{Ll}\d'’\\°])[\p{Lu}\p{Ll}甲乙丙丁アイウエ①-⑧](?![\p{Lu}\p{Ll}\d'’#]|\+\+)/gu;
const OPENS_WITH_ARTICLE = /^A (?!only\b|alone\b|is\b)/;
const LONGEST_REFERENCE = 200;

/** Finds the places of the choices that a text may name by letter, and how many of those letters are capitals. */
function lettersNamedIn(text: string, count: number): { places: Set<number>; capitals: number } {
  const places = new Set<number>();
  let capitals = 0;
  for (const written of text.slice(0, LONGEST_REFERENCE).match(LONE_LETTER) ?? []) {
    const place = letterOf(written.toUpperCase())?.index;
    if (place === undefined || place >= count) continue;
    places.add(place);
    if (/\p{Lu}/u.test(written)) capitals++;
  }
  return { places, capitals };
}

/**
 * Whether some choice, such as "Both (A) and (B)" or "A和B都对", refers to others by their letters. It looks for the
 * letters and not the words, so it works in any language. A false alarm only leaves the choices in their order.
 */
export function namesOtherChoices(choices: string[]): boolean {
  const named = choices.map((choice) => lettersNamedIn(choice, choices.length));
  // Where every choice has a letter, as with "Vitamin A" and "Vitamin C", the letters are not references.
  const isLetterRare = named.some(({ places }) => places.size === 0);
  return named.some(({ places, capitals }, own) => {
    const choice = choices[own] ?? '';
    if (places.size > 1) return true;
    const isCapital = capitals > 0 && choice.length > 1 && !OPENS_WITH_ARTICLE.test(choice);
    return places.size === 1 && !places.has(own) && isLetterRare && (isCapital || /\(\p{L}\)/u.test(choice));
  });
}

type Answers = Omit<PackQuestion, 'text'>;

function answersOf(listed: ListedQuestion): Answers {
  const { kind, choices, right, tolerance, unit } = listed;
  if (kind === 'order') return { kind, right: '', wrong: [], items: choices };
  if (kind === 'number')
    return {
      kind,
      right: choices[0] ?? '',
      wrong: [],
      ...(tolerance && { tolerance }),
      ...(unit && { unit }),
    };
  const keepsOrder =
    listed.keepsOrder ?? (trueThenFalse(choices) !== undefined || namesOtherChoices(choices));
  return {
    right: right === null ? '' : (choices[right] ?? ''),
    wrong: choices.filter((_, place) => place !== right),
    ...(keepsOrder && right !== null && { rightPlace: right }),
  };
}

/** A question with no tick has no right answer, so it is unfinished and stays out of games. */
export function packQuestionOf(listed: ListedQuestion): PackQuestion {
  const { text, picture, needsPicture, explanation, difficulty } = listed;
  return {
    text,
    ...answersOf(listed),
    ...(picture && { picture }),
    ...(needsPicture !== undefined && { needsPicture }),
    ...(explanation && { explanation }),
    ...(difficulty && { difficulty }),
  };
}

/** The reverse of `packQuestionOf`. */
export function listedOf({ right, wrong, rightPlace, items, ...rest }: PackQuestion): ListedQuestion {
  if (rest.kind) return { ...rest, choices: rest.kind === 'order' ? itemsOf({ items }) : [right], right: 0 };
  if (!right.trim()) return { ...rest, choices: wrong, right: null };
  const place = rightPlace ?? 0;
  return {
    ...rest,
    choices: wrong.toSpliced(place, 0, right),
    right: place,
    keepsOrder: rightPlace !== undefined,
  };
}
