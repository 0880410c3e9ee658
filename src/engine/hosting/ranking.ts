// The seats in order of place, with their names. Reports take the whole ranking, and the room only its top.
import type { Prize } from '../prize';
import { present } from '../result';
import { MOST_RANKED, SEAT_BADGES } from './limits';
import { hostedModeOf, placesIn, type HostedState } from './state';
import type { Seat, SeatLabel } from './seat';
import { lastNamedPlace } from './standings';

export interface Standing extends SeatLabel {
  place: number;
  prize: Prize | null;
}

/** The part of a ranking that the room may see. `unnamed` counts the seats in a tie that was too large to name. */
export interface Leaders<Row extends Standing = Standing> {
  named: Row[];
  unnamed: { count: number; place: number; prize: Prize | null } | null;
}

/** Finding a name's first letter is slow, and each view of a full room needs hundreds. */
const initials = new WeakMap<Seat, string>();

export function initialOf(seat: Seat): string {
  const known = initials.get(seat);
  if (known !== undefined) return known;
  const [first] = new Intl.Segmenter().segment(seat.name);
  // A lone 4 on the podium would read as a place, so class 4B keeps its letter.
  const initial = (/^\d[a-z\d]/i.exec(seat.name)?.[0] ?? first?.segment ?? '').toUpperCase();
  initials.set(seat, initial);
  return initial;
}

/** A seat that picked no emblem has its initial if it is one person, and the badge at its position if it is a team. */
export function labelAt({ seats, record: { options } }: HostedState, position: number): SeatLabel {
  const seat = present(seats[position]);
  const { name, emblem } = seat;
  if (emblem) return { position, name, emblem };
  if (!options.isIndividual && options.way !== 'hot-seat')
    return { position, name, emblem: { badge: present(SEAT_BADGES[position % SEAT_BADGES.length]) } };
  return { position, name, emblem: { initial: initialOf(seat) } };
}

/** Every seat that has played, from the winner down. */
export function standingsOf(state: HostedState): Standing[] {
  const results = hostedModeOf(state).results(state.play);
  return placesIn(state)
    .flatMap((place, position) =>
      place === null ? [] : { ...labelAt(state, position), place, prize: present(results[position]).prize },
    )
    .sort((a, b) => a.place - b.place);
}

/**
 * The room sees every team. Of individuals it sees at most five, and nobody who has won nothing. The exception is the
 * podium, which names all the winners however many they are.
 */
export function leadersOf(state: HostedState, isPodium: boolean): Leaders {
  const standings = standingsOf(state);
  const { options } = state.record;
  const isRanked = options.isIndividual === true || options.way === 'hot-seat';
  if (!isRanked || standings.length === 1) return { named: standings, unnamed: null };
  const lastPlace = Math.max(lastNamedPlace(placesIn(state)), Number(isPodium));
  const withPrizes = standings.filter(({ prize }) => prize !== null);
  const named = withPrizes.filter(({ place }) => place <= lastPlace);
  const next = withPrizes[named.length];
  if (!next || next.place > MOST_RANKED) return { named, unnamed: null };
  const count = withPrizes.filter(({ place }) => place === next.place).length;
  return { named, unnamed: { count, place: next.place, prize: next.prize } };
}
