import type { Component } from 'svelte';
import type { TimerReading } from '../../../contract/hosting';
import type { Scene } from '../../../engine/hosting/state';
import type { RoomView } from '../../../engine/hosting/view';
import type { Message, Value } from '../../../messages/message';
import type { Cue, Presentation, Tension } from '../../board/presentation';
import type { HostInput, MadeMove } from './host-input';

export interface SceneProps<S extends Scene = Scene> {
  room: RoomView<S>;
  timer: TimerReading | null;
  /** Whether the question's picture fills the scene. */
  isEnlarged: boolean;
  presentation: Presentation;
  host?: HostInput;
}

/** Everything that the shared hosting screens need in order to draw one show's scene. */
export interface SceneUi<S extends Scene> {
  Scene: Component<SceneProps<S>>;
  /** The line that tells the room what to do. */
  instruction: (room: RoomView<S>) => Message;
  /** What screen readers hear before the instruction, after a move or when the screen opens. */
  announcements: (room: RoomView<S>, move: MadeMove | null) => Value[];
  cue: (room: RoomView<S>, move: MadeMove) => Cue | null;
  /** The tension sets the lights and the music. It is null once there is nothing left to play for. */
  tension: (room: RoomView<S>) => Tension | null;
}
