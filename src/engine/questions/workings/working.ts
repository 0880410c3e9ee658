// A working shows how to solve a sum: a method, some lines, and often a diagram. It is plain data, which the board and
// the worksheet each draw in their own way.
//
// This file has the types, and small functions that build them. `working-of.ts` chooses the method that a teacher would
// use for a sum, from the file for its operation: a way to do it in the head if the numbers invite one, and otherwise
// one of `written-methods.ts`. Topics with other maths, such as fractions, write their own workings.

import type { DotArray, NumberLine, TenFrames } from '../diagrams/counting';
import type { Diagram } from '../diagrams/diagram';
import { span } from '../numbers';
import { phrase, type Phrase } from '../phrase';

/** One line of a working: either words, or bare maths such as `8 + 2 = 10`. */
export type Line = Phrase | string;

/** How a question is worked out. */
export interface Working {
  /** The method never gives the answer away, so it is also used as the hint. */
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

/** Draws `count` groups of one size: as jumps if there are few, and otherwise as rows of dots. */
export const equalGroups = (count: number, size: number): Diagram =>
  count > MOST_JUMPS ? dots(size, [count]) : numberLine(...span(0, count * size, size));

/** A line such as "Count: 5, 10, 15." */
export const counting = (numbers: readonly number[]): Phrase => phrase('count', { list: numbers.join(', ') });

/** Words such as "5 sevens". The size must be 12 or less. */
export const groupsOf = (count: number, size: number): Phrase => phrase(`groups.${size}`, { count });
