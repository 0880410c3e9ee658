import type { Move, View } from '../../engine/record';
import type { ShownGame } from '../../preload/replies';
import { app } from '../shell/app.svelte';
import { focusLead } from '../shell/focus';

/** Plays out a move that main has already saved. It sets `view` when the moment comes. */
type Perform<V> = (move: Move, after: V) => Promise<void>;

/** A game on screen: what is selected, and the beats between one turn and the next. */
export class Board<V extends View> {
  view: V;
  selected: Move | null = $state(null);
  /** The move being played out. While there is one, the board takes no other. */
  playing: Move | null = $state(null);
  /** Whether the board is waiting for Continue, rather than for a beat to pass. */
  isHeld = $state(false);
  private endBeat: (() => void) | null = null;
  private timer: number | undefined;
  private isClosed = false;

  constructor(
    public game: ShownGame<V>,
    private readonly perform: Perform<V>,
  ) {
    this.view = $state.raw(game.view);
  }

  allows(move: Move): boolean {
    return this.view.legalMoves.some((legal) => legal === move);
  }

  select(move: Move | null): void {
    if (this.playing !== null || (move !== null && !this.allows(move))) return;
    this.selected = move;
    if (move === null) return focusLead();
    document.querySelector<HTMLElement>(`[data-move="${move}"]`)?.focus();
    app.cue('select');
  }

  async play(move: Move): Promise<void> {
    if (this.playing !== null || !this.allows(move)) return;
    this.select(null);
    this.playing = move;
    const { id: gameId, turn } = this.game;
    const next = await app.accept(window.api.call('move', { gameId, turn, move }));
    if (next && !this.isClosed) {
      // A game never changes its show.
      this.game = next as ShownGame<V>;
      await this.perform(move, this.game.view);
      if (next.result) {
        await this.hold();
        await app.update(window.api.call('lobby'));
        if (!this.isClosed) app.screen = { name: 'game', game: next };
      }
    }
    this.playing = null;
  }

  /** A pause for suspense, which the player can skip and the Quick pace drops. */
  beat(ms: number): Promise<void> {
    if (app.isQuick) return Promise.resolve();
    this.timer = window.setTimeout(() => this.skip(), ms);
    return new Promise((resolve) => (this.endBeat = resolve));
  }

  async hold(): Promise<void> {
    this.isHeld = true;
    await new Promise<void>((resolve) => (this.endBeat = resolve));
    this.isHeld = false;
  }

  skip(): void {
    clearTimeout(this.timer);
    this.endBeat?.();
    this.endBeat = null;
  }

  close(): void {
    clearTimeout(this.timer);
    this.isClosed = true;
  }
}
