import * as v from 'valibot';
import { MONEY_SIGNS } from '../messages/words';

export const PACES = ['show', 'quick'] as const;

export const SettingsSchema = v.object({
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  musicVolume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  muted: v.boolean(),
  pace: v.picklist(PACES),
  /** The system's own preference for reduced motion holds whatever this says. */
  reducedMotion: v.boolean(),
  /** A language tag. With none, or one that has no catalogue, the app follows the system. */
  language: v.optional(v.pipe(v.string(), v.maxLength(35))),
  moneySign: v.picklist(MONEY_SIGNS),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  volume: 0.6,
  musicVolume: 0.5,
  muted: false,
  pace: 'show',
  reducedMotion: false,
  moneySign: MONEY_SIGNS[0],
};
