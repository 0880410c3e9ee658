import { escapeUTF8 } from 'entities/escape';
import temml from 'temml';
import { isDrawable, MATHS_LIMITS, textAndMaths } from '../../engine/questions/packs/pack';
import { ITALIC_X, mathsPartsOf, type MathsPart } from '../../messages/maths-parts';

/** With `tex`, a formula may break at an operator. */
type Wrap = 'none' | 'tex';

function latexAsHtml(latex: string, wrap: Wrap): string {
  const asTyped = escapeUTF8(`\\(${latex}\\)`);
  try {
    return isDrawable(latex) ? temml.renderToString(latex, { ...MATHS_LIMITS, wrap }) : asTyped;
  } catch {
    return asTyped;
  }
}

/** Converts text that a person wrote. All of it is escaped, except that LaTeX between `\(` and `\)` is drawn. */
export function proseAsHtml(text: string, wrap: Wrap = 'none'): string {
  const parts = textAndMaths(text).map((part) =>
    part.isMaths ? latexAsHtml(part.text, wrap) : escapeUTF8(part.text),
  );
  return `<bdi>${parts.join('')}</bdi>`;
}

const BLANK = '<span class="box"></span>';
const numberOrBlank = (text: string): string => (text === '?' ? BLANK : text);

function partAsHtml(part: MathsPart): string {
  switch (part.kind) {
    case 'text':
    case 'unit':
    case 'ratio':
    case 'remainder':
      return escapeUTF8(part.text);
    case 'blank':
      return BLANK;
    case 'raised':
      return `<sup>${part.text}</sup>`;
    case 'variable':
      return `<span class="variable"><span>x</span><svg viewBox="${ITALIC_X.viewBox}"><path d="${ITALIC_X.path}"/></svg></span>`;
    case 'root':
      return `<span class="root">${part.text}</span>`;
    case 'mixed':
      return `<span class="mixed">${part.whole}${partAsHtml({ ...part, kind: 'fraction' })}</span>`;
    case 'fraction':
      return `<span class="fraction"><span>${numberOrBlank(part.top)}</span><span>${numberOrBlank(part.bottom)}</span></span>`;
  }
}

/** Converts a line of maths that the app made. Fractions are stacked. */
export const mathsAsHtml = (line: string): string =>
  `<span>${mathsPartsOf(line).map(partAsHtml).join('')}</span>`;
