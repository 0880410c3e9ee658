// Writes superscripts and subscripts as plain text. Without this, 10² in formatted text would be read as 102. Unicode's
// raised or lowered digits are used where possible, and otherwise a form such as `^(n+1)`.

const NORMAL = '0123456789+-−–()';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁽⁾';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₍₎';

const ORDINAL_ENDING = /^(st|nd|rd|th|er|re|ème|[º°ª®™])$/;

function shifted(written: string, alphabet: string, sign: string): string {
  const text = written.trim();
  const characters = [...text].map((character) => alphabet[NORMAL.indexOf(character)]);
  const marked = characters.length === 1 ? `${sign}${text}` : `${sign}(${text})`;
  // Spaces at either end are left as they are. The author only selected them by accident.
  return written.replace(text, () => (characters.every(Boolean) ? characters.join('') : marked));
}

export const raised = (text: string): string =>
  ORDINAL_ENDING.test(text.trim()) ? text : shifted(text, RAISED, '^');
export const lowered = (text: string): string => shifted(text, LOWERED, '_');
