// What the window remembers about pictures: the mat that each needs, and the one that will be shown next.

import { getContext, setContext } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Picture } from '../../engine/questions/picture';
import { needsDarkMat } from './mat';
import { elementFor } from './picture-elements';

export const ENLARGE_KEY = 'Z';

/** A hosted show enlarges a picture itself, on both of its screens. The projector has no `toggle`, as it has no controls. */
interface Enlarger {
  readonly isEnlarged: boolean;
  readonly toggle?: () => void;
}
const ENLARGER = Symbol();

/** Takes over the enlarging of every picture inside the calling component. */
export const setEnlarger = (enlarger: Enlarger): void => void setContext(ENLARGER, enlarger);
export const getEnlarger = (): Enlarger | undefined => getContext(ENLARGER);

/** A picture's mat is chosen from a copy with this many pixels on each side. */
const SAMPLE_SIDE = 96;

const darkMats = new SvelteMap<string, boolean>();

export const hasDarkMat = (file: string): boolean => darkMats.get(file) ?? false;

/** Looks at a picture that has loaded, once for each file. A JPEG has no transparent parts, so any mat suits it. */
export async function chooseMat(file: string, image: HTMLImageElement): Promise<void> {
  if (darkMats.has(file) || file.endsWith('.jpg')) return;
  darkMats.set(file, false);
  // Reading the pixels waits until the picture has been painted, so that it never delays a question.
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const context = new OffscreenCanvas(SAMPLE_SIDE, SAMPLE_SIDE).getContext('2d', {
    willReadFrequently: true,
  });
  if (!context) return;
  context.imageSmoothingQuality = 'medium';
  context.drawImage(image, 0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  darkMats.set(file, needsDarkMat(context.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE).data));
}

/** Loads and decodes a picture before it is shown. A missing file is left for `QuestionPicture` to report. */
export function preparePicture(picture: Picture): void {
  const image = elementFor(picture.file);
  image.decode().then(
    () => chooseMat(picture.file, image),
    () => {},
  );
}
