import { gameCode } from '../engine/game-code';
import { formatPrize } from '../engine/money';
import { SHOW_NAMES, tableOf, variantName } from '../engine/names';
import { setupOf, viewOf, type View } from '../engine/record';
import { ok, refuse, unwrap, type Result } from '../engine/result';
import { isFinished, kindOf, type FinishedGame, type SavedGame } from '../engine/saved-game';
import { topTen, type HighScore } from '../engine/scores';
import type { GameHeading, GameResult, OpenGame, Replay, ShownGame } from '../preload/replies';
import { today } from './calendar';
import type { Storage } from './storage/storage';

// Everything here is built field by field, because a stored game holds its seed.

export const headingOf = (game: SavedGame): GameHeading => ({
  id: game.id,
  setup: setupOf(game.record),
  kind: kindOf(game),
  challengeDate: game.origin.kind === 'daily' ? game.origin.date : null,
});

const placeIn = (view: View): string =>
  view.show === 'deal' ? `Round ${view.round}` : `Question ${view.current?.number ?? view.past.length}`;

export const openGameOf = (game: SavedGame): OpenGame => ({
  ...headingOf(game),
  place: placeIn(unwrap(viewOf(game.record))),
});

function resultOf(game: FinishedGame, storage: Storage): GameResult {
  const { origin, record, winnings, playingMs, finishedAt } = game;
  const rankIn = (scores: HighScore[]): number | null =>
    topTen(scores, tableOf(record)).findIndex(({ gameId }) => gameId === game.id) + 1 || null;
  const isSecret = origin.kind === 'daily' && origin.date >= today().date;
  return {
    winnings,
    playingMs,
    finishedAt,
    rank: rankIn(storage.scoresOf(game.playerId).top),
    overallRank: rankIn(storage.scores.all().flatMap(({ top }) => top)),
    seed: isSecret ? null : record.seed,
    code: isSecret ? null : gameCode(record),
  };
}

export function shownGameOf(
  game: SavedGame,
  storage: Storage,
  view = viewOf(game.record),
): Result<ShownGame> {
  if (!view.ok) return refuse(`That game’s stored moves cannot be replayed. ${view.reason}`);
  return ok({
    ...headingOf(game),
    turn: game.record.moves.length,
    view: view.value,
    result: isFinished(game) ? resultOf(game, storage) : null,
  });
}

export function replayOf(game: SavedGame, storage: Storage): Result<Replay> {
  const shown = shownGameOf(game, storage);
  if (!shown.ok) return shown;
  const steps = [null, ...game.record.moves].map((move, turn) => ({
    move,
    view: unwrap(viewOf(game.record, turn)),
  }));
  return ok({ game: shown.value, steps });
}

/** Says how far the player got, and nothing of any answer or case. */
export function shareText({ setup, kind, challengeDate, view, result }: ShownGame): Result<string> {
  if (!result || kind === 'practice') return refuse('Only a finished game for money has a result to copy.');
  const lines = [
    `Primetime: ${SHOW_NAMES[setup.show]}, ${variantName(setup)}`,
    challengeDate && `Challenge of ${challengeDate}`,
    `I got ${formatPrize(setup.show, result.winnings)} (${placeIn(view).toLowerCase()})`,
    result.code && `Game code: ${result.code}`,
  ];
  return ok(lines.filter(Boolean).join('\n'));
}
