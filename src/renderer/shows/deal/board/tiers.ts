/** About how many cases stand in a row for each row that there is, when they fill the stage. */
const ACROSS_PER_ROW = 1.75;

/** The cases as they stand on the stage, the top row first. Where the rows are uneven, the middle ones are longer. */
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
