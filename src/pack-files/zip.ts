import { unzipSync, type UnzipFileInfo } from 'fflate';
import { MOST_FILE_BYTES } from '../engine/questions/packs/pack';
import { DAMAGED, MOST_UNPACKED_BYTES, TOO_LARGE, TOO_LARGE_UNPACKED, Unreadable } from './limits';
import { parseMarkup, type Tag, type TagConsumer } from './markup/tree';

/** Deflate cannot make data smaller by more than this factor. */
const HIGHEST_COMPRESSION_RATIO = 1032;
const XML = /\.(xml|rels|qti)$/i;
const PICTURE = /\.(png|jpe?g|jfif|gif|webp|svg|hei[cf]|avif|bmp|tiff?|[ew]mf|wdp)$/i;
/** After this many damaged files, the rest are given up too. */
const MOST_DAMAGED = 5;

function unpack(bytes: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter });
  } catch {
    throw new Unreadable(DAMAGED);
  }
}

/** Leaves out any file that cannot be unpacked, so that one damaged picture does not cost the whole quiz. */
function unpackUndamaged(archive: Uint8Array, isWanted: (name: string) => boolean): Map<string, Uint8Array> {
  const damaged: string[] = [];
  while (damaged.length <= MOST_DAMAGED) {
    let latest = '';
    try {
      const filter = ({ name }: UnzipFileInfo): boolean =>
        isWanted((latest = name)) && !damaged.includes(name);
      return new Map(Object.entries(unzipSync(archive, { filter })));
    } catch {
      damaged.push(latest);
    }
  }
  return new Map();
}

/**
 * Refuses a zip bomb, or a file that is too large apart from its pictures. It unpacks nothing, and only adds up the
 * sizes. An entry is never unpacked beyond the size that it states, and one that states no size is counted at the largest
 * that it could be.
 */
function checkSizes(archive: Uint8Array): void {
  let [unpacked, unpackedPictures, packedPictures] = [0, 0, 0];
  unpack(archive, ({ name, originalSize, size }) => {
    const full = originalSize || size * HIGHEST_COMPRESSION_RATIO;
    unpacked += full;
    if (PICTURE.test(name))
      [unpackedPictures, packedPictures] = [unpackedPictures + full, packedPictures + size];
    return false;
  });
  // Real pictures hardly shrink in a zip. So they are allowed only the room that they take up in the file.
  const allowance = Math.min(unpackedPictures, packedPictures, archive.length);
  if (archive.length - packedPictures > MOST_FILE_BYTES) throw new Unreadable(TOO_LARGE);
  if (unpacked - allowance > MOST_UNPACKED_BYTES) throw new Unreadable(TOO_LARGE_UNPACKED);
}

/** The zip that holds a workbook, a Word document or a Canvas export. */
export class Zip {
  private readonly files: Map<string, Uint8Array>;
  /** The files that are not XML. They are unpacked only once one of them is asked for. */
  private others: Map<string, Uint8Array> | undefined;

  constructor(private readonly archive: Uint8Array) {
    checkSizes(archive);
    this.files = new Map(Object.entries(unpack(archive, ({ name }) => XML.test(name))));
  }

  /** The bytes of a file that is not XML, such as a picture. The same name always gives the same array. */
  bytes(name: string): Uint8Array | undefined {
    this.others ??= unpackUndamaged(this.archive, (each) => !XML.test(each));
    return this.others.get(name);
  }

  /** The names of the XML files. */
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
