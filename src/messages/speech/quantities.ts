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

/** The currencies that the catalogue has short names for. Any dollar is plain "dollars" to the people who use it. */
const isInCatalogue = (currency: string, sign: string): boolean =>
  sign in CURRENCIES &&
  (['GBP', 'EUR', 'CNY', 'MYR'].includes(currency) || (sign.endsWith('$') && currency.endsWith('D')));

/** Names any other region's money as Intl does, such as "1,000 Mexican pesos". */
function regionMoneyInWords(text: string, words: Words): string {
  const { sign = '', currency } = words.money ?? {};
  if (!currency || isInCatalogue(currency, sign)) return text;
  const [number, escaped] = [numberPattern(words), sign.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')];
  const format = new Intl.NumberFormat(words.locale, {
    style: 'currency',
    currency,
    currencyDisplay: 'name',
    minimumFractionDigits: 2,
    trailingZeroDisplay: 'stripIfInteger',
  });
  // Intl joins a sign of letters to its number with a no-break space, so the R2 or the 5 L of a question is left alone.
  const gap = /\p{L}$/u.test(sign) ? '\u00a0' : '\u00a0?';
  const amounts = new RegExp(
    String.raw`(?<!\p{sc=Latin})${escaped}${gap}(${number})|(${number})\u00a0${escaped}`,
    'gu',
  );
  return text.replace(amounts, (all) => {
    const { whole, decimals } = digitsOf(all.replace(sign, '').trim(), words);
    return format.format(Number(`${whole}.${decimals}`));
  });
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
    regionMoneyInWords(text, words)
      .replace(pattern(`(${MONEY_SIGN})\u00a0?(${number})`), (_all, sign: MoneySign, amount: string) =>
        moneyInWords(sign, amount, words),
      )
      .replace(
        pattern(String.raw`(${number})(?:\s?(?=€)|\u00a0)(${MONEY_SIGN})`),
        (_all, amount: string, sign: MoneySign) => moneyInWords(sign, amount, words),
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
