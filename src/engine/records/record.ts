import * as v from 'valibot';
import { replay } from '../game';
import type { Cents } from '../money';
import { andThen, ok, refuse, type Result } from '../result';
import { MAX_SEED, MIN_SEED } from '../seed';
import { SHOW_IDS, type Show } from '../show-ids';
import { rulesOf, type Move, type TypesOf, type View } from '../shows';
import { setupWith, type Setup } from './setup';

/** Changing what a seed gives takes a new version beside this one. */
export const RULES_VERSION = 1;

/** All that it takes to rebuild a game, at any turn. */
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

export const newRecord = (setup: Setup, seed: number): GameRecord => ({
  ...setup,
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

/** Null for a game that is not over. */
export function winningsOf(record: GameRecord): Result<Cents | null, TypesOf['refusal']> {
  const rules = rulesOf(record.show);
  return andThen(replay(rules, record), (reached) => ok(rules.winningsIn(reached)));
}

export function withMove(
  record: GameRecord,
  move: Move,
): Result<{ record: GameRecord; view: View }, TypesOf['refusal'] | { id: 'game.otherShowsMove' }> {
  const next = v.safeParse(GameRecordSchema, { ...record, moves: [...record.moves, move] });
  if (!next.success) return refuse({ id: 'game.otherShowsMove' });
  return andThen(viewOf(next.output), (view) => ok({ record: next.output, view }));
}
