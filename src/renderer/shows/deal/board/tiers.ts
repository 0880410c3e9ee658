/** The number of cases in a row divided by the number of rows. About this ratio fills the space best. */
const ACROSS_PER_ROW = 1.75;

/** Arranges the case numbers in rows, top row first. If the rows cannot be equal, the middle ones are longer. */
export function tiersOf(cases: number): number[][] {
  const rows = Math.round(Math.sqrt(cases / ACROSS_PER_ROW));
  const longRows = cases % rows;
  const firstLongRow = Math.ceil((rows - longRows) / 2);
  const numbers = Array.from({ length: cases }, (_, index) => index + 1);
  return Array.from({ length: rows }, (_, row) => {
    const isLong = row >= firstLongRow && row < firstLongRow + longRows;
    return numbers.splice(0, Math.floor(cases / rows) + Number(isLong));
  });
}
