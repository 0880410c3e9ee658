// Puts pictures into a workbook that we write. hucre adds their files, but it would stretch each picture to fill whole
// cells, and store a shared one again for each row. So it is given each file once, and its drawing is replaced by ours.

import { escapeUTF8 } from 'entities/escape';
import { strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import type { SheetImage } from 'hucre';
import type { Picture } from '../../engine/questions/picture';
import { escaped } from './cell-escaping';
import { EMU_PER_POINT } from './xlsx-pictures';

export interface PictureToWrite extends Picture {
  bytes: Uint8Array;
  /** The cell that it lies in. Both count from 0. */
  row: number;
  column: number;
}

/** Each picture is fitted into a box of this size, in points. */
const BOX = { width: 150, height: 96, margin: 4 };
export const PICTURE_ROW_POINTS = BOX.height + 2 * BOX.margin;
/** A column's width is measured in characters. */
export const PICTURE_COLUMN_WIDTH = 32;

const DRAWING = 'xl/drawings/drawing1.xml';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const TYPES: Partial<Record<string, SheetImage['type']>> = { jpg: 'jpeg', gif: 'gif', webp: 'webp' };

const filesOf = (pictures: PictureToWrite[]): Map<string, Uint8Array> =>
  new Map(pictures.map(({ file, bytes }) => [file, bytes]));

export const imagesOf = (pictures: PictureToWrite[]): SheetImage[] =>
  [...filesOf(pictures)].map(([file, data]) => ({
    data,
    type: TYPES[file.slice(file.indexOf('.') + 1)] ?? 'png',
    anchor: { from: { row: 0, col: 0 } },
  }));

function anchorOf({ row, column, width, height, alt }: PictureToWrite, id: number, linkId?: string): string {
  const scale = Math.min(BOX.width / width, BOX.height / height) * EMU_PER_POINT;
  const size = `cx="${Math.ceil(width * scale)}" cy="${Math.ceil(height * scale)}"`;
  const margin = BOX.margin * EMU_PER_POINT;
  const description = escapeUTF8(escaped(alt)).replace(/[\t\n]/g, (space) => `&#${space.charCodeAt(0)};`);
  return [
    `<xdr:oneCellAnchor><xdr:from><xdr:col>${column}</xdr:col><xdr:colOff>${margin}</xdr:colOff>`,
    `<xdr:row>${row}</xdr:row><xdr:rowOff>${margin}</xdr:rowOff></xdr:from><xdr:ext ${size}/>`,
    `<xdr:pic><xdr:nvPicPr><xdr:cNvPr id="${id + 1}" name="Picture ${id}" descr="${description}"/>`,
    '<xdr:cNvPicPr><a:picLocks noChangeAspect="1"/></xdr:cNvPicPr></xdr:nvPicPr>',
    `<xdr:blipFill><a:blip r:embed="${linkId}"/><a:stretch><a:fillRect/></a:stretch></xdr:blipFill>`,
    `<xdr:spPr><a:xfrm><a:off x="0" y="0"/><a:ext ${size}/></a:xfrm>`,
    '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></xdr:spPr></xdr:pic><xdr:clientData/></xdr:oneCellAnchor>',
  ].join('');
}

/** `workbook` must have been written with `imagesOf(pictures)`, whose links hucre numbers in order. */
export function withPicturesPlaced(workbook: Uint8Array, pictures: PictureToWrite[]): Uint8Array {
  const linkIds = new Map([...filesOf(pictures).keys()].map((file, index) => [file, `rId${index + 1}`]));
  const drawing = [
    '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>',
    `<xdr:wsDr xmlns:xdr="${SCHEMAS}/drawingml/2006/spreadsheetDrawing" xmlns:a="${SCHEMAS}/drawingml/2006/main"`,
    ` xmlns:r="${SCHEMAS}/officeDocument/2006/relationships">`,
    ...pictures.map((picture, index) => anchorOf(picture, index + 1, linkIds.get(picture.file))),
    '</xdr:wsDr>',
  ].join('');
  const files: Zippable = {};
  for (const [name, bytes] of Object.entries({ ...unzipSync(workbook), [DRAWING]: strToU8(drawing) }))
    files[name] = [bytes, { level: name.startsWith('xl/media/') ? 0 : 6 }];
  return zipSync(files);
}
