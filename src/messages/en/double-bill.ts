/** Messages for the double bill. */
export const doubleBillEn = {
  'bill.name': 'Double bill',
  'bill.about': 'Win a prize, then take it to the Banker',
  'bill.place': 'Part {half} of 2',
  'bill.game': 'Double bill · {variant}',
  'bill.from': '{prize} at half-time',
  'bill.shared': 'I won {prize} at Millionaire, faced the Banker, and went home with {winnings}',
} as const;
