// Where each place stands on a podium, and when it is revealed.

export interface PodiumPlace {
  /** From 1. Those who tie have the same place. */
  place: number;
  name: string;
  /** What was won, ready to show. */
  figure: string;
  /** False for a prize of nothing, which gets no cup, medal, gold or cheer. */
  hasWon: boolean;
  /** A CSS colour for the plinth's lights. */
  colour?: string;
}

export type Award = 'cup' | 'silver' | 'bronze';
const AWARDS: Award[] = ['cup', 'silver', 'bronze'];

export const awardOf = ({ place, hasWon }: PodiumPlace): Award | null =>
  (hasWon ? AWARDS[place - 1] : null) ?? null;

/** The places that are revealed one at a time, in order. The rest are there from the start. */
export const revealOrder = (places: readonly PodiumPlace[]): number[] =>
  [...new Set(places.filter(awardOf).map(({ place }) => place))].sort((a, b) => b - a);

const FIRST_REVEAL_MS = 500;
const MS_A_PLACE = 900;
/** The winner is kept waiting a little longer than the others. */
const SUSPENSE_MS = 400;

/** When a place is revealed, in milliseconds after the podium appears. */
export function revealTime(places: readonly PodiumPlace[], place: number): number {
  const turn = revealOrder(places).indexOf(place);
  if (turn < 0) return 0;
  return FIRST_REVEAL_MS + turn * MS_A_PLACE + (place === 1 && turn > 0 ? SUSPENSE_MS : 0);
}

/** The flex order that puts the first place in the middle, the second on its left and the third on its right. */
export const orderAt = (index: number): number => (index % 2 === 0 ? index : -index);
