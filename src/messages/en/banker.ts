/**
 * The Banker's lines. He is dry, and never unkind. A line may be said to one player or to a room, and after one
 * case or several.
 */
export const bankerEn = {
  'banker.says': 'The Banker says: {line}',
  'banker.first.1': 'Let us begin. I have other calls to make.',
  'banker.first.2': 'My first offer. I counted it twice.',
  'banker.first.3': 'Hello. I hear that you have a case to sell.',
  'banker.topGone.1': 'The biggest prize left has gone. I am trying not to smile.',
  'banker.topGone.2': 'There goes the biggest one left. I shall sleep well tonight.',
  'banker.topGone.3': 'I was worried about that big prize. Not any more.',
  'banker.onlySmall.1': 'Nothing big went. How annoying for me.',
  'banker.onlySmall.2': 'A good round for you. My tea has gone cold.',
  'banker.onlySmall.3': 'You dodged the big prizes. Please stop doing that.',
  'banker.rose.1': 'My best offer so far. It hurts a little.',
  'banker.rose.2': 'More than last time. Do not tell my boss.',
  'banker.rose.3': 'You are getting expensive.',
  'banker.fell.1': 'Less than last time. I only follow the numbers.',
  'banker.fell.2': 'Offers can go down, too. This one has.',
  'banker.fell.3': 'A smaller offer, but a very polite one.',
  'banker.recovered.1': 'Up again, though I once offered more.',
  'banker.recovered.2': 'Better than last time. Not my best, as you may remember.',
  'banker.refused.1': 'You said no last time. I am very patient.',
  'banker.refused.2': 'Me again. Did you miss me?',
  'banker.refused.3': 'Still playing? Then I am still buying.',
  'banker.last.1': 'My last offer. After this, I am going home.',
  'banker.last.2': 'Two cases left. I shall not call again.',
  'banker.last.3': 'This is my last call. Take your time.',
} as const;
