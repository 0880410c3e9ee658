import { escapeUTF8 } from 'entities/escape';
import temml from 'temml';
import { isDrawable, MATHS_LIMITS, textAndMaths } from '../../engine/questions/packs/pack';
import { mathsPartsOf, type MathsPart } from '../../messages/maths-parts';

function latexAsHtml(latex: string): string {
  const asTyped = escapeUTF8(`\\(${latex}\\)`);
  try {
    return isDrawable(latex) ? temml.renderToString(latex, MATHS_LIMITS) : asTyped;
  } catch {
    return asTyped;
  }
}

/** Someone's own text. It stays text, apart from LaTeX between `\(` and `\)`. */
export function proseAsHtml(text: string): string {
  const parts = textAndMaths(text).map((part) =>
    part.isMaths ? latexAsHtml(part.text) : escapeUTF8(part.text),
  );
  return `<bdi>${parts.join('')}</bdi>`;
}

const BLANK = '<span class="box"></span>';
const numberOrBlank = (text: string): string => (text === '?' ? BLANK : text);

function partAsHtml(part: MathsPart): string {
  switch (part.kind) {
    case 'text':
      return escapeUTF8(part.text);
    case 'blank':
      return BLANK;
    case 'raised':
      return `<sup>${part.text}</sup>`;
    case 'root':
      return `<span class="root">${part.text}</span>`;
    case 'fraction':
      return `<span class="fraction"><span>${numberOrBlank(part.top)}</span><span>${numberOrBlank(part.bottom)}</span></span>`;
  }
}

/** A line of our own maths, with its fractions stacked. */
export const mathsAsHtml = (line: string): string =>
  `<span>${mathsPartsOf(line).map(partAsHtml).join('')}</span>`;
