import { SEATED, type Pose } from '../../../../art/people/poses';

interface Poses {
  host: Pose;
  player: Pose;
}

export const POSES = {
  welcome: { host: SEATED.presenting, player: SEATED.waving },
  asking: { host: SEATED.presenting, player: SEATED.thinking },
  locked: { host: SEATED.leaningIn, player: SEATED.bracing },
  right: { host: SEATED.applauding, player: SEATED.pleased },
  triumph: { host: SEATED.applauding, player: SEATED.cheering },
  missed: { host: SEATED.consoling, player: SEATED.sighing },
  leaving: { host: SEATED.applauding, player: SEATED.waving },
  phoning: { host: SEATED.resting, player: SEATED.phoning },
  voting: { host: SEATED.pointing, player: SEATED.lookingUp },
  helped: { host: SEATED.pointing, player: SEATED.leaningIn },
} satisfies Record<string, Poses>;

/** What is going on in the studio. It sets everyone's pose. */
export type Mood = keyof typeof POSES;
