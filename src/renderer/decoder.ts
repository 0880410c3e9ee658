// The hidden page that decodes pictures for `main/media/decoder.ts`. It draws a picture on a canvas and encodes the
// canvas, so nothing of the original survives except its pixels. It imports nothing, so that it starts quickly.
/// <reference lib="esnext.typedarrays" />

const JPEG_QUALITY = 0.88;
/** A PNG of up to this many characters, which is 100 kB, is not worth turning into a JPEG. */
const SMALL_PNG_LENGTH = 133_000;
/** A drawing takes about as much space in either format. A photograph is many times larger as a PNG. */
const MOST_TIMES_LARGER = 3;

function hasTransparency(context: CanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return true;
  return false;
}

/** `toDataURL` encodes at once. `toBlob` would wait for the page to be idle, and so slow down a large import. */
function encode(context: CanvasRenderingContext2D, wasJpeg: boolean): string {
  const asJpeg = (): string => context.canvas.toDataURL('image/jpeg', JPEG_QUALITY);
  if (wasJpeg) return asJpeg();
  const png = context.canvas.toDataURL('image/png');
  if (png.length <= SMALL_PNG_LENGTH || hasTransparency(context)) return png;
  const jpeg = asJpeg();
  return png.length > MOST_TIMES_LARGER * jpeg.length ? jpeg : png;
}

/** Takes a file and gives a file, both in base 64. It gives null if the picture is damaged. */
async function redrawPicture(original: string, longestSide: number): Promise<string | null> {
  const bytes = Uint8Array.fromBase64(original);
  // This turns the picture upright. Unlike an <img>, it refuses a file that is cut short.
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => null);
  if (!bitmap) return null;
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(bitmap.width * scale));
  canvas.height = Math.max(1, Math.round(bitmap.height * scale));
  // This option keeps the canvas off the graphics card, whose results differ between computers.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no memory for a canvas.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  const url = encode(context, bytes[0] === 0xff);
  return url.slice(url.indexOf(',') + 1);
}

Object.assign(window, { redrawPicture });
