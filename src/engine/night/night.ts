// The rules of Play together. A night is a list of turns, one for each player, in the order of play.
//
// A turn is played as ordinary solo games, which are stored with their player and count in that player's history. A
// night holds only their ids. So whose turn it is, and who is winning, are always worked out from the games, and cannot
// disagree with them. A night holds no name either, so renaming or erasing a player needs no change to it.

import * as v from 'valibot';
import { placesOf } from '../hosting/standings';
import type { Cents } from '../money';
import { randomStream } from '../random-stream';
import { CountSchema, IdSchema } from '../records/id';
import { NIGHT_LEVELS, NightPlanSchema, type NightLevel, type NightPlan } from './choices';

const TurnSchema = v.object({
  playerId: IdSchema,
  level: v.picklist(NIGHT_LEVELS),
  /** The player's index in the line-up, which gives them their colour. */
  position: CountSchema,
  isSittingOut: v.boolean(),
  /** The turn's game, once it has started. Of a double bill this is the first half, from which the second follows. */
  gameId: v.nullable(IdSchema),
  /** How many Fastest Finger questions the player has been shown. One that was left unanswered is never shown again. */
  fingersAsked: CountSchema,
  finger: v.nullable(v.object({ isRight: v.boolean(), ms: CountSchema })),
});
export type Turn = v.InferOutput<typeof TurnSchema>;

export const NightSchema = v.object({
  id: IdSchema,
  plan: NightPlanSchema,
  seed: v.number(),
  phase: v.picklist(['finger', 'turns', 'over']),
  turns: v.array(TurnSchema),
});
export type Night = v.InferOutput<typeof NightSchema>;

/** The lot is drawn for every night. With Fastest Finger it gives the order of answering, and breaks ties. */
export function newNight(
  id: string,
  plan: NightPlan,
  lineUp: readonly { playerId: string; level: NightLevel }[],
  seed: number,
): Night {
  const turns = lineUp.map(({ playerId, level }, position) => ({
    playerId,
    level,
    position,
    isSittingOut: false,
    gameId: null,
    fingersAsked: 0,
    finger: null,
  }));
  const phase = plan.order === 'finger' ? 'finger' : 'turns';
  return { id, plan, seed, phase, turns: randomStream(seed).shuffled(turns) };
}

export const withTurn = (night: Night, playerId: string, change: Partial<Turn>): Night => ({
  ...night,
  turns: night.turns.map((turn) => (turn.playerId === playerId ? { ...turn, ...change } : turn)),
});

export const withTurnLast = (night: Night, playerId: string): Night => ({
  ...night,
  turns: night.turns.toSorted((a, b) => Number(a.playerId === playerId) - Number(b.playerId === playerId)),
});

/** Ends Fastest Finger. The right answers go first, from the quickest, and the others keep the order of the lot. */
export function withFastestFirst(night: Night): Night {
  const timeOf = ({ finger }: Turn): number => (finger?.isRight ? finger.ms : Number.MAX_VALUE);
  return { ...night, phase: 'turns', turns: night.turns.toSorted((a, b) => timeOf(a) - timeOf(b)) };
}

/** Gives each player a place by what they won. Equal prizes share a place, and an unfinished turn has none. */
export function withPlaces<Row extends { winnings: Cents | null }>(
  rows: readonly Row[],
): (Row & { place: number | null })[] {
  const places = placesOf(rows.map(({ winnings }) => winnings));
  return rows.map((row, index) => ({ ...row, place: places[index] ?? null }));
}
