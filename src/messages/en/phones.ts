/** What the host's window and the projector say about phones. The phone's own page has a catalogue of its own. */
export const phonesEn = {
  'guest.name': '{quality} {animal}',
  'guest.qualities':
    'Brave, Bright, Calm, Clever, Cosmic, Daring, Golden, Happy, Jolly, Kind, Lucky, Magic, Mighty, Noble, Speedy, Sunny',
  'guest.animals':
    'Badger, Bear, Beaver, Dolphin, Dragon, Falcon, Flamingo, Gecko, Kangaroo, Koala, Lion, Lynx, Owl, Panda, Penguin, Rabbit, Tiger, Wolf',
  'guest.nameTaken': 'Someone in this show already has that name.',
  'guest.notLetIn': 'The host would like you to choose another name.',
  'host.inHotSeat': 'This contestant is in the hot seat. End their turn first.',
  'next.fastest-finger': 'Fastest Finger',
  'next.close-vote': 'Close the vote',
  'next.decisions': 'Show the decisions',
} as const;
