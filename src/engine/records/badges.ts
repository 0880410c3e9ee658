// The badges that stars unlock. Which ones a player has is worked out from their stars, and is never stored, so players
// of earlier releases have theirs too. Only the choice of which one to wear is stored.

/** The stars that unlock each badge. Never raise a number, because that would take a badge away from someone. */
export const BADGE_STARS = {
  egg: 0,
  chick: 1,
  frog: 3,
  cat: 6,
  rabbit: 9,
  fox: 13,
  panda: 18,
  penguin: 24,
  owl: 30,
  octopus: 38,
  koala: 46,
  lion: 56,
  whale: 68,
  robot: 82,
  dragon: 100,
} as const;

export type BadgeId = keyof typeof BADGE_STARS;

/** Every badge, in the order in which they unlock. */
export const BADGES = Object.keys(BADGE_STARS) as readonly BadgeId[];

export const isUnlocked = (badge: BadgeId, stars: number): boolean => stars >= BADGE_STARS[badge];

/** The badge beside a player's name. Until the player chooses one, it is the newest that they have unlocked. */
export function wornBadge(stars: number, chosen?: BadgeId): BadgeId {
  if (chosen && isUnlocked(chosen, stars)) return chosen;
  return BADGES.findLast((badge) => isUnlocked(badge, stars)) ?? 'egg';
}

export const badgesUnlockedBetween = (starsBefore: number, starsAfter: number): BadgeId[] =>
  BADGES.filter((badge) => isUnlocked(badge, starsAfter) && !isUnlocked(badge, starsBefore));
