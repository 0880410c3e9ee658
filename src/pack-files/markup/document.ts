// The one model that Word files, HTML, Markdown and plain text all become, so that one reader can find the questions.
//
// A document is a list of paragraphs and tables. A line break starts a new paragraph, and an automatic number or
// bullet is written into the text as if it had been typed. Superscripts and equations are already text or LaTeX.

import { MOST_QUESTIONS } from '../../engine/questions/packs/pack';
import { message } from '../../messages/message';
import { Unreadable } from '../limits';
import { lowered, raised } from './superscripts';

export interface Style {
  bold?: boolean;
  underline?: boolean;
  /** Colours, in any notation. */
  colour?: string;
  highlight?: string;
  script?: 'super' | 'sub';
}

/** A stretch of a paragraph's text that has marks, such as `bold` or `colour c00000`. */
interface Run {
  start: number;
  end: number;
  styleNames: string[];
}

export interface Paragraph {
  /** Its line in a text file. In any other it counts the paragraphs. */
  number: number;
  /** With its indent. It is blank only if there is a picture. */
  text: string;
  runs: Run[];
  /** How deep it is in a list, or how far it is indented. */
  level: number;
  kind: 'text' | 'heading' | 'code' | 'list item';
  afterBlank: boolean;
  hasPicture: boolean;
}

export interface Table {
  /** Each cell is its paragraphs. A cell that is merged downwards stands in each of its rows. */
  rows: Paragraph[][][];
}

export type Block = Paragraph | Table;

export const isTable = (block: Block): block is Table => 'rows' in block;

export const paragraphsOf = (blocks: Block[]): Paragraph[] =>
  blocks.flatMap((block) => (isTable(block) ? block.rows.flat(2) : block));

/** Twelve for each question. */
const MOST_PARAGRAPHS = 12 * MOST_QUESTIONS;
/** A cell that is merged down a table repeats its text, and this much of that counts as a paragraph. */
const REPEATED_LENGTH = 100;

const NO_COLOUR =
  /^(auto|none|transparent|inherit|initial|black|white|gr[ae]y|windowtext|currentcolor|var\(.*|)$/;
const LEAST_COLOUR_SPREAD = 24;
const NEARLY_WHITE = 232;

/** Text that has been pasted together is full of near-blacks and near-whites, which mark nothing. */
function visibleColour(written: string, isBackground: boolean): string | undefined {
  const colour = written.trim().toLowerCase().replace('#', '');
  const hex = /^[\da-f]{3}$/.test(colour) ? colour.replace(/./g, '$&$&') : colour;
  const [red, green = 0, blue = 0, alpha] = /^[\da-f]{6}$/.test(hex)
    ? (hex.match(/../g) ?? []).map((pair) => parseInt(pair, 16))
    : (colour.startsWith('rgb') ? (colour.match(/[\d.]+/g) ?? []) : []).map(Number);
  if (red === undefined) return NO_COLOUR.test(colour) ? undefined : colour;
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const isSeen = isBackground ? least < NEARLY_WHITE : most - least >= LEAST_COLOUR_SPREAD;
  return isSeen && alpha !== 0 ? [red, green, blue].join() : undefined;
}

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

/** The marks that cover a whole stretch of text, apart from its spaces and punctuation. */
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
    hasPicture: first.hasPicture || second.hasPicture,
  };
};

/** Collects styled text into paragraphs, for the converters. */
export class DocumentWriter {
  blocks: Block[] = [];
  /** These two apply to each paragraph that is ended, until they are changed. */
  kind: Paragraph['kind'] = 'text';
  level = 0;
  private count = 0;
  private size = 0;
  private text = '';
  private runs: Run[] = [];
  private hasPicture = false;
  private afterBlank = true;
  /** Word may cut one superscript into several runs, so it is collected before it is raised. */
  private script: { text: string; style: Style } | undefined;

  write(text: string, style: Style = {}): void {
    if (this.script && this.script.style.script !== style.script) this.endScript();
    if (style.script) this.script = { text: (this.script?.text ?? '') + text, style };
    else this.append(text, style);
  }

  addPicture(): void {
    this.hasPicture = true;
  }

  /** Ends a line. If it is empty, it counts as a blank line. */
  endLine(number = this.count + 1): void {
    this.endScript();
    const { runs, level, kind, afterBlank, hasPicture } = this;
    const text = this.text.trimEnd();
    this.afterBlank = text === '' && !hasPicture;
    if (!this.afterBlank) {
      this.blocks.push({ number, text, runs, level, kind, afterBlank, hasPicture });
      this.count++;
      this.grow(1);
    }
    [this.text, this.runs, this.hasPicture] = ['', [], false];
  }

  /** Gives the paragraphs that `fill` writes, for a table's cell, and keeps them out of the document. */
  cell(fill: () => void): Paragraph[] {
    const outer = this.blocks;
    this.blocks = [];
    fill();
    const inner = paragraphsOf(this.blocks);
    [this.blocks, this.afterBlank] = [outer, false];
    return inner;
  }

  /** Adds a row to a table. A cell that is empty or merged has no paragraphs of its own, but still takes room. */
  addRow({ rows }: Table, cells: Paragraph[][]): void {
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
    hasPicture: paragraphsOf(blocks).some(({ hasPicture }) => hasPicture),
  };
}
