import { stringify } from 'csv-stringify/sync';

/** With the mark, Excel reads it as UTF-8. A name that looks like a formula stays text. */
export const csvOf = (rows: (string | number)[][]): Buffer =>
  Buffer.from(stringify(rows, { bom: true, escape_formulas: true, record_delimiter: 'windows' }));
