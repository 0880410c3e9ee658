import { wouldBeConverted } from '../../csv/write-csv';
import { choicesImpliedBy } from '../../engine/questions/packs/true-false';
import { hasNonArabicQuestionMark } from '../question-marks';

// How text is kept as text in our own sheets, and comes back the same.

const GUARD = "'";
const MOST_WORDS_IN_DATE = 3;

/** Wider than the CSV writer's own rule: a pack travels to other countries, and its guards are dropped when it is read. */
function mayBeConverted(text: string): boolean {
  if (wouldBeConverted(text) || /^[^\p{L}¿¡«“「\\]/u.test(text) || choicesImpliedBy(text.trim())) return true;
  return (
    /\p{Nd}/u.test(text) &&
    !hasNonArabicQuestionMark(text) &&
    (text.match(/\p{L}+/gu)?.length ?? 0) <= MOST_WORDS_IN_DATE
  );
}

/** An apostrophe that guards nothing, as in 'Tis, was typed by someone and stays. */
export const unguarded = (cell: string): string =>
  cell.startsWith(GUARD) && mayBeConverted(cell.slice(1)) ? cell.slice(1) : cell;

/** Spreadsheets write what a file cannot hold as `_x000D_`. Text that only looks like that has its `_` escaped. */
const escaped = (text: string): string =>
  text.replace(
    /(?![\t\n])[\p{Cc}\p{Cs}\ufeff\ufffe\uffff]|_(?=x[\da-fA-F]{4})/gu,
    (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

export const unescaped = (cell: string): string =>
  cell.replace(/_x([\da-fA-F]{4})_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

export const asCsvCell = (text: string): string => escaped(mayBeConverted(text) ? GUARD + text : text);

/** An xlsx cell is text by its type, so it needs a guard only where it seems to have one. */
export const asXlsxCell = (text: string): string => escaped(unguarded(text) === text ? text : GUARD + text);
