// Finds the pictures that are written into Markdown. A `data:` address may be megabytes long, which is far too much for
// the Markdown library. So each is swapped for a short address before its line is parsed.

import { bytesOfDataUri } from '../pictures/found-picture';
import { descriptionAmong, type DocumentPicture } from './pictures';
import { parseMarkup, tagsWithin } from './tree';

/** Google Docs exports a picture as `![][image1]`, and defines `[image1]: <data:…>` at the end of the file. */
const DEFINITION = /^ {0,3}\[([^\]\n]{1,100})\]: ?<?(data:[^\s>]+|[^\s>]+\.(?:png|jpe?g|gif|webp|svg))>?$/gim;
const BY_NAME = /!\[([^[\]]{0,1000})\]\[([^[\]]{0,100})\]/g;
const EMBEDDED = /(?<=\]\()<?(data:image\/[^\s)>]+)>?/g;
/** Any other `<img>` tag is left as text, because the question may be about that tag. */
const EMBEDDED_TAG = /<img\s[^<>]{0,1000}?src=["']data:[^<>]+>/g;
/** Pandoc writes a picture's size in braces after it. */
const SIZE = /(?<=\))\{ ?(?:width|height)=[^{}]{1,100}\}/g;

export class MarkdownPictures {
  private readonly files = new Map<string, Pick<DocumentPicture, 'source' | 'bytes'>>();
  private readonly defined = new Map<string, string>();

  constructor(text: string) {
    if (!text.includes('![')) return;
    for (const [, name = '', address = ''] of text.matchAll(DEFINITION))
      this.defined.set(name.toLowerCase(), this.shortAddressOf(address));
  }

  /** Rewrites each of a line's pictures as `![description](short address)`. A definition becomes a blank line. */
  shortened(line: string): string {
    const rest = this.defined.size > 0 ? line.replace(DEFINITION, '') : line;
    if (!rest.includes('![') && !rest.includes('<img')) return rest;
    return rest
      .replace(EMBEDDED, (_, address: string) => this.shortAddressOf(address))
      .replace(EMBEDDED_TAG, (tag) => {
        const { src = '', alt = '' } = tagsWithin(parseMarkup(tag, 'html'), 'img')[0]?.attributes ?? {};
        return `![${alt.replace(/[[\]]/g, '')}](${this.shortAddressOf(src)})`;
      })
      .replace(BY_NAME, (whole, alt: string, name: string) => {
        const address = this.defined.get((name || alt).toLowerCase());
        return address ? `![${alt}](${address})` : whole;
      })
      .replace(SIZE, '');
  }

  pictureAt(address: string, alt: string): DocumentPicture {
    return { ...(this.files.get(address) ?? { source: address }), alt: descriptionAmong(alt) };
  }

  private shortAddressOf(source: string): string {
    const short = `picture:${this.files.size}`;
    this.files.set(short, { source, bytes: bytesOfDataUri(source) });
    return short;
  }
}
