// Converts Word's equations to LaTeX. Word stores them in an XML language called OMML.

import { asMaths } from './maths-delimiters';
import { childTags, textWithin, type Tag } from './tree';

const OPERATORS: Record<string, string> = {
  '∑': '\\sum',
  '∏': '\\prod',
  '∫': '\\int',
  '∬': '\\iint',
  '∮': '\\oint',
};
const ACCENTS: Record<string, string> = {
  '\u0303': 'tilde',
  '\u0304': 'bar',
  '\u0305': 'overline',
  '\u0307': 'dot',
  '\u20d7': 'vec',
};
const BRACKETS: Record<string, string> = { '': '.', '{': '\\{', '}': '\\}' };
const ESCAPES: Record<string, string> = { '\\': '\\backslash ', '^': '\\hat{}', '~': '\\sim ' };
const FUNCTIONS = /^((arc)?(sin|cos|tan)h?|sec|csc|cot|log|ln|exp|lim|min|max)$/;

/** A tag's name is compared in lower case, because that is how it arrives in the clipboard's HTML. */
const nameOf = (tag: Tag): string => tag.name.replace(/^m:/, '').toLowerCase();

const partsNamed = (parent: Tag | undefined, name: string): Tag[] =>
  childTags(parent).filter((child) => nameOf(child) === name);

/** A setting of an element, such as a fraction's `type`. */
function settingOf(tag: Tag, name: string): string | undefined {
  const [setting] = partsNamed(partsNamed(tag, `${nameOf(tag)}pr`)[0], name);
  return setting && (setting.attributes['m:val'] ?? '');
}

function latexOfRun(run: Tag): string {
  const text = textWithin(run).replace(/[\u200b\u2061]/g, '');
  if (FUNCTIONS.test(text)) return `\\${text} `;
  const escaped = text.replace(/[\\^~{}#$%&_]/g, (sign) => ESCAPES[sign] ?? `\\${sign}`);
  const isWords = settingOf(run, 'nor') !== undefined || /\p{L}{2} \p{L}|^ \p{L}{2}/u.test(text);
  return isWords && !/[\\^~]/.test(text) ? `\\text{${escaped}}` : escaped;
}

const latexWithin = (tag: Tag | undefined): string => childTags(tag).map(latexOf).join('');

function latexOf(tag: Tag): string {
  const part = (name: string): string => latexWithin(partsNamed(tag, name)[0]);
  const each = (within: Tag): string[] => partsNamed(within, 'e').map(latexWithin);
  const scripts = (): string => {
    const [below, above] = [part('sub'), part('sup')];
    return (below && `_{${below}}`) + (above && `^{${above}}`);
  };
  const bracket = (name: string, usual: string): string => {
    const sign = settingOf(tag, name) ?? usual;
    return BRACKETS[sign] ?? sign;
  };
  switch (nameOf(tag)) {
    case 'r':
      return latexOfRun(tag);
    case 'f':
      if (settingOf(tag, 'type') === 'noBar') return `{${part('num')}\\atop ${part('den')}}`;
      return `\\frac{${part('num')}}{${part('den')}}`;
    case 'ssup':
    case 'ssub':
    case 'ssubsup':
      return `{${part('e')}}${scripts()}`;
    case 'spre':
      return `{}${scripts()}${part('e')}`;
    case 'rad':
      return `\\sqrt${part('deg').replace(/^.+$/, '[$&]')}{${part('e')}}`;
    case 'd':
      return `\\left${bracket('begchr', '(')}${each(tag).join(settingOf(tag, 'sepchr') ?? '|')}\\right${bracket('endchr', ')')}`;
    case 'nary': {
      const sign = settingOf(tag, 'chr') ?? '∫';
      return `${OPERATORS[sign] ?? sign}${scripts()} ${part('e')}`;
    }
    case 'acc':
      return `\\${ACCENTS[settingOf(tag, 'chr') ?? ''] ?? 'hat'}{${part('e')}}`;
    case 'bar':
      return `\\${settingOf(tag, 'pos') === 'top' ? 'over' : 'under'}line{${part('e')}}`;
    case 'limlow':
      return `\\underset{${part('lim')}}{${part('e')}}`;
    case 'limupp':
      return `\\overset{${part('lim')}}{${part('e')}}`;
    case 'm':
      return `\\begin{matrix}${partsNamed(tag, 'mr')
        .map((row) => each(row).join('&'))
        .join('\\\\')}\\end{matrix}`;
    case 'eqarr':
      return `\\begin{matrix}${each(tag).join('\\\\')}\\end{matrix}`;
    case 'del':
      return '';
    default:
      return latexWithin(tag);
  }
}

export function mathsOfEquation(equation: Tag): string {
  const latex = latexWithin(equation);
  return latex.trim() && asMaths(latex);
}
