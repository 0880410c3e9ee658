// What main and the screens of Play together exchange.

import * as v from 'valibot';
import type { Cents } from '../engine/money';
import {
  FEWEST_PLAYERS,
  MOST_PLAYERS,
  NIGHT_LEVELS,
  NightPlanSchema,
  type NightLevel,
  type NightPlan,
} from '../engine/night/choices';
import type { BadgeId } from '../engine/records/badges';
import { IdSchema } from '../engine/records/id';

const level = v.picklist(NIGHT_LEVELS);

/** Someone who is given by name, and not by id, becomes a new player when the night starts. */
export const NightRequestSchema = v.object({
  plan: NightPlanSchema,
  lineUp: v.pipe(
    v.array(
      v.union([
        v.object({ playerId: IdSchema, level }),
        v.object({ name: v.pipe(v.string(), v.maxLength(10_000)), level }),
      ]),
    ),
    v.minLength(FEWEST_PLAYERS),
    v.maxLength(MOST_PLAYERS),
  ),
});
export type NightRequest = v.InferOutput<typeof NightRequestSchema>;

export const TURN_CHANGES = ['go-last', 'sit-out', 'come-back'] as const;
export type TurnChange = (typeof TURN_CHANGES)[number];

export interface NightPlayer {
  id: string;
  name: string;
  badge: BadgeId;
  level: NightLevel;
}

/** What the screen for a new night opens with. */
export interface NightLobby {
  plan: NightPlan;
  /** Everyone who can be chosen. */
  players: NightPlayer[];
  /** The last night's players, or else whoever is likely to play. */
  lineUpIds: string[];
}

export interface ShownTurn extends NightPlayer {
  position: number;
  isSittingOut: boolean;
  /** Whether the turn has begun and is not over. */
  isMidGame: boolean;
  /** The winnings and the place are null until the turn is over. */
  winnings: Cents | null;
  place: number | null;
  /** The best badge that the turn has unlocked, once it is over. */
  newBadge: BadgeId | null;
  /** The player's Fastest Finger, once they have answered it, with its things in their right order. */
  finger: { isRight: boolean; ms: number; rightOrder: string[] } | null;
}

export interface ShownNight {
  id: string;
  plan: NightPlan;
  phase: 'finger' | 'turns' | 'over';
  /** The turns are in the order of play. */
  turns: ShownTurn[];
  /** Whose turn or Fastest Finger is next. It is null when the night is over. */
  nextId: string | null;
  /** Who finished a turn most recently. */
  latestId: string | null;
}
