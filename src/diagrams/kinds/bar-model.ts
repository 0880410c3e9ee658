// A bar model is drawn to scale where it can be. A block that is too narrow for its label is widened, and the blocks
// of the other bar move with it, so that ends which should line up still do.

import type { BarModel, Block } from '../../engine/questions/diagrams/everyday';
import { message } from '../../messages/message';
import type { Words } from '../../messages/words';
import { label, LABEL_SIZE, path, rect, widthOfText, type Drawing, type Paint, type Shape } from '../shapes';
import { UNKNOWN } from './counting-parts';

const [LENGTH, HEIGHT, PITCH] = [400, 56, 70];
/** The room for a bracket and its label. */
const BRACKET = 54;

const PAINTS: Record<NonNullable<Block['look']> | 'first', Paint> = {
  first: { fill: 'tint', stroke: 'ink' },
  second: { fill: 'second-tint', stroke: 'ink' },
  gap: { stroke: 'ink', isDashed: true },
};

/** Where each block of a bar starts, and where the last one ends. Rounding makes equal sums of decimals the same. */
const edgesOf = (bar: readonly Block[]): number[] =>
  bar.reduce((edges, { size }) => [...edges, Number(((edges.at(-1) ?? 0) + size).toFixed(3))], [0]);

/** Returns how far across the drawing each edge is. Equal blocks in a bar are all widened if one of them is. */
function placesOf(bars: BarModel['bars'], roomFor: (block: Block) => number): Map<number, number> {
  const spans = bars.flatMap((bar) => {
    const edges = edgesOf(bar);
    return bar.map((block, index) => ({ block, from: edges[index] ?? 0, to: edges[index + 1] ?? 0 }));
  });
  const leastFor = ({ size }: Block): number =>
    Math.max(...spans.map(({ block }) => (block.size === size ? roomFor(block) : 0)));
  const edges = [...new Set(spans.map(({ to }) => to))].sort((a, b) => a - b);
  const scale = LENGTH / Math.max(...edges);
  const places = new Map([[0, 0]]);
  for (const [index, edge] of edges.entries()) {
    const before = edges[index - 1] ?? 0;
    const ending = spans
      .filter(({ to }) => to === edge)
      .map(({ block, from }) => (places.get(from) ?? 0) + leastFor(block));
    places.set(edge, Math.max((places.get(before) ?? 0) + (edge - before) * scale, ...ending));
  }
  return places;
}

export function drawBarModel(
  { bars, above, below, beside, answer = UNKNOWN }: BarModel,
  words: Words,
): Drawing {
  const written = (text: string): string => words.maths(text === UNKNOWN ? answer : text);
  const labelled = (x: number, y: number, text: string, anchor: 'start' | 'middle' = 'middle'): Shape =>
    text === UNKNOWN
      ? label([x, y], written(text), 1.2 * LABEL_SIZE, { anchor, colour: 'first' })
      : label([x, y], written(text), LABEL_SIZE, { anchor });
  const places = placesOf(bars, (block) => (block.label ? widthOfText(written(block.label)) + 18 : 0));
  const across = bars.map((bar) => edgesOf(bar).map((edge) => places.get(edge) ?? 0));
  const top = above ? BRACKET : 0;
  const [bottom, right] = [top + (bars.length - 1) * PITCH + HEIGHT, Math.max(...places.values())];

  const shapes = bars.flatMap((bar, row) =>
    bar.flatMap((block, index) => {
      const [from = 0, to = 0] = across[row]?.slice(index) ?? [];
      const y = top + row * PITCH;
      const box = rect([from, y], to - from, HEIGHT, PAINTS[block.look ?? 'first']);
      return block.label ? [box, labelled((from + to) / 2, y + HEIGHT / 2, block.label)] : [box];
    }),
  );
  const bracket = (d: string): Shape => path(d, { stroke: 'first', thickness: 3 });
  if (above) {
    const end = across[0]?.at(-1) ?? 0;
    shapes.push(bracket(`M0 ${top - 8}v-9H${end}v9`), labelled(end / 2, 15, above));
  }
  if (below) {
    const end = across.at(-1)?.[below.blocks] ?? right;
    shapes.push(
      bracket(`M0 ${bottom + 8}v9H${end}v-9`),
      labelled(end / 2, bottom + BRACKET - 15, below.label),
    );
  }
  if (beside)
    shapes.push(
      bracket(`M${right + 8} ${top}h9V${bottom}h-9`),
      labelled(right + 26, (top + bottom) / 2, beside, 'start'),
    );
  return {
    width: right + (beside ? 26 + widthOfText(written(beside)) : 0),
    height: bottom + (below ? BRACKET : 0),
    shapes,
    description: message('picture.model'),
  };
}
