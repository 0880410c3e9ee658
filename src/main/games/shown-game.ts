import type { Gains } from '../../contract/learning';
import type { GameHeading, GameResult, OpenGame, PastGame, Replay, ShownGame } from '../../contract/replies';
import type { Cents } from '../../engine/money';
import { BILL } from '../../engine/records/double-bill';
import { gameCode } from '../../engine/records/game-code';
import { viewOf } from '../../engine/records/record';
import { isFinished, kindOf, type FinishedGame, type SavedGame } from '../../engine/records/saved-game';
import {
  countsInTotals,
  tableOfGame,
  topTen,
  type HighScore,
  type Scores,
} from '../../engine/records/scores';
import { packIn, variantOf } from '../../engine/records/setup';
import { ok, refuse, unwrap, type Result } from '../../engine/result';
import { rulesOf, type View } from '../../engine/shows';
import { money, prizeName, purseOf } from '../../messages/figures';
import { message, type Message } from '../../messages/message';
import { variantName } from '../../messages/variant-name';
import { today, type Clock } from '../clock';
import { badgesUnlockedIn } from '../storage/sql/badges';
import { scoresOf } from '../storage/sql/standings';
import type { Storage } from '../storage/storage';
import { gainsIn } from '../learning/learning';
import { billHeadingOf, firstHalfOf } from './double-bill';

// Everything in this file is built field by field, because a stored game holds its seed, and its options may hold
// answers.

export function gameHeadingOf(game: SavedGame): GameHeading {
  const pack = packIn(game.record);
  return {
    id: game.id,
    show: game.record.show,
    variant: variantOf(game.record),
    pack: pack && { id: pack.id, title: pack.title ?? '' },
    prizes: rulesOf(game.record.show).otherPrizes?.nameIn(game.record.options) ?? null,
    kind: kindOf(game),
    challengeDate: game.origin.kind === 'daily' ? game.origin.date : null,
    ...(game.nightId && { nightId: game.nightId }),
    ...(game.bill && { bill: billHeadingOf(game) }),
  };
}

/**
 * Says what a game won. `view` replays the game, so it is called only if the game has prizes other than the show's
 * money.
 */
export function shownWinningsOf(
  { show, variant, prizes }: GameHeading,
  winnings: Cents,
  view: () => View,
): Pick<PastGame, 'winnings' | 'shownWinnings'> {
  const won = prizes && rulesOf(show).otherPrizes?.wonIn(view());
  if (!won) return { winnings, shownWinnings: money(purseOf(show, variant), winnings) };
  return { winnings: won.prize.amount, shownWinnings: prizeName(won.unit, won.prize) };
}

export const openGameOf = (game: SavedGame): OpenGame => ({
  ...gameHeadingOf(game),
  place: rulesOf(game.record.show).placeIn(unwrap(viewOf(game.record))),
});

/**
 * Says which best, if any, the game has just set. A game on a pack, for example, can lead its own top ten without being
 * the player's best at the whole show.
 */
function newBestOf(game: FinishedGame, { top, totals }: Scores): Gains['newBest'] {
  const [best, next] = topTen(top, game.bill ? BILL : game.record);
  if (best?.gameId !== game.id || game.winnings <= (next?.winnings ?? 0)) return null;
  return !game.bill && countsInTotals(game) && game.winnings === totals[game.record.show].best
    ? 'show'
    : 'table';
}

function resultOf(game: FinishedGame, view: View, storage: Storage, clock: Clock): GameResult {
  const { origin, record, playingMs, finishedAt } = game;
  const rankIn = (scores: HighScore[]): number | null =>
    topTen(scores, game.bill ? BILL : record).findIndex(({ gameId }) => gameId === game.id) + 1 || null;
  const isSecret = game.bill || (origin.kind === 'daily' && origin.date >= today(clock).date);
  // A double bill's stars are earned in its first half, and told at its end.
  const first = firstHalfOf(game);
  const scores = storage.database.read((db) => scoresOf(db, game.playerId));
  return {
    winnings: view.ending?.winnings ?? null,
    playingMs: playingMs + (first?.playingMs ?? 0),
    finishedAt,
    hasTable: tableOfGame(game) !== null,
    rank: rankIn(scores.top),
    overallRank: rankIn(storage.highScores),
    seed: isSecret ? null : record.seed,
    code: isSecret ? null : gameCode(record),
    newBadges: storage.database.read((db) => badgesUnlockedIn(db, first ?? game)),
    gains: { ...storage.database.read((db) => gainsIn(db, first ?? game)), newBest: newBestOf(game, scores) },
  };
}

export function shownGameOf(
  game: SavedGame,
  storage: Storage,
  clock: Clock,
  view: Result<View, Message> = viewOf(game.record),
): Result<ShownGame, Message> {
  if (!view.ok) return refuse(message('game.cannotReplay', { cause: view.reason }));
  const first = firstHalfOf(game);
  const firstView = first && viewOf(first.record);
  if (firstView && !firstView.ok) return refuse(message('game.cannotReplay', { cause: firstView.reason }));
  const { show, options } = (first ?? game).record;
  return ok({
    ...gameHeadingOf(game),
    ...(firstView && { firstHalf: firstView.value }),
    audience: rulesOf(show).audienceOf?.(options) ?? null,
    turn: game.record.moves.length,
    view: view.value,
    result: isFinished(game) ? resultOf(game, view.value, storage, clock) : null,
  });
}

/**
 * Builds the view after each move, for a review. Having `shown` proves that the moves are legal, so no replay can fail.
 */
export function replayOf({ record }: SavedGame, shown: ShownGame): Replay {
  const turns = [null, ...record.moves].map((move, turn) => ({ move, view: unwrap(viewOf(record, turn)) }));
  return { game: shown, turns };
}

/** Builds the lines of a copied result. They say how far the player got, and reveal no answer or case. */
export function linesToShare(game: ShownGame): Result<Message[], Message> {
  const { show, variant, pack, prizes, kind, challengeDate, view, result } = game;
  if (!result || kind === 'practice') return refuse({ id: 'share.nothing' });
  if (game.bill) {
    const [prize, winnings] = [
      money('millionaire', game.bill.prize ?? 0),
      money('millionaire', result.winnings ?? 0),
    ];
    return ok([
      message('share.title', { show: message('bill.name'), variant: variantName(game.bill.variant) }),
      message('bill.shared', { prize, winnings }),
    ]);
  }
  const place = rulesOf(show).placeIn(view);
  return ok([
    message('share.title', {
      show: message(`${show}.name`),
      variant: pack?.title ?? prizes ?? variantName(variant),
    }),
    ...(challengeDate ? [message('share.challenge', { date: challengeDate })] : []),
    message(`${show}.shared`, {
      winnings: shownWinningsOf(game, result.winnings ?? 0, () => view).shownWinnings,
      place,
    }),
    ...(result.code ? [message('share.code', { code: result.code })] : []),
  ]);
}
