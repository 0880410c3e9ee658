import { withMove, type Move } from '../engine/record';
import { ok, refuse, type Result } from '../engine/result';
import { isFinished, slotOf, type SavedGame } from '../engine/saved-game';
import type { Source } from '../preload/contract';
import type { ShownGame, Started } from '../preload/replies';
import { newGame } from './new-game';
import type { Players } from './players';
import { openGameOf, shownGameOf } from './shown-game';
import type { Storage } from './storage/storage';

/** Starts games, takes their moves and times them. */
export class LiveGames {
  /** Kept so that a reloaded window comes back to the same game, and a result needs no history. */
  private onScreen: SavedGame | null = null;
  private awaitingSince: number | null = null;

  constructor(
    private readonly storage: Storage,
    private readonly players: Players,
  ) {}

  get current(): ShownGame | null {
    const shown = this.onScreen && shownGameOf(this.onScreen, this.storage);
    return shown?.ok ? shown.value : null;
  }

  find(gameId: string): Result<SavedGame> {
    const game =
      this.onScreen?.id === gameId
        ? this.onScreen
        : (this.storage.openGames.get(gameId) ?? this.storage.history.get(gameId));
    return game ? ok(game) : refuse('That game is no longer here.');
  }

  /** An open game in the same slot goes only if `replace` names it; a challenge is resumed instead. */
  start(source: Source, replace?: string): Result<Started> {
    const made = newGame(source, this.players.current);
    if (!made.ok) return made;
    const { origin, record, playerId } = made.value;
    const open = this.storage.openGames
      .all()
      .findLast((other) => !isFinished(other) && slotOf(other) === slotOf(made.value));
    const isDaily = origin.kind === 'daily';
    const { challenges } = this.storage.scoresOf(playerId);
    if (isDaily && challenges.some(({ date, show }) => date === origin.date && show === record.show)) {
      return refuse('You have played today’s challenge. There is a new one tomorrow.');
    }
    if (open && !isDaily && open.id !== replace) return ok({ inTheWay: openGameOf(open) });

    this.leave();
    const resumed = isDaily ? open : undefined;
    if (!resumed) {
      if (open) this.storage.abandon(open);
      this.storage.openGames.put(made.value);
    }
    const shown = this.show((resumed ?? made.value).id);
    return shown.ok ? ok({ game: shown.value }) : shown;
  }

  show(gameId: string): Result<ShownGame> {
    this.stopClock();
    const game = this.find(gameId);
    if (!game.ok) return game;
    this.onScreen = game.value;
    return shownGameOf(game.value, this.storage);
  }

  awaitMove(gameId: string, awaiting: boolean): void {
    if (this.onScreen?.id !== gameId || isFinished(this.onScreen)) return;
    if (awaiting) this.awaitingSince ??= performance.now();
    else this.stopClock();
  }

  move(gameId: string, turn: number, move: Move): Result<ShownGame> {
    const game = this.onScreen;
    if (game?.id !== gameId) return refuse('That game is not being played.');
    if (turn !== game.record.moves.length) return refuse('That turn has already been played.');
    const played = withMove(game.record, move);
    if (!played.ok) return played;

    const { record, view } = played.value;
    const next = { ...game, record, playingMs: game.playingMs + this.takeElapsed() };
    if (view.ending) {
      const finished = { ...next, finishedAt: Date.now(), winnings: view.ending.winnings };
      this.storage.finish(finished);
      this.onScreen = finished;
    } else {
      this.storage.openGames.put(next);
      this.onScreen = next;
    }
    return shownGameOf(this.onScreen, this.storage, ok(view));
  }

  leave(): void {
    this.stopClock();
    this.onScreen = null;
  }

  stopClock(): void {
    const elapsed = this.takeElapsed();
    if (!this.onScreen || elapsed === 0) return;
    this.onScreen = { ...this.onScreen, playingMs: this.onScreen.playingMs + elapsed };
    this.storage.openGames.put(this.onScreen);
  }

  private takeElapsed(): number {
    const since = this.awaitingSince;
    this.awaitingSince = null;
    return since === null ? 0 : Math.round(performance.now() - since);
  }
}
