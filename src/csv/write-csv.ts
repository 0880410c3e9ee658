// Writes every CSV file that Primetime saves, so that each opens correctly in a spreadsheet. Main and the command line
// both use it.
//
// CSV has no types, so a spreadsheet guesses them: it turns 3/4 into a date, and runs =A1 as a formula. Text that would
// be converted gets a leading apostrophe. Some spreadsheets show that apostrophe, but the text is never changed or run.

import Papa from 'papaparse';

export type Cell = string | number;

/** A comma, or the semicolon that spreadsheets expect where the comma is the decimal mark. */
export type Separator = ',' | ';';

/** Switzerland and Liechtenstein write decimals with a point, but still separate cells with semicolons. */
const SEMICOLON_REGIONS = /-(CH|LI)\b/;

export function separatorIn(locale: string): Separator {
  // Linux can add a variant that Intl refuses, as in en-US@posix.
  const hasDecimalComma = (1.5).toLocaleString(locale.split('@')[0]).includes(',');
  return hasDecimalComma || SEMICOLON_REGIONS.test(locale) ? ';' : ',';
}

const FORMULA = /^\s*[=+@-]|^[\t\r]/;
const TRUTH_VALUE = /^\s*(true|false|verdadero|falso)\s*$/i;
/** Text that a spreadsheet may read as a number or a date, such as 007, 7-1, 3/4, 10:30, 1e5, (5), $5 or 5%. */
const FIGURES = /^(?=.*\d)(e\+|[\d\s.,:/%$()e-])+$/i;
/** Words that a spreadsheet reads as part of a date or a time, in the app's languages. */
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
    // A cell with any of the common separators is quoted. Otherwise a spreadsheet that expects a different separator
    // could split the cell, and read its second part as a formula.
    { delimiter: separator, newline, quotes: (cell: string) => /[,;\t]/.test(cell) },
  );
  // Without the byte-order mark, Excel misreads whatever is not ASCII.
  return new TextEncoder().encode(Papa.BYTE_ORDER_MARK + text + newline);
}
