// Main forbids the browser to cache a picture, so every new `img` would load and decode its file again. This file keeps
// the latest elements instead. One that was prepared during a verdict, or that a change of layout has just removed, is
// put on screen as it is.

import { pictureUrl } from '../../contract/media';

/** Enough for the question on screen, its enlarged copy, and the next question. */
const MOST_KEPT = 3;
let kept: HTMLImageElement[] = [];

const hasFailed = (image: HTMLImageElement): boolean => image.complete && image.naturalWidth === 0;

/** Returns an element for a picture's file that is not on screen. It may still be loading. */
export function elementFor(file: string): HTMLImageElement {
  const src = pictureUrl({ file });
  const image =
    kept.find((each) => each.src === src && !each.isConnected && !hasFailed(each)) ??
    Object.assign(new Image(), { decoding: 'sync', draggable: false, src });
  kept = [image, ...kept.filter((each) => each !== image)].slice(0, MOST_KEPT);
  return image;
}
