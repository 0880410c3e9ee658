import type { Cents } from '../engine/money';
import type { PrizesName } from '../engine/prize';
import type { Level } from '../engine/questions/syllabus';
import type { Player } from '../engine/records/player';
import type { GameKind } from '../engine/records/saved-game';
import type { HighScore, Totals } from '../engine/records/scores';
import type { Setup } from '../engine/records/setup';
import type { Show } from '../engine/show-ids';
import type { Move, Variant, View } from '../engine/shows';
import type { Message, Value } from '../messages/message';
import type { Gains } from './learning';
import type { PackSummary } from './packs';
import type { Settings } from './settings';

/** What may be told of any game. It never holds the seed or the options. */
export interface GameHeading {
  id: string;
  show: Show;
  variant: Variant;
  /** As it was called when the game began. */
  pack: { id: string; title: string } | null;
  /** The name of its board, if that is not the standard one. */
  prizes: PrizesName | null;
  kind: GameKind;
  challengeDate: string | null;
}

export interface OpenGame extends GameHeading {
  /** The number of its question or round. */
  place: number;
}

export interface GameResult {
  /** Null for a prize whose value is hidden. */
  winnings: Cents | null;
  playingMs: number;
  finishedAt: number;
  /** False for a game that no top ten could hold, such as one on topics. */
  hasTable: boolean;
  /** Places in the player's top ten and in everyone's; null outside them. */
  rank: number | null;
  overallRank: number | null;
  /** Both are null for a challenge whose date is not over. */
  seed: number | null;
  code: string | null;
  gains: Gains;
}

export interface ShownGame<V extends View = View> extends GameHeading {
  turn: number;
  view: V;
  result: GameResult | null;
}

export type Started = { game: ShownGame } | { inTheWay: OpenGame };

/** Options that a player can pick, and so hold no secret. */
export interface VariantChoice {
  variant: Variant;
  setup: Setup;
  pack: { id: string; title: string } | null;
}

export interface ShowInLobby {
  /** What the current player last chose. */
  chosen: VariantChoice;
  /** True if `chosen` is one of `variants`, such as a level. False for a pack or a choice of topics. */
  isChoiceStandard: boolean;
  /** The player's best on the chosen pack, or else at the show. */
  best: Cents;
  /** What today's challenge would be played as. */
  challenge: Variant;
  /** Null if the show cannot be played on topics. */
  onTopics: VariantChoice | null;
  /** One for each high-score table, other than the packs'. */
  variants: VariantChoice[];
  /** One for each pack that can be played, if the show takes packs. */
  packs: VariantChoice[];
  isTimed: boolean;
}

export interface Lobby {
  player: Player;
  /** Null for a new player, who has not been asked yet. */
  level: Level | null;
  /** The topics that they have chosen under Learn. */
  ticked: string[];
  players: { id: string; name: string; games: number }[];
  settings: Settings;
  shows: Record<Show, ShowInLobby>;
  packs: PackSummary[];
  totals: Record<Show, Totals>;
  /** The most recently played first. */
  openGames: OpenGame[];
  today: string;
  finishedToday: { show: Show; gameId: string; winnings: Cents; variant: Variant | null }[];
  streak: number;
  /** The id of a hosted game that was left unfinished today. */
  hostedToday: string | null;
}

export interface Notices {
  /** Why nothing is being saved, for as long as that is so. */
  notSaving: Message | null;
  repairs: Message[];
  /** A backup that has work which the saved games lack. */
  missingWork: { backup: number; notice: Message } | null;
}

export interface ScoreRow extends HighScore {
  playerId: string;
  name: string;
  isPackEditedSince: boolean;
}

export interface PastGame extends GameHeading {
  finishedAt: number;
  /** Null for a prize whose value is hidden. */
  winnings: Cents | null;
  /** The winnings, as they are shown. */
  takings: Value;
}

export interface HistoryPage {
  show: Show;
  /** Counted from 0, with the latest games. */
  page: number;
  pages: number;
  games: PastGame[];
  /** The earliest first. */
  latestRanked: PastGame[];
}

/** The view at the start, or after one move. */
export interface ReplayTurn<V extends View = View> {
  move: Move | null;
  view: V;
}

export interface Replay<V extends View = View> {
  game: ShownGame<V>;
  turns: ReplayTurn<V>[];
}

/** Null if the player cancelled. */
export type Saved = { fileName: string } | null;

export type SavedWorksheet = { sheetName: string; keyName: string } | null;

/** Long work on the stored data. Nothing else happens until it is done. */
export interface Task {
  kind: 'upgrade' | 'preview' | 'import' | 'salvage' | 'erase' | 'export' | 'add';
  share: number;
  waitingFor: Message | null;
}

export interface Exported {
  isWhole: boolean;
  outcome: Message;
  /** What could not be read. `count` is of all of it, and only the first are named. */
  leftOut: { lines: Message[]; count: number };
}
