import fs from 'node:fs';
import path from 'node:path';
// Pictures for tests, drawn when they are needed. Each function returns the bytes of a file.
import { drawPng, flag } from '../src/picture-files/drawings.test-support';

export { flag };

const [CLEAR, BLACK, WHITE] = [
  [0, 0, 0, 0],
  [0, 0, 0],
  [255, 255, 255],
];

/** Hills and a sun, in flat colours. */
const landscape = (width, height) =>
  drawPng(width, height, (x, y) => {
    if (y > height * (0.8 + 0.06 * Math.sin(x / 90))) return [46, 125, 50];
    if (y > height * (0.6 + 0.12 * Math.sin(x / 140 + 2))) return [124, 179, 66];
    const isSun = Math.hypot(x - width * 0.7, y - height * 0.25) < Math.min(width, height) / 7;
    return isSun ? [255, 202, 40] : [129, 199, 245];
  });

/** A triangle inside a circle, in thin black lines. */
const geometry = (paper) =>
  drawPng(800, 600, (x, y) => {
    const [across, down] = [x - 400, y - 300];
    const sides = [90, 210, 330].map((degrees) => (degrees * Math.PI) / 180);
    const toTriangle = Math.max(...sides.map((angle) => across * Math.cos(angle) + down * Math.sin(angle)));
    return Math.abs(Math.hypot(across, down) - 270) < 2 || Math.abs(toTriangle - 135) < 2 ? BLACK : paper;
  });

/** The shapes and kinds of drawing that a screen must show well. All are PNG files. */
export const DRAWINGS = {
  wide: () => landscape(1500, 300),
  tall: () => landscape(300, 1200),
  tiny: () => flag(0, 24),
  transparent: () =>
    drawPng(500, 500, (x, y) => {
      const edge = 170 + 60 * Math.cos(6 * Math.atan2(y - 250, x - 250));
      const distance = Math.hypot(x - 250, y - 250);
      return distance < 60 ? [255, 202, 40] : distance < edge ? [216, 27, 96] : CLEAR;
    }),
  /** Black lines on nothing, which vanish on a dark backdrop. */
  lineDrawing: () => geometry(CLEAR),
  lineDrawingOnWhite: () => geometry(WHITE),
};

/** A grainy picture whose left half is red and whose right half is blue. The page encodes it, because Node cannot. */
export async function photograph(page, { width = 2400, height = 1800, type = 'image/jpeg' } = {}) {
  const url = await page.evaluate(
    ([width, height, type]) => {
      const image = new ImageData(width, height);
      for (let at = 0, random = 1; at < image.data.length; at++) {
        random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
        const strongChannel = (at >> 2) % width < width / 2 ? 0 : 2;
        image.data[at] = at % 4 === 3 ? 255 : (at % 4 === strongChannel ? 200 : 40) + (random >>> 28);
      }
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      canvas.getContext('2d', { willReadFrequently: true }).putImageData(image, 0, 0);
      return canvas.toDataURL(type);
    },
    [width, height, type],
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

export const PLACE_OF_PHOTOGRAPH = 'Kowloon Park';

/**
 * Adds the EXIF data of a phone that was held upright: a location, and the instruction to turn the picture a quarter
 * clockwise. So the left half belongs at the top.
 */
export function asFromPhone(jpeg) {
  const exif = Buffer.concat([
    Buffer.from('Exif\0\0MM\0*\0\0\0\x08', 'latin1'),
    // Two entries: orientation 6, and where the GPS entries are.
    Buffer.from('0002' + '011200030000000100060000' + '882500040000000100000026' + '00000000', 'hex'),
    // Two GPS entries: a northern latitude, and the name of the area, which follows them.
    Buffer.from('0002' + '00010002000000024e000000' + '001c00070000000c00000044' + '00000000', 'hex'),
    Buffer.from(PLACE_OF_PHOTOGRAPH),
  ]);
  return Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from([0xff, 0xe1, 0, exif.length + 2]),
    exif,
    jpeg.subarray(2),
  ]);
}

/** Files that cannot be added, each with words from its message. */
export const BAD_PICTURES = {
  damaged: { bytes: () => DRAWINGS.wide().subarray(0, 2000), says: 'This picture is damaged' },
  tooLarge: { bytes: () => Buffer.concat([flag(0)], 31 * 2 ** 20), says: 'This picture is over 30 MB' },
  tooManyPixels: {
    // The header says that each side has 12,079 pixels.
    bytes: () => flag(0).fill(Buffer.from([0, 0, 47, 47]), 16, 24),
    says: 'This picture is over 100 megapixels',
  },
  svg: {
    bytes: () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>'),
    says: 'This is an SVG drawing',
  },
  heic: {
    bytes: () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1'),
    says: 'This is a HEIC photograph',
  },
};

/** Adds a picture as the editor does, and returns what a question needs to show it. */
export async function addPicture(primetime, bytes, alt = '') {
  const added = await tryToAddPicture(primetime, bytes);
  if (!added.ok) throw new Error(`The picture was refused: ${added.reason.id}`);
  return { ...added.value, alt };
}

/** The bytes travel as text, because Playwright is very slow to pass a long array. */
export const tryToAddPicture = (primetime, bytes) =>
  primetime.page.evaluate(
    (text) => window.api.call('addPicture', { from: 'bytes', bytes: Uint8Array.fromBase64(text) }),
    Buffer.from(bytes).toString('base64'),
  );

/** Makes the next file dialog choose a file with these bytes. */
export function offerPicture(primetime, bytes) {
  const file = path.join(primetime.folder, 'chosen.png');
  fs.writeFileSync(file, bytes);
  return primetime.answerFileDialogs(file);
}
