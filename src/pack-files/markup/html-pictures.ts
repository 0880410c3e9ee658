// Reads an `<img>` tag, and tells whether the page shows all of its picture.

import { bytesOfDataUri } from '../pictures/found-picture';
import { descriptionAmong, LARGEST_ICON, type DocumentPicture } from './pictures';
import type { Tag } from './tree';

export type Css = Partial<Record<string, string>>;

const pixelsIn = (length = ''): number => (/^[\d.]+(px)?$/.test(length) ? parseFloat(length) : NaN);

const isTurned = ({ transform = '' }: Css): boolean => /rotate\(-?[\d.]*[1-9]|scale[xy]?\(-/.test(transform);

/**
 * `frame` is the style of the tag around the picture. Google Docs crops a picture by putting it in a smaller frame that
 * hides the rest.
 */
export function pictureOfImage({ attributes }: Tag, css: Css, frame: Css): DocumentPicture {
  const { src = '', alt, title } = attributes;
  const sides = ['width', 'height'].map((side) => ({
    own: pixelsIn(css[side] ?? attributes[side]),
    framed: pixelsIn(frame[side]),
  }));
  const isCropped =
    (frame.overflow === 'hidden' && sides.some(({ own, framed }) => own > framed + 1)) ||
    css['object-fit'] === 'cover' ||
    (css['clip-path'] ?? 'none') !== 'none';
  return {
    source: src,
    bytes: bytesOfDataUri(src),
    alt: descriptionAmong(alt, title),
    isAltered: isCropped || isTurned(css) || isTurned(frame),
    isIcon: sides.every(({ own }) => own <= LARGEST_ICON),
  };
}
