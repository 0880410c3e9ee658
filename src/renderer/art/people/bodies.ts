// The people of the studio, as silhouettes. A body is a torso and a head, and `Person.svelte` hangs limbs on it at the
// angles of a pose. The origin is at the hips. A person is 283 units tall, which is seven and a half heads.

type Point = readonly [x: number, y: number];

export interface Body {
  /** Seen from the side, a person faces right. From the front, their first arm and leg are mirrored. */
  isSideOn: boolean;
  torso: string;
  /** The head's shapes. Their origin is at the base of the neck. */
  head: readonly string[];
  shoulders: readonly [Point, Point];
  hips: readonly [Point, Point];
  /** What catches the light on the torso, such as a shirt. */
  light?: string;
  /** What is drawn on the torso in the show's colour, such as a tie. */
  coloured?: string;
  hasCuffs?: true;
}

export const LIMBS = {
  upperArm: 'M-9 0a9 9 0 0 1 18 0q.6 24-1.5 46a7.5 7.5 0 0 1-15 0Q-9.6 24-9 0z',
  forearm: 'M-7.5 0a7.5 7.5 0 0 1 15 0q0 18-2.3 38H-5.2Q-7.5 18-7.5 0z',
  cuff: 'M-4.7 38h9.4v3h-9.4z',
  hand: 'M-3.6-4h7.2v5l2 3 4.6 5.6q.6 2.6-2 1.8L4.6 8.6 4 19q-1.6 4.6-4.6 3Q-5 19-5 8l1.4-7z',
  fist: 'M-3.6-4h7.2v5l3 5q1 8-5.6 8.5T-5.8 7l2.2-6z',
  thigh: 'M-13 0a13 13 0 0 1 26 0q0 34-3.5 68a9.5 9.5 0 0 1-19 0Q-13 34-13 0z',
  shin: 'M-9.5 0a9.5 9.5 0 0 1 19 0L7 65H-7Q-11 26-9.5 0z',
  shoe: 'M-6.5-2H6l3 5 13 5q4 2 3 5H-7.5z',
};

const SIDE = {
  isSideOn: true,
  shoulders: [
    [3, -81],
    [-3, -80],
  ],
  hips: [
    [2, -1],
    [-2, 0],
  ],
} as const;

const FRONT = {
  isSideOn: false,
  shoulders: [
    [-25, -81],
    [25, -81],
  ],
  hips: [
    [-12, 0],
    [12, 0],
  ],
} as const;

const PROFILE =
  'M-8 4V-9c-4-4-9-11-7.5-20C-14-39-4-42 4-41c8 1 12 6 12.4 12l.6 3.2-.8 2 4.6 6.4q.3 1.5-3.2 2.2l.6 2.6-1.4 1.2 1 1.4-1.3 2q1 4.5-3 5L7-4.5 6 5z';
const FACE = 'M-7.5 4v-10q-4.5-4-5.5-12-3-1-3-6 0-2 2-2-1-16 14-16t14 16q2 0 2 2 0 5-3 6-1 8-5.5 12V4z';
const SUIT =
  'M-8-99h16l4 5 17 5q6 3 4 13L25-38l3 50Q12 16 3 12L0 4l-3 8q-9 4-25 0l3-50-8-38q-2-10 4-13l17-5z';
const JUMPER =
  'M-18 12c-5-18 3-36 3-52 0-14-7-30-2-43 3-8 8-12 10-16l14 5c6 7 12 17 12 30 1 16-3 30-1 46l3 22Q2 18-18 12z';
const SHIRT = 'M-8-98l8 6 8-6 2 5L0-54l-10-39z';
const TIE = 'M0-92l3 3-1.4 3.4L4-68 0-54l-4-14 2.4-17.6L-3-89z';

/** Round curls along the top of a head, from one angle to another. The angles are in degrees from straight up. */
function curls(from: number, to: number, radius: number): string[] {
  const STEP = 27;
  return Array.from({ length: Math.floor((to - from) / STEP) + 1 }, (_, index) => {
    const angle = ((from + index * STEP) * Math.PI) / 180;
    const [x, y] = [radius * Math.sin(angle), -27 - radius * Math.cos(angle)];
    return `M${(x - 6).toFixed(1)} ${y.toFixed(1)}a6 6 0 0 1 12 0a6 6 0 0 1-12 0z`;
  });
}

const HOST = {
  ...FRONT,
  torso: SUIT,
  head: [FACE, 'M-14.5-24c-4-12-1-19 5-20 5-5 16-5 22-1 4 4 4 13 2 21z'],
  light: `${SHIRT}M14-69l10-1-3-5-2 3-3-3z`,
  coloured: TIE,
  hasCuffs: true,
} as const;

export const BODIES = {
  hostSideOn: {
    ...SIDE,
    torso:
      'M-20 12c-4-18 3-36 3-53-1-17-8-31-2-45 3-7 8-11 11-15l16 7c6 6 14 16 15 30 1 16-3 30-1 46l3 22Q3 18-20 12z',
    head: [PROFILE, 'M-12-13c-8-10-7-26 3-30 8-4 17-2 26-4 4 5 2 11-2 14L0-25z'],
    light: 'M-7.5-103L8-96.5c7 8 13 18 14.5 33L5-90l-13.5-9z',
    coloured: 'M9-94l4 2q9 13 10 29l-1 6q-3-20-11-32z',
    hasCuffs: true,
  },
  playerSideOn: {
    ...SIDE,
    torso: JUMPER,
    head: [PROFILE, ...curls(-118, 45, 13.5)],
    light: 'M9-90q6 10 6.5 22h-1.5Q13-80 8-89z',
  },
  host: HOST,
  banker: {
    ...HOST,
    head: [FACE, 'M-15-34l3-15q1-5 6-4l6 1 6-1q5-1 6 4l3 15q10 1 11 5-9 4-26 4t-26-4q1-4 11-5z'],
  },
  player: {
    ...FRONT,
    torso: 'M-9-101q-9 0-9 9l-10 3q-6 3-4 13l8 38-1 42Q0 10 25 4l-1-42 8-38q2-10-4-13l-10-3q0-9-9-9z',
    head: [FACE, ...curls(-81, 81, 12.5)],
    light: 'M-13-96Q0-82 13-96 0-86-13-96zM-5.5-88h1.4v19h-1.4zM4.1-88h1.4v16H4.1z',
  },
  friend: {
    ...SIDE,
    torso: JUMPER,
    // The second shape is a peaked cap.
    head: [PROFILE, 'M-17-27c-2-21 30-24 34-7l13 3q1 3-3 3z'],
  },
} as const satisfies Record<string, Body>;
