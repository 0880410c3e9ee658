import type { Value } from '../../messages/message';

export type Cue = 'select' | 'lock' | 'right' | 'wrong' | 'lifeline' | 'case' | 'phone' | 'win';

/** What a board is handed: its pace, its sound and its announcer. It knows nothing else of the app. */
export interface Studio {
  /** Drops the pauses. */
  readonly isQuick: boolean;
  /** Drops the motion. */
  readonly isStill: boolean;
  /** Whether a dialog is in front of the board. */
  readonly isCovered: boolean;
  cue(cue: Cue): void;
  /** Tells screen readers. */
  announce(...sentences: Value[]): void;
}
