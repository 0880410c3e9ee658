// Checks the pictures that the readers find, and collects their bytes for the `Reading`.

import type { PackQuestion } from '../../engine/questions/packs/pack';
import type { PictureFile } from '../../engine/questions/picture';
import type { Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import { checkPicture } from '../../picture-files/check-picture';

export interface FoundPicture {
  bytes: Uint8Array;
  alt: string;
  /** Whether the file crops, turns or flips it, so that its bytes show something other than the author saw. */
  isAltered?: boolean;
}

/** What a file has by way of pictures for one question. */
export interface QuestionPictures {
  /** The question's first picture. */
  picture?: FoundPicture;
  /** Without `picture`, this says that the picture is a link, or cannot be had for another reason. */
  hasPicture?: boolean;
  hasMorePictures?: boolean;
  /** Why the person should check `picture`. For example, it may be another question's. */
  pictureFlag?: Message;
}

/** `found` lists a question's pictures in order, with undefined for each that cannot be had. */
export function questionPicturesOf(found: (FoundPicture | undefined)[]): QuestionPictures {
  if (found.length === 0) return {};
  const picture = found.find(Boolean);
  const pictureFlag = picture?.isAltered ? message('packFlag.pictureAltered') : undefined;
  return { picture, hasPicture: true, hasMorePictures: found.length > 1, pictureFlag };
}

/** The bytes that a `data:` address holds. Any other address gives undefined, and is never fetched. */
export function bytesOfDataUri(address: string): Uint8Array | undefined {
  const [head] = /^data:[^,]{0,100};base64,/i.exec(address) ?? [];
  return head ? Buffer.from(address.slice(head.length), 'base64') : undefined;
}

type PictureFields = Pick<PackQuestion, 'picture' | 'needsPicture'> & { flag?: Message };

export class PictureCollector {
  private readonly files = new Map<string, Uint8Array>();
  /** Many questions may share one large picture, which is hashed only once. */
  private readonly checked = new Map<Uint8Array, Result<PictureFile, Message>>();

  /** The part of a `Reading` that holds the pictures. */
  get collected(): { pictures?: ReadonlyMap<string, Uint8Array> } {
    return this.files.size > 0 ? { pictures: this.files } : {};
  }

  /** Keeps a question's picture, and returns the fields that the question gets from it. */
  add({ picture, hasPicture, hasMorePictures, pictureFlag }: QuestionPictures): PictureFields {
    if (!picture) return hasPicture ? { needsPicture: true, flag: message('packFlag.picture') } : {};
    const file = this.checked.get(picture.bytes) ?? checkPicture(picture.bytes);
    this.checked.set(picture.bytes, file);
    if (!file.ok) return { needsPicture: true, flag: file.reason };
    this.files.set(file.value.file, picture.bytes);
    return {
      picture: { ...file.value, alt: picture.alt },
      ...(hasMorePictures && { flag: message('packFlag.morePictures') }),
      ...(pictureFlag && { flag: pictureFlag }),
    };
  }
}
