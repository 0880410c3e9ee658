import { message, type Message } from '../../../messages/message';
import {
  isSoundPicture,
  markAsAdded,
  MEDIA_NAME,
  readPicture,
  writePicture,
} from '../../media/picture-folder';
import { causeOf, FileError } from '../../storage/file-errors';
import type { DataMerge } from '../../storage/merge/merge';
import { picturesIn } from '../../storage/sql/pictures';
import type { MergeSource } from './merge-source';

/** A question may be as long as a page, and a report has only a line for it. */
const MOST_CHARACTERS = 80;

/** `question` is blank for a picture that belongs to no question. */
export function lostPictureOf(question: string): Message {
  if (!question.trim()) return message('leftOut.hostPicture');
  const characters = [...question.trim()];
  const text =
    characters.slice(0, MOST_CHARACTERS).join('') + (characters.length > MOST_CHARACTERS ? '…' : '');
  return message('leftOut.picture', { text });
}

function store(folder: string, file: string, bytes: Uint8Array, now: number): void {
  try {
    writePicture(folder, file, bytes, now);
  } catch (error) {
    throw new FileError(causeOf(error, MEDIA_NAME));
  }
}

/**
 * Brings in the pictures that the source's records name, and returns how many came. Call it after the records are
 * merged, so that something which was erased here brings no picture, and before they are committed.
 */
export async function mergePictures(
  named: ReadonlyMap<string, string>,
  source: MergeSource,
  merge: DataMerge,
  folder: string,
): Promise<number> {
  const used = named.size > 0 ? picturesIn(merge.db) : new Set();
  let brought = 0;
  for (const [file, question] of named) {
    if (!used.has(file)) continue;
    if (!merge.isPreview) markAsAdded(folder, file, merge.now);
    if (readPicture(folder, file)) continue;
    const bytes = await source.picture?.(file);
    if (bytes && isSoundPicture(file, bytes)) {
      if (!merge.isPreview) store(folder, file, bytes, merge.now);
      brought++;
    } else merge.leaveOut(lostPictureOf(question));
  }
  return brought;
}
