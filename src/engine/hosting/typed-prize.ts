import { dollars, type Cents } from '../money';
import { LONGEST_PRIZE, MOST_PRIZE, type OwnUnit, type Prize, type ValuedPrize } from '../prize';
import { lettersIn } from '../records/player';
import { andThen, ok, refuse, type Result } from '../result';
import { asTyped, withoutGrouping } from '../typed-number';

// Reads one prize as a host types it: "250", "£2.50", "5 sweets", "No homework", "No homework = 50".

export type PrizeFault =
  | { id: 'prize.badAmount'; values: { most: number } }
  | { id: 'prize.tooLong'; values: { most: number } }
  | { id: 'prize.needsValue' };

const BAD_AMOUNT: PrizeFault = { id: 'prize.badAmount', values: { most: MOST_PRIZE / dollars(1) } };

/** A number, with a money sign before it or anything after it. */
const AMOUNT =
  /^(?<minus>-)?(?<before>\p{Lu}{0,3}\p{Sc})?\s*(?<digits>-?[.,]?\d(?:[.,\s]?\d)*)\s*(?<after>.*)$/u;
/** The patterns that split a prize's words from its value. The surest comes first: a spreadsheet's tab, or "=". */
const WORDS_AND_VALUE = [
  /^(.+?)\s*[\t=＝]\s*([^\t=＝]+)$/u,
  /^(.+?)\s*\(([^()]+)\)$/u,
  /^(.+?)\s*(?:[:;：；，]|(?<!\d),|,\s|\s\p{Dash}\s)\s*([^:;]+)$/u,
];

interface Written {
  digits: string;
  unit: string;
}

export function writtenAmount(text: string): Written | null {
  const { minus = '', before, digits, after = '' } = AMOUNT.exec(asTyped(text))?.groups ?? {};
  return digits === undefined || (before && after) ? null : { digits: minus + digits, unit: before ?? after };
}

/** "1,000" and "1 000" are a thousand, and "0,50" is a half. "1.000" could be either, so it is refused. */
function centsOf(digits: string): Result<Cents, PrizeFault> {
  const plain = withoutGrouping(digits.replace(/\s(?=\d{3}\b)/g, ',')).replace(/,(?=\d\d?$)/, '.');
  const amount = dollars(Number(plain));
  return /^\d*(\.\d\d?)?$/.test(plain) && amount <= MOST_PRIZE ? ok(amount) : refuse(BAD_AMOUNT);
}

/** Reads an amount. Gives null if the text is not an amount in that unit. */
function amountIn(text: string, { one, other }: OwnUnit): Result<Cents, PrizeFault> | null {
  const written = writtenAmount(text);
  const isInUnit = ['', one, other].some((unit) => unit.toLowerCase() === written?.unit.toLowerCase());
  return written && isInUnit ? centsOf(written.digits) : null;
}

function wordsIn(text: string): Result<string, PrizeFault> {
  const words = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return lettersIn(words) > LONGEST_PRIZE
    ? refuse({ id: 'prize.tooLong', values: { most: LONGEST_PRIZE } })
    : ok(words);
}

/** Reads a rung's prize. It needs no value, because the rung's place on the ladder orders it. */
export function parsePrize(text: string, unit: OwnUnit): Result<Prize, PrizeFault> {
  const amount = amountIn(text, unit);
  if (amount) return andThen(amount, (cents) => ok({ amount: cents }));
  return andThen(wordsIn(text), (words) => ok({ amount: null, words }));
}

/** Reads the prize of a case or an offer. It must have a value, so that the Banker can compare it. */
export function parseValuedPrize(text: string, unit: OwnUnit): Result<ValuedPrize, PrizeFault> {
  const bare = amountIn(text, unit);
  if (bare) return andThen(bare, (amount) => ok({ amount }));
  for (const pattern of WORDS_AND_VALUE) {
    const [, first = '', second = ''] = pattern.exec(text.trim()) ?? [];
    const [value, name] = amountIn(second, unit) ? [second, first] : [first, second];
    const valued = amountIn(value, unit);
    if (valued) return andThen(valued, (amount) => andThen(wordsIn(name), (words) => ok({ amount, words })));
  }
  return refuse({ id: 'prize.needsValue' });
}
