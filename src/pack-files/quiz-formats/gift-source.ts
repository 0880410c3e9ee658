/**
 * A piece of GIFT source. `masked` is the same text with each escape, such as `\{`, replaced by two underscores. Search
 * `masked` for GIFT's special characters: its offsets are the same as those of the written text.
 */
export class GiftSource {
  constructor(
    private readonly written: string,
    readonly masked = written.replace(/\\[\\~=#{}:]/g, '__'),
  ) {}

  slice(start: number, end?: number): GiftSource {
    return new GiftSource(this.written.slice(start, end), this.masked.slice(start, end));
  }

  /** Splits the source into what comes before the first `mark` and what comes after it. */
  cutAt(mark: string): [GiftSource, GiftSource] {
    const at = this.masked.includes(mark) ? this.masked.indexOf(mark) : this.masked.length;
    return [this.slice(0, at), this.slice(at + mark.length)];
  }

  /** The text with its escapes resolved. A line break in the file counts as a space, and a real one is written `\n`. */
  get text(): string {
    const hasMaths = this.written.includes('\\(');
    const escapes = hasMaths ? /\\([\\~=#{}:]|n(?![a-z]))/g : /\\([\\~=#{}:n])/g;
    return this.written
      .replace(/[ \t\n]+/g, ' ')
      .replace(escapes, (_, character: string) => (character === 'n' ? '\n' : character));
  }
}

export interface GiftBlock {
  line: number;
  source: GiftSource;
}

/** Yields each question's source, without comments. A blank line ends a question, unless its answers continue below. */
export function* blocksOf(text: string): Generator<GiftBlock> {
  let lines: string[] = [];
  let start = 0;
  let braces: 'none' | 'open' | 'closed' = 'none';
  let afterBlank = false;
  for (const [index, written] of text.split('\n').entries()) {
    const line = written.trim();
    if (line.startsWith('//') || line.startsWith('$CATEGORY')) continue;
    if (line === '') {
      afterBlank = true;
      continue;
    }
    const carriesOn = braces === 'open' ? /^[~=#}]/.test(line) : braces === 'none' && line.startsWith('{');
    const isNew = afterBlank ? !carriesOn : braces === 'closed' && line.startsWith('::');
    if (isNew && lines.length > 0) {
      yield { line: start, source: new GiftSource(lines.join('\n')) };
      lines = [];
      braces = 'none';
    }
    if (lines.push(line) === 1) start = index + 1;
    afterBlank = false;
    const { masked } = new GiftSource(line);
    if (/[{}]/.test(masked)) braces = masked.lastIndexOf('{') > masked.lastIndexOf('}') ? 'open' : 'closed';
  }
  if (lines.length > 0) yield { line: start, source: new GiftSource(lines.join('\n')) };
}
