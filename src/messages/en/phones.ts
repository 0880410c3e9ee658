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

  // Setting up
  'setUp.phones': 'Let phones join',
  'setUp.firewall': 'When you start, a firewall may ask whether Primetime can use the network. Choose Allow.',
  'setUp.guestsOrTeams': 'Guests or teams',
  'setUp.guests': 'Guests',
  'setUp.guestsTitle': 'Each for themselves',
  'setUp.guestsAbout':
    'Up to {most} people scan a code and get a name. They need only the same Wi-Fi: no internet, app or account.',
  'setUp.pupilsJoin':
    'Each pupil scans a code and taps their own name. You can mark anyone who has no phone.',
  'setUp.fingerAbout': 'Everyone races on their phone for the hot seat. The rest vote in Ask the Audience.',
  'setUp.speed': 'Speed breaks ties',

  // The lobby
  'join.title': 'Join the show',
  'join.instruction': 'Use the same Wi-Fi as this computer',
  'join.qr': 'QR code for joining',
  'join.scan': 'Scan to join',
  'join.orGoTo': 'Or type this in a browser',
  'join.at': 'Join at',
  'join.code': 'Room code',
  'join.arrived': 'Who has joined',
  'join.nobody': 'Who will be first to join?',
  'join.count': '{count, plural, one {# has joined} other {# have joined}}',
  'join.countOf': '{count, plural, one {# of {expected} has joined} other {# of {expected} have joined}}',
  'join.locked': 'The door is locked',
  'join.notYet': 'Phones cannot join yet',

  // What the room is told
  'onPhone.answer': 'Answer on your phone',
  'onPhone.agree': 'Agree on an answer, and send it from your phone',
  'onPhone.allIn': 'Everyone has answered!',
  'onPhone.locked': 'The answers are locked in',
  'onPhone.noAnswers': 'No answers came in',
  'onPhone.vote': 'Audience, vote on your phones',
  'onPhone.guess': 'Send your guess from your phone. The nearest wins!',
  'onPhone.estimate': 'Estimate the expected value on your phone',
  'onPhone.case':
    '{team}: {count, plural, one {open # more case on your phone} other {open a case on your phone, # to go}}',
  'onPhone.offer': 'Deal, or no deal? Choose in secret on your phone',
  'onPhone.swap': 'Keep our case, or swap? Choose in secret on your phone',
  'decisions.locked': 'Locked in',
  'decisions.allIn': 'Everyone has decided!',
  'decisions.deal':
    '{count, plural, =0 {No deal! Nobody takes it} one {One of you takes the deal!} other {# of you take the deal!}}',
  'decisions.swap': '{count, plural, =0 {Nobody swaps!} one {One of you swaps!} other {# of you swap!}}',
  'vote.teams': '{count} of {asked} in',
  'vote.others': 'Others',
  'vote.count': '{count} of {voters} voted',
  'vote.addHands': 'Add hands',
  'vote.handsAbout':
    'Ask those with no phone for a show of hands. These are added to the phones’ votes, and the vote closes.',

  // Fastest Finger
  'finger.ready': 'Phones ready! The quickest right order wins the hot seat',
  'finger.go': 'Put them in order on your phone. Quick!',
  'finger.winner': '{name}, take the hot seat!',
  'finger.nobody': 'Nobody had it. Let’s go again!',
  'finger.fastest': 'The fastest',
  'finger.seconds': '{seconds, number, ::.00} s',
  'finger.closeSeconds': '{seconds, number, ::.000} s',
  'finger.deadHeat': 'A dead heat! The order of the list decides.',
  'finger.byHand': 'No phone',
  'finger.seat': 'Seat {name}',
  'finger.again': 'Play it again',
  'finger.choose': 'Choose by hand',
  'finger.whose': 'Whose order',
  'finger.order': 'Their order',
  'finger.notAnOrder': 'Type each of the four letters once, such as BDAC.',

  // Entering for those with no phone
  'byHand.mark': 'Mark {count} with no phone',
  'byHand.enter': 'Enter by hand',
  'marking.all.none': 'No answer from anyone',
  'marking.rest.none':
    '{count, plural, one {No answer from the other one} other {No answer from the other #}}',

  // The Phones dialog
  'door.title': 'Phones',
  'door.button': 'Phones: {count} connected',
  'door.buttonWaiting': 'Phones: {count} connected, {waiting} waiting',
  'door.seats': 'Seats',
  'door.phone.here': 'Connected',
  'door.phone.away': 'Away',
  'door.phone.none': 'No phone',
  'door.count.here': '{count} connected',
  'door.count.away': '{count} away',
  'door.count.none': '{count} with no phone',
  'door.choose': 'Choose a name to rename it, change its phone, or remove it.',
  'door.name': 'Name',
  'door.renamed': 'The name is now {name}.',
  'door.free': 'Change phone',
  'door.freeTip': 'The seat keeps its answers, and any phone can take it',
  'door.done.free': 'Any phone can now join as {name}.',
  'door.remove': 'Remove from show',
  'door.removeAbout':
    '{name} leaves this show, and their earlier answers go too. That phone stays out. This cannot be undone.',
  'door.keep': 'Keep',
  'door.removeForGood': 'Remove for good',
  'door.done.remove': '{name} has left the show.',
  'door.showCode': 'Show the QR code',
  'door.address': 'Address',
  'door.adapterAddress': '{adapter}: {address}',
  'door.virtualAddress': '{adapter}: {address} (VPN or virtual)',
  'door.lock': 'Lock the door',
  'door.mayType': 'Guests may type their names',
  'door.guest': 'Guest with no phone',
  'door.add': 'Add',
  'door.waiting': '{count} waiting to be let in',
  'door.letInButton': 'Let in',
  'door.turnAwayButton': 'Turn away',
  'door.letIn': 'Let in {name}',
  'door.turnAway': 'Turn away {name}',

  // Trouble with the network
  'trouble.no-network.title': 'This computer is not on a network',
  'trouble.no-network.about':
    'Connect it to the Wi-Fi that the phones use, or to a phone’s hotspot. No internet is needed. The code appears by itself.',
  'trouble.cannot-listen.title': 'This computer will not let phones connect',
  'trouble.cannot-listen.about':
    'Security software or another program may be in the way. Close any other copy of Primetime, or ask whoever looks after this computer.',
  'trouble.moved.title': 'The address has changed',
  'trouble.moved.about':
    'Ask everyone to scan the QR code again, and to tap their own name. No answer is lost.',
  'trouble.unreached.title': 'No phone has reached this computer yet',
  'trouble.try.wifi': 'Put the phones on the same Wi-Fi as this computer, not on mobile data.',
  'trouble.try.firewall':
    'Allow Primetime in this computer’s firewall. Its question may be behind this window.',
  'trouble.try.isolated': 'Guest and school Wi-Fi often keeps devices apart. Try another network.',
  'trouble.try.hotspot': 'Or turn on a phone’s hotspot, and connect this computer and the phones to it.',
  'trouble.withoutPhones': 'The show works without phones too: you can enter anyone’s answer.',
  'trouble.addGuests': 'To add guests by hand, press {key}.',

  // Help
  'hosting.rule.phones':
    'With “Let phones join”, people scan a code and answer on the same Wi-Fi. You enter for anyone with no phone.',
} as const;
