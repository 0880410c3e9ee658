import type { Value } from '../../messages/message';

export type Cue =
  'select' | 'lock' | 'right' | 'wrong' | 'lifeline' | 'case' | 'phone' | 'offer' | 'net' | 'win';

export const TENSIONS = [0, 1, 2, 3] as const;
/** How much is at stake, which the lights and the music follow. */
export type Tension = (typeof TENSIONS)[number];

/** What a board is handed: its pace, its sound, its lights and its announcer. It knows nothing else of the app. */
export interface Presentation {
  /** Drops the pauses. */
  readonly isQuick: boolean;
  /** Drops the motion. */
  readonly isStill: boolean;
  /** Whether a dialog is in front of the board. */
  readonly isCovered: boolean;
  cue(cue: Cue): void;
  /** Null when no game is being played. */
  setTension(tension: Tension | null): void;
  /** Tells screen readers. */
  announce(...sentences: Value[]): void;
}
