// The nearest-number question that can settle a tie for first place. The room is shown a jar of counters, and each tied
// seat guesses how many there are. That suits any age, any subject and both shows, and cannot be worked out exactly.
import { isNumeral, valueOfNumeral, type Numeral } from '../questions/kinds/numeral';
import { randomStream } from '../random-stream';
import type { ModeControls, Prompt } from './modes/mode';
import { positionsIn, type Places } from './standings';

export interface TieBreak {
  readonly phase: 'guessing' | 'revealed' | 'settled';
  /** The positions of the tied seats. */
  readonly tied: readonly number[];
  readonly guesses: Readonly<Partial<Record<number, Numeral>>>;
  readonly counters: number;
}

const FEWEST_COUNTERS = 60;
const MOST_COUNTERS = 190;

export function startTieBreak(tied: readonly number[], seed: number): TieBreak {
  const counters = randomStream(seed).between(FEWEST_COUNTERS, MOST_COUNTERS);
  return { phase: 'guessing', tied, guesses: {}, counters };
}

export const tieBreakControls = ({ phase }: TieBreak): ModeControls => ({
  next: phase === 'guessing' ? 'reveal' : 'podium',
  actions: [],
  canEnter: true,
});

export const tieBreakPrompt = ({ phase, tied }: TieBreak): Prompt => ({
  id: `tie-break-${tied.length}`,
  kind: 'tie-break',
  isOpen: phase === 'guessing',
  options: () => [],
  accepts: isNumeral,
  isFor: (position) => tied.includes(position),
});

export const isAbout = ({ tied }: TieBreak, places: Places): boolean =>
  positionsIn(places, 1).join() === tied.join();

/** Orders the tied seats by how near they came. A seat with no guess comes last, and equally near seats stay tied. */
export function withTieBroken(places: Places, { tied, guesses, counters }: TieBreak): Places {
  const distanceOf = (position: number): number => {
    const guess = guesses[position];
    return guess ? valueOfNumeral(guess).sub(counters).abs().valueOf() : Infinity;
  };
  return places.map((place, position) =>
    tied.includes(position)
      ? tied.filter((other) => distanceOf(other) < distanceOf(position)).length + 1
      : place,
  );
}
