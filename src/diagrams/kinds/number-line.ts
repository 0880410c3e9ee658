// A short number line is drawn to scale, with a tick for each whole number. A longer one is not, so that a small jump
// beside a large one can still be seen. Zero is marked whenever the line has a negative number.

import type { NumberLine } from '../../engine/questions/diagrams/counting';
import { span, totalOf } from '../../engine/questions/numbers';
import { change, signed } from '../../messages/figures';
import { message } from '../../messages/message';
import type { Words } from '../../messages/words';
import { arrowHead, label, LABEL_SIZE, line, path, widthOfText, type Drawing, type Shape } from '../shapes';

/** The shortest gap is drawn at least this share of the longest. */
const LEAST_SHARE = 0.4;
const LEAST_LENGTH = 340;
const LONGEST_TO_SCALE = 24;
const [HIGHEST_JUMP, JUMP_BACK] = [70, 24];

/** How far along the line each number is. The line grows until the shortest gap has room for a label. */
function placesOf(numbers: readonly number[], leastGap: number, isToScale: boolean): Map<number, number> {
  const inOrder = [...new Set(numbers)].sort((a, b) => a - b);
  const gaps = inOrder.slice(1).map((number, index) => number - (inOrder[index] ?? 0));
  const shares = gaps.map((gap) => (isToScale ? gap : Math.max(LEAST_SHARE, gap / Math.max(...gaps))));
  const upTo = (index: number): number => totalOf(shares.slice(0, index));
  const scale = Math.max(LEAST_LENGTH / (upTo(shares.length) || 1), leastGap / Math.min(...shares));
  return new Map(inOrder.map((number, index) => [number, upTo(index) * scale]));
}

export function drawNumberLine({ stops }: NumberLine, words: Words): Drawing {
  const written = (number: number): string => words.maths(words.say(signed(number)));
  const room = Math.max(...stops.map((stop) => widthOfText(written(stop))), widthOfText('00')) + 12;
  const marked = stops.some((stop) => stop < 0) ? [...stops, 0] : stops;
  const range = Math.max(...marked) - Math.min(...marked);
  const isToScale = range > 0 && range <= LONGEST_TO_SCALE;
  const places = placesOf(marked, room - 6, isToScale);
  const xOf = (number: number): number => room / 2 + (places.get(number) ?? 0);
  const jumps = stops.slice(1).map((to, index) => {
    const from = stops[index] ?? to;
    // A jump back is drawn under the line, clear of the one that it corrects.
    const isBack = Math.sign(to - from) !== Math.sign((stops[1] ?? 0) - (stops[0] ?? 0));
    const rise = isBack ? -JUMP_BACK : Math.min(HIGHEST_JUMP, 14 + Math.abs(xOf(to) - xOf(from)) * 0.25);
    return { by: to - from, start: xOf(from), end: xOf(to), rise };
  });
  const level = Math.max(...jumps.map(({ rise }) => rise)) + LABEL_SIZE + 12;
  const tickEnd = level + (jumps.some(({ rise }) => rise < 0) ? JUMP_BACK + LABEL_SIZE + 12 : 9);
  const width = Math.max(...places.values()) + room;

  const shapes: Shape[] = [line([0, level], [width, level], { stroke: 'ink', thickness: 3 })];
  for (const tick of isToScale ? span(0, range) : []) {
    const x = room / 2 + (tick / range) * (width - room);
    shapes.push(line([x, level - 5], [x, level + 5], { stroke: 'faint' }));
  }
  if (marked.length > stops.length)
    shapes.push(line([xOf(0), level - 12], [xOf(0), level + 12], { stroke: 'ink', thickness: 5 }));
  for (const number of places.keys()) {
    shapes.push(line([xOf(number), level - 9], [xOf(number), tickEnd], { stroke: 'faint' }));
    shapes.push(label([xOf(number), tickEnd + 19], written(number)));
  }
  for (const { by, start, end, rise } of jumps) {
    const [colour, up] = rise < 0 ? (['second', -1] as const) : (['first', 1] as const);
    const [middle, base] = [(start + end) / 2, level - up * 6];
    shapes.push(
      path(`M${start} ${base}Q${middle} ${base - 2 * rise} ${end} ${base}`, { stroke: colour, thickness: 3 }),
      arrowHead([middle, base - 2 * rise], [end, base], colour),
      label([middle, base - rise - up * 17], words.maths(words.say(change(by))), LABEL_SIZE * 0.9, {
        colour,
      }),
    );
  }
  return { width, height: tickEnd + 34, shapes, description: message('picture.line') };
}
