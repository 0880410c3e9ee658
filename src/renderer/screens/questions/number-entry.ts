// Converts between what an author types for a number question and what its pack stores. A number is stored in one form
// for every language. Text that is not a number is stored as it was typed, so that nothing is lost.

import {
  hasTwoReadings,
  isNumeral,
  readNumeral,
  valueOfNumeral,
  type DecimalSign,
} from '../../../engine/questions/kinds/numeral';
import { toleranceOf, type PackQuestion } from '../../../engine/questions/packs/pack';
import { message, type Message } from '../../../messages/message';

export type NumberAnswer = Pick<PackQuestion, 'right' | 'unit' | 'tolerance'>;

const LONGEST_ANSWER = 100;
const NUMBER = String.raw`[\p{N}\s.,'’/⁄+\p{Dash}．，／。]+(?:e[+-]?\d+)?`;
/** A unit has no number of its own, so `3 or 4` and `2x + 1` are not numbers with units. A power, as in `m2`, may stay. */
const UNIT = String.raw`[\p{L}\p{Sc}\p{So}%‰％](?:[^\d\s]|(?<=[\p{L}^-])\d|\s(?!\d))*`;
const WITH_UNIT = new RegExp(
  String.raw`^(?<money>\p{Sc})?(?<number>${NUMBER})(?:±(?<margin>${NUMBER}))?\s*(?<unit>${UNIT})?$`,
  'u',
);
const POWER_OF_TEN = /\s*[x×*·]\s*10(?:\^([+\p{Dash}]?\d+)|([⁺⁻]?[⁰¹²³⁴-⁹]+))/u;

export const writtenNumber = (stored: string, sign: DecimalSign): string =>
  isNumeral(stored) ? stored.replace('.', sign) : stored;

function partsOf(typed: string): Partial<Record<'money' | 'number' | 'margin' | 'unit', string>> {
  if (typed.length > LONGEST_ANSWER) return {};
  const text = typed
    .trim()
    .replace(
      POWER_OF_TEN,
      (_, plain?: string, raised?: string) =>
        `e${(plain ?? raised ?? '').normalize('NFKC').replace(/\p{Dash}/u, '-')}`,
    )
    .replace(/\+\/?-/, '±');
  return WITH_UNIT.exec(text)?.groups ?? {};
}

/** Reads an answer such as `25`, `25 m/s` or `9.8 ± 0.1 N`. It gives only the parts that were typed. */
export function readAnswer(typed: string, sign: DecimalSign): NumberAnswer {
  const { money, number = typed, margin, unit = money } = partsOf(typed);
  const [right, tolerance] = [readNumeral(number, sign), margin && readNumeral(margin, sign)];
  if (right === null || tolerance === null || (money && unit !== money)) return { right: typed };
  return { right, ...(tolerance && { tolerance }), ...(unit && { unit }) };
}

/** Reads a tolerance, which may be typed with its sign and the answer's unit, as in `±0.5 m/s`. */
export function readTolerance(
  typed: string,
  unit: string | undefined,
  sign: DecimalSign,
): string | undefined {
  const read = readAnswer(typed.replace(/^\s*(±|\+\/?-)/, ''), sign);
  const isPlain = isNumeral(read.right) && !read.tolerance && (!read.unit || read.unit === unit?.trim());
  return isPlain ? read.right : typed || undefined;
}

/** Says how a number such as `1,500` was read, because it means different things in different countries. */
export function howItWasRead(typed: string, sign: DecimalSign): Message | null {
  const number = partsOf(typed).number?.trim() ?? '';
  if (!hasTwoReadings(number)) return null;
  const values = { typed: number, digits: number.replace(/[.,．，]/, '') };
  const isDecimal = readNumeral(number, sign)?.includes('.');
  // A point before three digits surprises nobody in a language that writes its decimals so.
  if (isDecimal) return sign === ',' ? message('editor.readAsDecimal', values) : null;
  return message('editor.readAsWhole', values);
}

/** Says what is wrong with the answer or the tolerance. A blank answer is only unfinished. */
export function faultOf(answer: NumberAnswer, sign: DecimalSign): Message | null {
  const decimal = writtenNumber('0.5', sign);
  if (answer.right.trim() && !isNumeral(answer.right.trim())) return message('editor.notNumber', { decimal });
  return toleranceOf(answer) === null ? message('editor.notTolerance', { decimal }) : null;
}

/** Says which responses a tolerance lets through. */
export function rightRangeOf(answer: NumberAnswer, sign: DecimalSign): Message | null {
  const [right, tolerance] = [answer.right.trim(), toleranceOf(answer)];
  if (!isNumeral(right) || tolerance === null || valueOfNumeral(tolerance).equals(0)) return null;
  const endAt = (side: number): string => {
    const end = valueOfNumeral(right).add(valueOfNumeral(tolerance).mul(side));
    return `${right}${tolerance}`.includes('/')
      ? end.toFraction()
      : writtenNumber(end.toString(LONGEST_ANSWER), sign);
  };
  return message('editor.rightRange', { low: endAt(-1), high: endAt(1) });
}
