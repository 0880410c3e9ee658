import type { Colour, Drawing, Paint, Shape } from './shapes';

/** An SVG element as data, so that the board and the worksheet draw a shape in the same way. */
export interface SvgElement {
  tag: 'path' | 'circle' | 'rect' | 'text';
  attributes: Record<string, string | number>;
  text?: string;
}

/** Room around a drawing, for the outer half of a stroke at its edge. */
const MARGIN = 4;
/** Half the height of a digit, as a share of the font's size. */
const HALF_DIGIT = 0.35;

export const outerSizeOf = ({ width, height }: Drawing): [width: number, height: number] => [
  width + 2 * MARGIN,
  height + 2 * MARGIN,
];

export const viewBoxOf = (drawing: Drawing): string => [-MARGIN, -MARGIN, ...outerSizeOf(drawing)].join(' ');

const cssColour = (colour: Colour | undefined): string => (colour ? `var(--diagram-${colour})` : 'none');

const paintOf = ({ fill, stroke, thickness = 2, isDashed }: Paint): SvgElement['attributes'] => ({
  fill: cssColour(fill),
  ...(stroke && { stroke: cssColour(stroke), 'stroke-width': thickness }),
  ...(isDashed && { 'stroke-dasharray': `${2 * thickness} ${3 * thickness}` }),
});

export function elementOf(shape: Shape): SvgElement {
  switch (shape.kind) {
    case 'path':
      return { tag: 'path', attributes: { d: shape.d, ...paintOf(shape) } };
    case 'circle':
      return { tag: 'circle', attributes: { cx: shape.x, cy: shape.y, r: shape.radius, ...paintOf(shape) } };
    case 'rect': {
      const { x, y, width, height, corner = 0 } = shape;
      return { tag: 'rect', attributes: { x, y, width, height, rx: corner, ...paintOf(shape) } };
    }
    case 'label': {
      const { x, y, text, size, colour = 'ink', anchor = 'middle' } = shape;
      const style = { 'font-size': size, 'text-anchor': anchor };
      return {
        tag: 'text',
        attributes: { x, y: y + HALF_DIGIT * size, fill: cssColour(colour), ...style },
        text,
      };
    }
  }
}
