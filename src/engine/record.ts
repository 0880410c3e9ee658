import * as v from 'valibot';
import type { Banker } from './deal/banker';
import { deal } from './deal/game';
import { DealMoveSchema, DealOptionsSchema } from './deal/options';
import type { DealView } from './deal/view';
import { replay } from './game';
import { millionaire } from './millionaire/game';
import { MillionaireMoveSchema, MillionaireOptionsSchema, type Mode } from './millionaire/options';
import type { MillionaireView } from './millionaire/view';
import { ok, refuse, type Result } from './result';
import { MAX_SEED, MIN_SEED } from './seed';

export const SHOWS = ['millionaire', 'deal'] as const;
export type Show = (typeof SHOWS)[number];
export type Table = `millionaire/${Mode}` | `deal/${Banker}`;
export type View = MillionaireView | DealView;

/** Changing what a seed gives takes a new version beside this one. */
export const RULES_VERSION = 1;

const millionaireSetup = { show: v.literal('millionaire'), options: MillionaireOptionsSchema };
const dealSetup = { show: v.literal('deal'), options: DealOptionsSchema };
const seeded = {
  rules: v.literal(RULES_VERSION),
  seed: v.pipe(v.number(), v.integer(), v.minValue(MIN_SEED), v.maxValue(MAX_SEED)),
};

export const SetupSchema = v.variant('show', [v.object(millionaireSetup), v.object(dealSetup)]);
export type Setup = v.InferOutput<typeof SetupSchema>;

export const MoveSchema = v.union([MillionaireMoveSchema, DealMoveSchema]);
export type Move = v.InferOutput<typeof MoveSchema>;

export const GameRecordSchema = v.variant('show', [
  v.object({ ...millionaireSetup, ...seeded, moves: v.array(MillionaireMoveSchema) }),
  v.object({ ...dealSetup, ...seeded, moves: v.array(DealMoveSchema) }),
]);
/** All that it takes to rebuild a game, at any turn. */
export type GameRecord = v.InferOutput<typeof GameRecordSchema>;

export const newRecord = (setup: Setup, seed: number): GameRecord => ({
  ...setup,
  rules: RULES_VERSION,
  seed,
  moves: [],
});

export const setupOf = (record: GameRecord): Setup =>
  record.show === 'deal'
    ? { show: record.show, options: record.options }
    : { show: record.show, options: record.options };

/** The view after the first `turn` moves, or a refusal if one of them is illegal. */
export function viewOf(record: GameRecord, turn = record.moves.length): Result<View> {
  if (record.show === 'deal') {
    const state = replay(deal, { ...record, moves: record.moves.slice(0, turn) });
    return state.ok ? ok(deal.view(state.value)) : state;
  }
  const state = replay(millionaire, { ...record, moves: record.moves.slice(0, turn) });
  return state.ok ? ok(millionaire.view(state.value)) : state;
}

export function withMove(record: GameRecord, move: Move): Result<{ record: GameRecord; view: View }> {
  const next = v.safeParse(GameRecordSchema, { ...record, moves: [...record.moves, move] });
  if (!next.success) return refuse('That move belongs to the other show.');
  const view = viewOf(next.output);
  return view.ok ? ok({ record: next.output, view: view.value }) : view;
}
