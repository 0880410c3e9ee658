import { escapeUTF8 } from 'entities/escape';
import { elementOf, viewBoxOf, type SvgElement } from '../../diagrams/svg-elements';
import type { Drawing } from '../../diagrams/shapes';
import type { Words } from '../../messages/words';

type Attributes = SvgElement['attributes'];

const written = (attributes: Attributes): string =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}="${escapeUTF8(String(value))}"`)
    .join(' ');

const elementAsSvg = ({ tag, attributes, text = '' }: SvgElement): string =>
  `<${tag} ${written(attributes)}>${escapeUTF8(text)}</${tag}>`;

/** `attributes` go on the `svg` element, and give it its class and its size. */
export function drawingAsSvg(drawing: Drawing, words: Words, attributes: Attributes): string {
  const own = { viewBox: viewBoxOf(drawing), role: 'img', 'aria-label': words.say(drawing.description) };
  const shapes = drawing.shapes.map((shape) => elementAsSvg(elementOf(shape))).join('');
  return `<svg ${written({ ...attributes, ...own })}>${shapes}</svg>`;
}
