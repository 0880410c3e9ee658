// Finds the pictures in an xlsx workbook. There are three sorts: those that float over a sheet, those that Excel places
// in a cell, and those that WPS places in a cell.

import { childNamed, childrenNamed, childTags, tagsWithin, textWithin, type Tag } from '../markup/tree';
import type { FoundPicture } from '../pictures/found-picture';
import { isAltered } from '../word/drawings';
import type { Zip } from '../zip';
import { unescaped } from './cell-escaping';
import type { CellPicture, PlacedPicture } from './sheet';
import { linkIdOf, linksOf } from '../office-links';

export const EMU_PER_POINT = 12_700;
const USUAL_ROW_POINTS = 15;
/** A picture that starts this far down a row, and goes on into the next, was put in the next by an unsteady hand. */
const NEARLY_NEXT_ROW = 0.75;

const WPS_PICTURES = 'xl/cellimages.xml';
const RICH_LINKS = 'xl/richData/richValueRel.xml';

/** The outermost tags with this name, whatever their prefix. */
const tagsCalled = (parent: Tag | undefined, name: string): Tag[] =>
  childTags(parent).flatMap((child) =>
    child.name === name || child.name.endsWith(`:${name}`) ? [child] : tagsCalled(child, name),
  );

function pictureIn(zip: Zip, file: string | undefined, alt = ''): FoundPicture | undefined {
  const bytes = file === undefined ? undefined : zip.bytes(file);
  return bytes && { bytes, alt: unescaped(alt) };
}

function pictureOfTag(zip: Zip, pic: Tag, links: Map<string | undefined, string>): FoundPicture | undefined {
  const { descr, title } = tagsCalled(pic, 'cNvPr')[0]?.attributes ?? {};
  const picture = pictureIn(zip, links.get(linkIdOf(tagsCalled(pic, 'blip')[0], 'embed')), descr || title);
  return picture && { ...picture, isAltered: isAltered(pic) };
}

function rowOfAnchor(anchor: Tag, heights: Map<number, number>): number {
  const numberAt = (corner: string, name: string): number =>
    Number(textWithin(childNamed(childNamed(anchor, corner), name)));
  if (!childNamed(anchor, 'from')) return 0;
  const row = numberAt('from', 'row') + 1;
  const height = (heights.get(row) ?? USUAL_ROW_POINTS) * EMU_PER_POINT;
  const top = numberAt('from', 'rowOff');
  const goesOn =
    numberAt('to', 'row') >= row || top + Number(childNamed(anchor, 'ext')?.attributes.cy) > height;
  return goesOn && heights.has(row) && top > height * NEARLY_NEXT_ROW ? row + 1 : row;
}

/** `heights` has the height in points of each row that states one. */
export function floatingPicturesOf(
  zip: Zip,
  name: string,
  sheet: Tag,
  heights: Map<number, number>,
): PlacedPicture[] {
  const [drawing] = tagsWithin(sheet, 'drawing');
  const target = drawing && linksOf(zip, name).get(linkIdOf(drawing));
  if (!target) return [];
  const links = linksOf(zip, target);
  const found: PlacedPicture[] = [];
  zip.xml(target, (anchor) => {
    if (!/^(twoCell|oneCell|absolute)Anchor$/.test(anchor.name)) return false;
    const row = rowOfAnchor(anchor, heights);
    const column = Number(textWithin(childNamed(childNamed(anchor, 'from'), 'col')));
    for (const pic of tagsCalled(anchor, 'pic'))
      found.push({ row, column, picture: pictureOfTag(zip, pic, links) });
    return true;
  });
  return found;
}

type InCell = Omit<CellPicture, 'column'>;

/**
 * Excel's pictures in cells, in the order in which a cell's `vm` counts them. That number leads through the workbook's
 * metadata to a "rich value", and one field of that value counts into a list of links. Other rich values, such as share
 * prices, give undefined.
 */
function richPicturesOf(zip: Zip): (InCell | undefined)[] {
  const metadata = zip.xml('xl/metadata.xml');
  const types = tagsWithin(metadata, 'metadataType').map(({ attributes }) => attributes.name);
  const blocks = childrenNamed(
    tagsWithin(metadata, 'futureMetadata').find(({ attributes }) => attributes.name === 'XLRICHVALUE'),
    'bk',
  );
  const values = tagsWithin(zip.xml('xl/richData/rdrichvalue.xml'), 'rv');
  const structures = tagsWithin(zip.xml('xl/richData/rdrichvaluestructure.xml'), 's');
  const [linkIds, links] = [tagsWithin(zip.xml(RICH_LINKS), 'rel'), linksOf(zip, RICH_LINKS)];
  return childrenNamed(tagsWithin(metadata, 'valueMetadata')[0], 'bk').map((block) => {
    const { t: type, v: index } = childNamed(block, 'rc')?.attributes ?? {};
    if (types[Number(type) - 1] !== 'XLRICHVALUE') return undefined;
    const value = values[Number(tagsCalled(blocks[Number(index)], 'rvb')[0]?.attributes.i)];
    const structure = structures[Number(value?.attributes.s)];
    if (!/image/i.test(structure?.attributes.t ?? '')) return undefined;
    const names = childrenNamed(structure, 'k').map(({ attributes }) => attributes.n);
    const field = (name: string): string => textWithin(childrenNamed(value, 'v')[names.indexOf(name)]);
    const linkId = linkIdOf(linkIds[parseInt(field('_rvRel:LocalImageIdentifier'))]);
    return { picture: pictureIn(zip, links.get(linkId), field('Text')) };
  });
}

/** Returns a function that gives a cell's picture, or undefined if the cell is not one. */
export function cellPictureFinder(zip: Zip): (cell: Tag, formula: string) => InCell | undefined {
  const rich = richPicturesOf(zip);
  const links = linksOf(zip, WPS_PICTURES);
  const wps = new Map(
    tagsCalled(zip.xml(WPS_PICTURES), 'pic').map((pic) => [
      tagsCalled(pic, 'cNvPr')[0]?.attributes.name,
      pic,
    ]),
  );
  return ({ attributes: { vm } }, formula) => {
    const [shows, id] = /^(?:_xlfn\.)?(?:DISPIMG\("([^"]*)"|IMAGE\()/i.exec(formula) ?? [];
    if (!shows) return vm === undefined ? undefined : rich[Number(vm) - 1];
    const pic = id === undefined ? undefined : wps.get(id);
    return { picture: pic && pictureOfTag(zip, pic, links) };
  };
}
