import type { Component } from 'svelte';
import type { Scene } from '../../../engine/hosting/rules';
import type { RoomView } from '../../../engine/hosting/view';
import type { Message, Value } from '../../../messages/message';
import type { Cue, Presentation, Tension } from '../../board/presentation';
import type { HostInput, MadeMove } from './host-input';

export interface SceneProps<S extends Scene = Scene> {
  room: RoomView<S>;
  clockMs: number;
  presentation: Presentation;
  host?: HostInput;
}

/** All that shared screens may ask for, to draw a hosted show. */
export interface SceneUi<S extends Scene> {
  Scene: Component<SceneProps<S>>;
  /** The line that tells the room what to do. */
  instruction: (room: RoomView<S>) => Message;
  /** What screen readers hear before that line, after a move or on arriving. */
  announcements: (room: RoomView<S>, move: MadeMove | null) => Value[];
  cue: (room: RoomView<S>, move: MadeMove) => Cue | null;
  /** Null once there is nothing left to play for. */
  tension: (room: RoomView<S>) => Tension | null;
}
