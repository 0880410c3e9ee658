export type ListKind = 'number' | 'upper letter' | 'lower letter' | 'cyrillic' | 'roman' | 'bullet';

const ROMAN = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'];
const [LATIN, CYRILLIC] = ['ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'абвгдежз'];

/** The label of an item in an automatic list, without the full stop or bracket after it. `count` starts at 1. */
export function listLabel(kind: ListKind, count: number): string {
  const letter = LATIN[(count - 1) % LATIN.length] ?? '';
  switch (kind) {
    case 'bullet':
      return '•';
    case 'upper letter':
      return letter;
    case 'lower letter':
      return letter.toLowerCase();
    case 'cyrillic':
      return CYRILLIC[count - 1] ?? letter;
    case 'roman':
      return ROMAN[count - 1] ?? String(count);
    case 'number':
      return String(count);
  }
}
