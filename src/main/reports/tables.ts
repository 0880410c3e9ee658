// A report is saved as a few tables. The types here describe them once, and the files beside this one write them as a
// workbook, a CSV file or a PDF. `save-tables.ts` is the way in.
import type { Picture } from '../../engine/questions/picture';
import type { Value } from '../../messages/message';

/** A tone only adds colour, so the cell's value must say the same in words or figures. */
export type Tone = 'good' | 'fair' | 'poor' | 'muted';

export interface FullCell {
  /** A number stays a number in a spreadsheet. Anything else is text, whatever it looks like. */
  value: Value | null;
  /** Whether the number is a share from 0 to 1, to be shown as a percentage. */
  isShare?: boolean;
  tone?: Tone;
  /** Takes the value's place on paper. It is not escaped. */
  html?: string;
}

export type Cell = Value | null | FullCell;

export interface Column {
  heading: Value;
  /** The width in characters. A page has room for about 100. */
  width: number;
  isCentred?: boolean;
}

export interface Table {
  /** The table's heading, and the name of its sheet. */
  name: Value;
  columns: Column[];
  rows: Cell[][];
  /** Sentences that go under the table. */
  notes?: Value[];
  /**
   * How many columns name the row. They stay in sight in a spreadsheet. On paper, a table that has them and is too wide
   * is cut into parts, which each repeat them.
   */
  namingColumns?: number;
  /** Starts a new page, so that the pages before it can be handed on without it. */
  startsPage?: boolean;
}

export interface TableFile {
  title: Value;
  subtitle: Value;
  /** The name to offer in the Save dialog, with no extension. */
  fileName: string;
  tables: Table[];
  /** The pictures that the cells' HTML shows. */
  pictures?: Picture[];
}

export interface FilledColumn<Row> extends Column {
  cell: (row: Row) => Cell;
}

/** Makes a table with a row for each thing. A column that is `false` is left out. */
export function tableOf<Row>(
  name: Value,
  things: readonly Row[],
  wanted: (FilledColumn<NoInfer<Row>> | false)[],
): Table {
  const columns = wanted.filter((column) => column !== false);
  return { name, columns, rows: things.map((thing) => columns.map(({ cell }) => cell(thing))) };
}

export const fullCellOf = (cell: Cell): FullCell =>
  cell !== null && typeof cell === 'object' && 'value' in cell ? cell : { value: cell };

/** The cell is empty if nothing was asked. */
export const shareCell = (right: number, asked: number, tone?: Tone): Cell =>
  asked === 0 ? null : { value: right / asked, isShare: true, tone };

/** These are pale enough to read black text on, and to print. */
export const TONE_COLOURS: Record<Tone, string> = {
  good: 'DDF3E4',
  fair: 'FFF2CC',
  poor: 'F9CDD0',
  muted: 'EEEEEE',
};
