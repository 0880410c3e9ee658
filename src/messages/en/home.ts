/** Messages for Home and the daily challenge. */
export const homeEn = {
  'home.more': 'More',
  'home.invitation': 'Pick a show, and take the stage',
  'home.ownLevel': 'At your level',
  'home.resumePractice': 'Resume practice',
  'home.resumeShow': 'Resume hosting',
  'home.underWay': '{place} · {game}',
  'home.noBest': 'None yet',
  'home.openGames': '{count} unfinished',
  'home.newGame': 'New game',
  'home.options': '<unseen>Options:</unseen> {variant}',
  'home.anyOptions': 'Options',
  'challenge.title': 'Today’s challenge',
  'challenge.forEveryone': 'The same game for everyone',
  'challenge.streak': '{days}-day streak',
  'challenge.continue': 'Continue {show}',
  'challenge.played': 'You have played today’s challenge. There is a new one tomorrow.',
} as const;
