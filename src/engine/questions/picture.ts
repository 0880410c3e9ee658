// A question's picture. The question holds only the name of the picture's file, which is the hash of its bytes. So a
// picture that many packs and games use is stored once, and a game's record stays small. `main/media` keeps the files.

import * as v from 'valibot';

/** A larger picture is refused before it is decoded. */
export const MOST_PICTURE_BYTES = 30 * 2 ** 20;
export const MOST_PICTURE_PIXELS = 100_000_000;
/** A stored picture is shrunk until neither side has more pixels than this. */
export const LONGEST_SIDE = 1600;

/** The SHA-256 of the bytes, and an extension. A name from an imported file can therefore never be a path. */
export const PictureFileSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}\.(png|jpg|gif|webp)$/));

const SideSchema = v.pipe(v.number(), v.integer(), v.minValue(1));

export const PictureSchema = v.object({
  file: PictureFileSchema,
  /** The size in pixels. It lets a screen keep the picture's place before the file has loaded. */
  width: SideSchema,
  height: SideSchema,
  /** The description for screen readers. It is also shown if the file is missing. It may be empty. */
  alt: v.string(),
});
export type Picture = v.InferOutput<typeof PictureSchema>;

/** A picture's file, before anyone has described it. */
export type PictureFile = Omit<Picture, 'alt'>;
