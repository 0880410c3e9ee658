// Puts money, times of day and measures into words.

import { UNITS } from '../maths-parts';
import type { Words } from '../words';
import { digitsOf, numberPattern } from './numbers';

const CURRENCIES = {
  HK$: 'dollar',
  NT$: 'dollar',
  S$: 'dollar',
  $: 'dollar',
  '£': 'pound',
  '€': 'euro',
  '¥': 'yuan',
  RM: 'ringgit',
} as const;
type MoneySign = keyof typeof CURRENCIES;
const MONEY_SIGN = Object.keys(CURRENCIES).join('|').replaceAll('$', '\\$');

type Unit = (typeof UNITS)[number];

function moneyInWords(sign: MoneySign, number: string, words: Words): string {
  const { whole, decimals } = digitsOf(number, words);
  const currency = CURRENCIES[sign];
  const amountOf = (count: number): string => words.t(`speech.money.${currency}`, { count });
  if (decimals.length !== 2) return amountOf(Number(`${whole}.${decimals}`));
  if (decimals === '00') return amountOf(Number(whole));
  const small = smallChange(Number(decimals), sign, words);
  return whole === '0' ? small : words.t('speech.money.both', { large: amountOf(Number(whole)), small });
}

function smallChange(count: number, sign: MoneySign, words: Words): string {
  if (sign === '£') return words.t('speech.money.pence', { count });
  return count % 10 === 0
    ? words.t('speech.money.tensOfCents', { tens: count / 10 })
    : words.t('speech.money.cents', { count });
}

function timeInWords(hour: number, minute: number, words: Words): string {
  if (minute === 0) return words.t('speech.time.onTheHour', { hour });
  return words.t(minute < 10 ? 'speech.time.justPast' : 'speech.time', { hour, minute });
}

export function quantitiesInWords(text: string, words: Words): string {
  const number = numberPattern(words);
  const pattern = (source: string): RegExp => new RegExp(source, 'gu');
  const unitName = (unit: Unit, amount?: string): string =>
    words.t(`aloud.unit.${unit}`, { count: amount === '1' ? 1 : 2 });
  return (
    text
      .replace(pattern(`(${MONEY_SIGN})(${number})`), (_all, sign: MoneySign, amount: string) =>
        moneyInWords(sign, amount, words),
      )
      .replace(pattern(String.raw`(${number})\s?€`), (_all, amount: string) =>
        moneyInWords('€', amount, words),
      )
      .replace(/\b(\d+)([p¢])(?![\p{sc=Latin}\d])/gu, (_all, count: string, coin: string) =>
        smallChange(Number(count), coin === 'p' ? '£' : '$', words),
      )
      // A Spanish time comes with its own article, in place of any that the sentence has.
      .replace(
        /(?:\blas? )?(?<![\d:])([01]?\d|2[0-4]):([0-5]\d)(?!:?\d)/g,
        (_all, hour: string, minute: string) => timeInWords(Number(hour), Number(minute), words),
      )
      .replace(pattern(String.raw`(−?${number})\s?°([CF])\b`), (_all, amount: string, scale: 'C' | 'F') =>
        words.t(`speech.degrees.${scale}`, { degrees: amount + unitName('°', amount) }),
      )
      // A unit of one letter needs a space before it, or it could be a variable, as in 3m.
      .replace(
        pattern(String.raw`(${number}|\?)(?:\s+|(?=[a-z]{2}|°))(${UNITS.join('|')})(?![\p{sc=Latin}\d/])`),
        (_all, amount: string, unit: Unit) =>
          (amount === '?' ? words.t('speech.howMany') : amount) + unitName(unit, amount),
      )
      // A question may name a unit with no number: "How many cm?"
      .replace(/(?<![\p{sc=Latin}\d])(mm|cm²?|m²|km|kg|ml)(?![\p{sc=Latin}\d/])/gu, (unit) =>
        unitName(unit as Unit),
      )
  );
}
