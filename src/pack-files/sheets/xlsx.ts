// Reads the cells of an xlsx workbook, as Excel shows them.
//
// We read the XML ourselves, a row at a time. The library that writes our workbooks, hucre, has two problems as a
// reader. It fills in every cell up to the furthest one, so one stray cell can take gigabytes. It also does not say
// which built-in format a date has.

import type { DecimalSign } from '../../engine/questions/kinds/numeral';
import { DAMAGED, TOO_MANY_QUESTIONS, Unreadable } from '../limits';
import { styleNamesOf, type Style } from '../markup/document';
import { lowered, raised } from '../markup/superscripts';
import { childNamed, childrenNamed, tagsWithin, textWithin, type Tag } from '../markup/tree';
import type { Zip } from '../zip';
import { unescaped } from './cell-escaping';
import { builtInPattern, formatterFor } from './number-formats';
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
import { linkIdOf, linksOf } from '../office-links';
import { cellPictureFinder, floatingPicturesOf } from './xlsx-pictures';

export const WORKBOOK = 'xl/workbook.xml';

interface CellFormat {
  show: (value: number) => string;
  styleNames: string[];
}

interface Shared {
  strings: string[];
  formats: CellFormat[];
  pictureIn: ReturnType<typeof cellPictureFinder>;
}

/** The limit on a workbook's shared strings. It is far more than the largest pack needs. */
const MOST_STRINGS = 25 * MOST_ROWS;
const PLAIN: CellFormat = { show: formatterFor('General', false), styleNames: [] };
/** The theme's first four colours are its blacks and whites. */
const FIRST_ACCENT = 4;

const valueOf = (parent: Tag | undefined, name: string): string | undefined =>
  childNamed(parent, name)?.attributes.val;

/** The text of a string, which is stored either whole or as styled runs. Pronunciation guides are left out. */
function textOfString(string: Tag | undefined): string {
  const runs = childrenNamed(string, 'r').map((run) => {
    const [text, script] = [textWithin(childNamed(run, 't')), valueOf(childNamed(run, 'rPr'), 'vertAlign')];
    return script === 'superscript' ? raised(text) : script === 'subscript' ? lowered(text) : text;
  });
  return unescaped(textWithin(childNamed(string, 't')) + runs.join(''));
}

function colourOf(colour: Tag | undefined): string | undefined {
  const { rgb, theme } = colour?.attributes ?? {};
  return rgb?.slice(-6) ?? (Number(theme) >= FIRST_ACCENT ? `theme ${theme}` : undefined);
}

function formatsOf(root: Tag, countsFrom1904: boolean): CellFormat[] {
  const listed = (list: string, name: string): Tag[] => childrenNamed(tagsWithin(root, list)[0], name);
  const [fonts, fills] = [listed('fonts', 'font'), listed('fills', 'fill')];
  const patterns = new Map(
    listed('numFmts', 'numFmt').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  return listed('cellXfs', 'xf').map(({ attributes: { numFmtId = '0', fontId, fillId } }) => {
    const font = fonts[Number(fontId)];
    const isOn = (name: string): boolean =>
      !!childNamed(font, name) && !/^(0|false|none)$/.test(valueOf(font, name) ?? '');
    const style: Style = {
      bold: isOn('b'),
      underline: isOn('u'),
      colour: colourOf(childNamed(font, 'color')),
      highlight: colourOf(tagsWithin(fills[Number(fillId)], 'fgColor')[0]),
    };
    const pattern = patterns.get(numFmtId) ?? builtInPattern(Number(numFmtId));
    return { show: formatterFor(pattern, countsFrom1904), styleNames: styleNamesOf(style) };
  });
}

/** Parses a cell's name. Rows count from 1 and columns from 0, so B4 is row 4 and column 1. */
function parseCellName(reference: string): { row: number; column: number } {
  const [, letters = '', digits] = /^([A-Z]{1,3})(\d+)$/.exec(reference) ?? [];
  return {
    row: Number(digits),
    column: [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1,
  };
}

function shownIn(cell: Tag, value: string, { strings }: Shared, { show }: CellFormat): string {
  switch (cell.attributes.t) {
    case 's':
      return strings[parseInt(value)] ?? '';
    case 'inlineStr':
      return textOfString(childNamed(cell, 'is'));
    case 'b':
      return value === '1' ? 'TRUE' : 'FALSE';
    case 'str':
    case 'e':
    case 'd':
      return unescaped(value);
    default:
      return value.trim() !== '' && Number.isFinite(Number(value)) ? show(Number(value)) : value;
  }
}

function rowOf(tag: Tag, number: number, shared: Shared, pictures: PlacedPicture[]): Row {
  const [cells, styles, faults]: [string[], string[][], NonNullable<Row['faults']>] = [[], [], []];
  let decimalSigns: Map<string, DecimalSign> | undefined;
  let column = -1;
  for (const cell of childrenNamed(tag, 'c')) {
    const { r: reference, s: formatId, t: type } = cell.attributes;
    column = reference ? parseCellName(reference).column : column + 1;
    if (column < 0 || column >= MOST_COLUMNS) continue;
    const format = shared.formats[Number(formatId ?? 0)] ?? PLAIN;
    const [saved, formula] = [childNamed(cell, 'v'), childNamed(cell, 'f')];
    const inCell = shared.pictureIn(cell, textWithin(formula));
    if (inCell) {
      pictures.push({ row: number, column, ...inCell });
      continue;
    }
    const lacksValue =
      formula && textWithin(saved) === '' && !(saved && type === 'str') && type !== 'inlineStr';
    const text = lacksValue ? `=${textWithin(formula)}` : shownIn(cell, textWithin(saved), shared, format);
    if (text === '') continue;
    if (lacksValue || type === 'e') faults.push(faultAt(number, column, lacksValue ? undefined : text));
    cells[column] = text;
    if ((type ?? 'n') === 'n' && SIGN_BEFORE_THREE_DIGITS.test(text))
      (decimalSigns ??= new Map()).set(text, '.');
    if (format.styleNames.length > 0) styles[column] = format.styleNames;
  }
  return {
    number,
    cells: Array.from(cells, (text = '') => text),
    ...(styles.length > 0 && { styles }),
    ...(faults.length > 0 && { faults }),
    ...(decimalSigns && { decimalSigns }),
  };
}

/**
 * Reads the rows of one sheet. It keeps one row more than `rowsLeft` at most, which is enough for the file to be
 * refused.
 */
function rowsOf(zip: Zip, name: string, shared: Shared, rowsLeft: number): Omit<Sheet, 'name'> {
  const rows: Row[] = [];
  const merges: MergedCell[] = [];
  const inCells: PlacedPicture[] = [];
  const heights = new Map<number, number>();
  let number = 0;
  const sheet = zip.xml(name, (tag, parents) => {
    if (tag.name === 'mergeCell') {
      const [from, to = from] = (tag.attributes.ref ?? '').split(':', 2).map(parseCellName);
      if (from && to && to.row > from.row)
        merges.push({ top: from.row, bottom: to.row, column: from.column });
      return true;
    }
    if (tag.name !== 'row' || parents.at(-1)?.name !== 'sheetData') return false;
    number = Number(tag.attributes.r) || number + 1;
    const row = rows.length <= rowsLeft ? rowOf(tag, number, shared, inCells) : undefined;
    if (row && tag.attributes.ht) heights.set(number, Number(tag.attributes.ht));
    if (row?.cells.some(isFilled)) rows.push(row);
    return true;
  });
  fillMerges(rows, merges);
  return {
    rows,
    pictureRows: placePictures(rows, [...inCells, ...floatingPicturesOf(zip, name, sheet, heights)]),
  };
}

export function sheetsOfXlsx(zip: Zip): Sheet[] {
  const workbook = zip.xml(WORKBOOK);
  const links = linksOf(zip, WORKBOOK);
  const linked = (name: RegExp): string => [...links.values()].find((target) => name.test(target)) ?? '';
  const countsFrom1904 = /^(1|true)$/.test(tagsWithin(workbook, 'workbookPr')[0]?.attributes.date1904 ?? '');
  const shared: Shared = {
    strings: [],
    formats: formatsOf(zip.xml(linked(/styles/i)), countsFrom1904),
    pictureIn: cellPictureFinder(zip),
  };
  zip.xml(linked(/strings/i), (tag) => {
    if (tag.name === 'si' && shared.strings.push(textOfString(tag)) > MOST_STRINGS)
      throw new Unreadable(TOO_MANY_QUESTIONS);
    return tag.name === 'si';
  });

  const shown = tagsWithin(workbook, 'sheet').filter(
    ({ attributes }) => !/hidden/i.test(attributes.state ?? ''),
  );
  const files = new Map(
    shown.map((sheet) => [links.get(linkIdOf(sheet)) ?? '', sheet.attributes.name ?? '']),
  );
  if (files.size === 0 || [...files.keys()].some((file) => !zip.has(file))) throw new Unreadable(DAMAGED);
  let rowsLeft = MOST_ROWS;
  return [...files].map(([file, name]) => {
    const sheet = rowsOf(zip, file, shared, rowsLeft);
    rowsLeft -= sheet.rows.length;
    return { name, ...sheet };
  });
}
