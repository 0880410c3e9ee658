// This folder keeps the pictures of questions. A picture is checked, redrawn by a sandboxed page and written to the disk
// before its name is given to anyone, so a question never refers to a file that is still to come. Which window may load
// a picture is decided in `window/shown-pictures.ts`, and `maintenance/jobs/unused-pictures.ts` removes them.

import { LONGEST_SIDE, type PictureFile } from '../../engine/questions/picture';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import { checkPicture } from '../../picture-files/check-picture';
import { withoutMetadata } from '../../picture-files/metadata';
import type { Clock } from '../clock';
import { causeOf } from '../storage/file-errors';
import type { Storage } from '../storage/storage';
import { Holds } from './holds';
import { markAsAdded, MEDIA_NAME, readPicture, writePicture } from './picture-folder';

type Redraw = (bytes: Uint8Array) => Promise<Result<Uint8Array, Message>>;

interface Picture {
  about: PictureFile;
  bytes: Uint8Array;
}

const extensionOf = ({ about }: Picture): string | undefined => about.file.split('.')[1];

/**
 * Chooses between a picture and its redrawn copy. An original that redrawing would not improve is kept as it is. So a
 * picture that was exported from one computer has the same bytes on the next, however often it goes round.
 */
function pictureToStore(original: Picture, redrawnBytes: Uint8Array): Result<Picture, Message> {
  const bytes = withoutMetadata(redrawnBytes);
  if (!bytes) return refuse(message('picture.notOpened'));
  return andThen(checkPicture(bytes), (about) => {
    const redrawn = { about, bytes };
    const isOriginalFit =
      Math.max(original.about.width, original.about.height) <= LONGEST_SIDE &&
      extensionOf(original) === extensionOf(redrawn) &&
      withoutMetadata(original.bytes)?.equals(original.bytes);
    return ok(isOriginalFit ? original : redrawn);
  });
}

export class Media {
  readonly holds: Holds;
  /** What each original was stored as, so that reading a file of questions again decodes nothing. */
  private readonly storedAs = new Map<string, PictureFile>();

  constructor(
    private readonly storage: Storage,
    private readonly clock: Clock,
    private readonly redraw: Redraw,
  ) {
    this.holds = new Holds(storage.folder);
  }

  /** Stores a picture: upright, no larger than `LONGEST_SIDE`, and with no metadata. */
  async add(bytes: Uint8Array): Promise<Result<PictureFile, Message>> {
    const checked = checkPicture(bytes);
    if (!checked.ok) return checked;
    const original = checked.value;
    const known = this.storedAs.get(original.file) ?? original;
    const stored = this.read(known.file);
    if (stored) return this.store({ about: known, bytes: stored });

    const redrawn = await this.redraw(bytes);
    const picture = andThen(redrawn, (copy) => pictureToStore({ about: original, bytes }, copy));
    if (!picture.ok) return picture;
    this.storedAs.set(original.file, picture.value.about);
    return this.store(picture.value);
  }

  /** Stores a picture that came with the app. It was drawn when the app was built, so it needs no redrawing. */
  addOurOwn(about: PictureFile, bytes: Uint8Array): Result<PictureFile, Message> {
    return this.store({ about, bytes });
  }

  /** Returns a stored picture's bytes, or null if its file is missing or damaged. */
  read(file: string): Uint8Array<ArrayBuffer> | null {
    return readPicture(this.storage.folder, file);
  }

  private store({ about, bytes }: Picture): Result<PictureFile, Message> {
    const [{ folder, database }, now] = [this.storage, this.clock.now()];
    try {
      if (database.file.blockedBy) throw database.file.blockedBy;
      // Hold the picture before looking for it, so that it cannot be found and then removed as unused.
      this.holds.add(about.file, now);
      markAsAdded(folder, about.file, now);
      if (!this.read(about.file)) writePicture(folder, about.file, bytes, now);
      return ok(about);
    } catch (error) {
      return refuse(message('picture.notStored', { cause: causeOf(error, MEDIA_NAME) }));
    }
  }
}
