/** Messages for the set-up screen of a hosted show. */
export const hostSetupEn = {
  'setUp.pickMore': 'Pick at least {fewest} questions.',
  'setUp.contestantAway': 'That pupil is not here today. Choose someone else for the hot seat.',
  'setUp.nobodyHere': 'Nobody in this class is here. Add pupils, or change who is away.',
} as const;
