// Without these, 10² would come out of formatted text as 102.

const NORMAL = '0123456789+-−–()';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁽⁾';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₍₎';

const ORDINAL_ENDING = /^(st|nd|rd|th|er|re|ème|[º°ª®™])$/;

function shifted(written: string, alphabet: string, sign: string): string {
  const text = written.trim();
  const characters = [...text].map((character) => alphabet[NORMAL.indexOf(character)]);
  const marked = characters.length === 1 ? `${sign}${text}` : `${sign}(${text})`;
  // A space at either end was only selected along with it.
  return written.replace(text, () => (characters.every(Boolean) ? characters.join('') : marked));
}

export const raised = (text: string): string =>
  ORDINAL_ENDING.test(text.trim()) ? text : shifted(text, RAISED, '^');
export const lowered = (text: string): string => shifted(text, LOWERED, '_');
