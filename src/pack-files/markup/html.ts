// Converts HTML to a document. The HTML comes from files, from what Word, Google Docs and web pages put on the
// clipboard, and from the fields of Moodle, Canvas and Anki.

import {
  DocumentWriter,
  plainTextOf,
  type Block,
  type Paragraph,
  type PlainText,
  type Style,
  type DocumentTable,
} from './document';
import { mathsOfEquation } from './equations';
import { pictureOfImage, type Css } from './html-pictures';
import { listLabel, type ListKind } from './list-labels';
import { asMaths } from './maths-delimiters';
import { childTags, parseMarkup, tagsWithin, textWithin, type Tag } from './tree';

const BLOCK_TAGS =
  /^(p|div|li|ol|ul|dt|dd|pre|blockquote|section|article|details|summary|figure|figcaption|h[1-6])$/;
const HIDDEN_TAGS = /^(script|style|head|title|xml|template|button)$/;
const MATHS_LAYOUTS = ['mfrac', 'msup', 'msub', 'msubsup', 'msqrt', 'mroot', 'mtable', 'mover', 'munder'];
const MOST_SPANNED = 100;

/**
 * Word puts each equation inside an HTML comment, and follows it with a picture for other programs. Removing what this
 * pattern matches uncovers the equation and drops the picture.
 */
const AROUND_EQUATION =
  /<!--\[if gte msEquation 12\]>|<!\[endif\]-->\s?<!\[if !msEquation\]>[^]{0,5000}?<!\[endif\]>/g;

const LIST_KINDS: [RegExp, ListKind][] = [
  [/^(A|upper-(alpha|latin))$/, 'upper letter'],
  [/^(a|lower-(alpha|latin))$/, 'lower letter'],
  [/^([iI]|\w+-roman)$/, 'roman'],
  [/^(1|decimal)/, 'number'],
  [/^(disc|circle|square)$/, 'bullet'],
];

function cssOf({ attributes }: Tag): Css {
  const rules = attributes.style?.toLowerCase().split(';') ?? [];
  return Object.fromEntries(rules.map((rule) => rule.split(':', 2).map((part) => part.trim()))) as Css;
}

function styleOf({ name, attributes }: Tag, css: Css, outer: Style): Style {
  const [weight, align] = [css['font-weight'], css['vertical-align']];
  const isScript = (tagName: string, script: string): boolean => name === tagName || align === script;
  return {
    // Google Docs wraps everything in a <b> whose weight is normal.
    bold: weight ? /^(bold|[6-9]00)/.test(weight) : outer.bold || /^(b|strong)$/.test(name),
    underline: outer.underline || name === 'u' || css['text-decoration']?.includes('underline'),
    colour: css.color ?? attributes.color ?? outer.colour,
    highlight:
      [css['background-color'], css.background, attributes.bgcolor].find(
        (each) => each && each !== 'transparent',
      ) ?? (name === 'mark' ? 'yellow' : outer.highlight),
    script: isScript('sup', 'super') ? 'super' : isScript('sub', 'sub') ? 'sub' : outer.script,
  };
}

/** Returns the LaTeX source that a page keeps beside its rendered maths, as KaTeX and Canvas do. */
function latexIn(tag: Tag): string | undefined {
  const { name, attributes } = tag;
  if (name !== 'math' && !/(^| )katex( |$)/.test(attributes.class ?? ''))
    return attributes['data-equation-content'];
  const [annotation] = tagsWithin(tag, 'annotation');
  return annotation?.attributes.encoding === 'application/x-tex' ? textWithin(annotation) : undefined;
}

class HtmlConverter {
  readonly writer = new DocumentWriter();
  private readonly lists: { kind: ListKind; count: number }[] = [];
  /** A list item's label is held here until its text is written, because that text may be in a paragraph of its own. */
  private label = '';
  /**
   * Inside a link, this is the style from outside it. A link's own colour and underline would look like a marked
   * answer.
   */
  private linkStyle: Style | undefined;
  private hasLine = false;
  private endsInSpace = false;

  convert(node: Tag | string, style: Style, outerCss: Css = {}): void {
    if (typeof node === 'string') return this.writeText(node, style);
    const { name, attributes } = node;
    const css = cssOf(node);
    const latex = latexIn(node);
    if (HIDDEN_TAGS.test(name) || css.display === 'none') return;
    if (latex !== undefined) return this.write(asMaths(latex), style);
    if (name === 'm:omath') return this.write(mathsOfEquation(node), style);
    if (css['mso-list'] === 'ignore') return this.write(`${wordLabelOf(node)} `, {});
    if (name === 'br') return this.endLine(true);
    if (name === 'hr') return [false, true].forEach((isForced) => this.endLine(isForced));
    if (name === 'table') return this.writeTable(node, style);
    if (name === 'input' && /^(checkbox|radio)$/.test(attributes.type ?? ''))
      return this.write('checked' in attributes ? '[x] ' : '[ ] ', {});
    // Read as text, a fraction such as ¾ in MathML would become 34.
    const isDrawnMaths = name === 'math' && tagsWithin(node, ...MATHS_LAYOUTS).length > 0;
    if (name === 'img' || name === 'svg' || isDrawnMaths) {
      this.write('', style);
      return this.writer.addPicture(pictureOfImage(node, css, outerCss));
    }
    const outerLink = this.linkStyle;
    if (name === 'a' && attributes.href) this.linkStyle = style;
    if (BLOCK_TAGS.test(name)) this.writeBlock(node, css, styleOf(node, css, style));
    else this.convertChildren(node, css, styleOf(node, css, style));
    this.linkStyle = outerLink;
  }

  endLine(isForced = false): void {
    if (this.hasLine || isForced) this.writer.endLine();
    this.hasLine = false;
  }

  private convertChildren({ children }: Tag, css: Css, style: Style): void {
    for (const child of children) this.convert(child, style, css);
  }

  private write(text: string, style: Style): void {
    if (this.label) this.writer.write(`${this.label} `);
    this.writer.write(text, this.linkStyle ?? style);
    [this.label, this.hasLine, this.endsInSpace] = ['', true, text.endsWith(' ')];
  }

  private writeText(text: string, style: Style): void {
    if (this.writer.kind === 'code') {
      for (const [index, line] of text.split('\n').entries()) {
        if (index > 0) this.endLine();
        if (line) this.write(line, style);
      }
      return;
    }
    // Tabs on their own are kept, because they may separate two choices. Among other white space they only indent the
    // HTML.
    const collapsed = text.replace(/[ \t\n\r\f]+/g, (space) => (/^\t+$/.test(space) ? '\t' : ' '));
    const shown = !this.hasLine || this.endsInSpace ? collapsed.replace(/^[ \t]+/, '') : collapsed;
    if (shown) this.write(shown, style);
  }

  private writeBlock(tag: Tag, css: Css, style: Style): void {
    const { writer, lists } = this;
    const { name, attributes } = tag;
    const { kind, level } = writer;
    const ownKind = LIST_KINDS.find(([names]) =>
      names.test(css['list-style-type'] ?? attributes.type ?? ''),
    )?.[1];
    const [list, isList] = [lists.at(-1), name === 'ol' || name === 'ul'];
    this.endLine();
    if (isList) {
      const count = (parseInt(attributes.start ?? '') || 1) - 1;
      lists.push({ kind: ownKind ?? (name === 'ol' ? 'number' : 'bullet'), count });
    } else if (name === 'li' && list) {
      list.count = parseInt(attributes.value ?? '') || list.count + 1;
      const listKind = ownKind ?? list.kind;
      this.label = listLabel(listKind, list.count) + (listKind === 'bullet' ? '' : '.');
      [writer.kind, writer.level] = ['list item', lists.length];
    } else if (css['mso-list']) {
      [writer.kind, writer.level] = ['list item', Number(/level(\d)/.exec(css['mso-list'])?.[1] ?? 1)];
    } else if (name === 'pre') writer.kind = 'code';
    else if (/^h\d$/.test(name)) writer.kind = 'heading';
    else if (name === 'figcaption' || attributes.class === 'MsoCaption') writer.kind = 'caption';
    this.convertChildren(tag, css, style);
    this.endLine();
    if (isList) lists.pop();
    if (name === 'li') this.label = '';
    [writer.kind, writer.level] = [kind, level];
  }

  private writeTable(table: Tag, style: Style): void {
    this.endLine();
    const spanOf = (cell: Tag, name: string): number =>
      Math.max(1, parseInt(cell.attributes[name] ?? '') || 1);
    /** For each column, the latest cell and the last row that it spans. */
    const spanningCells: { cell: Paragraph[]; lastRow: number }[] = [];
    const block: DocumentTable = { rows: [] };
    for (const [index, row] of tagsWithin(table, 'tr').entries()) {
      const cells: Paragraph[][] = [];
      const addSpanningCells = (): void => {
        for (
          let above = spanningCells[cells.length];
          above && above.lastRow >= index;
          above = spanningCells[cells.length]
        )
          cells.push(above.cell);
      };
      for (const tag of childTags(row).filter(({ name }) => name === 'td' || name === 'th')) {
        addSpanningCells();
        const cell = this.writer.cell(() => {
          this.convert(tag, style);
          this.endLine();
        });
        const lastRow = index + spanOf(tag, 'rowspan') - 1;
        for (let across = 0; across < spanOf(tag, 'colspan') && cells.length < MOST_SPANNED; across++) {
          spanningCells[cells.length] = { cell: across === 0 ? cell : [], lastRow };
          cells.push(across === 0 ? cell : []);
        }
      }
      addSpanningCells();
      this.writer.addRow(block, cells);
    }
    this.writer.blocks.push(block);
  }
}

/** Word writes each list label as text. Its bullets are single letters in a symbol font, so those become "•". */
function wordLabelOf(tag: Tag): string {
  const label = textWithin(tag).trim();
  return label.length > 1 || /\d/.test(label) ? label : '•';
}

export function documentOfHtml(html: string): Block[] {
  const root = parseMarkup(html.replace(AROUND_EQUATION, ''), 'html');
  const converter = new HtmlConverter();
  converter.convert(root, {});
  converter.endLine();
  return converter.writer.blocks;
}

export const textOfHtml = (html: string): PlainText =>
  /[<&\n]/.test(html) ? plainTextOf(documentOfHtml(html)) : { text: html.trim(), hasPicture: false };
