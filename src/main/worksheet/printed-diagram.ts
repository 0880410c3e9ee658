import { escapeUTF8 } from 'entities/escape';
import { elementOf, outerSizeOf, viewBoxOf, type SvgElement } from '../../diagrams/svg-elements';
import { drawingOf } from '../../diagrams/table';
import type { Diagram } from '../../engine/questions/diagrams/diagram';
import type { Words } from '../../messages/words';

/** Sizes on paper, in millimetres. */
export interface PrintedSize {
  /** The size of one of the drawing's units. At 0.14, a label is 11 points. */
  unit: number;
  /** A drawing that would be wider or taller than these is made smaller. */
  widest: number;
  tallest: number;
}

function elementAsSvg({ tag, attributes, text = '' }: SvgElement): string {
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${escapeUTF8(String(value))}"`);
  return `<${tag} ${written.join(' ')}>${escapeUTF8(text)}</${tag}>`;
}

export function diagramAsHtml(
  diagram: Diagram,
  words: Words,
  { unit, widest, tallest }: PrintedSize,
): string {
  const drawing = drawingOf(diagram, words);
  const [width, height] = outerSizeOf(drawing);
  const scale = Math.min(unit, widest / width, tallest / height);
  const size = `width="${(width * scale).toFixed(1)}mm" height="${(height * scale).toFixed(1)}mm"`;
  const name = escapeUTF8(words.say(drawing.description));
  const shapes = drawing.shapes.map((shape) => elementAsSvg(elementOf(shape))).join('');
  return `<svg class="diagram printed" ${size} viewBox="${viewBoxOf(drawing)}" role="img" aria-label="${name}">${shapes}</svg>`;
}
