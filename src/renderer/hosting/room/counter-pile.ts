// Piles the tie-break's counters in their jar. None hides another, so a guess is fair.

export interface Counter {
  x: number;
  /** The height of the centre above the floor. */
  y: number;
  radius: number;
}

/** The space that the pile may fill. */
export const PILE = { width: 112, height: 76 };
/** The share of that space which loosely piled counters cover. */
const COVER = 0.72;
const PLACES_TRIED = 90;

/** Lets a counter fall at `x` until it meets the floor or the pile. */
function dropped(pile: readonly Counter[], x: number, radius: number): Counter {
  let y = radius;
  for (const other of pile) {
    const [reach, across] = [radius + other.radius, Math.abs(x - other.x)];
    if (across < reach) y = Math.max(y, other.y + Math.sqrt(reach ** 2 - across ** 2));
  }
  return { x, y, radius };
}

function pileAt(count: number, usualRadius: number): Counter[] {
  const pile: Counter[] = [];
  while (pile.length < count) {
    // The sizes differ, so that the pile has no rows to count along.
    const radius = usualRadius * (0.84 + ((pile.length ** 2 * Math.SQRT2) % 1) * 0.32);
    const step = (PILE.width - 2 * radius) / (PLACES_TRIED - 1);
    const places = Array.from({ length: PLACES_TRIED }, (_, at) => dropped(pile, radius + at * step, radius));
    pile.push(places.reduce((lowest, place) => (place.y < lowest.y ? place : lowest)));
  }
  return pile;
}

/** The counters are as large as the jar allows, so how full it is says nothing about their number. */
export function pileOf(count: number): Counter[] {
  for (let cover = COVER; ; cover *= 0.96) {
    const pile = pileAt(count, Math.sqrt((PILE.width * PILE.height * cover) / (Math.PI * count)));
    if (pile.every(({ y, radius }) => y + radius <= PILE.height)) return pile;
  }
}
