import * as v from 'valibot';
import type { PictureFile } from '../engine/questions/picture';

/** A picture to add: a file that main asks the person for, or the bytes of one that was dropped or pasted. */
export const PictureSourceSchema = v.variant('from', [
  v.object({ from: v.literal('chosen') }),
  v.object({ from: v.literal('bytes'), bytes: v.instance(Uint8Array) }),
]);

/** Where a window loads a picture from. Main serves it only once that window has been shown the picture's question. */
export const pictureUrl = ({ file }: Pick<PictureFile, 'file'>): string => `primetime://app/media/${file}`;
