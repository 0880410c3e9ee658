/**
 * The angles of a limb's upper part, its lower part, and its hand or foot. Each is in degrees from straight down, and
 * grows forwards, or outwards on a person who is seen from the front.
 */
export type Limb = readonly [upper: number, lower: number, end: number];

export interface Pose {
  /** How far the torso leans to the right, in degrees. */
  lean: number;
  /** How far the head tilts to the right, in degrees. */
  tilt: number;
  /** The far arm and then the near one. From the front, the left one and then the right. */
  arms: readonly [Limb, Limb];
  legs: readonly [Limb, Limb];
  hasFists?: true;
}

const ON_STOOL = [
  [80, 2, 0],
  [76, -16, -8],
] as const;
const KICKING = [
  [90, 48, 30],
  [76, -16, -8],
] as const;
const UPRIGHT = [
  [4, 1, 0],
  [5, 2, 0],
] as const;
const APART = [
  [9, 6, 0],
  [9, 6, 0],
] as const;

const ON_KNEE: Limb = [18, 58, 76];
const HANGING: Limb = [8, 2, 0];
const ON_HIP: Limb = [36, -38, -50];

const pose = (lean: number, tilt: number, far: Limb, near: Limb, legs: Pose['legs']): Pose => ({
  lean,
  tilt,
  arms: [far, near],
  legs,
});

/** Poses for a person who is seen from the side. */
export const SEATED = {
  resting: pose(0, 0, [24, 62, 80], ON_KNEE, ON_STOOL),
  presenting: pose(2, -2, [42, 108, 100], ON_KNEE, ON_STOOL),
  thinking: { ...pose(11, 0, [28, 70, 88], [42, 176, 186], ON_STOOL), hasFists: true },
  leaningIn: pose(17, -12, [34, 112, 140], [30, 108, 138], ON_STOOL),
  bracing: pose(14, 8, [52, 176, 188], [44, 170, 184], ON_STOOL),
  pointing: pose(5, -8, [112, 128, 128], ON_KNEE, ON_STOOL),
  applauding: pose(-3, -6, [48, 142, 160], [36, 124, 146], ON_STOOL),
  pleased: { ...pose(-5, -10, [76, 166, 170], [10, 100, 110], ON_STOOL), hasFists: true },
  cheering: { ...pose(-9, -16, [108, 146, 150], [128, 176, 180], KICKING), hasFists: true },
  consoling: pose(13, 2, [62, 94, 96], [28, 70, 86], ON_STOOL),
  sighing: pose(5, 14, [24, 62, 80], [108, 236, 262], ON_STOOL),
  phoning: { ...pose(3, 3, [24, 62, 80], [62, 208, 214], ON_STOOL), hasFists: true },
  lookingUp: pose(-6, -16, [20, 56, 74], [12, 52, 70], ON_STOOL),
  waving: pose(-3, -6, [84, 160, 172], ON_KNEE, ON_STOOL),
} satisfies Record<string, Pose>;

/** Poses for a person who is seen from the front. */
export const STANDING = {
  presenting: pose(-1, 4, ON_HIP, [32, 112, 108], UPRIGHT),
  welcoming: pose(0, -3, [24, 128, 122], [24, 128, 122], UPRIGHT),
  waving: pose(1, -5, HANGING, [48, 166, 176], UPRIGHT),
  pleased: { ...pose(-2, 4, ON_HIP, [112, 176, 178], APART), hasFists: true },
  cheering: { ...pose(0, 0, [138, 162, 164], [138, 162, 164], APART), hasFists: true },
  foldingArms: pose(0, 3, [14, -100, -110], [14, -92, -100], UPRIGHT),
} satisfies Record<string, Pose>;
