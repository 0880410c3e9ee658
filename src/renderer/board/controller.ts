import type { Move, View } from '../../engine/shows';
import type { Message } from '../../messages/message';
import type { Rows } from '../input/arrows';
import type { LiveBoard } from './live-board.svelte';
import type { Tension } from './presentation';

/** The part of a board that differs for each show. `Instruction.svelte` reads it, and passes keys to it. */
export interface Controller<V extends View> {
  readonly board: LiveBoard<V>;
  /** The line that says what to do next. */
  readonly instruction: readonly Message[];
  /** The label of the button that plays the selected move, or null if that button is hidden. */
  readonly confirm: Message | null;
  readonly tension: Tension;
  /** The moves as they are laid out on screen, so that the arrow keys can find a neighbour. */
  readonly rows: Rows<Move>;
  /**
   * Receives each shortcut key before the shared handling does, and returns whether it used the key. `typed` is the
   * character that the key would type.
   */
  takeKey(key: string, typed: string): boolean;
}
