import type { Words } from '../../../messages/words';

/** How a country's schools set out the written methods. */
export interface Customs {
  /** Where a carry is written: under the answer, over the top number, or beside a digit just above the rule. */
  carries: 'under' | 'over' | 'beside';
  /**
   * How an exchange is shown. With `small-one`, the digit that gives is crossed out, and the digit that gets has a small
   * 1 before it. With `rewritten`, both are crossed out and written again. With `dot`, the digit that gives has a dot.
   */
  exchanges: 'small-one' | 'rewritten' | 'dot';
  /** Whether the later rows of a long multiplication end in zeros, or are only moved to the left. */
  writesZeros: boolean;
  /** The divisor stands before a straight `bus-stop` or a curved `bracket`, or in a `box` after the dividend. */
  division: 'bus-stop' | 'bracket' | 'box';
  /** Whether a division by a small number carries its remainders, with no subtractions written. */
  hasShortDivision: boolean;
  /** Whether the steps inside a long multiplication or division have their own plus and minus signs. */
  writesSigns: boolean;
}

const BRITISH: Customs = {
  carries: 'under',
  exchanges: 'small-one',
  writesZeros: true,
  division: 'bus-stop',
  hasShortDivision: true,
  writesSigns: true,
};
const SPANISH: Customs = {
  carries: 'over',
  exchanges: 'rewritten',
  writesZeros: false,
  division: 'box',
  hasShortDivision: false,
  writesSigns: true,
};
const CHINESE: Customs = {
  carries: 'beside',
  exchanges: 'dot',
  writesZeros: false,
  division: 'bracket',
  hasShortDivision: false,
  writesSigns: false,
};

/** The first locale that matches is used. */
const BY_LOCALE: readonly (readonly [RegExp, Customs])[] = [
  [/^es-(MX|US|PR)/, { ...SPANISH, division: 'bus-stop' }],
  [/^es/, SPANISH],
  [/^zh-Hant/, { ...CHINESE, exchanges: 'rewritten', writesZeros: true }],
  [/^zh/, CHINESE],
];

export const customsOf = ({ locale }: Words): Customs =>
  BY_LOCALE.find(([pattern]) => pattern.test(locale))?.[1] ?? BRITISH;
