// The table of shows. Shared code looks a show up here, and never branches on which show it has.

import { deal } from './deal/show';
import type { GameTypes, ShowRules } from './game';
import { millionaire } from './millionaire/show';
import { SHOW_IDS, type Show } from './show-ids';

const SHOWS = { millionaire, deal } satisfies Record<Show, ShowRules<GameTypes>>;

/** The types of one show. Given no show, it is the union of all shows' types. */
export type TypesOf<S extends Show = Show> = {
  [Id in S]: (typeof SHOWS)[Id] extends ShowRules<infer T> ? T : never;
}[S];

export type Move = TypesOf['move'];
export type View = TypesOf['view'];
export type Variant = TypesOf['variant'];

/**
 * The result's types accept any show's options and moves. The caller must pass only this show's own, as a record does.
 */
export const rulesOf = (show: Show): ShowRules<TypesOf> => SHOWS[show];

export const forEachShow = <T>(valueFor: (show: Show) => T): Record<Show, T> =>
  Object.fromEntries(SHOW_IDS.map((show) => [show, valueFor(show)])) as Record<Show, T>;
