import type { GenericSchema } from 'valibot';
import type { Cents } from './money';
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

/** State is immutable plain data, and holds all of the game's randomness from the start. */
export interface Game<Options, State, Move, View, Refusal> {
  start(options: Options, seed: number): State;
  play(state: State, move: Move): Result<State, Refusal>;
  /** What the player may see: states that differ only in secrets give equal views. */
  view(state: State): View;
}

/** The pack that a game is on. Its title and edition are known once the game has begun. */
export interface PackInUse {
  id: string;
  title?: string;
  edition?: number;
}

/** All that shared code may ask about a show. */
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
   * Only these options have a game code and, packs apart, a score table. `code` is part of every game code: it is below 32, no
   * two setups of any show share one, and it never changes. The first of each variant stands for it in lists.
   */
  standardSetups: readonly { code: number; options: T['options'] }[];
  /** What a new player gets. */
  usual: T['remembered'];
  /** What `--game` plays. */
  plain: T['options'];
  /** Whether equal scores go to the shorter playing time. */
  isTimed: boolean;
  challengeFor(remembered: T['remembered'], level: Level): T['options'];
  variantOf(options: T['options']): T['variant'];
  /** Only for a show that can be played on a pack. Each pack has a score table of its own. */
  packs?: { optionsFor(packId: string): T['remembered']; usedBy(options: T['options']): PackInUse | null };
  /** Only for a show that can be played on topics. Such a game has no score table. */
  onTopics?(topics: string[]): T['remembered'];
  /** Only for a show that can be played for other prizes than its own money. Such a game has no score table. */
  otherPrizes?: {
    nameIn(options: T['options']): PrizesName | null;
    wonIn(view: T['view']): { prize: Prize; unit: Unit } | null;
  };
  /** What the game has paid, or null until it is over. It is for storing: a view leaves out a hidden value. */
  winningsIn(state: T['state']): Cents | null;
  isForMoney(options: T['options']): boolean;
  wasAdvised(moves: readonly T['move'][]): boolean;
  /** How far a game has got: its question, or its round. */
  placeIn(view: T['view']): number;
}

export function replay<Options, State, Move, Refusal>(
  game: Game<Options, State, Move, unknown, Refusal>,
  { options, seed, moves }: { options: NoInfer<Options>; seed: number; moves: readonly NoInfer<Move>[] },
): Result<State, Refusal> {
  let state = game.start(options, seed);
  for (const move of moves) {
    const next = game.play(state, move);
    if (!next.ok) return next;
    state = next.value;
  }
  return ok(state);
}
