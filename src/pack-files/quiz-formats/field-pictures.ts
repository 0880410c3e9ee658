// Finds the pictures in one field of a Moodle, GIFT or QTI question. A link to the web is never fetched.

import { descriptionAmong } from '../markup/pictures';
import { parseMarkup, tagsWithin } from '../markup/tree';
import { bytesOfDataUri, type FoundPicture } from '../pictures/found-picture';

/** Gives the bytes of a file that came with the quiz. */
export type FileFinder = (path: string) => Uint8Array | undefined;

/** Only one picture is kept, so a field that names a large file many times need not decode it each time. */
const MOST_TRIED = 3;
const MARKDOWN_PICTURE = /!\[([^\]]{0,500})\]\(([^\s)]+)/g;
/** Moodle and Canvas begin the address of a file of their own with one of these. */
const OWN_FOLDER = /^(@@PLUGINFILE@@|\$IMS[-_]CC[-_]FILEBASE\$)\/?/;

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

export function pictureAt(address: string, alt: string, findFile?: FileFinder): FoundPicture | undefined {
  const bytes = /^([a-z]+:|\/\/)/i.test(address)
    ? bytesOfDataUri(address)
    : findFile?.(decoded(address.replace(/[?#].*/s, '')).replace(OWN_FOLDER, ''));
  return bytes && { bytes, alt: descriptionAmong(alt) };
}

/** Lists the pictures of a field that is known to have some, with undefined for each that cannot be had. */
export function picturesInField(source: string, findFile?: FileFinder): (FoundPicture | undefined)[] {
  const inHtml = tagsWithin(parseMarkup(source, 'html'), 'img')
    .filter(({ attributes }) => !('data-equation-content' in attributes))
    .slice(0, MOST_TRIED)
    .map(({ attributes: { src = '', alt = '' } }) => pictureAt(src, alt, findFile));
  const inMarkdown = [...source.matchAll(MARKDOWN_PICTURE)]
    .slice(0, MOST_TRIED)
    .map(([, alt = '', address = '']) => pictureAt(address, alt, findFile));
  return inHtml.length + inMarkdown.length > 0 ? [...inHtml, ...inMarkdown] : [undefined];
}
