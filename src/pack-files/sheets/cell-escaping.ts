// Escapes the cells of the sheets that we write, so that their text is the same when we read it back. A "guard" is a
// leading apostrophe, which stops a spreadsheet from converting text to a number, a date or a formula.

import { wouldBeConverted } from '../../csv/write-csv';
import { choicesImpliedBy } from '../../engine/questions/packs/true-false';
import { hasNonArabicQuestionMark } from '../question-marks';

const GUARD = "'";
const MOST_WORDS_IN_DATE = 3;

/**
 * Whether text needs a guard. This guards more than the CSV writer does, because a pack may be opened in a country with
 * other date formats. An extra guard does no harm, since guards are removed when the pack is read.
 */
function mayBeConverted(text: string): boolean {
  if (wouldBeConverted(text) || /^[^\p{L}¿¡«“「\\]/u.test(text) || choicesImpliedBy(text.trim())) return true;
  return (
    /\p{Nd}/u.test(text) &&
    !hasNonArabicQuestionMark(text) &&
    (text.match(/\p{L}+/gu)?.length ?? 0) <= MOST_WORDS_IN_DATE
  );
}

/** Removes a guard. An apostrophe before text that needs no guard, as in 'Tis, was typed by someone and is kept. */
export const unguarded = (cell: string): string =>
  cell.startsWith(GUARD) && mayBeConverted(cell.slice(1)) ? cell.slice(1) : cell;

/**
 * Spreadsheets write a character that a file cannot hold as a code, such as `_x000D_`. Text that only looks like such a
 * code has its `_` escaped.
 */
export const escaped = (text: string): string =>
  text.replace(
    /(?![\t\n])[\p{Cc}\p{Cs}\ufeff\ufffe\uffff]|_(?=x[\da-fA-F]{4})/gu,
    (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

export const unescaped = (cell: string): string =>
  cell.replace(/_x([\da-fA-F]{4})_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

export const asCsvCell = (text: string): string => escaped(mayBeConverted(text) ? GUARD + text : text);

/**
 * An xlsx cell has a type, so its text is never converted. It needs a guard only if it already seems to begin with one.
 */
export const asXlsxCell = (text: string): string => escaped(unguarded(text) === text ? text : GUARD + text);
