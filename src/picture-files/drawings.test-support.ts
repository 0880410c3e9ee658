// Real PNG files for tests, drawn when they are needed.
import { crc32, deflateSync } from 'node:zlib';

/** Red, green, blue and, unless the colour is opaque, alpha. */
export type Colour = readonly number[];

export function pngChunk(type: string, data: Uint8Array): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

export function drawPng(width: number, height: number, colourAt: (x: number, y: number) => Colour): Buffer {
  const rowBytes = 1 + width * 4;
  const rows = Buffer.alloc(rowBytes * height, 255);
  for (let y = 0; y < height; y++) {
    rows[y * rowBytes] = 0;
    for (let x = 0; x < width; x++) rows.set(colourAt(x, y), y * rowBytes + 1 + x * 4);
  }
  // Eight bits for each of red, green, blue and alpha.
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', header),
    pngChunk('IDAT', deflateSync(rows, { level: 1 })),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}

const FLAG_COLOURS = [
  [206, 17, 38],
  [255, 255, 255],
  [0, 85, 164],
  [0, 135, 81],
  [252, 209, 22],
  [20, 20, 20],
  [255, 121, 0],
  [108, 172, 228],
];

/** A made-up flag with three stripes. The numbers from 0 to 1,023 all give different flags. */
export function flag(number: number, width = 300): Buffer {
  const [height, isUpright] = [Math.round((width * 2) / 3), number % 2 === 1];
  const [first, second, third] = [number >> 1, number >> 4, number >> 7];
  const stripes = [first, first + second + 1, first + third + 2].map(
    (index) => FLAG_COLOURS[index % 8] ?? [],
  );
  return drawPng(
    width,
    height,
    (x, y) => stripes[Math.floor(3 * (isUpright ? x / width : y / height))] ?? [],
  );
}
