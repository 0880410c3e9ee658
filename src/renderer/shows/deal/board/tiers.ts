const LONGEST_TIER = 7;

/** The cases as they stand on the stage, the top row first. Where the rows are uneven, the middle ones are longer. */
export function tiersOf(cases: number): number[][] {
  const rows = Math.ceil(cases / LONGEST_TIER);
  const longRows = cases % rows;
  const firstLongRow = Math.ceil((rows - longRows) / 2);
  const numbers = Array.from({ length: cases }, (_, index) => index + 1);
  return Array.from({ length: rows }, (_, row) => {
    const isLong = row >= firstLongRow && row < firstLongRow + longRows;
    return numbers.splice(0, Math.floor(cases / rows) + Number(isLong));
  });
}

/** In rem: the room for one row and for all of them, and the widest that a case looks right. */
const ROOM = { across: 41, down: 22.4, widest: 9 };

/** In rem. The fewer the cases, the larger they are. */
export function caseWidthOf(cases: number): number {
  const rows = Math.ceil(cases / LONGEST_TIER);
  return Math.min(ROOM.across / Math.ceil(cases / rows), ROOM.down / rows, ROOM.widest);
}
