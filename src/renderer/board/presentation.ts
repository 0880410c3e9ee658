import type { Value } from '../../messages/message';

/** The name of a sound effect. */
export type Cue =
  'select' | 'lock' | 'right' | 'wrong' | 'lifeline' | 'case' | 'phone' | 'offer' | 'net' | 'win';

export const TENSIONS = [0, 1, 2, 3] as const;
/** How much is at stake. The lights and the music follow it. */
export type Tension = (typeof TENSIONS)[number];

/**
 * The pace, sound, lights and screen-reader output that a window gives to a board. The app's state implements it, and
 * the projector has a silent version.
 */
export interface Presentation {
  /** Whether the pace is Quick, which leaves out the pauses. */
  readonly isQuick: boolean;
  /** Whether animation is off, because the settings or the system ask for reduced motion. */
  readonly isStill: boolean;
  /** Whether a dialog is in front of the board. */
  readonly isCovered: boolean;
  /** Plays a sound effect. */
  cue(cue: Cue): void;
  /** Sets the lights and the music. The tension is null when no game is being played. */
  setTension(tension: Tension | null): void;
  /** Gives sentences to screen readers to read out. */
  announce(...sentences: Value[]): void;
}
