// Reads the cells of an ods workbook. That format stores each cell's text as it is shown, so no number needs
// formatting.

import type { DecimalSign } from '../../engine/questions/kinds/numeral';
import { styleNamesOf } from '../markup/document';
import { lowered, raised } from '../markup/superscripts';
import { childNamed, childrenNamed, tagsWithin, textWithin, type Tag } from '../markup/tree';
import { otherSign } from '../numbers/decimal-sign';
import type { FoundPicture } from '../pictures/found-picture';
import type { Zip } from '../zip';
import {
  faultAt,
  fillMerges,
  isFilled,
  MOST_COLUMNS,
  MOST_ROWS,
  placePictures,
  SIGN_BEFORE_THREE_DIGITS,
  type MergedCell,
  type PlacedPicture,
  type Row,
  type Sheet,
} from './sheet';

export const ODS_CONTENT = 'content.xml';

const MOST_SPACES = 20;

type Styles = Map<
  string | undefined,
  { styleNames: string[]; shift?: (text: string) => string; isHidden: boolean; crops: boolean }
>;

function countIn(tag: Tag, attribute: string, most = Number.MAX_SAFE_INTEGER): number {
  const count = parseInt(tag.attributes[attribute] ?? '1');
  return Math.min(count >= 1 ? count : 1, most);
}

function addStyle(style: Tag, styles: Styles): void {
  const settings = (part: string): Partial<Tag['attributes']> =>
    childNamed(style, `style:${part}-properties`)?.attributes ?? {};
  const text = settings('text');
  // The position is "super", "sub", or a percentage above or below the line.
  const position = text['style:text-position'] ?? '';
  styles.set(style.attributes['style:name'] ?? '', {
    styleNames: styleNamesOf({
      bold: text['fo:font-weight'] === 'bold',
      underline: text['style:text-underline-style'] === 'solid',
      colour: text['fo:color'],
      highlight: settings('table-cell')['fo:background-color'],
    }),
    shift: /^(super|[1-9])/.test(position) ? raised : /^(sub|-)/.test(position) ? lowered : undefined,
    isHidden: settings('table')['table:display'] === 'false',
    crops: /[1-9]/.test(settings('graphic')['fo:clip'] ?? ''),
  });
}

function textOf(node: Tag | string, styles: Styles): string {
  if (typeof node === 'string') return node;
  if (node.name === 'text:s') return ' '.repeat(countIn(node, 'text:c', MOST_SPACES));
  if (node.name === 'text:tab') return '\t';
  if (node.name === 'text:line-break') return '\n';
  const text = node.children.map((child) => textOf(child, styles)).join('');
  return styles.get(node.attributes['text:style-name'])?.shift?.(text) ?? text;
}

/** A frame may hold a drawing and then a plain picture of it, for programs that cannot show the drawing. */
function picturesIn(holder: Tag, zip: Zip, styles: Styles): (FoundPicture | undefined)[] {
  return tagsWithin(holder, 'draw:frame').flatMap((frame) => {
    const image = childrenNamed(frame, 'draw:image').at(-1);
    if (!image) return [];
    const bytes = zip.bytes(image.attributes['xlink:href'] ?? '');
    const alt = textWithin(childNamed(frame, 'svg:desc') ?? childNamed(frame, 'svg:title'));
    const { 'draw:style-name': style, 'draw:transform': transform = '' } = frame.attributes;
    return [
      bytes && { bytes, alt, isAltered: styles.get(style)?.crops === true || transform.includes('rotate') },
    ];
  });
}

/** What is gathered from a sheet's rows, to be applied once all of them are read. */
interface Gathered {
  merges: MergedCell[];
  pictures: PlacedPicture[];
}

function rowOf(tag: Tag, number: number, styles: Styles, zip: Zip, { merges, pictures }: Gathered): Row {
  const row: Row & Required<Pick<Row, 'styles' | 'faults'>> = { number, cells: [], styles: [], faults: [] };
  for (const cell of tagsWithin(tag, 'table:table-cell', 'table:covered-table-cell')) {
    const { attributes } = cell;
    const column = row.cells.length;
    const paragraphs = childrenNamed(cell, 'text:p');
    const shown =
      paragraphs.map((paragraph) => textOf(paragraph, styles)).join('\n') ||
      (attributes['office:value'] ?? '');
    const formula = attributes['table:formula'];
    const lacksValue = formula !== undefined && shown === '' && paragraphs.length === 0;
    const isError =
      attributes['calcext:value-type'] === 'error' || (formula && /^(#[A-Z]|Err:\d)/.test(shown));
    if (lacksValue || isError) row.faults.push(faultAt(number, column, shown));
    for (const picture of picturesIn(cell, zip, styles)) pictures.push({ row: number, column, picture });
    const [value, sign] = [attributes['office:value'], SIGN_BEFORE_THREE_DIGITS.exec(shown)?.[1]];
    if (value && sign) {
      const isGrouping = Math.abs(Number(value)) * (shown.includes('%') ? 100 : 1) >= 1000;
      (row.decimalSigns ??= new Map()).set(shown, isGrouping ? otherSign(sign) : (sign as DecimalSign));
    }
    const spanned = countIn(cell, 'table:number-rows-spanned');
    if (spanned > 1) merges.push({ top: number, bottom: number + spanned - 1, column });
    const styleNames = styles.get(attributes['table:style-name'])?.styleNames ?? [];
    for (let left = countIn(cell, 'table:number-columns-repeated', MOST_COLUMNS - column); left > 0; left--) {
      row.cells.push(lacksValue ? formula : shown);
      row.styles.push(styleNames);
    }
  }
  const width = row.cells.findLastIndex(isFilled) + 1;
  return { ...row, cells: row.cells.slice(0, width), styles: row.styles.slice(0, width) };
}

/** Returns the visible sheets. The list is empty for an OpenDocument file that is not a spreadsheet. */
export function sheetsOfOds(zip: Zip): Sheet[] {
  const sheets: Sheet[] = [];
  const styles: Styles = new Map();
  const isHidden = (table: Tag | undefined): boolean =>
    styles.get(table?.attributes['table:style-name'])?.isHidden === true;
  let [rows, gathered, number]: [Row[], Gathered, number] = [[], { merges: [], pictures: [] }, 1];
  // The rows are limited as they are read, because a few bytes of XML can repeat a row a million times.
  let rowsLeft = MOST_ROWS;
  zip.xml(ODS_CONTENT, (tag, parents) => {
    if (tag.name === 'style:style') addStyle(tag, styles);
    else if (tag.name === 'table:table-row') {
      if (isHidden(parents.find(({ name }) => name === 'table:table'))) return true;
      const row = rowOf(tag, number, styles, zip, gathered);
      const repeats = countIn(tag, 'table:number-rows-repeated');
      for (let copy = 0; row.cells.length > 0 && copy < repeats && rowsLeft >= 0; copy++, rowsLeft--)
        rows.push({ ...row, number: number + copy });
      number += repeats;
    } else if (tag.name === 'table:table') {
      fillMerges(rows, gathered.merges);
      const onPage = childrenNamed(tag, 'table:shapes').flatMap((shapes) => picturesIn(shapes, zip, styles));
      const pictureRows = placePictures(rows, [
        ...gathered.pictures,
        ...onPage.map(() => ({ row: 0, column: 0 })),
      ]);
      if (parents.at(-1)?.name === 'spreadsheet' && !isHidden(tag))
        sheets.push({ name: tag.attributes['table:name'] ?? '', rows, pictureRows });
      [rows, gathered, number] = [[], { merges: [], pictures: [] }, 1];
    } else return false;
    return true;
  });
  return sheets;
}
