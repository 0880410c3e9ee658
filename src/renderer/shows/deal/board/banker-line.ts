// Chooses what the Banker says with each offer, from what has just happened in the game.

import { CLOSED_AT_OFFER } from '../../../../engine/deal/money-board';
import type { Cents } from '../../../../engine/money';
import type { Prize } from '../../../../engine/prize';
import { present } from '../../../../engine/result';
import { message, type Message } from '../../../../messages/message';
import type { Table } from './table';

const LINES = {
  first: ['banker.first.1', 'banker.first.2', 'banker.first.3'],
  topGone: ['banker.topGone.1', 'banker.topGone.2', 'banker.topGone.3'],
  onlySmall: ['banker.onlySmall.1', 'banker.onlySmall.2', 'banker.onlySmall.3'],
  rose: ['banker.rose.1', 'banker.rose.2', 'banker.rose.3'],
  fell: ['banker.fell.1', 'banker.fell.2', 'banker.fell.3'],
  recovered: ['banker.recovered.1', 'banker.recovered.2'],
  refused: ['banker.refused.1', 'banker.refused.2', 'banker.refused.3'],
  last: ['banker.last.1', 'banker.last.2', 'banker.last.3'],
} as const;

type Situation = keyof typeof LINES;

/** Returns the prizes' amounts, or null if any is hidden. The Banker then says nothing that depends on them. */
function amountsOf(prizes: readonly Prize[]): Cents[] | null {
  const amounts = prizes.map(({ amount }) => amount);
  return amounts.every((amount) => amount !== null) ? amounts : null;
}

function openedThisRound({ round, tiles, opened }: Table): Prize[] {
  if (round === 1) return opened;
  const closedBefore = present(CLOSED_AT_OFFER.findLast((closed) => closed > tiles.length - opened.length));
  return opened.slice(tiles.length - closedBefore);
}

function newsOfCases(table: Table): Situation | null {
  const board = amountsOf(table.tiles);
  const left = amountsOf(table.tiles.filter(({ isGone }) => !isGone));
  const gone = amountsOf(openedThisRound(table));
  if (!board || !left || !gone) return null;
  const middleOf = (amounts: Cents[]): Cents => present(amounts[Math.floor(amounts.length / 2)]);
  const largestGone = Math.max(...gone);
  const isBig = largestGone >= middleOf(board);
  if (isBig) return largestGone > Math.max(...left) ? 'topGone' : null;
  // Opening only small prizes is worth a remark only while a big prize remains.
  return largestGone < middleOf(left) && Math.max(...left) >= middleOf(board) ? 'onlySmall' : null;
}

function newsOfOffers({ offers }: Table): Situation | null {
  const [latest, ...earlier] = amountsOf(offers)?.toReversed() ?? [];
  const [previous] = earlier;
  if (latest === undefined || previous === undefined || latest === previous) return null;
  if (latest < previous) return 'fell';
  const best = Math.max(...earlier);
  if (latest === best) return null;
  return latest > best ? 'rose' : 'recovered';
}

function situationOf(table: Table): Situation {
  if (table.round === table.rounds) return 'last';
  return newsOfCases(table) ?? newsOfOffers(table) ?? (table.round === 1 ? 'first' : 'refused');
}

/** What the Banker says with the latest offer. It uses only what the player can see, so it reveals nothing. */
export function bankerLine(table: Table): Message {
  const lines = LINES[situationOf(table)];
  // Adding the round stops a line from being said twice in a row. Adding the case number varies the lines between
  // games.
  return message(present(lines[(table.round + (table.playerCase ?? 0)) % lines.length]));
}
