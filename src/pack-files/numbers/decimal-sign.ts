// "1,500" is fifteen hundred in England, and one and a half in Spain. A file's other numbers often show which is meant.

import { hasTwoReadings, type DecimalSign } from '../../engine/questions/kinds/numeral';

/** Digits with signs among them. Those in brackets are passed over, because "(3,4)" is a point on a graph. */
const DIGITS_AND_SIGNS = /(?<![\d.,([\p{Script=Latin}])\d+(?:[.,]\d+)+/gu;
const WITH_DECIMALS = /^(?:\d+|\d{1,3}(?:([.,])\d{3})+)(?!\1(?<=[.,]))([.,])\d+$/;
const IN_GROUPS = /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})+$/;
/** In "Figure 1.2" and "Exercise 3.1" the point is not a decimal sign, in any country. */
const NUMBERED_PART =
  /\b(?:fig|tab|ex|ej|sec|ch|cap|unit|unid|tema|ver|quest|preg)\p{L}{0,12}\.? ?\d+\.\d+/giu;

export const otherSign = (sign: string): DecimalSign => (sign === '.' ? ',' : '.');

function signShownBy(number: string): DecimalSign | undefined {
  if (hasTwoReadings(number)) return undefined;
  const [, grouping] = IN_GROUPS.exec(number) ?? [];
  if (grouping) return otherSign(grouping);
  return WITH_DECIMALS.exec(number)?.[2] as DecimalSign | undefined;
}

/** The decimal sign that these texts use. It is undefined if they show none, or both. */
export function decimalSignIn(texts: string[]): DecimalSign | undefined {
  const numbers = texts.flatMap((text) => text.replace(NUMBERED_PART, '').match(DIGITS_AND_SIGNS) ?? []);
  const [sign, ...others] = new Set(numbers.flatMap((number) => signShownBy(number) ?? []));
  return others.length === 0 ? sign : undefined;
}
