import { label, line, type Colour, type Point, type Shape } from '../../shapes';

export const [CELL, ROW] = [36, 42];
/** The height of a row that holds only small digits. */
export const SMALL_ROW = 24;
const [DIGIT_SIZE, SMALL_SIZE] = [36, 22];

/**
 * Collects the shapes of one written sum, with a digit in each square. Squares are named by their place, so 0 is the
 * column of the ones, and higher places are further left. Rows are added from the top down.
 */
export class SquaredPaper {
  readonly shapes: Shape[] = [];
  height = 0;
  /** The furthest right that anything has been written. */
  right: number;

  /** The paper starts at `left`, and has `columns` squares up to and including the ones. */
  constructor(
    private readonly left: number,
    private readonly columns: number,
  ) {
    this.right = left + columns * CELL;
  }

  /** The middle of a place's column. A fraction of a place lies between two columns. */
  xOf(place: number): number {
    return this.left + (this.columns - place - 0.5) * CELL;
  }

  /** Adds a row, and returns the height of its middle. */
  addRow(height = ROW): number {
    this.height += height;
    return this.height - height / 2;
  }

  /** Writes one character in each square, with the last at `place`. */
  write(text: string | number, y: number, place = 0, colour: Colour = 'ink'): void {
    const characters = [...String(text)].reverse();
    for (const [index, character] of characters.entries())
      this.shapes.push(label([this.xOf(place + index), y], character, DIGIT_SIZE, { colour }));
    this.right = Math.max(this.right, this.xOf(place - 0.5));
  }

  /** Writes a carry, or a digit that has been changed by an exchange. */
  note(number: number, [place, y]: Point, anchor: 'middle' | 'end' = 'middle'): void {
    this.shapes.push(label([this.xOf(place), y], String(number), SMALL_SIZE, { colour: 'mark', anchor }));
  }

  /** Rules a line under the last row, across the places from `high` to `low`. */
  rule(high = this.columns - 1, low = 0): void {
    const y = this.addRow(6);
    this.shapes.push(
      line([this.xOf(high + 0.5), y], [this.xOf(low - 0.5), y], { stroke: 'ink', thickness: 2.5 }),
    );
  }
}
