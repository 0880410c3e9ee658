// Main's side of the double bill: making the second half, and what the window may see of the two together.

import { createHash } from 'node:crypto';
import type { BillHeading } from '../../contract/replies';
import { firstRecordOf, secondSetupFor } from '../../engine/records/double-bill';
import { newRecord } from '../../engine/records/record';
import { isFinished, type FinishedGame, type SavedGame } from '../../engine/records/saved-game';
import { variantOf } from '../../engine/records/setup';
import { MAX_SEED } from '../../engine/seed';

const ID_BYTES = 16;

/** Whether this is a finished first half, which goes straight on to its second. */
export const leadsToBanker = (game: SavedGame): game is FinishedGame & { bill: { half: 1 } } =>
  game.bill?.half === 1 && isFinished(game);

/**
 * The second half's id and seed are a digest of the first half, and not a new draw. So one first half has only one board,
 * whatever is restarted, restored or merged. The first half's seed is never sent to a window.
 */
export function secondHalfOf(first: FinishedGame): SavedGame {
  const { id, playerId, nightId, record, winnings, playingMs, startedAt, finishedAt } = first;
  const digest = createHash('sha256')
    .update(JSON.stringify([startedAt, record.seed, record.moves]))
    .digest();
  return {
    id: digest.toString('hex', 0, ID_BYTES),
    playerId,
    origin: { kind: 'random' },
    startedAt: finishedAt,
    playingMs: 0,
    record: newRecord(secondSetupFor(winnings), digest.readUInt32BE(ID_BYTES) % (MAX_SEED + 1)),
    bill: { half: 2, first: { id, record, winnings, playingMs } },
    ...(nightId && { nightId }),
  };
}

/** The first half as a second half remembers it, or null for any other game. */
export function firstHalfOf({ bill, playerId, origin, startedAt }: SavedGame): FinishedGame | null {
  if (bill?.half !== 2) return null;
  return { ...bill.first, playerId, origin, startedAt, finishedAt: startedAt, bill: { half: 1 } };
}

export const billHeadingOf = (game: SavedGame): BillHeading | undefined =>
  game.bill && {
    half: game.bill.half,
    variant: variantOf(firstRecordOf(game)),
    prize: firstHalfOf(game)?.winnings ?? null,
  };
