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
