import type { Move, View } from '../../engine/shows';
import type { Message } from '../../messages/message';
import type { Rows } from '../input/arrows';
import type { LiveBoard } from './live-board.svelte';
import type { Tension } from './presentation';

/** What runs one show's board: its pauses, its keys and its instruction. */
export interface Controller<V extends View> {
  readonly board: LiveBoard<V>;
  /** The line that says what to do next. */
  readonly instruction: readonly Message[];
  /** The name of the button that plays the selected move. */
  readonly confirm: Message | null;
  readonly tension: Tension;
  /** For the arrow keys. */
  readonly rows: Rows<Move>;
  /** Gets every shortcut first, and says whether it used it. `typed` is the character that the key would type. */
  takeKey(key: string, typed: string): boolean;
}
