import type { Move, View } from '../../engine/shows';

/** Where a board's moves go. */
export interface GameConnection<V extends View> {
  first: V;
  /** The view after the move, or null if there is none to show. */
  send(move: Move): Promise<V | null>;
  /** Whether the player could move now, which is when their clock runs. */
  setAwaiting(isAwaiting: boolean): void;
  /** The game is over, and the player has seen how it ended. */
  finish(): Promise<void>;
}
