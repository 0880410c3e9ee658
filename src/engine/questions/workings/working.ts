import { span } from '../numbers';
import { phrase, type Phrase } from '../phrase';

/** Counters in ten frames: some of one colour, then of another. The last few may be crossed out. */
export interface TenFrames {
  kind: 'frames';
  first: number;
  second: number;
  taken: number;
}

/** Jumps from each stop to the next. */
export interface NumberLine {
  kind: 'line';
  stops: number[];
}

/** Rows of dots, in bands of so many rows. The last few rows may be crossed out. */
export interface DotArray {
  kind: 'array';
  columns: number;
  bands: number[];
  taken: number;
}

/** Bars of one length, in equal parts. A bar may stand for an amount. */
export interface FractionBars {
  kind: 'bars';
  bars: { parts: number; shaded: number }[];
  amount?: number;
}

export type Diagram = TenFrames | NumberLine | DotArray | FractionBars;

/** Words, or bare maths such as `8 + 2 = 10`. */
export type Line = Phrase | string;

/** How a question is worked out. */
export interface Working {
  /** Names the method and does not give the answer, so it serves as the hint too. */
  method: Phrase;
  lines: Line[];
  diagram: Diagram | null;
}

export const worked = (method: Phrase, lines: Line[], diagram: Diagram | null = null): Working => ({
  method,
  lines,
  diagram,
});

export const tenFrames = (first: number, second: number, taken = 0): TenFrames => ({
  kind: 'frames',
  first,
  second,
  taken,
});

export const dots = (columns: number, bands: number[], taken = 0): DotArray => ({
  kind: 'array',
  columns,
  bands,
  taken,
});

export const numberLine = (...stops: number[]): NumberLine => ({ kind: 'line', stops });

/** More jumps than this crowd a number line. */
const MOST_JUMPS = 6;

/** So many groups of one size: as jumps if they are few, and otherwise as rows. */
export const equalGroups = (count: number, size: number): Diagram =>
  count > MOST_JUMPS ? dots(size, [count]) : numberLine(...span(0, count * size, size));

/** "Count: 5, 10, 15." */
export const counting = (numbers: readonly number[]): Phrase => phrase('count', { list: numbers.join(', ') });

/** "5 sevens", for a size up to 12. */
export const groupsOf = (count: number, size: number): Phrase => phrase(`groups.${size}`, { count });
