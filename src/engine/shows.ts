import { deal } from './deal/show';
import type { GameTypes, ShowRules } from './game';
import { millionaire } from './millionaire/show';
import { SHOW_IDS, type Show } from './show-ids';

const SHOWS = { millionaire, deal } satisfies Record<Show, ShowRules<GameTypes>>;

/** One show's types or, given no show, those of any. */
export type TypesOf<S extends Show = Show> = {
  [Id in S]: (typeof SHOWS)[Id] extends ShowRules<infer T> ? T : never;
}[S];

export type Move = TypesOf['move'];
export type View = TypesOf['view'];
export type Variant = TypesOf['variant'];

/** It is for the caller to keep a show with its own options and moves, as a record does. */
export const rulesOf = (show: Show): ShowRules<TypesOf> => SHOWS[show];

export const forEachShow = <T>(valueFor: (show: Show) => T): Record<Show, T> =>
  Object.fromEntries(SHOW_IDS.map((show) => [show, valueFor(show)])) as Record<Show, T>;
