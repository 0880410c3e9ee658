// Recognises a question that asks for an order. Its key lists every item once, as "C, A, B" does. But so does the key of a
// question whose choices are all right, so arrows or the question's words must also say that it is an order.

import { FEWEST_TO_ORDER, MOST_TO_ORDER } from '../../engine/questions/kinds/order';
import { ARROW } from '../letters';
import type { Evidence } from '../marks';

const ASKS_FOR_ORDER = new RegExp(
  [
    String.raw`\b(?:put|place|list|write|number)\b[^.?]{0,120}\bin(?:to)? (?:\w+ ){0,2}order\b(?! to\b)`,
    String.raw`(?:^|[.:] )(?:order|rank|sort|arrange|rearrange|reorder|sequence) (?:the|these|from|by|in)\b`,
    String.raw`\b(?:correct|right|chronological|ascending|descending|increasing|decreasing|alphabetical|what|which) (?:order|sequence)\b`,
    String.raw`(?:^|[.:¡] ?)orden[ae]n?\b|\borden (?:correcto|cronol[oó]gico|ascendente|descendente|creciente)|\bpon(?:ga)?\b[^.?]{0,120}\ben orden\b`,
    String.raw`\breihenfolge\b|\b(?:classez|rangez|ordonnez)\b|\bdans l['’]ordre\b|\bem ordem\b|\bordina\b|расположите`,
    '排序|排列(?![组組])|[顺順次]序',
  ].join('|'),
  'i',
);
const ASKS_TO_PICK = /\bwhich (?!order|sequence)|\ball that apply|\bcu[aá]les\b|哪些|多[选選]/i;

/**
 * Returns the indexes of the choices in their right order, or undefined if the question is not shown to be an order. A
 * key's places are in the order in which it names them.
 */
export function orderIn(text: string, { marking, keys }: Evidence): number[] | undefined {
  const { length } = marking.choices;
  const places = keys[0]?.places ?? [];
  const listsAll = length >= FEWEST_TO_ORDER && length <= MOST_TO_ORDER && new Set(places).size === length;
  if (!listsAll || places.length !== length || marking.ticked.length > 0) return undefined;
  if (keys.some((key) => key.places.join() !== places.join())) return undefined;
  if (keys.some(({ written }) => ARROW.test(written))) return places;
  // "Which of these are in ascending order?" has the key "A, B, C" if all of them are.
  const mayBeAllRight = places.every((place, at) => place === at) && ASKS_TO_PICK.test(text);
  return ASKS_FOR_ORDER.test(text) && !mayBeAllRight ? places : undefined;
}
