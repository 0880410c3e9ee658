// Puts the notation of arithmetic into words. A pack's sentences come through here too, so a mark that is also
// punctuation, such as a hyphen or a bracket, counts as maths only where it stands among numbers.

import { spokenPart } from '../maths-parts';
import type { Words } from '../words';
import { numberPattern } from './numbers';

const SIGNS = {
  '+': 'plus',
  '−': 'minus',
  '×': 'times',
  '÷': 'dividedBy',
  '=': 'equals',
  '≠': 'notEqual',
  '≈': 'about',
  '<': 'less',
  '>': 'greater',
  '≤': 'atMost',
  '≥': 'atLeast',
  '±': 'plusOrMinus',
  '→': 'becomes',
  π: 'pi',
} as const;
const SIGN = new RegExp(`[${Object.keys(SIGNS).join('')}]`, 'g');

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const INNERMOST_BRACKETS = new RegExp(String.raw`\(([^()]*)\)(?=([${RAISED}]?))`, 'g');

/** Says the brackets of a sum. Those that only hold a negative number are silent, unless it is raised to a power. */
export function bracketsInWords(text: string, words: Words): string {
  // Brackets that are to be said are marked first, so that the words for inner ones do not make the outer look like prose.
  let [before, marked] = ['', text];
  while (marked !== before) {
    before = marked;
    marked = marked.replace(INNERMOST_BRACKETS, (all, inside: string, power: string) => {
      if (!power && /^−[\d.,/]+$/.test(inside)) return ` ${inside}`;
      const isSum = /[+−×÷]| - /.test(inside) && !/\p{L}{3}|\p{sc=Han}/u.test(inside);
      return isSum || power ? `⟮${inside}⟯` : all;
    });
  }
  return (
    marked
      .replace(/(?<=\d)⟮/g, ' × ⟮')
      .replaceAll('⟮', ` ${words.t('speech.openBracket')} `)
      // A space before a question mark would make it a blank.
      .replace(/⟯(?=[\p{L}\d])/gu, '⟯ ')
      .replaceAll('⟯', words.t('speech.closeBracket'))
  );
}

/** A minus sign is a negative if it touches what follows it, and no number or letter comes just before it. */
export const negativesInWords = (text: string, words: Words): string =>
  text.replace(
    new RegExp(String.raw`(?<![\d\p{sc=Latin})${RAISED}])−(?=\S)|(?<=^|[\s(])-(?=\d)`, 'gu'),
    `${words.t('speech.negative')} `,
  );

export const fractionInWords = (top: string, bottom: string, words: Words): string =>
  /^(\d{1,9}|\?)$/.test(top)
    ? words.say(spokenPart({ kind: 'fraction', top, bottom }))
    : words.t('aloud.fraction', { top, bottom });

export const powerInWords = (exponent: string, words: Words): string =>
  words.say(spokenPart({ kind: 'raised', text: exponent }));

/** Says fractions, percentages, powers, roots, ratios and remainders. */
export function termsInWords(text: string, words: Words): string {
  const number = numberPattern(words);
  return (
    text
      .replace(
        /(\d?)([¼-¾⅐-⅞])/g,
        (_all, whole: string, fraction: string) =>
          `${whole && `${whole} `}${fraction.normalize('NFKC').replace('⁄', '/')}`,
      )
      // A date such as 1/2/2030 has a second slash.
      .replace(
        /(?<![\d/]|\d[.,])(?:(\d+)\s)?(\d+|\?|\bx)\/(\d+|\?|x\b)(?![\d/])/g,
        (_all, whole: string | undefined, top: string, bottom: string) => {
          const fraction = fractionInWords(top, bottom, words);
          return whole ? words.t('aloud.mixed', { whole, fraction }) : fraction;
        },
      )
      .replace(new RegExp(String.raw`(${number}|\?)\s?%`, 'g'), (_all, amount: string) =>
        words.t('speech.percent', { number: amount }),
      )
      .replace(new RegExp(`√(${number}|[a-z])`, 'g'), (_all, square: string) =>
        words.t('aloud.root', { number: square }),
      )
      .replace(new RegExp(String.raw`⁻?[${RAISED}]+|\^\d+`, 'g'), (raised) =>
        powerInWords(negativesInWords(raised.normalize('NFKC').replace('^', ''), words), words),
      )
      // A blank that ends a ratio would pass for a question mark once the ratio's sign is a word.
      .replace(/(?<=\d\s:\s)\?/g, '□')
      .replace(/(?<=[\d?])(?:\s[:∶]\s|[:∶])(?=[\d?□])/g, words.t('aloud.ratio'))
      .replace(/(?<=\d)(?:\s[rR]\s?|\s?[…⋯]+\s?)(?=[\d?])/g, words.t('aloud.remainder'))
  );
}

/** Says the signs between numbers, and the blanks. */
export function signsInWords(text: string, words: Words, isForStarter: boolean): string {
  return (
    text
      // People type these for × and −. Two years with a dash between them are not a sum.
      .replace(/(?<=\d) [x*] (?=\d)|(?<=\d)\*(?=\d)/g, ' × ')
      .replace(/(?<=\d)(?<!\d{4}) - (?=\d)/g, ' − ')
      .replace(/(?<=\d)x\b/g, ' x')
      // A question mark that stands alone is a blank, unless it ends a sentence after a space, as in French.
      .replace(/(?<=^|[\s¿、，])(?<!\p{L}{2} (?=\?$))\?|□|_{2,}/gu, ` ${words.t('aloud.blank')} `)
      .replace(SIGN, (sign) => {
        const name = sign === '−' && isForStarter ? 'takeAway' : SIGNS[sign as keyof typeof SIGNS];
        return ` ${words.t(`speech.sign.${name}`)} `;
      })
  );
}
