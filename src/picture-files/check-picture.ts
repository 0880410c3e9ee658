// Checks a picture from its header alone, so that a huge or unsupported one is refused before anything decodes it. The
// readers of question files and main's store of pictures both start here.

import { createHash } from 'node:crypto';
import { imageDimensionsFromData } from 'image-dimensions';
import { MOST_PICTURE_BYTES, MOST_PICTURE_PIXELS, type PictureFile } from '../engine/questions/picture';
import { ok, refuse, type Result } from '../engine/result';
import { message, type Message } from '../messages/message';

const EXTENSIONS = { png: 'png', jpeg: 'jpg', gif: 'gif', webp: 'webp' };

/** An SVG file may open with a declaration and comments, so this much of it is searched. */
const HEAD_BYTES = 4096;

export const PICTURE_TOO_LARGE = message('picture.tooLarge', { megabytes: MOST_PICTURE_BYTES / 2 ** 20 });

function whyUnknown(bytes: Uint8Array): Message {
  const head = Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString('latin1');
  if (/^.{4}ftyp(hei|hev|mif1)/s.test(head)) return message('picture.heic');
  return message(/<svg[\s>]/i.test(head) ? 'picture.svg' : 'picture.unreadable');
}

/** Names a picture by its bytes, and gives its size. The size ignores any rotation that the file asks for. */
export function checkPicture(bytes: Uint8Array): Result<PictureFile, Message> {
  if (bytes.length > MOST_PICTURE_BYTES) return refuse(PICTURE_TOO_LARGE);
  const header = imageDimensionsFromData(bytes);
  if (!header || header.width * header.height === 0) return refuse(whyUnknown(bytes));
  const { type, width, height } = header;
  if (type === 'heic' || type === 'avif')
    return refuse(message(type === 'heic' ? 'picture.heic' : 'picture.unreadable'));
  if (width * height > MOST_PICTURE_PIXELS)
    return refuse(message('picture.tooManyPixels', { megapixels: MOST_PICTURE_PIXELS / 1e6 }));
  return ok({
    file: `${createHash('sha256').update(bytes).digest('hex')}.${EXTENSIONS[type]}`,
    width,
    height,
  });
}
