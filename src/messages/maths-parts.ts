import { message, type Value } from './message';

/** One piece of a line of maths, as it is drawn. */
export type MathsPart =
  | { kind: 'text' | 'raised' | 'root'; text: string }
  | { kind: 'fraction'; top: string; bottom: string }
  | { kind: 'blank' };

const SPECIAL = /((?:\d+|\?)\/(?:\d+|\?)|[²³⁴⁵⁶]|√\d+|(?<=^|\s)\?)/;
const NAMED_DENOMINATORS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', '12', '100'] as const;

/** Splits a line of maths into pieces. A question mark that stands alone is a missing number. */
export const mathsPartsOf = (line: string): MathsPart[] =>
  line.split(SPECIAL).flatMap((text, index): MathsPart | [] => {
    if (index % 2 === 0) return text ? { kind: 'text', text } : [];
    if (text === '?') return { kind: 'blank' };
    if (text.startsWith('√')) return { kind: 'root', text: text.slice(1) };
    const [top = '', bottom] = text.split('/');
    return bottom ? { kind: 'fraction', top, bottom } : { kind: 'raised', text: text.normalize('NFKC') };
  });

/** Puts a piece of maths into words for screen readers: "3 quarters", and not "3 slash 4". */
export function spokenPart(part: MathsPart): Value {
  const numberOrBlank = (text: string): Value => (text === '?' ? message('aloud.blank') : text);
  switch (part.kind) {
    case 'text':
      return part.text;
    case 'blank':
      return message('aloud.blank');
    case 'root':
      return message('aloud.root', { number: part.text });
    case 'raised':
      if (part.text === '2' || part.text === '3') return message(`aloud.power.${part.text}`);
      return message('aloud.power', { exponent: part.text });
    case 'fraction': {
      const named =
        part.top === '?' ? undefined : NAMED_DENOMINATORS.find((bottom) => bottom === part.bottom);
      if (named) return message(`aloud.fraction.${named}`, { top: Number(part.top) });
      return message('aloud.fraction', { top: numberOrBlank(part.top), bottom: numberOrBlank(part.bottom) });
    }
  }
}
