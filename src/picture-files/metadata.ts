// Takes out of a PNG or a JPEG all that is not needed to draw it: the place and time, a rotation, comments, thumbnails,
// a colour profile and anything after the picture's end. Only parts that are known to be needed are kept, so a kind of
// metadata that we have never heard of goes too.

const PNG_SIGNATURE_BYTES = 8;
/** Around its data, a PNG's chunk has a length, a type and a checksum. */
const CHUNK_FRAME_BYTES = 12;
const PNG_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];

const [START_OF_SCAN, END_OF_IMAGE, JFIF] = [0xda, 0xd9, 0xe0];
/** The markers of a baseline or progressive frame, its Huffman and quantisation tables, restarts and scans. */
const JPEG_SEGMENTS = [0xc0, 0xc1, 0xc2, 0xc4, 0xdb, 0xdd, START_OF_SCAN];
/** The length of a JFIF header that has no thumbnail. */
const BARE_JFIF_BYTES = 16;

function neededOfPng(png: Buffer): Buffer[] | null {
  const parts = [png.subarray(0, PNG_SIGNATURE_BYTES)];
  for (let start = PNG_SIGNATURE_BYTES; start + CHUNK_FRAME_BYTES <= png.length;) {
    const type = png.toString('latin1', start + 4, start + 8);
    const end = start + CHUNK_FRAME_BYTES + png.readUInt32BE(start);
    if (PNG_CHUNKS.includes(type)) parts.push(png.subarray(start, end));
    if (type === 'IEND') return parts;
    start = end;
  }
  return null;
}

/** Finds the marker that ends a scan. Within a scan, 0xff is followed only by zero or by the number of a restart. */
function endOfScan(jpeg: Buffer, start: number): number {
  for (let at = jpeg.indexOf(0xff, start); at >= 0; at = jpeg.indexOf(0xff, at + 1)) {
    const next = jpeg[at + 1] ?? 0;
    if (next !== 0 && (next < 0xd0 || next > 0xd7)) return at;
  }
  return jpeg.length;
}

function neededOfJpeg(jpeg: Buffer): Buffer[] | null {
  const parts = [jpeg.subarray(0, 2)];
  for (let start = 2; jpeg[start] === 0xff;) {
    const marker = jpeg[start + 1] ?? 0;
    if (marker === END_OF_IMAGE) return [...parts, jpeg.subarray(start, start + 2)];
    if (start + 4 > jpeg.length) break;
    const length = jpeg.readUInt16BE(start + 2);
    const end = marker === START_OF_SCAN ? endOfScan(jpeg, start + 2 + length) : start + 2 + length;
    if (JPEG_SEGMENTS.includes(marker) || (marker === JFIF && length === BARE_JFIF_BYTES))
      parts.push(jpeg.subarray(start, end));
    start = end;
  }
  return null;
}

/** Returns null for a file that is neither a PNG nor a JPEG, or that stops before its end. */
export function withoutMetadata(bytes: Uint8Array): Buffer | null {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const head = file.toString('latin1', 0, 4);
  const parts =
    head === '\x89PNG' ? neededOfPng(file) : head.startsWith('\xff\xd8') ? neededOfJpeg(file) : null;
  return parts && Buffer.concat(parts);
}
