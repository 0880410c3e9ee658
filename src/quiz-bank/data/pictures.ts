// Draws the flags and outlines as PNG files. Each is named by its hash, as every picture is, so its name does not tell
// the answer, and a game can store it as it would a pack's.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { TCountryCode } from 'countries-list';
import type { PictureFile } from '../../engine/questions/picture';
import { JOURNEYS, WITH_OUTLINE, WITHOUT_FLAG } from './countries';
import { outlineAsSvg, type Atlas } from './outline';

export type Pictures = Record<'flag' | 'outline', Map<TCountryCode, PictureFile>>;

const [WIDTH, HEIGHT] = [800, 600];

const readFromPackage = (file: string): Buffer<ArrayBuffer> =>
  fs.readFileSync(createRequire(import.meta.url).resolve(file));

export async function drawPictures(save: (file: string, bytes: Uint8Array) => void): Promise<Pictures> {
  await initWasm(readFromPackage('@resvg/resvg-wasm/index_bg.wasm'));
  const draw = (svg: string): PictureFile => {
    const image = new Resvg(svg, { fitTo: { mode: 'width', value: WIDTH } }).render();
    const bytes = image.asPng();
    image.free();
    const file = `${createHash('sha256').update(bytes).digest('hex')}.png`;
    save(file, bytes);
    return { file, width: WIDTH, height: HEIGHT };
  };
  const atlas = JSON.parse(readFromPackage('world-atlas/countries-50m.json').toString()) as Atlas;
  // The stars of the United States are markers on a path with no stroke, and resvg skips such a path. So it gets a clear one.
  const flagOf = (country: TCountryCode): string =>
    readFromPackage(`flag-icons/flags/4x3/${country.toLowerCase()}.svg`)
      .toString()
      .replace('marker-mid', 'stroke="#0000" marker-mid');
  const withFlag = JOURNEYS.flat().filter((country) => !WITHOUT_FLAG.includes(country));
  return {
    flag: new Map(withFlag.map((country) => [country, draw(flagOf(country))])),
    outline: new Map(
      WITH_OUTLINE.map((country) => [country, draw(outlineAsSvg(atlas, country, WIDTH, HEIGHT))]),
    ),
  };
}
