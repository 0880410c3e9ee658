// Reads the offer of a person who plays the Banker. Beyond what `typed-prize.ts` reads, it can name a prize on the board.
import { boardOf } from '../deal/boards';
import type { OwnUnit, ValuedPrize } from '../prize';
import { ok, present, refuse, type Result } from '../result';
import type { HostedOptions } from './options';
import { parseValuedPrize, type PrizeFault } from './typed-prize';

/** A fault never repeats what was typed, because the room may be able to read it. */
type OfferFault = PrizeFault | { id: 'offer.severalPrizes' | 'offer.noSuchPrize' };

/** Leaves out what a quick typist would: capitals, accents and extra spaces. */
const plainly = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();

function prizesInWords(options: HostedOptions): Required<ValuedPrize>[] {
  if (options.way !== 'deal') return [];
  const { amounts, words } = boardOf(options.board);
  return words.flatMap((name, place) => (name ? { amount: present(amounts[place]), words: name } : []));
}

/**
 * A prize's whole name comes first, then an amount or a prize with its value, and then the start of a name. So `5` is an
 * amount even beside "5 minutes of play". Where several cases have one name, the least valuable is offered.
 */
export function parseOffer(
  text: string,
  unit: OwnUnit,
  options: HostedOptions,
): Result<ValuedPrize, OfferFault> {
  const [prizes, typed] = [prizesInWords(options), plainly(text)];
  const named =
    prizes.find(({ words }) => words === text) ?? prizes.find(({ words }) => plainly(words) === typed);
  if (named) return ok(named);
  const valued = parseValuedPrize(text, unit);
  if (valued.ok || valued.reason.id !== 'prize.needsValue' || prizes.length === 0) return valued;
  const [first, ...others] = prizes.filter(({ words }) => typed && plainly(words).startsWith(typed));
  if (!first) return refuse({ id: 'offer.noSuchPrize' });
  return others.every(({ words }) => words === first.words)
    ? ok(first)
    : refuse({ id: 'offer.severalPrizes' });
}
