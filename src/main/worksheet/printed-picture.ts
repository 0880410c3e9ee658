import { escapeUTF8 } from 'entities/escape';
import { pictureUrl } from '../../contract/media';
import type { Picture } from '../../engine/questions/picture';

// Sizes are in millimetres. Pictures get about the same area, so a wide or a tall one is as easy to read as a square one.
const AREA = 4200;
const WIDEST = 160;
const TALLEST = 100;
/** A picture with few pixels is printed smaller, so that it does not blur. Its longer side is never less than this. */
const LEAST_SIDE = 28;
const LARGEST_PIXEL = 0.26;

function printedWidthOf({ width, height }: Picture): number {
  const sharp = Math.max(LARGEST_PIXEL, LEAST_SIDE / Math.max(width, height));
  return width * Math.min(Math.sqrt(AREA / (width * height)), WIDEST / width, TALLEST / height, sharp);
}

export const pictureAsHtml = (picture: Picture): string =>
  `<img src="${pictureUrl(picture)}" alt="${escapeUTF8(picture.alt)}" style="width: ${printedWidthOf(picture).toFixed(1)}mm">`;

/** What is printed in place of a picture whose file is missing. */
export const descriptionAsHtml = (description: string): string =>
  `<p class="no-picture"><bdi>${escapeUTF8(description)}</bdi></p>`;
