import Papa from 'papaparse';
import { isFilled, MOST_COLUMNS, MOST_ROWS, type Row } from './sheet';

const settingsFor = (delimiter: string): Papa.ParseConfig<string[]> => ({
  delimiter,
  newline: '\n',
  fastMode: false,
});

/**
 * Parses one line on its own. A stray quote makes the parser take the following lines as one cell, so each of those
 * lines is parsed again with this.
 */
function cellsOfLoneLine(line: string, separator: string): string[] {
  if (!line.includes('"')) return line.split(separator, MOST_COLUMNS);
  const { data, errors } = Papa.parse(line, settingsFor(separator));
  return errors.length > 0 ? line.split(separator, MOST_COLUMNS) : (data[0] ?? []);
}

/** Splits separated text into rows. The text's lines must end in LF. */
export function rowsOfText(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  let number = 0;
  let start = 0;
  const add = (cells: string[]): void => {
    number++;
    if (rows.length <= MOST_ROWS && cells.some(isFilled))
      rows.push({ number, cells: cells.slice(0, MOST_COLUMNS) });
  };
  Papa.parse<string[]>(text, {
    ...settingsFor(separator),
    step({ data, errors, meta }, parser) {
      if (errors.length === 0) {
        add(data);
      } else {
        const lines = text.slice(start, meta.cursor).replace(/\n$/, '').split('\n');
        for (const line of lines) add(cellsOfLoneLine(line, separator));
      }
      start = meta.cursor;
      if (rows.length > MOST_ROWS) parser.abort();
    },
  });
  return rows;
}
