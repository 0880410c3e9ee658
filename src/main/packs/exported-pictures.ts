import type { Pack } from '../../engine/questions/packs/pack';

export interface ExportedPictures {
  /** The bytes of each picture, under its file's name. */
  pictures: Map<string, Uint8Array>;
  /** The numbers of the questions whose picture's file is missing. */
  missingPictures: number[];
}

/** Reads the pictures of a pack that is being exported. A picture that several questions share is read once. */
export function picturesToExport(
  { questions }: Pack,
  read: (file: string) => Uint8Array | null,
): ExportedPictures {
  const pictures = new Map<string, Uint8Array>();
  const missingPictures: number[] = [];
  for (const [index, { picture }] of questions.entries()) {
    if (!picture || pictures.has(picture.file)) continue;
    const bytes = read(picture.file);
    if (bytes) pictures.set(picture.file, bytes);
    else missingPictures.push(index + 1);
  }
  return { pictures, missingPictures };
}
