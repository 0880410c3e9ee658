import { SEATED, STANDING, type Pose } from '../../../../art/people/poses';

interface Poses {
  host: Pose;
  player: Pose;
  /** The host's pose in the portrait, which stands in for the studio when a question needs its room. */
  portrait: Pose;
}

export const POSES = {
  welcome: { host: SEATED.presenting, player: SEATED.waving, portrait: STANDING.waving },
  asking: { host: SEATED.presenting, player: SEATED.thinking, portrait: STANDING.resting },
  locked: { host: SEATED.leaningIn, player: SEATED.bracing, portrait: STANDING.resting },
  right: { host: SEATED.applauding, player: SEATED.pleased, portrait: STANDING.welcoming },
  triumph: { host: SEATED.applauding, player: SEATED.cheering, portrait: STANDING.welcoming },
  missed: { host: SEATED.consoling, player: SEATED.sighing, portrait: STANDING.resting },
  leaving: { host: SEATED.applauding, player: SEATED.waving, portrait: STANDING.waving },
  phoning: { host: SEATED.resting, player: SEATED.phoning, portrait: STANDING.resting },
  voting: { host: SEATED.pointing, player: SEATED.lookingUp, portrait: STANDING.welcoming },
  helped: { host: SEATED.pointing, player: SEATED.leaningIn, portrait: STANDING.resting },
} satisfies Record<string, Poses>;

/** What is going on in the studio. It sets everyone's pose. */
export type Mood = keyof typeof POSES;
