import type { Move, View } from '../../engine/shows';
import { focusLead } from '../input/focus';
import type { Link } from './link';
import type { Studio } from './studio';

/** Plays out a move that main has already saved. It sets `view` when the moment comes. */
type Perform<V> = (move: Move, after: V) => Promise<void>;

/** A game on screen: what is selected, and the beats between one turn and the next. */
export class LiveBoard<V extends View> {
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
    readonly link: Link<V>,
    readonly studio: Studio,
    private readonly perform: Perform<V>,
  ) {
    this.view = $state.raw(link.first);
  }

  allows(move: Move): boolean {
    return this.view.legalMoves.some((legal) => legal === move);
  }

  select(move: Move | null): void {
    if (this.playing !== null || (move !== null && !this.allows(move))) return;
    this.selected = move;
    if (move === null) return focusLead();
    document.querySelector<HTMLElement>(`[data-move="${move}"]`)?.focus();
    this.studio.cue('select');
  }

  async play(move: Move): Promise<void> {
    if (this.playing !== null || !this.allows(move)) return;
    this.select(null);
    this.playing = move;
    const after = await this.link.send(move);
    if (after && !this.isClosed) {
      await this.perform(move, after);
      if (after.ending) {
        await this.hold();
        if (!this.isClosed) await this.link.finish();
      }
    }
    this.playing = null;
  }

  /** A pause for suspense, which the player can skip and the Quick pace drops. */
  beat(ms: number): Promise<void> {
    if (this.studio.isQuick) return Promise.resolve();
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
