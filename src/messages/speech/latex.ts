// Reads the LaTeX of a pack's question. Fractions, powers and roots become words here, because only LaTeX's braces show
// how far they reach. Other commands become their plain signs, which the later steps say. A command that is not known
// is said by its name, which suits \alpha and \sin.

import { isDrawable } from '../../engine/questions/packs/pack';
import type { Words } from '../words';
import { fractionInWords, powerInWords } from './signs';

const SIGNS = new Map(
  Object.entries({
    times: '×',
    cdot: '×',
    div: '÷',
    pm: '±',
    le: '≤',
    leq: '≤',
    ge: '≥',
    geq: '≥',
    lt: '<',
    gt: '>',
    ne: '≠',
    neq: '≠',
    approx: '≈',
    to: '→',
    rightarrow: '→',
    pi: 'π',
    circ: '°',
    degree: '°',
    square: '□',
    '%': '%',
    $: '$',
  }),
);

/** These commands only change how the maths looks. */
const SILENT =
  /^(left|right|[bB]igg?[lr]?|q?quad|displaystyle|math\w+|operatorname|boldsymbol|overline|ce|[lc]?dots|[^a-zA-Z])$/;
/** A command, the whole of a \text{…}, or one character. */
const TOKEN = /\\(?:text\w*|mathrm)\s*\{[^{}\\^_]*\}|\\[a-zA-Z]+|\\.|\S/gu;
const AFTER_A_TERM = /[\p{L}\d)!%°] ?$/u;

class LatexReader {
  constructor(
    private readonly tokens: string[],
    private readonly words: Words,
  ) {}

  /** Reads up to a closing token, or to the end. */
  readUntil(closer?: string): string {
    let text = '';
    while (this.tokens.length > 0 && this.tokens[0] !== closer) text += this.readOne(text);
    this.tokens.shift();
    return text.trim();
  }

  private inBrackets(text: string): string {
    return ` ${this.words.t('speech.openBracket')} ${text} ${this.words.t('speech.closeBracket')} `;
  }

  /** Reads one part of a fraction, a power or a root. A sum gets brackets, so that a listener can tell where it ends. */
  private readTerm(): string {
    const term = this.readOne().trim();
    return /.[+−]/.test(term) ? this.inBrackets(term) : term;
  }

  private readOne(before = ''): string {
    const { words } = this;
    const token = this.tokens.shift() ?? '';
    if (token === '{') return this.readUntil('}');
    if (token === '(') return (/\d ?$/.test(before) ? ' × ' : '') + this.inBrackets(this.readUntil(')'));
    if (token === '-') return AFTER_A_TERM.test(before) ? ' − ' : ' −';
    if (token === '_') return ` ${this.readOne()} `;
    if (token === '^') {
      const exponent = this.readTerm();
      return exponent === '°' ? exponent : `${powerInWords(exponent, words)} `;
    }
    if (token.startsWith('\\')) return this.readCommand(token.slice(1), before);
    if (/[}~&]/.test(token)) return ' ';
    // Letters that touch are separate variables, and a voice would say them as one word.
    return /\p{L}/u.test(token) ? ` ${token} ` : token;
  }

  private readCommand(name: string, before: string): string {
    const { words } = this;
    if (name.endsWith('}')) return ` ${name.slice(name.indexOf('{') + 1, -1).trim()} `;
    if (/^[dtc]?frac$/.test(name)) {
      const fraction = fractionInWords(this.readTerm(), this.readTerm(), words);
      // The whole number of a mixed number has been read already.
      if (/\d$/.test(before)) return `${words.t('aloud.mixed', { whole: '', fraction })} `;
      return `${before.endsWith('−') ? '' : ' '}${fraction} `;
    }
    if (name === 'sqrt') {
      const degree = this.tokens[0] === '[' && this.tokens.shift() ? this.readUntil(']') : '2';
      const number = this.readTerm();
      if (degree === '3') return ` ${words.t('speech.cubeRoot', { number })} `;
      return ` ${degree === '2' ? words.t('aloud.root', { number }) : words.t('speech.root', { degree, number })} `;
    }
    return SIGNS.get(name) ?? (SILENT.test(name) || name.startsWith('text') ? ' ' : ` ${name} `);
  }
}

/** A matrix, or anything else in rows, cannot be followed by ear. It is only called "a formula". */
export const latexInWords = (latex: string, words: Words): string =>
  latex.includes('\\begin') || !isDrawable(latex)
    ? words.t('speech.formula')
    : new LatexReader(latex.match(TOKEN) ?? [], words).readUntil().replace(/ +/g, ' ');
