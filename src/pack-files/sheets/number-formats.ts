// Formats the numbers and dates of an xlsx file as Excel would show them. The file stores only the raw number and a
// pattern.

import { format, getFormatFromId, isDateFormat } from 'numfmt';

const [YEAR_MONTH, MONTH_DAY, FULL_DATE] = ['yyyy"年"m"月"', 'm"月"d"日"', 'd mmmm yyyy'];

/**
 * Patterns for the built-in formats that look different in each region. A file does not say which region it came from.
 * So format 14, the short date, gets the month's name, because 7/4/1969 could be April or July. Formats from 27 onwards
 * are used only in East Asia.
 */
const REGIONAL: [pattern: string, ids: number[]][] = [
  [FULL_DATE, [14, 30]],
  [`${FULL_DATE} h:mm`, [22]],
  [`yyyy"年"${MONTH_DAY}`, [31]],
  [YEAR_MONTH, [27, 36, 50, 52, 57]],
  [MONTH_DAY, [28, 29, 51, 53, 54, 58]],
  // These formats are a time in China and a date in Japan. A value under 1 is taken to be a time.
  [`[<1]h:mm;${YEAR_MONTH}`, [34, 55]],
  [`[<1]h:mm:ss;${MONTH_DAY}`, [35, 56]],
];

const GENERAL = 'General';
const LONGEST_PATTERN = 255;
const DAYS_FROM_1900_TO_1904 = 1462;

/**
 * The code of a language's main country. The low ten bits of a locale's code give the language, and the library knows
 * each language only by its main country.
 */
const homeLocaleOf = (code: number): number => (code & 0x3ff) | 0x400;

export const builtInPattern = (id: number): string =>
  REGIONAL.find(([, ids]) => ids.includes(id))?.[0] ?? getFormatFromId(id);

/** Returns a function that writes numbers as a spreadsheet shows them with this pattern. */
export function formatterFor(written: string, countsFrom1904: boolean): (value: number) => string {
  const pattern = written.length > LONGEST_PATTERN ? GENERAL : written;
  const isDate = isDateFormat(pattern);
  // The language of a month's name is a code in the pattern, as in [$-C0A] for Spanish.
  const code = isDate ? /\[\$-([\da-f]{3,4})\]/i.exec(pattern)?.[1] : undefined;
  const options = {
    throws: false,
    invalid: '',
    nbsp: false,
    ...(code && { locale: homeLocaleOf(parseInt(code, 16)) }),
  };
  const shift = isDate && countsFrom1904 && /[dy]/i.test(pattern) ? DAYS_FROM_1900_TO_1904 : 0;
  return (value) => {
    // A whole number is written in full. Excel shows a long one as 1.2E+11 only to save space.
    if (pattern === GENERAL && Number.isSafeInteger(value)) return String(value);
    const shown = format(pattern, value + shift, options)
      .trim()
      .replace(/ +/g, ' ');
    return shown.replace(/ ?\/ (?=\d)/, '/') || format(GENERAL, value);
  };
}
