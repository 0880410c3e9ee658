import * as v from 'valibot';
import { rulesOf } from '../shows';
import { BILL, BillPartSchema } from './double-bill';
import { CountSchema, IdSchema } from './id';
import { GameRecordSchema } from './record';

/** Milliseconds since 1970. */
export const InstantSchema = v.pipe(CountSchema, v.maxValue(8.64e15));

/** A local calendar date, with how many minutes the local clock was ahead of UTC. */
export const LocalDaySchema = v.object({
  date: v.pipe(v.string(), v.isoDate()),
  utcOffset: v.pipe(v.number(), v.finite()),
});
export type LocalDay = v.InferOutput<typeof LocalDaySchema>;

export const MomentSchema = v.object({ at: InstantSchema, date: LocalDaySchema.entries.date });

const OriginSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['random', 'chosen']) }),
  v.object({ kind: v.literal('daily'), ...LocalDaySchema.entries }),
]);
export type Origin = v.InferOutput<typeof OriginSchema>;

export const SavedGameSchema = v.object({
  id: IdSchema,
  playerId: IdSchema,
  origin: OriginSchema,
  startedAt: InstantSchema,
  playingMs: CountSchema,
  record: GameRecordSchema,
  /** Set if the game is a player's turn in a night of Play together. */
  nightId: v.optional(IdSchema),
  /** Set if the game is one half of a double bill. */
  bill: v.optional(BillPartSchema),
});
export type SavedGame = v.InferOutput<typeof SavedGameSchema>;

export const FinishedGameSchema = v.object({
  ...SavedGameSchema.entries,
  finishedAt: InstantSchema,
  winnings: CountSchema,
});
export type FinishedGame = v.InferOutput<typeof FinishedGameSchema>;

export const isFinished = (game: SavedGame): game is FinishedGame => 'finishedAt' in game;

export type GameKind = Origin['kind'] | 'practice';

/** Only a game of the `random` kind can enter a high-score table. */
export const kindOf = ({ record, origin }: SavedGame): GameKind =>
  rulesOf(record.show).isForMoney(record.options) ? origin.kind : 'practice';

/** A player has one open game in each slot. A night's game has a slot to itself, so it displaces no other game. Both halves of a double bill share one. */
export const slotOf = (game: SavedGame): string =>
  game.nightId
    ? game.id
    : [
        game.playerId,
        game.bill ? BILL : game.record.show,
        game.origin.kind === 'daily' ? game.origin.date : kindOf(game),
      ].join('/');
