// Converts plain text and Markdown to a document.
//
// Both are read a line at a time, and the Markdown library parses only the formatting within a line. Its full parser
// would renumber lists, treat indented choices as code, and lose the line numbers that notes refer to.

import { decodeHTMLStrict } from 'entities/decode';
import { Lexer, Marked, type MarkedToken, type Token, type TokenizerExtension } from 'marked';
import { hasNonArabicQuestionMark } from '../question-marks';
import { DocumentWriter, type Block, type Paragraph, type Style, type DocumentTable } from './document';
import { MarkdownPictures } from './markdown-pictures';
import { asMaths } from './maths-delimiters';

const RULE = /^\s*(?:[-*_=~─—━] ?){3,}$/;
const HEADING = /^#{1,6}\s+/;
const QUOTE = /^\s{0,8}(?:> )+/;
const FENCE = /^\s*(?:```|~~~)[^`]{0,40}$/;
const MATHS_FENCE = /^\s*(?:\$\$|\\\[|\\\])$/;
const TABLE_DELIMITER_ROW = /^\s{0,8}\|?(?: ?:?-+:? ?\|)+(?: ?:?-+:?)?$/;
const LIST_ITEM = /^[ *#]{0,12}([-*•] |\(?[A-Da-d1-4][.):] )/m;
const LONGEST_CHAT = 1000;
const WIDTH_OF_LEVEL = 2;

/** Signs of Markdown that are unlikely in plain text, even in a quiz on Python's `2**3` or its `# comments`. */
const MARKDOWN = new RegExp(
  [
    String.raw`(?:^|[\s（：])\*\*[^\s*][^*\n]{0,500}(?:[:：]\*\*|\*\*(?![\w*]))`,
    String.raw`^#{2,6} \S|^ {0,8}<(?:details>|br>$)|^ {0,8}${'```'}|^ {0,8}[-*] \[[ xX]\]`,
    String.raw`!\[[^\]\n]{0,1000}\](?:\([^\s)]|\[image\d)|<img\s[^<>]{0,200}src=.data:`,
    String.raw`\$[^$\n]{0,200}(?:\\[a-z]{2}|\^)[^$\n]{0,200}\$(?!\d)`,
  ].join('|'),
  'm',
);

export const hasMarkdownTable = (sample: string): boolean =>
  sample.split('\n').some((line) => TABLE_DELIMITER_ROW.test(line.trimEnd()));

export const isMarkdown = (sample: string): boolean =>
  MARKDOWN.test(sample) || /^# \S/.test(sample) || hasMarkdownTable(sample);

/**
 * A chatbot often gives a whole file as one block of code, between a greeting and a farewell. This returns only that
 * file, with blank lines before it so that line numbers stay the same. If there are choices outside the block, or a
 * question before it, the block is one question's code and the text is returned unchanged.
 */
export function withoutOuterFence(text: string): string {
  const [before = '', inside, after, ...more] = text.split(/^```[\w ]{0,20}$/m, 4);
  if (!inside || after === undefined || more.length > 0) return text;
  const isOnlyChat =
    before.length + after.length <= LONGEST_CHAT &&
    !LIST_ITEM.test(before + after) &&
    !hasNonArabicQuestionMark(before);
  return isOnlyChat ? before.replace(/.+/g, '') + inside : text;
}

/**
 * Matches maths at the start of a text. Between single dollar signs, maths must have no space just inside them, or must
 * hold a LaTeX command. So "$5 or $6" stays money.
 */
const MATHS =
  /^(?:\\\((.+?)\\\)|\\\[(.+?)\\\]|\$\$([^$]+)\$\$|\$((?![\s,.])[^$]*[^\s$\\]|[^$]*\\[a-z]{2}[^$]*)\$(?![\d\p{Script=Latin}]))/u;

const maths: TokenizerExtension = {
  name: 'maths',
  level: 'inline',
  start: (source) => source.indexOf('$'),
  tokenizer(source) {
    const [raw, ...forms] = MATHS.exec(source) ?? [];
    return raw === undefined ? undefined : { type: 'maths', raw, text: forms.find(Boolean) };
  },
};
const { defaults: OPTIONS } = new Marked({ extensions: [maths] });

/** The library's time grows with the square of the number of these signs, so a line with very many is not parsed. */
const INLINE_SIGNS = /[*_`[\\$<&~]/g;
const MOST_SIGNS = 120;
const LONGEST_PARSED_LINE = 5000;

const HTML_STYLES: Partial<Record<string, Style>> = {
  b: { bold: true },
  strong: { bold: true },
  u: { underline: true },
  ins: { underline: true },
  mark: { highlight: 'yellow' },
  sup: { script: 'super' },
  sub: { script: 'sub' },
  i: {},
  em: {},
  code: {},
};
/** Tags that only arrange the text, such as the `<details>` that hides an answer. They are removed. */
const LAYOUT_TAGS = /<\/?details>|^<\/?p>$|<br ?\/?>$/g;
/** The visible title of a `<details>` block. It is read as a heading. */
const SUMMARY = /^\s{0,8}(?:<details>\s?)?<summary>(.{0,200}?)<\/summary>/;

/** The stars of `2*3*4` and the underscores of `__init__` are part of the text. */
const isLiteral = ({ raw }: Token, before: Token | undefined, after: Token | undefined): boolean =>
  (/[\da-z)]$/i.test(before?.raw.slice(-1) ?? '') && /^[\da-z(]/i.test(after?.raw ?? '')) ||
  /^__[a-z]+__$/.test(raw);

class MarkdownWriter extends DocumentWriter {
  constructor(readonly embedded: MarkdownPictures) {
    super();
  }
}

function writeTokens(writer: MarkdownWriter, tokens: Token[], outer: Style): void {
  const styles = [outer];
  for (const [index, each] of tokens.entries()) {
    const [token, style = outer] = [each as MarkedToken, styles.at(-1)];
    if (each.type === 'maths') writer.write(asMaths(String(each.text)), style);
    else if (token.type === 'image') writer.addPicture(writer.embedded.pictureAt(token.href, token.text));
    else if (token.type === 'html') {
      // A tag that is never closed is kept as text, because the question is probably about that tag.
      const [, slash, name = ''] = /^<(\/?)(\w+)>$/.exec(token.raw) ?? [];
      const own = HTML_STYLES[name];
      if (own && slash && styles.length > 1) styles.pop();
      else if (own && !slash && tokens.some(({ raw }) => raw === `</${name}>`))
        styles.push({ ...style, ...own });
      else writer.write(token.raw, style);
    } else if (token.type === 'strong' || token.type === 'em' || token.type === 'link') {
      if (isLiteral(token, tokens[index - 1], tokens[index + 1])) writer.write(token.raw, style);
      else writeTokens(writer, token.tokens, { ...style, bold: style.bold || token.type === 'strong' });
    } else if (token.type === 'codespan' || token.type === 'escape') writer.write(token.text, style);
    else writer.write(decodeHTMLStrict(token.raw), style);
  }
}

function writeInline(writer: MarkdownWriter, text: string): void {
  const signs = text.length > LONGEST_PARSED_LINE ? 0 : (text.match(INLINE_SIGNS)?.length ?? 0);
  if (signs === 0 || signs > MOST_SIGNS) return writer.write(text);
  // By Markdown's rules the bold in `**答案：**B` or `**Answer:**B` never closes. Adding a space gives what the author
  // meant.
  const spaced = text.replace(LAYOUT_TAGS, '').replace(/([:：.)）]\*\*)(?=[\p{L}\d])/gu, '$1 ');
  writeTokens(writer, Lexer.lexInline(spaced, OPTIONS), {});
}

function cellsOf(writer: MarkdownWriter, line: string, number: number): Paragraph[][] {
  const cells = line
    .trim()
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|/, MOST_SIGNS);
  return cells.map((cell) =>
    writer.cell(() => {
      for (const part of cell.split(/<br ?\/?>/)) {
        writeInline(writer, part.trim());
        writer.endLine(number);
      }
    }),
  );
}

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** Yields a text's lines with their numbers, without holding them all in memory at once. */
function* linesOf(text: string): Generator<[line: string, number: number]> {
  for (let [start, number] = [0, 1]; start <= text.length; number++) {
    const end = text.indexOf('\n', start) + 1 || text.length + 1;
    yield [text.slice(start, end - 1).trimEnd(), number];
    start = end;
  }
}

function describeLine(writer: DocumentWriter, line: string, kind: Paragraph['kind']): void {
  [writer.kind, writer.level] = [
    kind,
    line.startsWith('\t') ? 1 : Math.floor(indentOf(line) / WIDTH_OF_LEVEL),
  ];
}

/** The text's lines must end in LF. */
export function documentOfText(text: string): Block[] {
  const writer = new DocumentWriter();
  for (const [line, number] of linesOf(text)) {
    describeLine(writer, line, 'text');
    if (line && !RULE.test(line)) writer.write(line);
    writer.endLine(number);
  }
  return writer.blocks;
}

function writeProse(writer: MarkdownWriter, line: string, number: number): void {
  const [summaryTag = '', summary] = SUMMARY.exec(line) ?? [];
  if (summary) writeProse(writer, `# ${summary}`, number);
  const text = line.slice(summaryTag.length);
  describeLine(writer, text, HEADING.test(text) ? 'heading' : 'text');
  if (!RULE.test(text)) writeInline(writer, text.replace(HEADING, '').replace(/ \\$/, ''));
  writer.endLine(number);
}

export function documentOfMarkdown(text: string): Block[] {
  const writer = new MarkdownWriter(new MarkdownPictures(text));
  let fence: { indent: number; closer: RegExp } | undefined;
  let table: DocumentTable | undefined;
  let previous = '';
  for (const [written, number] of linesOf(text)) {
    const line = fence ? written : writer.embedded.shortened(written.replace(QUOTE, ''));
    const closer = fence?.closer ?? [FENCE, MATHS_FENCE].find((each) => each.test(line));
    if (!line.includes('|')) table = undefined;
    if (closer) {
      const isEdge = closer.test(line);
      describeLine(writer, '', 'code');
      // The delimiters around maths are kept, so that the formula can be found after its lines are joined.
      if (!isEdge || closer === MATHS_FENCE) {
        writer.write(line.slice(Math.min(indentOf(line), fence?.indent ?? Infinity)));
        writer.endLine(number);
      }
      if (isEdge) fence = fence ? undefined : { indent: indentOf(line), closer };
    } else if (table) {
      writer.addRow(table, cellsOf(writer, line, number));
    } else if (previous.includes('|') && TABLE_DELIMITER_ROW.test(line)) {
      writer.blocks.pop();
      table = { rows: [cellsOf(writer, previous, number - 1)] };
      writer.blocks.push(table);
    } else {
      writeProse(writer, line, number);
    }
    previous = line;
  }
  return writer.blocks;
}
