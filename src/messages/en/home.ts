/** Messages for Home and the daily challenge. */
export const homeEn = {
  'home.unfinishedShow': 'Today’s hosted show is unfinished. Resume it under Host.',
  'home.more': 'More',
  'home.ownLevel': 'At your level',
  'home.resumePractice': 'Resume practice',
  'home.underWay': '{place} · {game}',
  'home.noBest': 'None yet',
  'home.openGames': '{count} unfinished',
  'home.newGame': 'New game',
  'home.anyOptions': 'Options',
  'challenge.title': 'Today’s challenge',
  'challenge.forEveryone': 'The same game for everyone',
  'challenge.streak': '{days}-day streak',
  'challenge.continue': 'Continue {show}',
  'challenge.played': 'You have played today’s challenge. There is a new one tomorrow.',
} as const;
