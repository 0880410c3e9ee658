// Reads an answer such as "25 m/s", "£4.50" or "9.8 ± 0.1" as a number, a unit and a tolerance.

import type Fraction from 'fraction.js';
import {
  hasTwoReadings,
  isNumeral,
  LONGEST_NUMERAL,
  readNumeral,
  valueOfNumeral,
  type DecimalSign,
  type Numeral,
} from '../../engine/questions/kinds/numeral';
import { asTyped } from '../../engine/typed-number';
import { CURRENCY, isCurrency, isUnit } from './units';

export interface WrittenNumber {
  value: Numeral;
  unit: string;
  /** It is left out if the answer must be exact. */
  tolerance?: Numeral;
  /** Whether the text could also mean another number, so that the person should check it. */
  isUncertain: boolean;
}

export interface NumberContext {
  question: string;
  /** Whether the file says that the answer is a number. It may then have any unit, or be a range such as "1 to 5". */
  isStated: boolean;
  /** Gives the file's decimal sign, if that is known. It is called only for a number with two readings. */
  decimalSign: () => DecimalSign | undefined;
  /** A unit and a tolerance that the file gives apart from the answer. */
  unit?: string;
  tolerance?: string;
}

const LONGEST_ANSWER = 100;
const DIGITS = String.raw`[.,]?[\d¼-¾⅐-⅞](?:[\d.,'’ /⁄¼-¾⅐-⅞]*[\d¼-¾⅐-⅞])?(?:[eE][+-]?\d+)?`;
const QUANTITY = new RegExp(String.raw`^([+-]?)(${CURRENCY})? ?([+-]?${DIGITS}) ?(.*)$`, 'u');
const PLUS_OR_MINUS = / ?(?:±|\+ ?\/ ?-|\+-) ?/;
const RANGE = /^(.*?\d)(?: ?\.\. ?| ?[-~] ?| to | a |[至到])(-?\d.*)$/;
/** A code such as 007, or a date such as 12/03. */
const LEADING_ZERO = /(?:^[+-]?|\/)0\d/;
const STATED_UNIT = /^[\p{L}\p{Sc}%‰°℃℉][^=\d]{0,24}(?:(?<! )[123])?$/u;

/** Writes a value as a decimal, or as a fraction if its decimals never end. */
function numeralOf(value: Fraction): Numeral | undefined {
  return [value.toString(LONGEST_NUMERAL), value.toFraction()].find(isNumeral);
}

function readQuantity(text: string, context: NumberContext): WrittenNumber | undefined {
  const [, sign = '', currency = '', digits, after = ''] = QUANTITY.exec(text) ?? [];
  if (digits === undefined || (currency && after)) return undefined;
  if (!context.isStated && LEADING_ZERO.test(digits)) return undefined;
  if (after && !isUnit(after, text, context.question) && !(context.isStated && STATED_UNIT.test(after)))
    return undefined;
  const unit = currency || after;
  const isOpen = hasTwoReadings(digits);
  const known = isOpen ? context.decimalSign() : undefined;
  // With nothing to go by, a comma groups thousands. So does a point in a price, since prices have two decimals.
  const isGrouped = isOpen && (known ? !digits.includes(known) : digits.includes(',') || isCurrency(unit));
  const value = readNumeral(sign + (isGrouped ? digits.replace(/[.,]/, '') : digits), ',');
  return value === null ? undefined : { value, unit, isUncertain: isOpen && !known };
}

function readRange(text: string, context: NumberContext): WrittenNumber | undefined {
  const [from, to] = (RANGE.exec(text)?.slice(1) ?? []).map((end) => readQuantity(end, context));
  if (!from || !to) return undefined;
  const [low, high] = [valueOfNumeral(from.value), valueOfNumeral(to.value)];
  const [value, tolerance] = [low.add(high).div(2), high.sub(low).abs().div(2)].map(numeralOf);
  if (!value || !tolerance) return undefined;
  return {
    value,
    unit: to.unit || from.unit,
    ...(tolerance !== '0' && { tolerance }),
    isUncertain: from.isUncertain || to.isUncertain,
  };
}

/** `isApart` says that the margin had a cell of its own, so a per cent sign in it cannot be the answer's unit. */
function withMargin(
  number: WrittenNumber,
  margin: WrittenNumber,
  isApart: boolean,
): WrittenNumber | undefined {
  const isShare = margin.unit === '%' && number.unit !== '%';
  if (!isShare && margin.unit && number.unit && margin.unit !== number.unit) return undefined;
  const size = valueOfNumeral(margin.value);
  const tolerance = isShare ? numeralOf(size.mul(valueOfNumeral(number.value).abs()).div(100)) : margin.value;
  if (!tolerance || size.lt(0)) return undefined;
  return {
    value: number.value,
    unit: isShare ? number.unit : number.unit || margin.unit,
    ...(!size.equals(0) && { tolerance }),
    // "40 ± 5%" may mean from 38 to 42, or from 35% to 45%.
    isUncertain: number.isUncertain || margin.isUncertain || (isShare && !number.unit && !isApart),
  };
}

const tidied = (text: string): string =>
  asTyped(text)
    .replace(/\s+/g, ' ')
    .replace(/(?<!\.)[.。]$/, '')
    .replace(/^\((.*±.*)\)/, '$1');

/** Returns undefined if the answer is anything but one number. */
export function readWrittenNumber(answer: string, context: NumberContext): WrittenNumber | undefined {
  if (answer.length > LONGEST_ANSWER || !/\p{N}/u.test(answer)) return undefined;
  const [main = '', ...margins] = tidied(answer).split(PLUS_OR_MINUS);
  const read = readQuantity(main, context) ?? (context.isStated ? readRange(main, context) : undefined);
  if (!read || margins.length > 1) return undefined;
  const number = { ...read, unit: read.unit || (context.unit?.trim() ?? '') };
  const [writtenMargin = tidied(context.tolerance ?? '').replace(PLUS_OR_MINUS, '')] = margins;
  if (writtenMargin === '') return margins.length === 0 ? number : undefined;
  const margin = readQuantity(writtenMargin.slice(0, LONGEST_ANSWER), context);
  return margin && withMargin(number, margin, margins.length === 0);
}
