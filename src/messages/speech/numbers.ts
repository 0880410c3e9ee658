import type { Words } from '../words';
import { inChinese, withPairs } from './chinese-numbers';

const groupSignOf = ({ locale }: Words): string => (1_000_000).toLocaleString(locale).charAt(1);

/** The source of a regular expression that matches a number as the language writes it. It captures nothing. */
export const numberPattern = (words: Words): string =>
  String.raw`\d+(?:[${groupSignOf(words)}]\d{3}(?!\d))*(?:[${words.decimalSign}]\d+)?`;

/** The digits before and after the decimal sign of a number that `numberPattern` matched. */
export function digitsOf(number: string, words: Words): { whole: string; decimals: string } {
  const [whole = '', decimals = ''] = number.replaceAll(groupSignOf(words), '').split(words.decimalSign);
  return { whole, decimals };
}

/**
 * Writes each number so that no voice can misread it. A voice from another region takes the sign between thousands for
 * a decimal sign, so that is left out. Decimals are said digit by digit: "0 point 2 5".
 */
export function numbersForVoice(text: string, words: Words): string {
  const isChinese = words.locale.startsWith('zh');
  const isTraditional = words.locale.includes('Hant');
  const written = (digits: string): string => (isChinese ? inChinese(digits, isTraditional) : digits);
  const oneByOne = (digits: string): string => [...digits].map(written).join(' ');
  return (isChinese ? withPairs(text, isTraditional) : text)
    .replace(/(?<!\d)\d{4}(?= ?年)/g, oneByOne)
    .replace(new RegExp(numberPattern(words), 'g'), (number) => {
      const { whole, decimals } = digitsOf(number, words);
      if (!decimals) return written(whole);
      const id = words.decimalSign === ',' ? 'speech.decimalComma' : 'speech.decimalPoint';
      return words.t(id, { whole: written(whole), decimals: oneByOne(decimals) });
    });
}
