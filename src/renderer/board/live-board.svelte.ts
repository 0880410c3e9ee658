// This folder holds what the boards of all shows share. A `LiveBoard` is a solo game on screen. It sends each move
// through a `GameConnection`, and then the show's `Controller` plays the result out with pauses and sounds. The
// move is saved before that starts, so the suspense is only presentation. A board knows the app only through its
// connection and its `Presentation`, so a test can run one with no app.

import type { Move, View } from '../../engine/shows';
import { focusDefault } from '../input/focus';
import type { GameConnection } from './connection';
import type { Presentation } from './presentation';

/** A function that animates a move which main has already saved. It must set `view` when the result is to appear. */
type Perform<V> = (move: Move, after: V) => Promise<void>;

/** A game on screen: its view, the selected move, and the pauses between one turn and the next. */
export class LiveBoard<V extends View> {
  view: V;
  selected: Move | null = $state(null);
  /** The move that is being sent or animated. The board accepts no other move until it is null again. */
  playing: Move | null = $state(null);
  /** Whether the board is waiting for the player to press Continue, with no time limit. */
  isWaitingForContinue = $state(false);
  private endPause: (() => void) | null = null;
  private timer: number | undefined;
  private isClosed = false;

  constructor(
    readonly connection: GameConnection<V>,
    readonly presentation: Presentation,
    private readonly perform: Perform<V>,
    /** Whether to allow a move that the view cannot list among its legal moves, such as a typed number. */
    private readonly allowsUnlisted: (move: Move) => boolean = () => false,
  ) {
    this.view = $state.raw(connection.first);
  }

  allows(move: Move): boolean {
    return this.view.legalMoves.some((legal) => legal === move) || this.allowsUnlisted(move);
  }

  select(move: Move | null): void {
    if (this.playing !== null || (move !== null && !this.allows(move))) return;
    this.selected = move;
    if (move === null) return focusDefault();
    document.querySelector<HTMLElement>(`[data-move="${move}"]`)?.focus();
    this.presentation.cue('select');
  }

  async play(move: Move): Promise<void> {
    if (this.playing !== null || !this.allows(move)) return;
    this.select(null);
    this.playing = move;
    const after = await this.connection.send(move);
    if (after && !this.isClosed) {
      await this.perform(move, after);
      if (after.ending) {
        await this.waitForContinue();
        if (!this.isClosed) await this.connection.finish();
      }
    }
    this.playing = null;
  }

  /** Waits for suspense. The player can skip the pause, and at the Quick pace there is none. */
  pause(ms: number): Promise<void> {
    if (this.presentation.isQuick) return Promise.resolve();
    this.timer = window.setTimeout(() => this.skip(), ms);
    return new Promise((resolve) => (this.endPause = resolve));
  }

  async waitForContinue(): Promise<void> {
    this.isWaitingForContinue = true;
    await new Promise<void>((resolve) => (this.endPause = resolve));
    this.isWaitingForContinue = false;
  }

  /** Ends the current pause, or the wait for Continue. */
  skip(): void {
    clearTimeout(this.timer);
    this.endPause?.();
    this.endPause = null;
  }

  close(): void {
    clearTimeout(this.timer);
    this.isClosed = true;
  }
}
