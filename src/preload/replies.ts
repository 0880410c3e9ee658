import type { Cents } from '../engine/money';
import type { Player } from '../engine/player';
import type { Move, Setup, Show, View } from '../engine/record';
import type { GameKind } from '../engine/saved-game';
import type { HighScore, Totals } from '../engine/scores';
import type { Settings } from './settings';

/** What may be told of any game. It never holds the seed. */
export interface GameHeading {
  id: string;
  setup: Setup;
  kind: GameKind;
  challengeDate: string | null;
}

export interface OpenGame extends GameHeading {
  /** Such as "Question 4" or "Round 2". */
  place: string;
}

export interface GameResult {
  winnings: Cents;
  playingMs: number;
  finishedAt: number;
  /** Places in the player's top ten and in everyone's; null outside them. */
  rank: number | null;
  overallRank: number | null;
  /** Both are null for a challenge whose date is not over. */
  seed: number | null;
  code: string | null;
}

export interface ShownGame<V extends View = View> extends GameHeading {
  turn: number;
  view: V;
  result: GameResult | null;
}

export type Started = { game: ShownGame } | { inTheWay: OpenGame };

export interface Lobby {
  player: Player;
  players: { id: string; name: string; games: number }[];
  settings: Settings;
  totals: Record<Show, Totals>;
  /** The most recently played first. */
  openGames: OpenGame[];
  today: string;
  finishedToday: { show: Show; gameId: string; winnings: Cents }[];
  streak: number;
}

export interface Notices {
  /** Why nothing is being saved, for as long as that is so. */
  notSaving: string | null;
  repairs: string[];
}

export interface ScoreRow extends HighScore {
  playerId: string;
  name: string;
}

export interface PastGame extends GameHeading {
  finishedAt: number;
  winnings: Cents;
}

export interface Replay {
  game: ShownGame;
  /** The view at the start, and after each move. */
  steps: { move: Move | null; view: View }[];
}

/** Null if the player cancelled. */
export type Saved = { fileName: string } | null;
