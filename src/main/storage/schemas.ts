import * as v from 'valibot';
import { viewOf } from '../../engine/records/record';
import {
  FinishedGameSchema,
  IdSchema,
  isFinished,
  SavedGameSchema,
  type SavedGame,
} from '../../engine/records/saved-game';
import { SettingsSchema } from '../../contract/settings';

/** Raise this only with a migration and a new fixture: see docs/stored-data.md. */
export const STORAGE_VERSION = 1;

export const isFromNewerRelease = (value: unknown): boolean =>
  v.is(v.object({ format: v.pipe(v.number(), v.gtValue(STORAGE_VERSION)) }), value);

/** Whether the moves are legal, and end the game exactly when, and with what, the game says. */
export function replaysAsStored(game: SavedGame): boolean {
  const view = viewOf(game.record);
  return view.ok && view.value.ending?.winnings === (isFinished(game) ? game.winnings : undefined);
}

/** A finished game stays among the open ones until the history and the scores both have it. */
export const OpenGameSchema = v.pipe(
  v.union([FinishedGameSchema, SavedGameSchema]),
  v.check((game) => replaysAsStored(game), 'its moves do not replay'),
);

export const StoredSettingsSchema = v.object({
  id: v.literal('settings'),
  ...SettingsSchema.entries,
  playerId: IdSchema,
});
export type StoredSettings = v.InferOutput<typeof StoredSettingsSchema>;

const pixels = v.pipe(v.number(), v.integer(), v.minValue(-1e6), v.maxValue(1e6));
export const WindowPlaceSchema = v.object({
  id: v.literal('window'),
  bounds: v.object({ x: pixels, y: pixels, width: pixels, height: pixels }),
  maximized: v.boolean(),
  /** Where Export last saved, which is where Import opens. */
  exportFolder: v.optional(v.string()),
});
export type WindowPlace = v.InferOutput<typeof WindowPlaceSchema>;
