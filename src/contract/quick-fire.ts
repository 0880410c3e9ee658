// What main and the Quick fire screens exchange.

import type { FactChoice } from '../engine/quick-fire/facts';
import type { Mark } from '../engine/quick-fire/round';

export interface QuickFireLobby {
  /** The choice to open with. */
  choice: FactChoice;
  /** The table facts that need work. */
  needsWork: string[];
}

export interface RoundResult {
  /** `bell` ends a full minute, and `done` a round with no clock. */
  ending: 'bell' | 'done' | 'stopped';
  /** Whether the score can be a personal best. */
  counts: boolean;
  isNewBest: boolean;
  /** The facts that the player knows quickly now, and did not before the round. */
  nowQuick: string[];
  /** The facts that were missed, each with its answer. */
  missed: string[];
}

/** What the player may see of a round. It holds the answer to a fact only once that fact has been missed. */
export interface ShownRound {
  id: string;
  /** Counts everything that has been entered, so that a repeated call can be refused. */
  turn: number;
  fact: string;
  /** After a miss, the player types the right answer to go on. */
  miss: { typed: number; answer: number } | null;
  marks: Mark[];
  score: number;
  /** The personal best on these facts before this round. */
  best: number | null;
  /** This is null in a round with no clock. */
  leftMs: number | null;
  result: RoundResult | null;
}
