import type { PictureFile } from '../engine/questions/picture';

/** Where a window loads a picture from. Main serves it only once that window has been shown the picture's question. */
export const pictureUrl = ({ file }: Pick<PictureFile, 'file'>): string => `primetime://app/media/${file}`;
