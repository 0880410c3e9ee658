// The bar models that word problems and prices share. A model has a question mark where the answer goes, so the same
// model is the hint and, with the answer written in, the diagram of the working.

import type { BarModel, Block } from '../../diagrams/everyday';

export const ASKED = '?';

export const block = (size: number, label: string | number = size, look?: Block['look']): Block => ({
  size,
  label: String(label),
  ...(look && { look }),
});

export const blocks = (count: number, size: number, label: string | number = ''): Block[] =>
  Array.from({ length: count }, () => block(size, label));

/** Equal blocks, of which the first is asked for. */
export const oneAsked = (count: number, size: number): Block[] => [
  block(size, ASKED),
  ...blocks(count - 1, size),
];

export const oneBar = (bar: Block[], above: string | number): BarModel => ({
  kind: 'model',
  bars: [bar],
  above: String(above),
});

export const twoBars = (first: Block[], second: Block[]): BarModel => ({
  kind: 'model',
  bars: [first, second],
});

/** Adds a bracket under the first blocks of the last bar, or under all of it. */
export const withBelow = (
  model: BarModel,
  label: string | number,
  count = model.bars.at(-1)?.length ?? 1,
): BarModel => ({
  ...model,
  below: { blocks: count, label: String(label) },
});
