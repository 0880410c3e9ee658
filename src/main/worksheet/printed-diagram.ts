import { outerSizeOf } from '../../diagrams/svg-elements';
import { drawingOf } from '../../diagrams/table';
import type { Diagram } from '../../engine/questions/diagrams/diagram';
import type { Words } from '../../messages/words';
import { drawingAsSvg } from '../html/drawing-as-svg';

/** Sizes on paper, in millimetres. */
export interface PrintedSize {
  /** The size of one of the drawing's units. At 0.14, a label is 11 points. */
  unit: number;
  /** A drawing that would be wider or taller than these is made smaller. */
  widest: number;
  tallest: number;
}

export function diagramAsHtml(
  diagram: Diagram,
  words: Words,
  { unit, widest, tallest }: PrintedSize,
): string {
  const drawing = drawingOf(diagram, words);
  const [width, height] = outerSizeOf(drawing);
  const scale = Math.min(unit, widest / width, tallest / height);
  const onPaper = (length: number): string => `${(length * scale).toFixed(1)}mm`;
  return drawingAsSvg(drawing, words, {
    class: 'diagram printed',
    width: onPaper(width),
    height: onPaper(height),
  });
}
