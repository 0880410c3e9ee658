/** Messages for Play together. */
export const nightEn = {
  'night.title': 'Play together',
  'night.invitation': '2 to 8 players take turns',
  'night.carryOn': 'Carry on: {played} of {players} have played',
} as const;
