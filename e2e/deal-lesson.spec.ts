// The figures that these tests expect are worked out here, from the show's seed and the rules of the game. Nothing
// is taken from the engine.
import { latestShowAtStart } from './database';
import { FRIDAY, Host } from './host';
import { expect, test } from './primetime';

const POINTS = [1, 5, 10, 25, 50, 100, 250, 500, 750, 1000];
const CLOSED_AT_OFFER = [8, 6, 5, 4, 3, 2];
const TV_THOUSANDTHS = {
  8: [380, 472, 540, 619, 743],
  6: [456, 567, 659, 745, 833],
  5: [569, 671, 740, 843, 923],
  4: [680, 768, 875, 947, 1018],
  3: [700, 840, 897, 978, 1060],
  2: [814, 952, 990, 1000, 1056],
};
const BANDS = [0, 5, 10, 20, 50, 100, 200, 500];

/** The Mersenne Twister, MT19937. */
function* twister(seed) {
  const words = new Uint32Array(624).fill(seed);
  for (let at = 1; at < 624; at++)
    words[at] = Math.imul(1812433253, words[at - 1] ^ (words[at - 1] >>> 30)) + at;
  for (let at = 0; ; at = (at + 1) % 624) {
    const joined = (words[at] & 0x80000000) | (words[(at + 1) % 624] & 0x7fffffff);
    words[at] = words[(at + 397) % 624] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    let output = words[at] ^ (words[at] >>> 11);
    output ^= (output << 7) & 0x9d2c5680;
    output ^= (output << 15) & 0xefc60000;
    yield BigInt((output ^ (output >>> 18)) >>> 0);
  }
}

const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

function offerOn(closed, mood) {
  const [sum, count, least] = [sumOf(closed), closed.length, Math.min(...closed)];
  const offer = Math.round((sum * TV_THOUSANDTHS[count][Math.floor(mood / 200_000)]) / (1000 * count));
  return offer > least ? Math.min(offer, Math.max(...closed)) : Math.round((least + sum / count) / 2);
}

/** Each game has its shuffled cases, and the Banker's mood in each round. */
function gamesFrom(seed, count) {
  const outputs = twister(seed);
  const below = (limit) => {
    const product = outputs.next().value * BigInt(limit);
    return Number(product % 2n ** 32n) < 2 ** 32 % limit ? below(limit) : Number(product >> 32n);
  };
  return Array.from({ length: count }, () => {
    const pool = [...POINTS];
    const cases = POINTS.map(() => pool.splice(below(pool.length), 1)[0]);
    return { cases, moods: CLOSED_AT_OFFER.map(() => below(1_000_000)) };
  });
}

/** An average is rounded to two decimal places, or to a whole number from 100 up. */
function points(sum, count = 1) {
  const amount = sum / count < 100 ? Math.round((sum * 100) / count) / 100 : Math.round(sum / count);
  return `${amount.toLocaleString('en')} ${amount === 1 ? 'point' : 'points'}`;
}

const textsOf = async (locator) =>
  (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());

test('the working, the nearest estimate and the debrief match an independent calculation', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const [host, { page }] = [new Host(primetime), primetime];
  const teams = ['Owls', 'Foxes', 'Otters'].map((name) => ({ name }));
  await host.startWith({ way: 'deal', boardId: 'quick', teams });
  const { seed } = latestShowAtStart(primetime.saves);
  const [{ cases, moods }] = gamesFrom(seed, 1);
  // Case 1 is ours. The show opens 10, 9, 8 and 7, and the debrief supposes that 2, 3, 4 and 5 would have followed.
  const lastToOpen = [1, 6, 5, 4, 3, 2, 7, 8, 9, 10].map((number) => cases[number - 1]);
  const closedAt = CLOSED_AT_OFFER.map((count) => lastToOpen.slice(0, count));
  const offers = closedAt.map((closed, round) => offerOn(closed, moods[round]));

  await host.openCases(1, 10, 9);
  await host.step('Tell the room');
  await primetime.press('d', 'o', 'e');
  const [left, sum] = [closedAt[0].toSorted((a, b) => a - b), sumOf(closedAt[0])];
  await expect(page.getByLabel('Estimate', { exact: true })).toHaveAttribute('type', 'password');
  await page.keyboard.type(`${sum / 8 + 2}\n${sum / 8 + 3}\n${sum / 8 + 2}\n`);
  await expect(page.getByRole('list', { name: 'Teams' }).getByText('Answered')).toHaveCount(3);
  await primetime.press('Space');
  const working = primetime.region('Odds');
  await expect(working).toContainText(
    `${left.map((amount) => amount.toLocaleString('en')).join(' + ')} = ${points(sum)}`,
  );
  await expect(working).toContainText(new RegExp(`${points(sum)} ÷ 8 [=≈] ${points(sum, 8)}`));
  const above = left.filter((amount) => amount > offers[0]).length;
  await expect(working).toContainText(`${above} in 8, or ${above * 12.5}%`);
  await expect(working).toContainText(`Equally near Owls and Otters: ${sum / 8 + 2}`);
  await host.step('Back to the game', 'The rest play on');
  await host.openCases(8, 7);
  await host.step('Tell the room');
  await primetime.press('d', 'd');
  await host.step('Open our case', 'The podium');

  await primetime.openProjector();
  const room = primetime.projector;
  await host.atStep('Who chose best?');
  await primetime.press('PageDown');
  await expect
    .poll(() => textsOf(room.locator('.round:not(.names) strong')))
    .toEqual(
      closedAt.flatMap((closed, round) => [points(offers[round]), points(sumOf(closed), closed.length)]),
    );
  await expect(room.getByRole('row', { name: /^2 / })).toContainText('Foxes and Otters');
  await expect(room.getByText('Everyone had dealt before round 3')).toBeVisible();

  await primetime.press('PageDown');
  const outcome = (team, round) => {
    const amounts = [offers[round - 1], offers[round], Math.max(...offers.slice(round)), cases[0]];
    return [team, `Deal in round ${round}`, ...amounts.map((amount) => points(amount))];
  };
  await expect
    .poll(() => textsOf(room.getByRole('table', { name: 'What if we had played on?' }).getByRole('cell')))
    .toEqual([outcome('Owls', 1), outcome('Foxes', 2), outcome('Otters', 2)].flat());
  const ahead = [offers[0], offers[1], offers[1]].filter((offer) => offer > cases[0]).length;
  await expect(room.locator('.ours .line')).toHaveText([
    'No team kept it',
    `${ahead} of 3 deals won more than that`,
  ]);
  const bestLater = new Set([1, 2].map((round) => points(Math.max(...offers.slice(round)))));
  await expect(room.locator('.later')).toHaveText([...bestLater]);

  await primetime.press('PageDown');
  const games = gamesFrom(seed + 1, 1000);
  const winnings = [
    games.map((game) => offerOn(game.cases.slice(0, 8), game.moods[0])),
    games.map((game) => offerOn(game.cases.slice(0, 6), game.moods[1])),
    games.map((game) => game.cases[0]),
  ];
  const averages = winnings.map((won) => points(sumOf(won), 1000));
  await expect(room.locator('.rule .average')).toHaveText(averages);
  const counts = winnings.flatMap((won) =>
    BANDS.map((from, band) => won.filter((amount) => amount >= from && !(amount >= BANDS[band + 1])).length),
  );
  await expect(room.locator('.band')).toHaveText(counts.map((count) => String(count || '')));

  await primetime.press('PageDown');
  await expect(room.getByText('made the best choice.')).toHaveText(
    `Foxes and Otters made the best choice. Of our rules, “Deal in round 2” wins the most on average: about ${averages[1]} a game.`,
  );

  await host.step('The podium');
  await host.report();
  await primetime.button('Show the debrief to the room').click();
  await host.step('What if?');
  await primetime.holdBeats();
  await host.step('Try each rule');
  await expect(room.getByRole('heading', { name: 'Each rule, played 1 time' })).toBeVisible();
  await page.clock.runFor(200);
  await expect(room.getByRole('heading', { name: 'Each rule, played 2 times' })).toBeVisible();
  await expect(room.locator('.rule .average')).toHaveText(winnings.map((won) => points(won[0] + won[1], 2)));
  await room.locator('.chart').click();
  await expect(room.locator('.rule .average')).toHaveText(averages);
});

test('a person offers a prize from the board by its name, and its hidden value stays hidden', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const [host, { page }] = [new Host(primetime), primetime];
  await host.setUp({ way: 'Take your own deal', choices: ['A person'] });
  await host.saveList('board', { name: 'Friday', lines: FRIDAY, hidesValues: true });
  await host.start();
  await host.openCases(1, 2, 3);
  const [field, list] = [page.getByLabel('The Banker’s offer'), page.getByLabel('A prize from the board')];
  await expect(field).toHaveAttribute('type', 'password');
  await expect(list).toHaveCount(0);
  await page.keyboard.type('NO HOME\n');
  await host.step('Tell the room');
  await expect(primetime.announcement).toContainText('No homework');
  await expect(page.locator('body')).not.toContainText('4,321');

  await host.step('The rest play on');
  await host.openCases(4);
  await primetime.openProjector();
  await host.confirmPrivate();
  await list.selectOption('A sticker');
  await primetime.button('Make the offer').click();
  await expect(primetime.region('Only you see this')).toContainText(/A sticker\s*worth 17/);
});
