// This folder converts a Word file to the document model of ../markup/document.ts. It reads the file's XML directly,
// because the usual libraries drop equations and colours. Word keeps named styles and automatic numbering in separate
// XML files, which styles.ts and numbering.ts read.

import {
  DocumentWriter,
  type Block,
  type Paragraph,
  type Style,
  type DocumentTable,
} from '../markup/document';
import { mathsOfEquation } from '../markup/equations';
import { childNamed, childTags, tagsWithin, textWithin, type Tag } from '../markup/tree';
import type { Zip } from '../zip';
import { DRAWING, Drawings } from './drawings';
import { Numbering } from './numbering';
import { isOn, layered, paragraphStyleOf, stylesOf, textStyleOf, valueIn, type WordStyle } from './styles';

/** The path of the main XML file in the zip. Word for the web calls it `document2.xml`. */
export const WORD_DOCUMENT = /^word\/document\d?\.xml$/;

const KINDS_OF_STYLE: [RegExp, Paragraph['kind']][] = [
  [/^(heading \d|title|subtitle)$/i, 'heading'],
  [/code|preformatted/i, 'code'],
  [/^(image )?caption$/i, 'caption'],
];
const MOST_COLUMNS = 100;

/**
 * Tags whose content is not shown: deleted text, field codes, settings, and the second copy that Word keeps of a
 * drawing.
 */
const HIDDEN_TAGS = /^(del|moveFrom|instrText|pPr|rPr|sdtPr|mc:Fallback)$/;

/**
 * Word's Insert Symbol stores a font and a character code. These are the codes in the Symbol font that a quiz is likely
 * to use.
 */
const SYMBOLS: Partial<Record<string, string>> = {
  ...{
    A3: '≤',
    A5: '∞',
    AE: '→',
    B0: '°',
    B1: '±',
    B3: '≥',
    B4: '×',
    B8: '÷',
    B9: '≠',
    BB: '≈',
    D6: '√',
    D7: '⋅',
  },
  ...{
    '2D': '−',
    '44': 'Δ',
    '57': 'Ω',
    '61': 'α',
    '62': 'β',
    '67': 'γ',
    '6C': 'λ',
    '6D': 'μ',
    '70': 'π',
    '71': 'θ',
  },
};
const WINGDINGS: Partial<Record<string, string>> = {
  FC: '✓',
  FE: '☑',
  FD: '☒',
  FB: '✗',
  A8: '☐',
  '6F': '☐',
  E0: '→',
};

function symbolOf({ attributes }: Tag): string {
  const font =
    attributes['w:font'] === 'Symbol' ? SYMBOLS : attributes['w:font'] === 'Wingdings' ? WINGDINGS : {};
  return font[attributes['w:char']?.slice(-2).toUpperCase() ?? ''] ?? '\ufffd';
}

class WordConverter {
  readonly writer = new DocumentWriter();

  constructor(
    private readonly styles: Map<string | undefined, WordStyle>,
    private readonly numbering: Numbering,
    private readonly drawings: Drawings,
  ) {}

  /**
   * Returns the cells of a table's row. `above` is the previous row, which supplies any cells that are merged
   * downwards.
   */
  cellsOf(row: Tag, above: Paragraph[][] = []): Paragraph[][] {
    const cells: Paragraph[][] = [];
    for (const cell of tagsWithin(row, 'tc')) {
      const settings = childNamed(cell, 'tcPr');
      const own = this.writer.cell(() => {
        for (const paragraph of tagsWithin(cell, 'p')) this.writeParagraph(paragraph, textStyleOf(settings));
      });
      const isMerged = childNamed(settings, 'vMerge') && valueIn(settings, 'vMerge') !== 'restart';
      cells.push(isMerged ? (above[cells.length] ?? []) : own);
      for (let span = Number(valueIn(settings, 'gridSpan')); span > 1 && cells.length < MOST_COLUMNS; span--)
        cells.push([]);
    }
    return cells;
  }

  writeParagraph(paragraph: Tag, outer: Style = {}): void {
    const { writer } = this;
    const settings = childNamed(paragraph, 'pPr');
    const named = this.styles.get(valueIn(settings, 'pStyle') ?? '');
    const { name = '', text, listId, listLevel = 0 } = paragraphStyleOf(settings, named);
    const label = listId === undefined ? undefined : this.numbering.next(listId, listLevel);
    const style = layered(outer, text);
    writer.level = label ? listLevel + 1 : 0;
    writer.kind = KINDS_OF_STYLE.find(([names]) => names.test(name))?.[1] ?? (label ? 'list item' : 'text');
    if (label && writer.kind !== 'code') writer.write(`${label} `);
    this.writeContent(paragraph, style);
    writer.endLine();
  }

  private writeContent(parent: Tag, style: Style): void {
    const { writer } = this;
    for (const tag of childTags(parent)) {
      if (tag.name === 'r') this.writeRun(tag, style);
      else if (tag.name === 't') writer.write(textWithin(tag), style);
      else if (tag.name === 'tab') writer.write('\t');
      else if (tag.name === 'noBreakHyphen') writer.write('-', style);
      else if (tag.name === 'sym') writer.write(symbolOf(tag), style);
      else if (tag.name === 'br' || tag.name === 'cr') writer.endLine();
      else if (tag.name === 'm:oMath') writer.write(mathsOfEquation(tag), this.styleOfEquation(tag, style));
      else if (DRAWING.test(tag.name)) this.writeDrawing(tag);
      else if (!HIDDEN_TAGS.test(tag.name)) this.writeContent(tag, style);
    }
  }

  private writeDrawing(drawing: Tag): void {
    const { picture, caption } = this.drawings.read(drawing);
    if (picture) this.writer.addPicture(picture);
    else if (caption) this.writer.addCaption(caption);
  }

  private writeRun(run: Tag, outer: Style): void {
    const settings = childNamed(run, 'rPr');
    if (isOn(settings, 'vanish')) return;
    const named = this.styles.get(valueIn(settings, 'rStyle') ?? '');
    // The blue and the underline of a link do not mark an answer.
    const own = /link/i.test(named?.name ?? '') ? {} : named?.text;
    this.writeContent(run, layered(layered(outer, own), textStyleOf(settings)));
  }

  private styleOfEquation(equation: Tag, outer: Style): Style {
    const [firstRun] = tagsWithin(equation, 'm:r');
    return { ...layered(outer, textStyleOf(childNamed(firstRun, 'rPr'))), script: undefined };
  }
}

export function documentOfWord(zip: Zip, name: string): Block[] {
  const converter = new WordConverter(
    stylesOf(zip.xml('word/styles.xml')),
    new Numbering(zip.xml('word/numbering.xml')),
    new Drawings(zip, name),
  );
  const { writer } = converter;
  let table: DocumentTable = { rows: [] };
  zip.xml(name, (tag, parents) => {
    if (!/^(p|tr|tbl)$/.test(tag.name)) return false;
    // A tag inside a row or a paragraph is left in the tree, and is read when that row or paragraph closes.
    if (parents.some(({ name }) => name === 'tr' || name === 'p')) return false;
    if (tag.name === 'p') converter.writeParagraph(tag);
    else if (tag.name === 'tr') writer.addRow(table, converter.cellsOf(tag, table.rows.at(-1)));
    else {
      writer.blocks.push(table);
      table = { rows: [] };
    }
    return true;
  });
  return writer.blocks;
}
