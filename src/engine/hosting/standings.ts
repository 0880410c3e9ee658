// Turns the seats' scores into places, and decides which of them the room may see.
import { MOST_RANKED } from './limits';

/** A seat that only watches has no score, and so no place. */
export type Places = readonly (number | null)[];

/** Places count from 1, and the highest score is first. Equal scores share a place, as in 1, 1, 3. */
export const placesOf = (scores: readonly (number | null)[]): Places =>
  scores.map((score) =>
    score === null ? null : scores.filter((other) => other !== null && other > score).length + 1,
  );

export const positionsIn = (places: Places, wanted: number): number[] =>
  places.flatMap((place, position) => (place === wanted ? position : []));

/**
 * The last place whose holders can all be named without the list growing past five. A tie is never split, because that
 * would rank equals. Nor is a large tie named, because the room could then tell who is missing from it.
 */
export const lastNamedPlace = (places: Places): number =>
  Math.max(
    0,
    ...places.map((place) =>
      place !== null && place - 1 + positionsIn(places, place).length <= MOST_RANKED ? place : 0,
    ),
  );
