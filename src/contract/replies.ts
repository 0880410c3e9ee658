// What main replies about games, players and saving. No reply holds a secret of a game that is still being played.

import type { Cents } from '../engine/money';
import type { NightShow } from '../engine/night/choices';
import type { PrizesName } from '../engine/prize';
import type { QuizChoice } from '../engine/questions/quiz/choice';
import type { Level } from '../engine/questions/syllabus';
import type { BadgeId } from '../engine/records/badges';
import type { Bill } from '../engine/records/double-bill';
import type { Player } from '../engine/records/player';
import type { GameKind } from '../engine/records/saved-game';
import type { HighScore, Totals } from '../engine/records/scores';
import type { Setup } from '../engine/records/setup';
import type { Show } from '../engine/show-ids';
import type { Move, Variant, View } from '../engine/shows';
import type { Purse } from '../messages/figures';
import type { Message, Value } from '../messages/message';
import type { Gains } from './learning';
import type { PackSummary } from './packs';
import type { Settings } from './settings';

export interface BillHeading {
  half: 1 | 2;
  /** What the first half is played on. */
  variant: Variant;
  /** What the first half won. It is null until the second half. */
  prize: Cents | null;
}

/** The facts about a game that a window may always see. They never include the seed or the options. */
export interface GameHeading {
  id: string;
  show: Show;
  variant: Variant;
  /** The game's pack, with the title that it had when the game began. */
  pack: { id: string; title: string } | null;
  /** The name of the game's board, or null for the standard board. */
  prizes: PrizesName | null;
  kind: GameKind;
  challengeDate: string | null;
  /** Set if the game is a turn in a night of Play together. */
  nightId?: string;
  /** Set if the game is one half of a double bill. */
  bill?: BillHeading;
}

export interface OpenGame extends GameHeading {
  /** The number of the current question or round. */
  place: number;
}

export interface GameResult {
  /** The winnings are null if the prize's value is hidden. */
  winnings: Cents | null;
  playingMs: number;
  finishedAt: number;
  /** Whether the game has a high-score table. A game on topics, for example, has none. */
  hasTable: boolean;
  /**
   * The game's places in the player's own top ten and in everyone's. A place is null if the game is not in that list.
   */
  rank: number | null;
  overallRank: number | null;
  /** The seed and the code are null for a daily challenge until its day is over, and for a double bill. */
  seed: number | null;
  code: string | null;
  gains: Gains;
  /** The badges that this game's stars unlocked, in the order in which they unlock. */
  newBadges: BadgeId[];
}

export interface ShownGame<V extends View = View> extends GameHeading {
  /** Whom the questions are for, which decides whether they are read aloud. It is null for a show with no questions. */
  audience: 'starter' | 'older' | null;
  turn: number;
  view: V;
  result: GameResult | null;
  /** In a double bill's second half, how the first half ended. */
  firstHalf?: View;
}

export type Started = { game: ShownGame } | { inTheWay: OpenGame };

/** A way to play that a player can pick. Its options hold no secret, so the window may see them. */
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
  /** The player's best winnings on the chosen pack, or at the whole show if no pack is chosen. */
  best: Cents;
  /** The money that `best` was won in. */
  bestPurse: Purse;
  /** The variant that this player would get for today's challenge. */
  challenge: Variant;
  /** The choice that plays the show on topics, or null if the show has none. */
  onTopics: VariantChoice | null;
  /** One choice for each high-score table, apart from the tables of packs. */
  variants: VariantChoice[];
  /** The variants that can no longer be chosen, but in whose top ten someone still has a score. */
  replaced: VariantChoice[];
  /** One choice for each pack that can be played. The list is empty if the show takes no packs. */
  packs: VariantChoice[];
  isTimed: boolean;
}

/** Millionaire's Quiz. The show's own entry in the lobby is about sums and packs. */
export interface QuizInLobby {
  /** Whether the player last chose the Quiz, and not sums or a pack. */
  isChosen: boolean;
  /** The player's own Quiz, as a choice and as its options. */
  chosen: VariantChoice;
  options: QuizChoice;
  /** The player's best winnings in the chosen mode. */
  best: Cents;
  /** One choice for each top ten: for children and for adults. Both have the player's subjects. */
  variants: VariantChoice[];
  /** The packs that came with earlier releases, if someone still has a score in their top tens. */
  earlierPacks: VariantChoice[];
}

export interface Lobby {
  player: Player;
  /** The player's stars in all topics, and the badge that they wear. */
  stars: number;
  badge: BadgeId;
  /** The player's level, or null for a new player who has not been asked yet. */
  level: Level | null;
  /** The topics that the player has ticked under Learn. */
  ticked: string[];
  players: { id: string; name: string; games: number; badge: BadgeId }[];
  /** The classes, in order of name. A player can be in several, or in none. */
  classes: { id: string; name: string; pupilIds: string[] }[];
  settings: Settings;
  shows: Record<Show, ShowInLobby>;
  quiz: QuizInLobby;
  packs: PackSummary[];
  totals: Record<Show | Bill, Totals>;
  /** The player's unfinished double bill, which is not among `openGames`, and what a new one would be played on. */
  bill: { open: OpenGame | null; variant: Variant };
  /** The player's unfinished games, with the most recently played first. */
  openGames: OpenGame[];
  today: string;
  finishedToday: { show: Show; gameId: string; winnings: Cents; variant: Variant | null }[];
  streak: number;
  /** The id of a hosted show that was left unfinished today. */
  hostedToday: string | null;
  /** A night of Play together that is not over, and how many of its players have had their turn. */
  night: { id: string; show: NightShow; played: number; players: number } | null;
}

export interface Notices {
  /** Why the app cannot save at the moment, or null if it can. */
  notSaving: Message | null;
  repairs: Message[];
  /** A backup that has work which the database lacks. */
  missingWork: { backup: number; notice: Message } | null;
}

export interface ScoreRow extends HighScore {
  playerId: string;
  name: string;
  badge: BadgeId;
  isPackEditedSince: boolean;
}

export interface PastGame extends GameHeading {
  finishedAt: number;
  /** The winnings are null if the prize's value is hidden. */
  winnings: Cents | null;
  /** The winnings as History shows them: money, a prize's name, or a score in Practice. */
  shownWinnings: Value;
}

/** History lists each show's games for prizes, and double bills and Practice apart from them. */
export type HistoryList = Show | Bill | 'practice';

export interface HistoryPage {
  list: HistoryList;
  hasPractised: boolean;
  hasBills: boolean;
  /** How many games the whole list has. */
  count: number;
  /** Pages are counted from 0. The first page has the latest games. */
  page: number;
  pages: number;
  games: PastGame[];
  /** The latest ranked games, for the chart. The earliest of them is first. */
  latestRanked: PastGame[];
}

/** One turn of a review: a move and the view after it. The first turn has no move. */
export interface ReplayTurn<V extends View = View> {
  move: Move | null;
  view: V;
}

export interface Replay<V extends View = View> {
  game: ShownGame<V>;
  turns: ReplayTurn<V>[];
}

/** The file that was saved, or null if the player cancelled. */
export type Saved = { fileName: string } | null;

export type SavedWorksheet = { sheetName: string; keyName: string } | null;

/** Long work on the stored data, as the progress dialog shows it. The window's calls wait until it is done. */
export interface Task {
  kind: 'upgrade' | 'preview' | 'import' | 'salvage' | 'erase' | 'export' | 'add' | 'pictures';
  share: number;
  waitingFor: Message | null;
}

export interface Exported {
  isWhole: boolean;
  outcome: Message;
  /**
   * The records that could not be read. `lines` names only the first ones, and `count` is the number of all of them.
   */
  leftOut: { lines: Message[]; count: number };
}
