import * as v from 'valibot';

export const SettingsSchema = v.object({
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  muted: v.boolean(),
  pace: v.picklist(['show', 'quick']),
  /** The system's own preference for reduced motion holds whatever this says. */
  reducedMotion: v.boolean(),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = { volume: 0.6, muted: false, pace: 'show', reducedMotion: false };
