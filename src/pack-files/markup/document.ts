// This folder converts HTML, Markdown and plain text to one simple model of a document, which this file defines.
// `../word` does the same for Word files. One reader, in `../documents`, can then find the questions in all of them.
//
// A document is a list of paragraphs and tables. A line break starts a new paragraph. An automatic number or bullet is
// written into the text as if it had been typed. Superscripts and equations become Unicode or LaTeX. Of the formatting,
// only what could mark a right answer is kept: bold, underline, colour and highlight. A picture belongs to its paragraph.

import { MOST_QUESTIONS } from '../../engine/questions/packs/pack';
import { message } from '../../messages/message';
import { Unreadable } from '../limits';
import { visibleColour } from './colours';
import type { DocumentPicture, PlacedPicture } from './pictures';
import { lowered, raised } from './superscripts';

export interface Style {
  bold?: boolean;
  underline?: boolean;
  /** The colour of the text and of its background, in any notation that the file uses. */
  colour?: string;
  highlight?: string;
  script?: 'super' | 'sub';
}

/** A range of a paragraph's text that has styles, such as `bold` or `colour 192,0,0`. */
interface Run {
  start: number;
  end: number;
  styleNames: string[];
}

export interface Paragraph {
  /** In a text file this is the line number. In other files it counts the paragraphs from 1. */
  number: number;
  /** The text includes its indent. It is blank only if the paragraph has a picture. */
  text: string;
  runs: Run[];
  /** How deep the paragraph is in a list, or how far it is indented. */
  level: number;
  kind: 'text' | 'heading' | 'code' | 'list item' | 'caption';
  afterBlank: boolean;
  pictures: readonly PlacedPicture[];
}

export const isOnlyPicture = ({ text, pictures }: Paragraph): boolean => text === '' && pictures.length > 0;

/** Most paragraphs share this list, which saves making one for each. */
const NO_PICTURES: readonly PlacedPicture[] = [];

export interface DocumentTable {
  /**
   * Each cell is a list of paragraphs. A cell that is merged downwards appears in each of its rows, as the same array.
   */
  rows: Paragraph[][][];
}

export type Block = Paragraph | DocumentTable;

export const isTable = (block: Block): block is DocumentTable => 'rows' in block;

export const paragraphsOf = (blocks: Block[]): Paragraph[] =>
  blocks.flatMap((block) => (isTable(block) ? block.rows.flat(2) : block));

/** This allows twelve paragraphs for each question of the largest pack. */
const MOST_PARAGRAPHS = 12 * MOST_QUESTIONS;
/**
 * A cell that is merged downwards repeats its text. This many repeated characters count as one paragraph towards the
 * limit.
 */
const REPEATED_LENGTH = 100;
/** A picture counts as this many paragraphs towards the limit. */
const PICTURE_SIZE = 4;
/** A question keeps one picture, so a paragraph that has more than this needs no record of the rest. */
const MOST_PICTURES_IN_LINE = 20;

/** Lists a style's visible features as names that can be compared, such as `bold` or `highlight yellow`. */
export function styleNamesOf({ bold, underline, colour, highlight }: Style): string[] {
  const [textColour, background] = [
    colour && visibleColour(colour, false),
    highlight && visibleColour(highlight, true),
  ];
  return [
    ...(bold ? ['bold'] : []),
    ...(underline ? ['underline'] : []),
    ...(textColour ? [`colour ${textColour}`] : []),
    ...(background ? [`highlight ${background}`] : []),
  ];
}

/** The styles that cover all of the text from `start` to `end`. Spaces and punctuation need not be covered. */
export function styleNamesOver({ text, runs }: Paragraph, start: number, end: number): string[] {
  if (runs.length === 0) return [];
  const lengthCounted = (from: number, to: number): number =>
    text.slice(Math.max(from, start), Math.min(to, end)).replace(/[\s.,;:()。）]/g, '').length;
  const covered = new Map<string, number>();
  for (const run of runs) {
    for (const styleName of run.styleNames)
      covered.set(styleName, (covered.get(styleName) ?? 0) + lengthCounted(run.start, run.end));
  }
  const whole = lengthCounted(start, end);
  return [...covered].flatMap(([styleName, count]) => (count > 0 && count >= whole ? [styleName] : []));
}

export const sliceOf = (paragraph: Paragraph, start: number, end = paragraph.text.length): Paragraph => ({
  ...paragraph,
  text: paragraph.text.slice(start, end),
  runs: paragraph.runs
    .filter((run) => run.end > start && run.start < end)
    .map((run) => ({ ...run, start: Math.max(0, run.start - start), end: run.end - start })),
  afterBlank: paragraph.afterBlank && start === 0,
  pictures: paragraph.pictures
    .filter(({ at }) => (at > start || start === 0) && at <= end)
    .map((picture) => ({ ...picture, at: picture.at - start })),
});

export const joined = (first: Paragraph, second: Paragraph, between: string): Paragraph => {
  const shift = first.text.length + between.length;
  return {
    ...first,
    text: first.text + between + second.text,
    runs: [
      ...first.runs,
      ...second.runs.map((run) => ({ ...run, start: run.start + shift, end: run.end + shift })),
    ],
    pictures: [
      ...first.pictures,
      ...second.pictures.map((picture) => ({ ...picture, at: picture.at + shift })),
    ],
  };
};

/** Builds a document. The converter for each format writes styled text to it, and tells it where lines end. */
export class DocumentWriter {
  blocks: Block[] = [];
  /** `kind` and `level` apply to each paragraph that is ended, until the converter changes them. */
  kind: Paragraph['kind'] = 'text';
  level = 0;
  private count = 0;
  private size = 0;
  private text = '';
  private runs: Run[] = [];
  private pictures: PlacedPicture[] = [];
  private caption: string | undefined;
  private afterBlank = true;
  /** Word may split one superscript into several runs, so its text is collected here before it is converted. */
  private script: { text: string; style: Style } | undefined;

  write(text: string, style: Style = {}): void {
    if (this.script && this.script.style.script !== style.script) this.endScript();
    if (style.script) this.script = { text: (this.script?.text ?? '') + text, style };
    else this.append(text, style);
  }

  addPicture(picture: DocumentPicture): void {
    if (this.pictures.length < MOST_PICTURES_IN_LINE)
      this.pictures.push({ ...picture, at: this.text.length });
    this.grow(PICTURE_SIZE);
  }

  /** Gives a caption to the current paragraph's pictures, whether they were added before it or come after it. */
  addCaption(caption: string): void {
    this.caption = caption;
  }

  /**
   * Ends the current paragraph. An empty one is not kept, but the next paragraph is marked as coming after a blank
   * line.
   */
  endLine(number = this.count + 1): void {
    this.endScript();
    const { runs, level, kind, afterBlank, caption } = this;
    const text = this.text.trimEnd();
    const pictures =
      this.pictures.length === 0
        ? NO_PICTURES
        : this.pictures.splice(0).map((each) => ({
            ...each,
            at: Math.min(each.at, text.length),
            caption: each.caption ?? caption,
          }));
    this.afterBlank = text === '' && pictures.length === 0;
    if (!this.afterBlank) {
      this.blocks.push({ number, text, runs, level, kind, afterBlank, pictures });
      this.count++;
      this.grow(1);
    }
    [this.text, this.runs, this.caption] = ['', [], undefined];
  }

  /** Returns the paragraphs that `fill` writes as a table's cell, and keeps them out of the document's own list. */
  cell(fill: () => void): Paragraph[] {
    const outer = this.blocks;
    this.blocks = [];
    fill();
    const inner = paragraphsOf(this.blocks);
    [this.blocks, this.afterBlank] = [outer, false];
    return inner;
  }

  /**
   * Adds a row to a table. An empty or merged cell has no paragraphs of its own, but still counts towards the size
   * limit.
   */
  addRow({ rows }: DocumentTable, cells: Paragraph[][]): void {
    for (const [column, cell] of cells.entries()) {
      const isRepeat = cell === rows.at(-1)?.[column];
      if (isRepeat || cell.length === 0)
        this.grow(cell.reduce((sum, { text }) => sum + 1 + text.length / REPEATED_LENGTH, 1));
    }
    rows.push(cells);
  }

  private grow(paragraphs: number): void {
    this.size += paragraphs;
    if (this.size > MOST_PARAGRAPHS)
      throw new Unreadable(message('packFile.tooManyLines', { most: MOST_PARAGRAPHS }));
  }

  private append(text: string, style: Style): void {
    const [start, styleNames] = [this.text.length, styleNamesOf(style)];
    this.text += text.replace(/[\u00a0\u202f]/g, ' ').replace(/[\u200b\u00ad\ufeff]/g, '');
    if (styleNames.length > 0) this.runs.push({ start, end: this.text.length, styleNames });
  }

  private endScript(): void {
    if (!this.script) return;
    const { text, style } = this.script;
    this.script = undefined;
    this.append((style.script === 'super' ? raised : lowered)(text), style);
  }
}

export interface PlainText {
  text: string;
  hasPicture: boolean;
}

/** The text of a small document, such as one field of a Moodle question. Only code keeps its spaces. */
export function plainTextOf(blocks: Block[]): PlainText {
  const tidy = ({ text, kind }: Paragraph): string =>
    kind === 'code' ? text : text.replace(/ +/g, ' ').trim();
  const lines = blocks.flatMap((block) =>
    isTable(block)
      ? block.rows.map((cells) => cells.map((cell) => cell.map(tidy).join(' ')).join(' | '))
      : tidy(block),
  );
  return {
    text: lines.filter(Boolean).join('\n').trim(),
    hasPicture: paragraphsOf(blocks).some(({ pictures }) => pictures.length > 0),
  };
}
