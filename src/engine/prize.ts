import * as v from 'valibot';
import { dollars, type Cents } from './money';

/** What amounts are counted in: a message of ours, or someone's own words for one and for several. */
export type Unit =
  { id: 'millionaire.money' | 'deal.money' | 'unit.points' } | { one: string; other: string };

/** A prize as it is shown. A prize in words has no amount if its value is hidden, or if it has no value. */
export interface Prize {
  amount: Cents | null;
  words?: string;
}

export const MOST_PRIZE = dollars(1e9);
export const LONGEST_PRIZE = 30;
export const LONGEST_UNIT = 12;

/**
 * `LONGEST_PRIZE` and `LONGEST_UNIT` count letters as a reader sees them. One such letter can be many code units, so
 * the limit for stored text is much higher.
 */
export const ShortTextSchema = v.pipe(v.string(), v.maxLength(1000));

export const OwnUnitSchema = v.object({ one: ShortTextSchema, other: ShortTextSchema });
export type OwnUnit = v.InferOutput<typeof OwnUnitSchema>;

export const AmountSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_PRIZE));

export const ValuedPrizeSchema = v.object({ amount: AmountSchema, words: v.optional(ShortTextSchema) });
export type ValuedPrize = v.InferOutput<typeof ValuedPrizeSchema>;

/** What a board of prizes is called: its maker's own words, or a message of ours. */
export type PrizesName = string | { id: `board.${'us' | 'uk' | 'quick' | 'ten'}` | 'bill.name' };
