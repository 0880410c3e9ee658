import type { Component } from 'svelte';
import type { Stage } from '../../engine/hosting/rules';
import type { RoomView } from '../../engine/hosting/view';
import type { Message, Value } from '../../messages/message';
import type { Cue, Studio, Tension } from '../board/studio';
import type { Hands, MadeMove } from './hands';

export interface StageProps<S extends Stage = Stage> {
  room: RoomView<S>;
  clockMs: number;
  studio: Studio;
  hands?: Hands;
}

/** All that shared screens may ask for, to draw a hosted show. */
export interface RoomKit<S extends Stage> {
  Stage: Component<StageProps<S>>;
  /** The line that tells the room what to do. */
  prompt: (room: RoomView<S>) => Message;
  /** What screen readers hear before that line, after a move or on arriving. */
  news: (room: RoomView<S>, move: MadeMove | null) => Value[];
  cue: (room: RoomView<S>, move: MadeMove) => Cue | null;
  /** Null once there is nothing left to play for. */
  tension: (room: RoomView<S>) => Tension | null;
}
