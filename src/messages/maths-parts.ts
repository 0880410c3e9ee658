import { message, type Value } from './message';

/** The units that are written as symbols in every language, and read aloud as words. */
export const UNITS = ['mm', 'cm²', 'cm', 'm²', 'km', 'kg', 'ml', 'm', 'g', 'L', '°'] as const;

/** One piece of a line of maths, as it is drawn. */
export type MathsPart =
  | { kind: 'text' | 'raised' | 'root' | 'ratio' | 'remainder' | 'variable'; text: string }
  | { kind: 'unit'; text: string; unit: (typeof UNITS)[number]; isOne: boolean }
  | { kind: 'fraction'; top: string; bottom: string }
  | { kind: 'mixed'; whole: string; top: string; bottom: string }
  | { kind: 'blank' };

/** The two curved strokes of an italic x, as SVG. */
export const ITALIC_X = {
  viewBox: '0 0 60 56',
  path: 'M9 15C14 3 26 1 29 15L33 41C36 55 48 53 53 41M57 10C52 1 42 4 36 17L26 39C20 52 8 55 3 46',
};

const SPECIAL = new RegExp(
  `(${[
    String.raw`\d+ \d+/\d+`,
    String.raw`(?:\d+|\?)/(?:\d+|\?)`,
    String.raw`(?<=[\d?])\s(?:${UNITS.join('|')})(?!\p{Script=Latin})|(?<=\d)°`,
    String.raw`(?<=[\d?])\s:\s(?=[\d?])`,
    // Spanish writes a remainder with a whole word, so it needs no piece of its own.
    String.raw`(?<=\d)(?:\sr\s|[…⋯]+)(?=\d)`,
    String.raw`(?<!\p{Script=Latin})x(?!\p{Script=Latin})`,
    String.raw`[²³⁴⁵⁶]|√\d+|(?<=^|\s)\?`,
  ].join('|')})`,
  'u',
);
const ENDS_WITH_ONE = /(?<![\d.,])1$/;
const NAMED_DENOMINATORS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', '12', '100'] as const;

/** Reads one match of `SPECIAL`. A unit or a sign gets non-breaking spaces, so that it stays with its numbers. */
function specialPart(text: string, textBefore: string): MathsPart {
  const [sign, unbroken] = [text.trim(), text.replaceAll(' ', '\u00a0')];
  const unit = UNITS.find((each) => each === sign);
  if (unit) return { kind: 'unit', text: unbroken, unit, isOne: ENDS_WITH_ONE.test(textBefore) };
  if (sign === '?') return { kind: 'blank' };
  if (sign === 'x') return { kind: 'variable', text };
  if (sign === ':') return { kind: 'ratio', text: unbroken };
  if (/^[r…⋯]/.test(sign)) return { kind: 'remainder', text: unbroken };
  if (sign.startsWith('√')) return { kind: 'root', text: text.slice(1) };
  const [bottom = '', top, whole] = text.split(/[ /]/).reverse();
  if (!top) return { kind: 'raised', text: text.normalize('NFKC') };
  return whole ? { kind: 'mixed', whole, top, bottom } : { kind: 'fraction', top, bottom };
}

/** Makes the spaces around each operator non-breaking, so that a line never breaks inside a sum. */
export const withUnbrokenSums = (line: string): string =>
  line.replace(/(?<=[\dx]) ([+−×÷=]) /g, '\u00a0$1\u00a0');

/** Splits a line of maths into pieces. A question mark that stands alone is a missing number. */
export const mathsPartsOf = (line: string): MathsPart[] =>
  line.split(SPECIAL).flatMap((text, index, pieces): MathsPart | [] => {
    if (index % 2 === 0) return text ? { kind: 'text', text } : [];
    return specialPart(text, pieces[index - 1] ?? '');
  });

/** Puts a piece of maths into words for screen readers: "3 quarters", and not "3 slash 4". */
export function spokenPart(part: MathsPart): Value {
  const numberOrBlank = (text: string): Value => (text === '?' ? message('aloud.blank') : text);
  switch (part.kind) {
    case 'text':
    case 'variable':
      return part.text;
    case 'blank':
      return message('aloud.blank');
    case 'ratio':
    case 'remainder':
      return message(`aloud.${part.kind}`);
    case 'unit':
      return message(`aloud.unit.${part.unit}`, { count: part.isOne ? 1 : 2 });
    case 'mixed':
      return message('aloud.mixed', {
        whole: part.whole,
        fraction: spokenPart({ ...part, kind: 'fraction' }),
      });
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
