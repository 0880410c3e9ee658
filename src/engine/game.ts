// The engine holds the rules of every game. It is pure: it uses no Electron, Node, DOM, clock or unseeded randomness.
//
// This file defines what a show must provide. A game starts from options and a seed, and each move gives a new state.
// So the app stores only the options, the seed and the moves, and replays them to resume or review a game. The cost is
// that what a seed gives can never change once it is released.

import type { GenericSchema } from 'valibot';
import type { Answer, PackAnswer } from './learning/answers';
import type { PracticeRequest } from './learning/focus';
import type { Learner } from './learning/planner';
import type { Cents } from './money';
import type { Drawn } from './questions/packs/drawn';
import type { Level } from './questions/syllabus';
import { ok, type Result } from './result';
import type { Prize, PrizesName, Unit } from './prize';

/** The types that one show is made of. */
export interface GameTypes {
  options: object;
  /** The options that a player can keep as their usual ones. */
  remembered: object;
  /** Names a kind of game, and its score table: `millionaire/junior`. */
  variant: string;
  state: unknown;
  move: string | number;
  view: { show: string; legalMoves: readonly (string | number)[]; ending: { winnings: Cents | null } | null };
  refusal: { id: string };
}

/**
 * A state is immutable plain data. `play` needs no random numbers, because `start` makes every draw. Practice is the one
 * exception: it draws each question in `ShowRules.practice`, and writes it into the options.
 */
export interface Game<Options, State, Move, View, Refusal> {
  start(options: Options, seed: number): State;
  play(state: State, move: Move): Result<State, Refusal>;
  /** What the player may see: states that differ only in secrets give equal views. */
  view(state: State): View;
}

/** Everything that is needed to replay a game. */
export interface PlayedGame<Options, Move> {
  options: Options;
  seed: number;
  moves: readonly Move[];
}

/** The pack that a game is on. Its title and edition are known once the game has begun. */
export interface PackInUse {
  id: string;
  title?: string;
  edition?: number;
}

/** Everything that shared code may ask about a show. The table in `shows.ts` has one of these for each show. */
export interface ShowRules<T extends GameTypes> extends Game<
  T['options'],
  T['state'],
  T['move'],
  T['view'],
  T['refusal']
> {
  schemas: {
    options: GenericSchema<unknown, T['options']>;
    remembered: GenericSchema<unknown, T['remembered']>;
    move: GenericSchema<unknown, T['move']>;
  };
  /**
   * The setups that have a game code and a score table. (Each pack also has a score table.) `code` goes into the game
   * code, so it must be below 32, be unique across all shows, and never change. Lists show the first setup of each
   * variant.
   */
  standardSetups: readonly { code: number; options: T['options'] }[];
  /**
   * The options that have replaced these, or null if none have. Codes and stored games keep the old options, and every
   * other new game gets the new ones.
   */
  successorOf?(options: T['options']): T['options'] | null;
  /** The options that a new player starts with. */
  usual: T['remembered'];
  /** The options that the `--game` flag plays. */
  plain: T['options'];
  /** Whether equal scores go to the shorter playing time. */
  isTimed: boolean;
  challengeFor(remembered: T['remembered'], level: Level): T['options'];
  variantOf(options: T['options']): T['variant'];
  /** Only a show that can be played on a pack has this. Each pack has a score table of its own. */
  packs?: {
    optionsFor(packId: string): T['remembered'];
    usedBy(options: T['options']): PackInUse | null;
    /** Copies the questions that were drawn from the pack into the options. */
    withDrawn(options: T['options'], drawn: Drawn): T['options'];
    /** The keys of the pack's questions that the player has answered, jumped or withdrawn at. */
    keysSeenIn(game: PlayedGame<T['options'], T['move']>): string[];
    /** The first tries at the pack's questions, from a turn on. */
    answersIn(game: PlayedGame<T['options'], T['move']>, fromTurn: number): PackAnswer[];
  };
  /**
   * Only a show with Practice has this. Practice chooses its questions during the game, and writes them into its
   * options. Replay never calls these methods, and they leave the options of any other game unchanged.
   */
  practice?: {
    /** `withMove` calls this for a new move, instead of `play`. */
    playAndAdapt(
      game: { options: T['options']; seed: number },
      state: T['state'],
      move: T['move'],
      learner: Learner,
    ): Result<{ options: T['options']; state: T['state'] }, T['refusal']>;
    /** What the player asked to practise. Returns null if the game is not Practice. */
    requestIn(options: T['options']): PracticeRequest | null;
  };
  /** Only a show that asks questions has this. It says whether they are for children who may not read yet. */
  audienceOf?(options: T['options']): 'starter' | 'older';
  /**
   * Only a show that asks sums has this. It replays a game, and also collects the player's first tries from a turn on.
   * Returns null if the game does not replay.
   */
  replayWithAnswers?(
    game: PlayedGame<T['options'], T['move']>,
    fromTurn: number,
  ): { state: T['state']; answers: Answer[] } | null;
  /** Only a show that can be played on topics has this. Such a game has no score table. */
  onTopics?(topics: string[]): T['remembered'];
  /** Only a show that can be played for prizes other than its own money has this. Such a game has no score table. */
  otherPrizes?: {
    nameIn(options: T['options']): PrizesName | null;
    wonIn(view: T['view']): { prize: Prize; unit: Unit } | null;
  };
  /** What the game has paid, or null until it is over. Storage uses this, because a view leaves out a hidden value. */
  winningsIn(state: T['state']): Cents | null;
  isForMoney(options: T['options']): boolean;
  wasAdvised(moves: readonly T['move'][]): boolean;
  /** How far a game has got: its question, or its round. */
  placeIn(view: T['view']): number;
}

export function replay<Options, State, Move, Refusal>(
  game: Game<Options, State, Move, unknown, Refusal>,
  { options, seed, moves }: NoInfer<PlayedGame<Options, Move>>,
): Result<State, Refusal> {
  let state = game.start(options, seed);
  for (const move of moves) {
    const next = game.play(state, move);
    if (!next.ok) return next;
    state = next.value;
  }
  return ok(state);
}
