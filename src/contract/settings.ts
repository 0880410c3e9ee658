import * as v from 'valibot';
import { MONEY_SIGNS } from '../messages/words';

export const PACES = ['show', 'quick'] as const;
/** When questions are read aloud. `starter` is for Starter, and for topics for its ages. */
export const READ_ALOUD = ['starter', 'always', 'never'] as const;

export const SettingsSchema = v.object({
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  musicVolume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  muted: v.boolean(),
  readAloud: v.picklist(READ_ALOUD),
  pace: v.picklist(PACES),
  /** Motion is also reduced if the system asks for that, whatever this setting says. */
  reducedMotion: v.boolean(),
  /** A language tag. If it is missing, or the app has no catalogue for it, the app follows the system's language. */
  language: v.optional(v.pipe(v.string(), v.maxLength(35))),
  moneySign: v.picklist(MONEY_SIGNS),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  volume: 0.6,
  musicVolume: 0.5,
  muted: false,
  readAloud: 'starter',
  pace: 'show',
  reducedMotion: false,
  moneySign: MONEY_SIGNS[0],
};
