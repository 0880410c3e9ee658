// Writes every CSV file that Primetime saves, so that each opens properly in a spreadsheet.
// CSV has no types, and a spreadsheet guesses them. Text that it would take for something else gets a leading apostrophe.

import Papa from 'papaparse';

export type Cell = string | number;

/** A comma, or the semicolon that spreadsheets expect where the comma is the decimal mark. */
export type Separator = ',' | ';';

/** These write decimals with a point, and still separate with semicolons. */
const SEMICOLON_REGIONS = /-(CH|LI)\b/;

export function separatorIn(locale: string): Separator {
  // Linux can add a variant that Intl refuses, as in en-US@posix.
  const hasDecimalComma = (1.5).toLocaleString(locale.split('@')[0]).includes(',');
  return hasDecimalComma || SEMICOLON_REGIONS.test(locale) ? ';' : ',';
}

const FORMULA = /^\s*[=+@-]|^[\t\r]/;
const TRUTH_VALUE = /^\s*(true|false|verdadero|falso)\s*$/i;
/** Such as 007, 7-1, 3/4, 10:30, 1e5, (5), $5 or 5%. */
const FIGURES = /^(?=.*\d)(e\+|[\d\s.,:/%$()e-])+$/i;
/** What a spreadsheet reads as part of a date or a time, in the app's languages. */
const DATE_WORD =
  /(?<!\p{L})(jan(uary)?|feb(ruary|rero)?|mar(ch|zo)?|apr(il)?|mayo?|jun(e|io)?|jul(y|io)?|aug(ust)?|sept?(i?emb(er|re))?|oct(ober|ubre)?|nov(ember|iembre)?|dec(ember)?|ene(ro)?|abr(il)?|ago(sto)?|dic(iembre)?|[ap]m|de)(?!\p{L})|[年月日]/giu;

export const wouldBeConverted = (text: string): boolean =>
  FORMULA.test(text) || TRUTH_VALUE.test(text) || FIGURES.test(text.normalize('NFKC').replace(DATE_WORD, ''));

function written(cell: Cell, separator: Separator): string {
  if (typeof cell === 'string') return wouldBeConverted(cell) ? `'${cell}` : cell;
  return separator === ';' ? String(cell).replace('.', ',') : String(cell);
}

export function csvOf(rows: readonly Cell[][], separator: Separator = ',', newline = '\r\n'): Uint8Array {
  const text = Papa.unparse(
    rows.map((row) => row.map((cell) => written(cell, separator))),
    // Any separator is quoted, so that a spreadsheet which expects another one cannot split a cell into a formula.
    { delimiter: separator, newline, quotes: (cell: string) => /[,;\t]/.test(cell) },
  );
  // Without the byte-order mark, Excel misreads whatever is not ASCII.
  return new TextEncoder().encode(Papa.BYTE_ORDER_MARK + text + newline);
}
