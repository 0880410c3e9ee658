// This folder holds what is stored about solo play: records of games, players, scores, challenges and game codes.
//
// A game is stored as its record: the show, the options, the seed and the moves. Its state at any turn is found by
// replaying the record through the table of shows. That keeps stored games small, and no stored state can disagree with
// the rules. Each stored type has a schema, which checks it when it is read back.

import * as v from 'valibot';
import { replay } from '../game';
import { NEW_LEARNER, type Learner } from '../learning/planner';
import type { Cents } from '../money';
import { andThen, ok, refuse, type Result } from '../result';
import { MAX_SEED, MIN_SEED } from '../seed';
import { SHOW_IDS, type Show } from '../show-ids';
import { rulesOf, type Move, type TypesOf, type View } from '../shows';
import { setupWith, type Setup } from './setup';

/** To change what a seed gives, add a new rules version, and keep this one for stored games. */
export const RULES_VERSION = 1;

/** Everything that is needed to rebuild a game at any turn. */
export type GameRecord = {
  [S in Show]: {
    show: S;
    options: TypesOf<S>['options'];
    rules: typeof RULES_VERSION;
    seed: number;
    moves: TypesOf<S>['move'][];
  };
}[Show];

export const MoveSchema = v.union(SHOW_IDS.map((show) => rulesOf(show).schemas.move));

export const GameRecordSchema = v.variant(
  'show',
  SHOW_IDS.map((show) =>
    v.object({
      show: v.literal(show),
      options: rulesOf(show).schemas.options,
      rules: v.literal(RULES_VERSION),
      seed: v.pipe(v.number(), v.integer(), v.minValue(MIN_SEED), v.maxValue(MAX_SEED)),
      moves: v.array(rulesOf(show).schemas.move),
    }),
  ),
) as v.GenericSchema<unknown, GameRecord>;

export const newRecord = ({ show, options }: Setup, seed: number): GameRecord => ({
  ...setupWith(show, options),
  rules: RULES_VERSION,
  seed,
  moves: [],
});

export const setupOf = ({ show, options }: GameRecord): Setup => setupWith(show, options);

/** The view after the first `turn` moves, or a refusal if one of them is illegal. */
export function viewOf(record: GameRecord, turn = record.moves.length): Result<View, TypesOf['refusal']> {
  const rules = rulesOf(record.show);
  const state = replay(rules, { ...record, moves: record.moves.slice(0, turn) });
  return andThen(state, (reached) => ok(rules.view(reached)));
}

/** What a game has paid, or null if it is not over. */
export function winningsOf(record: GameRecord): Result<Cents | null, TypesOf['refusal']> {
  const rules = rulesOf(record.show);
  return andThen(replay(rules, record), (reached) => ok(rules.winningsIn(reached)));
}

/** Plays a new move. `winnings` is null unless the move ends the game. Only Practice looks at the learner. */
export function withMove(
  record: GameRecord,
  move: Move,
  learner: Learner = NEW_LEARNER,
): Result<
  { record: GameRecord; view: View; winnings: Cents | null },
  TypesOf['refusal'] | { id: 'game.otherShowsMove' }
> {
  const rules = rulesOf(record.show);
  if (!v.is(rules.schemas.move, move)) return refuse({ id: 'game.otherShowsMove' });
  const played = andThen(replay(rules, record), (before) =>
    rules.practice
      ? rules.practice.playAndAdapt(record, before, move, learner)
      : andThen(rules.play(before, move), (state) => ok({ options: record.options, state })),
  );
  return andThen(played, ({ options, state }) =>
    ok({
      record: { ...record, options, moves: [...record.moves, move] } as GameRecord,
      view: rules.view(state),
      winnings: rules.winningsIn(state),
    }),
  );
}
