import * as v from 'valibot';
import { MONEY_SIGNS } from '../messages/money';

export const PACES = ['show', 'quick'] as const;
/** When questions are read aloud. `starter` is for Starter, and for topics for its ages. */
export const READ_ALOUD = ['starter', 'always', 'never'] as const;

const SignSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(8));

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
  /** The sign that was chosen for both shows. `moneyOf` says what applies until there is one. */
  money: v.optional(SignSchema),
  /** Millionaire's sign in an earlier release, where Deal or No Deal was always in `$`. A new install has none. */
  moneySign: v.optional(v.picklist(MONEY_SIGNS)),
  /** The money of the computer's region, as it was at the first launch. */
  regionMoney: v.optional(
    v.object({ sign: SignSchema, currency: v.optional(v.pipe(v.string(), v.regex(/^[A-Z]{3}$/))) }),
  ),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  volume: 0.6,
  musicVolume: 0.5,
  muted: false,
  readAloud: 'starter',
  pace: 'show',
  reducedMotion: false,
};

/** What an earlier release showed to someone who never chose a sign. */
export const EARLIER_SETTINGS = { moneySign: MONEY_SIGNS[0] } as const satisfies Partial<Settings>;
