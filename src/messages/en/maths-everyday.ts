/** The words of the topics on counting, money, time, measures and word problems. The rules in `maths.ts` hold here too. */
export const mathsEverydayEn = {
  // Topics. Each step's name stands inside a sentence.
  'maths.topic.counting': 'Counting and comparing',
  'maths.topic.counting.1': 'counting from 0 to 10',
  'maths.topic.counting.2': 'counting up to 20',
  'maths.topic.counting.3': 'finding how many more',
  'maths.topic.money': 'Money',
  'maths.topic.money.1': 'adding up coins',
  'maths.topic.money.2': 'change from 50 and 100',
  'maths.topic.money.3': 'prices with a decimal point',
  'maths.topic.time': 'Telling the time',
  'maths.topic.time.1': 'o’clock, half past and quarters',
  'maths.topic.time.2': 'telling the time to five minutes',
  'maths.topic.time.3': 'finding a later time',
  'maths.topic.measures': 'Measures and units',
  'maths.topic.measures.1': 'reading scales',
  'maths.topic.measures.2': 'changing units with whole numbers',
  'maths.topic.measures.3': 'changing units with decimals',
  'maths.topic.word-problems-5': 'First word problems',
  'maths.topic.word-problems-5.1': 'word problems within 10',
  'maths.topic.word-problems-5.2': 'word problems within 20',
  'maths.topic.word-problems-5.3': 'word problems that say “more”',
  'maths.topic.word-problems-7': 'Word problems within 100',
  'maths.topic.word-problems-7.1': 'word problems that add or take away',
  'maths.topic.word-problems-7.2': 'word problems that multiply or divide',
  'maths.topic.word-problems-7.3': 'word problems in two steps',
  'maths.topic.word-problems-9': 'Harder word problems',
  'maths.topic.word-problems-9.1': 'word problems that compare amounts',
  'maths.topic.word-problems-9.2': 'sharing in two steps',
  'maths.topic.word-problems-9.3': 'word problems with fractions',
  'maths.topic.word-problems-11': 'Reasoning problems',
  'maths.topic.word-problems-11.1': 'problems with a steady rate',
  'maths.topic.word-problems-11.2': 'percentage increase and decrease',
  'maths.topic.word-problems-11.3': 'problems with two unknown amounts',

  // Counting
  'maths.ask.howMany.star': 'How many stars?',
  'maths.ask.howMany.heart': 'How many hearts?',
  'maths.ask.howMany.fish': 'How many fish?',
  'maths.ask.howMany.ball': 'How many balls?',
  'maths.ask.moreOnTop': 'How many more are in the top row?',
  'maths.things.touchEach': 'Point to each one as you count.',
  'maths.things.fromTen': 'A full tray has ten. Count on from there.',
  'maths.things.total': '{count, plural, one {There is just #.} other {There are #.}}',
  'maths.things.none': 'There are none, so we write 0.',
  'maths.things.matchUp': 'Match them in pairs, and count what is left over.',
  'maths.things.leftOver': '{count, plural, one {# is left over.} other {# are left over.}}',
  'maths.things.noneLeft': 'None are left over: the rows are the same.',

  // Money. An amount has no sign, so that it suits any country. Chinese needs 元, which names no one currency.
  'maths.ask.coins': 'How much money is this?',
  'maths.ask.change.1': 'A kite costs {price}. You pay with {paid}. How much change do you get?',
  'maths.ask.change.2': 'You buy a book for {price} and pay with {paid}. How much change do you get?',
  'maths.ask.change.3': 'You have {paid} to spend. You buy a toy for {price}. How much money is left?',
  'maths.ask.prices.1': 'A pen costs {first} and a ruler costs {second}. How much do they cost together?',
  'maths.ask.prices.2': 'You buy a sandwich for {first} and a drink for {second}. How much do you spend?',
  'maths.ask.prices.3': 'A comic costs {first} and a notebook costs {second}. What is the total cost?',
  'maths.money.largestFirst': 'Start with the coin that is worth most, and count on.',
  'maths.money.countUp': 'Count up from the price to the money you had.',
  'maths.money.changeIs': 'Add what you counted on: {sum}.',
  'maths.money.wholesFirst': 'Add the whole amounts, and then the parts after the point.',

  // Time
  'maths.ask.time': 'What time is it?',
  'maths.ask.timeLater': 'What time will it be in {minutes} minutes?',
  'maths.clock.hands': 'The short hand shows the hour. The long hand shows the minutes.',
  'maths.clock.hourAt': 'The short hand points to {hour}.',
  'maths.clock.hourPast': 'The short hand has passed {hour}.',
  'maths.clock.noMinutes': 'The long hand points straight up to 12.',
  'maths.clock.minutes': 'The long hand points to {number}, which is {minutes} minutes.',
  'maths.clock.itIs': 'It is {time}.',
  'maths.clock.oClock': 'It is {hour} o’clock, or {time}.',
  'maths.clock.quarterPast': 'It is quarter past {hour}, or {time}.',
  'maths.clock.halfPast': 'It is half past {hour}, or {time}.',
  'maths.clock.quarterTo': 'It is quarter to {next}, or {time}.',
  'maths.clock.countOn': 'Read the clock, and then add on the minutes.',
  'maths.clock.toTheHour': 'Read the clock. Go to the next o’clock, then add the minutes that are left.',
  'maths.clock.shows': 'The clock shows {time}.',
  'maths.clock.later': '{minutes} minutes after {start} is {time}.',

  // Measures. An amount comes with the symbol of its unit.
  'maths.ask.scale.g': 'How many grams do the scales show?',
  'maths.ask.scale.ml': 'How many millilitres are in the jug?',
  'maths.ask.inUnit.mm': 'What is {amount} in millimetres?',
  'maths.ask.inUnit.cm': 'What is {amount} in centimetres?',
  'maths.ask.inUnit.m': 'What is {amount} in metres?',
  'maths.ask.inUnit.km': 'What is {amount} in kilometres?',
  'maths.ask.inUnit.g': 'What is {amount} in grams?',
  'maths.ask.inUnit.kg': 'What is {amount} in kilograms?',
  'maths.ask.inUnit.ml': 'What is {amount} in millilitres?',
  'maths.ask.inUnit.L': 'What is {amount} in litres?',
  'maths.measure.oneSpaceFirst': 'Work out what one space is worth, and then count on.',
  'maths.measure.oneSpace': 'One space: {sum}.',
  'maths.measure.reads': 'The reading is {amount}.',
  'maths.measure.multiply': '1 {large} is {factor} {small}, so multiply by {factor}.',
  'maths.measure.divide': '{factor} {small} make 1 {large}, so divide by {factor}.',
  'maths.measure.largeFirst': '1 {large} is {factor} {small}. Change the larger unit, then add the rest.',

  // Word problems for ages five to seven. Each plot has its tellings, and then its method.
  'maths.ask.join.1': '{a} birds are in a tree. {b} more come. How many birds are there now?',
  'maths.ask.join.2': '{a} children are on a bus. {b} more get on. How many are on the bus now?',
  'maths.ask.join.3': 'You have {a} shells. You find {b} more. How many do you have now?',
  'maths.ask.join.4': '{a} ducks are on a pond. {b} more jump in. How many ducks are there now?',
  'maths.story.join': 'More are joining, so add.',
  'maths.ask.leave.1': '{a} frogs sit on a log. {b} hop away. How many frogs are left?',
  'maths.ask.leave.2': 'You have {a} grapes. You eat {b}. How many grapes are left?',
  'maths.ask.leave.3': 'There are {a} balloons. {b} of them pop. How many balloons are left?',
  'maths.ask.leave.4': '{a} cars are parked. {b} drive away. How many cars are left?',
  'maths.story.leave': 'Some have gone, so take away.',
  'maths.ask.hasMore.1': 'A cat has {a} treats. A dog has {b} more than the cat. How many does the dog have?',
  'maths.ask.hasMore.2':
    'You have {a} stickers. Your friend has {b} more than you. How many does your friend have?',
  'maths.ask.hasMore.3': 'There are {a} cows, and {b} more sheep than cows. How many sheep are there?',
  'maths.story.hasMore': 'Start with the same number, then add the extra ones.',
  'maths.ask.need.1': 'A box holds {a} eggs. There are {b} in it. How many more will fill it?',
  'maths.ask.need.2': 'You need {a} candles for a cake. You have {b}. How many more do you need?',
  'maths.story.need': 'Count on from what is there, until there are enough.',
  'maths.ask.compare.1': 'There are {a} cups and {b} spoons. How many more cups are there than spoons?',
  'maths.ask.compare.2': 'There are {a} rabbits and {b} hens. How many more rabbits are there than hens?',

  // Word problems for ages seven to nine
  'maths.ask.whole.1': 'A shelf has {a} story books and {b} fact books. How many books is that altogether?',
  'maths.ask.whole.2': 'A train has {a} passengers. {b} more get on. How many passengers are there now?',
  'maths.ask.whole.3': 'A shop sells {a} melons, and still has {b}. How many did it have at first?',
  'maths.ask.whole.4': 'You have read {a} pages of a book, and {b} are left. How many pages does it have?',
  'maths.story.whole': 'You know both parts. Add them to find the whole.',
  'maths.ask.part.1': 'A puzzle has {a} pieces. {b} are in place. How many are still to go?',
  'maths.ask.part.2': 'There are {a} people in a park. {b} are adults. How many are children?',
  'maths.story.part': 'You know the whole and one part. Take away to find the other part.',
  'maths.ask.gap.1':
    'The red team scores {a} points and the blue team scores {b}. How many more does red score?',
  'maths.ask.gap.2':
    'One ribbon is {a} cm long and another is {b} cm. How many centimetres longer is the first?',
  'maths.story.gap': 'To find the difference, take the smaller from the larger.',
  'maths.ask.groups.1': 'There are {groups} bags with {size} oranges in each. How many oranges are there?',
  'maths.ask.groups.2': 'A garden has {groups} rows of {size} plants. How many plants is that?',
  'maths.ask.groups.3': 'Each table seats {size} children. How many children can sit at {groups} tables?',
  'maths.ask.groups.4': 'You read {size} pages a day for {groups} days. How many pages do you read?',
  'maths.story.groups': 'The groups are all the same size, so multiply.',
  'maths.ask.share.1': '{by} friends share {total} cherries equally. How many does each friend get?',
  'maths.ask.share.2': '{total} flowers are shared equally among {by} vases. How many go in each vase?',
  'maths.story.share': 'They are shared equally, so divide.',
  'maths.ask.pack.1': '{total} children get into teams of {by}. How many teams are there?',
  'maths.ask.pack.2': 'A baker puts {total} buns into boxes of {by}. How many boxes are filled?',
  'maths.story.pack': 'Divide, to find how many equal groups there are.',
  'maths.ask.groupsAdd.1':
    'You have {groups} packs of {size} cards, and {other} loose cards. How many cards is that?',
  'maths.ask.groupsAdd.2':
    '{groups} boats carry {size} people each. {other} more people wait. How many people are there in all?',
  'maths.ask.groupsAdd.3':
    'A hall has {groups} rows of {size} chairs. {other} more are brought in. How many chairs are there now?',
  'maths.story.groupsAdd': 'Multiply to count the groups, then add the extra ones.',
  'maths.ask.groupsTake.1': 'There are {groups} boxes of {size} eggs. {other} eggs break. How many are left?',
  'maths.ask.groupsTake.2':
    'You buy {groups} packs of {size} pencils, and give {other} pencils away. How many are left?',
  'maths.ask.groupsTake.3':
    'A cook bakes {groups} trays of {size} pies, and sells {other} pies. How many are left?',
  'maths.story.groupsTake': 'Multiply to find how many there were, then take away.',

  // Word problems for ages nine to eleven
  'maths.ask.timesAs.1':
    'A class collects {amount} cans. The whole school collects {by} times as many. How many does the school collect?',
  'maths.ask.timesAs.2':
    'A path is {amount} m long. A road is {by} times as long. How many metres long is the road?',
  'maths.story.timesAs': 'You know the smaller amount. Multiply to find the larger.',
  'maths.ask.isTimes.1':
    'A tower is {amount} m tall. That is {by} times as tall as a tree. How many metres tall is the tree?',
  'maths.ask.isTimes.2':
    'A farm has {amount} hens. That is {by} times the number of goats. How many goats are there?',
  'maths.story.isTimes': 'You know the larger amount. Divide to find the smaller.',
  'maths.ask.isMore.1':
    'A choir has {amount} members. That is {by} more than the band. How many are in the band?',
  'maths.ask.isMore.2':
    'A café sells {amount} cakes today. That is {by} more than yesterday. How many did it sell yesterday?',
  'maths.story.isMore': 'You know the larger amount. Take away the difference.',
  'maths.ask.isFewer.1':
    'You score {amount} points. That is {by} fewer than the winner. What does the winner score?',
  'maths.ask.isFewer.2':
    'An orchard has {amount} pear trees, which is {by} fewer than last year. How many did it have last year?',
  'maths.story.isFewer': 'You know the smaller amount. Add the difference.',
  'maths.ask.addShare.1':
    '{amount} children and {other} adults fill {by} buses equally. How many people are on each bus?',
  'maths.ask.addShare.2':
    'A library has {amount} comics and gets {other} more. They are shared equally among {by} shelves. How many go on each?',
  'maths.story.addShare': 'Find the total first, and then share it equally.',
  'maths.ask.takeShare.1':
    'A farmer picks {amount} peaches and sells {other}. The rest fill {by} boxes equally. How many are in each box?',
  'maths.ask.takeShare.2':
    'A book has {amount} pages, and you have read {other}. How many pages a day will finish it in {by} days?',
  'maths.story.takeShare': 'Find what is left first, and then share it equally.',
  'maths.ask.fraction.1':
    'A school has {amount} pupils, and {fraction} of them walk there. How many pupils walk?',
  'maths.ask.fraction.2':
    'A journey is {amount} km long. A train has gone {fraction} of the way. How many kilometres has it gone?',
  'maths.ask.fraction.3': 'You plant {amount} seeds, and {fraction} of them grow. How many seeds grow?',
  'maths.story.fraction': 'Divide by the denominator, then multiply by the numerator.',
  'maths.ask.fractionLeft.1':
    'A cinema has {amount} seats, and {fraction} of them are taken. How many seats are empty?',
  'maths.ask.fractionLeft.2':
    'A tank holds {amount} litres of water, and {fraction} of it is used. How many litres are left?',
  'maths.ask.fractionLeft.3':
    'A shop has {amount} umbrellas, and sells {fraction} of them. How many are left?',
  'maths.story.fractionLeft': 'Find the fraction of the amount, then take it from the whole.',

  // Word problems for ages eleven to fourteen
  'maths.ask.rate.1':
    'A cyclist rides {amount} km in {count} hours. At that speed, how many kilometres will they ride in {wanted} hours?',
  'maths.ask.rate.2':
    'A printer prints {amount} pages in {count} minutes. How many pages does it print in {wanted} minutes?',
  'maths.ask.rate.3':
    'A recipe uses {amount} g of butter for {count} people. How many grams are needed for {wanted} people?',
  'maths.ask.rate.4':
    '{count} identical crates weigh {amount} kg in all. How many kilograms do {wanted} of them weigh?',
  'maths.story.rate': 'Divide to find the amount for one, and then multiply.',
  'maths.ask.rise.1':
    'A club has {amount} members. It grows by {percent}. How many members does it have now?',
  'maths.ask.rise.2':
    'A pack of nuts weighs {amount} g. A new pack has {percent} more. How many grams does it weigh?',
  'maths.ask.rise.3':
    'A tree was {amount} cm tall. It has grown by {percent}. How many centimetres tall is it now?',
  'maths.story.rise': 'Work out the increase, and then add it on.',
  'maths.ask.fall.1': 'A bicycle costs {amount}. A sale takes {percent} off. What is the sale price?',
  'maths.ask.fall.2':
    'A family uses {amount} litres of water a day, and cuts this by {percent}. How many litres does it use now?',
  'maths.ask.fall.3':
    'A flight took {amount} minutes. A new plane takes {percent} less time. How many minutes does it take?',
  'maths.story.fall': 'Work out the decrease, and then take it away.',
  'maths.story.percentOf': '{percent} of {amount} is {sum}.',
  'maths.ask.smallerOfTwo.1':
    'Two teams score {total} points in all. The winners score {more} more than the losers. What do the losers score?',
  'maths.ask.smallerOfTwo.2':
    'Two numbers add up to {total}, and their difference is {more}. What is the smaller number?',
  'maths.story.smallerOfTwo': 'Take away the difference, and two equal parts are left.',
  'maths.ask.largerOfTwo.1':
    'A ferry carries {total} people, with {more} more adults than children. How many adults are there?',
  'maths.ask.largerOfTwo.2':
    'Two numbers add up to {total}, and their difference is {more}. What is the larger number?',
  'maths.story.largerOfTwo': 'Take away the difference and halve. Then add the difference back.',
  'maths.ask.smallerPart.1':
    'A rope {total} cm long is cut in two. One piece is {times} times as long as the other. How long is the shorter, in cm?',
  'maths.ask.smallerPart.2':
    '{total} people go on a trip, with {times} times as many pupils as adults. How many adults go?',
  'maths.story.smallerPart': 'Call the smaller amount one part. How many parts make the total?',
  'maths.ask.largerPart.1':
    'A drink of {total} ml has {times} times as much water as syrup. How many millilitres are water?',
  'maths.ask.largerPart.2':
    'A jar has {total} red and blue beads, with {times} times as many red as blue. How many are red?',
  'maths.story.largerPart': 'Call the smaller amount one part. Find one part, and then multiply.',
  'maths.story.parts': 'Equal parts: {sum}.',
} as const;
