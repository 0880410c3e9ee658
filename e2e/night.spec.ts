import { deal } from '../src/engine/deal/show';
import { replay } from '../src/engine/game';
import { unwrap } from '../src/engine/result';
import { gamesIn } from './database';
import { expect, test } from './primetime';
import { DEAL } from './screens';
import { Finger } from './touch';

const FAMILY = [
  ['Ana', 'Starter'],
  ['Ben', 'Expert'],
  ['Gran', 'Adults'],
];

/** Gives that many right answers. If the game is not over then, it gives a wrong one or walks away. */
async function climb(primetime, finger, rungs, then) {
  const move = (name) => primetime.page.locator(`[data-move="${name}"]`);
  const answer = async (number, choose) => {
    await primetime.atQuestion(number);
    await finger.tap(move(choose(primetime.question.answer)));
    await finger.tapButton('Final answer');
  };
  for (let number = 1; number <= rungs; number++) await answer(number, (right) => right);
  if (then === 'misses') await answer(rungs + 1, (right) => (right === 'A' ? 'B' : 'A'));
  if (then === 'walks') {
    await primetime.atQuestion(rungs + 1);
    await finger.tap(move('withdraw'));
    await finger.tapButton('Confirm: Walk away');
  }
  await finger.tapButton('Continue');
}

/** Takes the case that holds this amount, refuses every offer, and keeps the case. */
async function holdOut(primetime, finger, dollars) {
  await primetime.board();
  const { contents } = unwrap(replay(deal, primetime.openGame.record));
  expect(contents).toHaveLength(10);
  const own = contents.indexOf(dollars * 100) + 1;
  const others = contents.map((_, index) => index + 1).filter((number) => number !== own);
  await finger.tapButton(`Case ${own}`);
  for (const count of [2, 2, 1, 1, 1, 1]) {
    for (const number of others.splice(0, count)) await finger.tapButton(`Case ${number}`);
    await finger.tapButton('No deal');
  }
  await finger.tapButton('Keep');
  await finger.tapButton('Confirm: Keep');
  await finger.tapButton('Continue');
}

/** Hands over to whoever the lot has put next, with one tap, and returns their name. */
async function handOver(primetime, finger) {
  const heading = await primetime.region('Up next').getByRole('heading').textContent();
  await finger.tapButton('I’m ready');
  return heading.replace('Over to you,', '').trim();
}

async function restartAndCarryOn(primetime, finger, played) {
  await primetime.restart();
  await primetime.sees(`Carry on: ${played} of 3 have played`);
  await finger.tapButton('Play together');
}

function expectPodium(primetime, places) {
  return expect
    .poll(async () => {
      const texts = await primetime.page
        .getByRole('list', { name: 'The podium' })
        .getByRole('listitem')
        .allInnerTexts();
      return texts
        .map((text) => /(\w{2,})\s[^]*?(\d(?:st|nd|rd))\s\D*([\d,]+)/.exec(text)?.slice(1).join(' '))
        .sort();
    })
    .toEqual(places);
}

async function changeShow(finger, show) {
  await finger.tapButton('Change players or show');
  await finger.tapChoice(show);
  await finger.tapButton('Start');
}

test('by touch alone, three new players at three levels play a short night of each show and a double bill', async ({
  primetime,
}) => {
  test.setTimeout(240_000);
  await primetime.launchQuick();
  const finger = new Finger(primetime);

  await finger.tapButton('Play together');
  for (const [index, [name, level]] of FAMILY.entries()) {
    const field = primetime.page.getByLabel(`Name of player ${index + 1}`);
    await (index < 2 ? finger.tap(field) : finger.tapButton('Add a player'));
    await finger.write(field, name);
    await finger.tapChoice(level);
  }
  await finger.tapButton('Start');
  let name = await handOver(primetime, finger);
  await primetime.atQuestion(1);
  expect(finger.taps).toBeLessThanOrEqual(10);

  // The short ladder is 2, 4, 10, 40, 80, 250 and 1,000 thousand. Its second rung is a safety net, so Ben falls to 4,000.
  const CLIMBS = { Ana: [7], Ben: [3, 'misses'], Gran: [2, 'walks'] };
  for (const played of [0, 1, 2]) {
    if (played > 0) name = await handOver(primetime, finger);
    if (played === 1) {
      await primetime.board();
      await restartAndCarryOn(primetime, finger, played);
      await finger.tapButton('Resume');
    }
    await climb(primetime, finger, ...CLIMBS[name]);
  }
  await expectPodium(primetime, ['Ana 1st 1,000,000', 'Ben 2nd 4,000', 'Gran 2nd 4,000']);
  await primetime.sees(/A big hand for (Ben and Gran|Gran and Ben) too/);

  await changeShow(finger, DEAL);
  for (const played of [0, 1, 2]) {
    name = await handOver(primetime, finger);
    await holdOut(primetime, finger, { Ana: 100, Ben: 500_000, Gran: 25_000 }[name]);
    if (played === 0) await restartAndCarryOn(primetime, finger, 1);
  }
  await expectPodium(primetime, ['Ana 3rd 100', 'Ben 1st 500,000', 'Gran 2nd 25,000']);

  // Ana takes 4,000 and keeps the case with 30% of it. Ben wins nothing, so his board averages 100, and he keeps twice
  // that. Gran takes 2,000, and keeps five times as much.
  const BILLS = { Ana: [2, 'walks', 1200], Ben: [0, 'misses', 200], Gran: [1, 'walks', 10_000] };
  await changeShow(finger, 'Double bill');
  for (const played of [0, 1, 2]) {
    const [rungs, then, kept] = BILLS[await handOver(primetime, finger)];
    await climb(primetime, finger, rungs, then);
    if (played === 2) {
      await primetime.button(/the Banker$/).waitFor();
      await restartAndCarryOn(primetime, finger, played);
      await finger.tapButton('Resume');
    }
    await finger.tapButton(/^(Take it to|Meet) the Banker$/);
    await holdOut(primetime, finger, kept);
  }
  await expectPodium(primetime, ['Ana 2nd 1,200', 'Ben 3rd 200', 'Gran 1st 10,000']);

  const { players, player } = (await primetime.call('lobby')).value;
  expect([players.map(({ name }) => name), player.name]).toEqual([['Ana', 'Ben', 'Gran'], 'Ana']);
  const modesOf = ({ id }) =>
    gamesIn(primetime.saves, `player_id = '${id}' AND state = 'finished'`).map(
      ({ record }) => record.options.mode,
    );
  expect(players.map(modesOf)).toEqual(
    ['starter-2', 'expert', 'quiz-adults'].map((mode) => [mode, undefined, mode, undefined]),
  );
  await finger.tapButton('Play again');
  await primetime.sees('The lots are drawn!');
});
