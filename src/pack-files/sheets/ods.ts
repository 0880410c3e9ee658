// Reads the cells of an ods workbook. That format stores each cell's text as it is shown, so no number needs
// formatting.

import { styleNamesOf } from '../markup/document';
import { lowered, raised } from '../markup/superscripts';
import { childNamed, childrenNamed, tagsWithin, type Tag } from '../markup/tree';
import type { Zip } from '../zip';
import {
  faultAt,
  fillMerges,
  isFilled,
  MOST_COLUMNS,
  MOST_ROWS,
  type MergedCell,
  type Row,
  type Sheet,
} from './sheet';

export const ODS_CONTENT = 'content.xml';

const MOST_SPACES = 20;

type Styles = Map<
  string | undefined,
  { styleNames: string[]; shift?: (text: string) => string; isHidden: boolean }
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

function rowOf(tag: Tag, number: number, styles: Styles, merges: MergedCell[]): Row {
  const row: Required<Omit<Row, 'where'>> = { number, cells: [], styles: [], faults: [], hasPicture: false };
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
    const spanned = countIn(cell, 'table:number-rows-spanned');
    if (spanned > 1) merges.push({ top: number, bottom: number + spanned - 1, column });
    const styleNames = styles.get(attributes['table:style-name'])?.styleNames ?? [];
    for (let left = countIn(cell, 'table:number-columns-repeated', MOST_COLUMNS - column); left > 0; left--) {
      row.cells.push(lacksValue ? formula : shown);
      row.styles.push(styleNames);
    }
  }
  const width = row.cells.findLastIndex(isFilled) + 1;
  const hasPicture = tagsWithin(tag, 'draw:image').length > 0;
  return { ...row, cells: row.cells.slice(0, width), styles: row.styles.slice(0, width), hasPicture };
}

/** Returns the visible sheets. The list is empty for an OpenDocument file that is not a spreadsheet. */
export function sheetsOfOds(zip: Zip): Sheet[] {
  const sheets: Sheet[] = [];
  const styles: Styles = new Map();
  const isHidden = (table: Tag | undefined): boolean =>
    styles.get(table?.attributes['table:style-name'])?.isHidden === true;
  let [rows, merges, number]: [Row[], MergedCell[], number] = [[], [], 1];
  // The rows are limited as they are read, because a few bytes of XML can repeat a row a million times.
  let rowsLeft = MOST_ROWS;
  zip.xml(ODS_CONTENT, (tag, parents) => {
    if (tag.name === 'style:style') addStyle(tag, styles);
    else if (tag.name === 'table:table-row') {
      if (isHidden(parents.find(({ name }) => name === 'table:table'))) return true;
      const row = rowOf(tag, number, styles, merges);
      const repeats = countIn(tag, 'table:number-rows-repeated');
      for (let copy = 0; row.cells.length > 0 && copy < repeats && rowsLeft >= 0; copy++, rowsLeft--)
        rows.push({ ...row, number: number + copy });
      number += repeats;
    } else if (tag.name === 'table:table') {
      fillMerges(rows, merges);
      if (parents.at(-1)?.name === 'spreadsheet' && !isHidden(tag))
        sheets.push({ name: tag.attributes['table:name'] ?? '', rows });
      [rows, merges, number] = [[], [], 1];
    } else return false;
    return true;
  });
  return sheets;
}
