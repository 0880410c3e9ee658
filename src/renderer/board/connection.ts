import type { Move, View } from '../../engine/shows';

/** A board's connection to its game. The board sends its moves here, and gets views back. */
export interface GameConnection<V extends View> {
  /** The view to start with. */
  first: V;
  /** Plays a move. Returns the view after it, or null if there is none to show, as when main refuses the move. */
  send(move: Move): Promise<V | null>;
  /** Reports whether the player could move now. Their playing time is counted only while they can. */
  setAwaiting(isAwaiting: boolean): void;
  /** The board calls this when the game is over and the player has seen how it ended. */
  finish(): Promise<void>;
}
