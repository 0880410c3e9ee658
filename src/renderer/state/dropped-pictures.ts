import type { Request } from '../../contract/calls';
import { MOST_PICTURE_BYTES } from '../../engine/questions/picture';
import { message, type Message } from '../../messages/message';

/** What takes a picture that is dropped on the window. The editor sets it while it is open. */
export const droppedPictures: { taker: ((file: File) => void) | null } = { taker: null };

/** Windows gives no type to some pictures, such as a HEIC, so the name counts too. */
export const isPictureFile = ({ type, name }: File): boolean =>
  type.startsWith('image/') || /\.(jpe?g|png|gif|webp|hei[cf]|avif|svg|tiff?|bmp)$/i.test(name);

/**
 * The picture on the clipboard, unless text was copied. Word and Excel put a picture of the copied text beside it, and a
 * file manager puts the file's name beside a copied file.
 */
export function pastedPicture(clipboard: DataTransfer | null): File | undefined {
  const file = [...(clipboard?.files ?? [])].find(isPictureFile);
  const text = clipboard?.getData('text/plain').trim();
  return file && (!text || text.endsWith(file.name)) ? file : undefined;
}

/** The request that adds a file as a picture, or why the file cannot be one. With no file, main asks for one. */
export async function pictureSourceOf(file: File | undefined): Promise<Request<'addPicture'> | Message> {
  if (!file) return { from: 'chosen' };
  if (file.size > MOST_PICTURE_BYTES)
    return message('picture.tooLarge', { megabytes: MOST_PICTURE_BYTES / 2 ** 20 });
  try {
    return { from: 'bytes', bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    return message('packImport.notAFile', { name: file.name });
  }
}
