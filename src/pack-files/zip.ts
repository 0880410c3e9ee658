import { unzipSync, type UnzipFileInfo } from 'fflate';
import { DAMAGED, MOST_UNPACKED_BYTES, TOO_LARGE_UNPACKED, Unreadable } from './limits';
import { parseMarkup, type Tag, type TagConsumer } from './markup/tree';

/** Deflate cannot make data smaller by more than this factor. */
const HIGHEST_COMPRESSION_RATIO = 1032;
const XML = /\.(xml|rels|qti)$/i;

function unpack(bytes: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter });
  } catch {
    throw new Unreadable(DAMAGED);
  }
}

/** The XML files in the zip that holds a workbook, a Word document or a Canvas export. */
export class Zip {
  private readonly files: Map<string, Uint8Array>;

  constructor(bytes: Uint8Array) {
    let total = 0;
    // This first pass unpacks nothing. It only adds up the sizes, so that a zip bomb is refused. An entry is never
    // unpacked beyond the size that it states, and one that states no size is counted at the largest that it could be.
    unpack(
      bytes,
      ({ originalSize, size }) => (total += originalSize || size * HIGHEST_COMPRESSION_RATIO) < 0,
    );
    if (total > MOST_UNPACKED_BYTES) throw new Unreadable(TOO_LARGE_UNPACKED);
    this.files = new Map(Object.entries(unpack(bytes, ({ name }) => XML.test(name))));
  }

  get names(): string[] {
    return [...this.files.keys()];
  }

  has(name: string): boolean {
    return this.files.has(name);
  }

  /** Parses one of the XML files. It returns an empty tree if there is no such file. */
  xml(name: string, consume?: TagConsumer): Tag {
    return parseMarkup(new TextDecoder().decode(this.files.get(name)), 'xml', consume);
  }
}
