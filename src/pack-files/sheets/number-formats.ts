import { format, getFormatFromId, isDateFormat } from 'numfmt';

const [YEAR_MONTH, MONTH_DAY, FULL_DATE] = ['yyyy"年"m"月"', 'm"月"d"日"', 'd mmmm yyyy'];

/**
 * These built-in formats look different in each region, and a file does not say which it came from. So 14, the short
 * date, names its month, since 7/4/1969 is two different days. Those from 27 are only used in East Asia.
 */
const REGIONAL: [pattern: string, ids: number[]][] = [
  [FULL_DATE, [14, 30]],
  [`${FULL_DATE} h:mm`, [22]],
  [`yyyy"年"${MONTH_DAY}`, [31]],
  [YEAR_MONTH, [27, 36, 50, 52, 57]],
  [MONTH_DAY, [28, 29, 51, 53, 54, 58]],
  // A time in China, and a date in Japan.
  [`[<1]h:mm;${YEAR_MONTH}`, [34, 55]],
  [`[<1]h:mm:ss;${MONTH_DAY}`, [35, 56]],
];

const GENERAL = 'General';
const LONGEST_PATTERN = 255;
const DAYS_FROM_1900_TO_1904 = 1462;

/** A locale's code holds its language in the low ten bits. The library knows each language in its first country. */
const homeLocaleOf = (code: number): number => (code & 0x3ff) | 0x400;

export const builtInPattern = (id: number): string =>
  REGIONAL.find(([, ids]) => ids.includes(id))?.[0] ?? getFormatFromId(id);

/** Writes numbers as a spreadsheet shows them under one format. */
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
    // A long whole number turns into 1.2E+11 only because its column is narrow.
    if (pattern === GENERAL && Number.isSafeInteger(value)) return String(value);
    const shown = format(pattern, value + shift, options)
      .trim()
      .replace(/ +/g, ' ');
    return shown.replace(/ ?\/ (?=\d)/, '/') || format(GENERAL, value);
  };
}
