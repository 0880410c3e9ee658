import { ok, type Result } from './result';

/** State is immutable plain data, and holds all of the game's randomness from the start. */
export interface Game<Options, State, Move, View> {
  start(options: Options, seed: number): State;
  play(state: State, move: Move): Result<State>;
  /** What the player may see: states that differ only in secrets give equal views. */
  view(state: State): View;
}

export function replay<Options, State, Move>(
  game: Game<Options, State, Move, unknown>,
  { options, seed, moves }: { options: Options; seed: number; moves: readonly Move[] },
): Result<State> {
  let state = game.start(options, seed);
  for (const move of moves) {
    const next = game.play(state, move);
    if (!next.ok) return next;
    state = next.value;
  }
  return ok(state);
}
