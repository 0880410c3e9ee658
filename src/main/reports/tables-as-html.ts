import { totalOf } from '../../engine/questions/numbers';
import { count, percent } from '../../messages/figures';
import type { Words } from '../../messages/words';
import { asHtml, htmlDocument } from '../worksheet/html-document';
import { fullCellOf, TONE_COLOURS, type Cell, type Column, type Table, type TableFile } from './tables';
import style from './tables.css?raw';

/** How many characters fit across a page. */
const PAGE_WIDTH = 104;

const TONE_STYLE = Object.entries(TONE_COLOURS)
  .map(([tone, colour]) => `.${tone} { background: #${colour} }`)
  .join(' ');

const widthOf = (columns: readonly Column[]): number => totalOf(columns.map(({ width }) => width));

/** Cuts a table that is too wide for the page into parts of about the same width. */
function partsOf(table: Table): Table[] {
  const { columns, rows, namingColumns: naming } = table;
  if (!naming) return [table];
  const room = PAGE_WIDTH - widthOf(columns.slice(0, naming));
  const parts = Math.max(1, Math.ceil(widthOf(columns.slice(naming)) / room));
  const partWidth = widthOf(columns.slice(naming)) / parts;
  const partAt = (column: number): number => Math.floor(widthOf(columns.slice(naming, column)) / partWidth);
  return Array.from({ length: parts }, (_, part) => {
    const isKept = (_cell: unknown, column: number): boolean => column < naming || partAt(column) === part;
    return { ...table, columns: columns.filter(isKept), rows: rows.map((row) => row.filter(isKept)) };
  });
}

function contentOf(cell: Cell, words: Words): string {
  const { value, isShare, html } = fullCellOf(cell);
  if (html !== undefined) return html;
  if (typeof value === 'number') return asHtml(isShare ? percent(value) : count(value), words);
  return `<bdi>${asHtml(value ?? '', words)}</bdi>`;
}

function partAsHtml({ name, columns, rows, notes = [], startsPage }: Table, words: Words): string {
  const alignmentAt = (column: number): string => (columns[column]?.isCentred ? 'centred' : '');
  const headings = columns.map(
    ({ heading, width }, column) =>
      `<th class="${alignmentAt(column)}" style="width: ${(100 * width) / widthOf(columns)}%">${contentOf(heading, words)}</th>`,
  );
  const body = rows.map((row) => {
    const cells = columns.map((_, column) => {
      const cell = row[column] ?? null;
      return `<td class="${alignmentAt(column)} ${fullCellOf(cell).tone ?? ''}">${contentOf(cell, words)}</td>`;
    });
    return `<tr>${cells.join('')}</tr>`;
  });
  return `<section class="${startsPage ? 'starts-page' : ''}"><h2>${contentOf(name, words)}</h2>
    <table><thead><tr>${headings.join('')}</tr></thead><tbody>${body.join('')}</tbody></table>
    ${notes.map((note) => `<p class="note">${contentOf(note, words)}</p>`).join('')}</section>`;
}

export function tablesAsHtml({ title, subtitle, tables }: TableFile, words: Words): string {
  const header = `<header><h1>${contentOf(title, words)}</h1><p>${contentOf(subtitle, words)}</p></header>`;
  const sections = tables.flatMap(partsOf).map((part) => partAsHtml(part, words));
  return htmlDocument(title, header + sections.join(''), words, `${style} ${TONE_STYLE}`);
}
