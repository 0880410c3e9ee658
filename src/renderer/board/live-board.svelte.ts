import type { Move, View } from '../../engine/shows';
import { focusDefault } from '../input/focus';
import type { GameConnection } from './connection';
import type { Presentation } from './presentation';

/** Plays out a move that main has already saved. It sets `view` when the moment comes. */
type Perform<V> = (move: Move, after: V) => Promise<void>;

/** A game on screen: what is selected, and the pauses between one turn and the next. */
export class LiveBoard<V extends View> {
  view: V;
  selected: Move | null = $state(null);
  /** The move being played out. While there is one, the board takes no other. */
  playing: Move | null = $state(null);
  /** Whether the board is waiting for Continue, rather than for a pause to pass. */
  isWaitingForContinue = $state(false);
  private endPause: (() => void) | null = null;
  private timer: number | undefined;
  private isClosed = false;

  constructor(
    readonly connection: GameConnection<V>,
    readonly presentation: Presentation,
    private readonly perform: Perform<V>,
  ) {
    this.view = $state.raw(connection.first);
  }

  allows(move: Move): boolean {
    return this.view.legalMoves.some((legal) => legal === move);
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

  /** A pause for suspense, which the player can skip and the Quick pace drops. */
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
