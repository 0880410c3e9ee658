// The folder `saves/media`. Each picture is a file named by its hash, whose date says when it was last added.
import fs from 'node:fs';
import path from 'node:path';
import { writeFileSync } from 'atomically';
import { LONGEST_SIDE } from '../../engine/questions/picture';
import { checkPicture } from '../../picture-files/check-picture';
import { isStoredName } from '../../picture-files/find-pictures';

export const MEDIA_NAME = 'media';

export const mediaFolder = (saves: string): string => path.join(saves, MEDIA_NAME);

/** Whether these bytes are the stored picture of that name. */
export function isSoundPicture(file: string, bytes: Uint8Array): boolean {
  const checked = checkPicture(bytes);
  return (
    checked.ok &&
    checked.value.file === file &&
    Math.max(checked.value.width, checked.value.height) <= LONGEST_SIDE
  );
}

/** Returns null if the file is missing, damaged or cannot be read. */
export function readPicture(saves: string, file: string): Buffer<ArrayBuffer> | null {
  try {
    const bytes = isStoredName(file) && fs.readFileSync(path.join(mediaFolder(saves), file));
    return bytes && isSoundPicture(file, bytes) ? bytes : null;
  } catch {
    return null;
  }
}

/** Dates a picture as just added, so that it is not removed before anything refers to it. */
export function markAsAdded(saves: string, file: string, now: number): void {
  try {
    fs.utimesSync(path.join(mediaFolder(saves), file), new Date(now), new Date(now));
  } catch {
    // On a shared folder, only a file's owner may set its date. The picture is no less usable for that.
  }
}

/** Makes a folder's list of files survive a power cut. Windows and some network shares cannot, and need not. */
function syncFolder(folder: string): void {
  let descriptor: number | undefined;
  try {
    fs.fsyncSync((descriptor = fs.openSync(folder, 'r')));
  } catch {
    // The file itself has been synced.
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** Writes a picture whole or not at all. When this returns, the file is on the disk. */
export function writePicture(saves: string, file: string, bytes: Uint8Array, now: number): void {
  const folder = mediaFolder(saves);
  writeFileSync(path.join(folder, file), bytes);
  markAsAdded(saves, file, now);
  syncFolder(folder);
}
