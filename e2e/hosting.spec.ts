import { FRIDAY, Host } from './host';
import { playDeal } from './hosted-deal';
import { expect, test } from './primetime';
import { DEAL } from './screens';

const STEPS = { name: 'Steps', unit: 'points', lines: ['10', '20', '50', 'A party'], nets: [2] };

test('from a new install, a question is up in two clicks, and a whole game is played by keyboard', async ({
  primetime,
}) => {
  await primetime.launch();
  const host = new Host(primetime);
  await primetime.button('Host').click();
  await primetime.button('Start').click();
  await primetime.sees('Question 1 of 15');
  await host.readGame();
  // Rockets get all 15, Stars the first 10, Leaves every third, and Moons give no answer.
  for (let index = 0; index < 15; index++)
    await host.playQuestion(`R${index < 10 ? 'R' : 'W'}${index % 3 ? 'W' : 'R'}-`);
  await primetime.sees('Well done, Rockets!');
  expect(await host.standings()).toEqual([
    '1st Rockets HK$1,000,000',
    '2nd Stars HK$60,000',
    '3rd Leaves HK$8,000',
    '4th Moons –',
  ]);
  const { totals, streak, level } = (await primetime.call('lobby')).value;
  expect([totals.millionaire.games, streak, level]).toEqual([0, 0, null]);
});

test('Undo and a correction mend the standings, names stay text, and the missed ones come again', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const host = new Host(primetime);
  await host.setUp({ teams: ['=1+1', '<b>', 'Owls'] });
  await host.saveList('ladder', STEPS);
  await host.start();
  const leaders = () => primetime.region('Standings').getByRole('listitem').filter({ hasText: '1st' });

  await host.step('Show the choices');
  await host.enter('WRW');
  // A clicker sends Page Down and Page Up.
  await primetime.press('PageDown', 'PageDown', 'PageDown', 'PageDown');
  await expect(leaders()).toHaveText([/<b>\s*10 points/]);
  await primetime.press(...Array(7).fill('PageUp'));
  await host.atStep('Lock in');
  await host.enter('RWW');
  await host.step('Lock in', 'Reveal', 'Explain', 'Standings');
  await expect(leaders()).toHaveText([/=1\+1\s*10 points/]);
  await primetime.press('3', host.keyFor('R'));
  await expect(leaders()).toHaveText([/=1\+1/, /Owls/]);
  host.asked++;
  await host.step('Next question');
  for (const answers of ['RRR', 'RW-', 'RRR']) await host.playQuestion(answers);
  expect(await host.standings()).toEqual(['1st =1+1 A party', '2nd Owls 50 points', '3rd <b> 20 points']);
  await expect(primetime.page.locator('b')).toHaveCount(0);
  await primetime.choose('Who needs help?');
  expect((await host.rowsIn('Teams by questions')).map(([name, right]) => `${name} ${right}`)).toEqual([
    '<b> 2 of 4',
    'Owls 3 of 4',
    '=1+1 4 of 4',
  ]);

  const missed = [0, 2].map((place) => host.game.questions[place].text);
  await primetime.button('Play the hardest 2 again').click();
  await primetime.sees('Question 1 of 2');
  await host.readGame();
  expect(host.game.questions.map(({ text }) => text)).toEqual(missed);
});

test('a whole Hot seat by keyboard, with the real audience, a miss, and playing on', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const host = new Host(primetime);
  await host.setUp({ way: 'Hot seat' });
  await host.saveList('ladder', { ...STEPS, lines: ['10', '20', '50', '80', 'A party'] });
  await host.start();
  const answer = async (given) => {
    await host.enter(given);
    await host.step('Lock in', 'Reveal');
    await host.passWorking();
  };
  await host.step('Show the choices');
  await primetime.press('v');
  await primetime.dialog.waitFor();
  await primetime.page.keyboard.type('many\n');
  await expect(primetime.dialog.getByRole('alert')).toContainText('a whole number from 0 to 9,999');
  await primetime.press(...Array(4).fill('Backspace'), '2', '1', 'Tab', '7', 'Enter');
  await expect(primetime.announcement).toContainText('A 75%, B 25%, C 0%, D 0%');
  await primetime.press('p', 'Space');
  await expect(primetime.page.getByRole('timer')).toHaveAccessibleName(/^(30|2\d) seconds left/);
  await answer('R');
  for (const given of 'RRW') {
    await host.step('Next question', 'Show the choices');
    await answer(given);
  }
  await primetime.press('g');
  await host.step('Show the choices');
  await answer('R');
  await host.step('The podium');
  // The wrong answer at question 4 dropped the prize to the safety net at question 2. Question 5 did not count.
  expect(await host.standings()).toEqual([expect.stringMatching(/^1st .*The class 20 points$/)]);
});

test('a whole Deal by keyboard, where each team takes its own deal from a person', async ({ primetime }) => {
  await primetime.launchQuick();
  const host = new Host(primetime);
  await host.setUp({ way: 'Take your own deal', choices: ['A person'] });
  await host.saveList('board', { name: 'Friday', unit: 'sweets', lines: FRIDAY });
  await host.start();
  const field = primetime.page.getByLabel('The Banker’s offer');
  const offer = async (text) => {
    await expect(field).toBeFocused();
    await primetime.page.keyboard.type(`${text}\n`);
  };
  await host.openCases(...host.casesWith(4321, 1, 9000));
  await expect(field).toHaveAttribute('type', 'password');
  await offer('lots');
  await expect(primetime.page.getByRole('alert')).toContainText(
    'a prize on the board, or a new one with its value',
  );
  await expect(field).toHaveValue('lots');
  await offer(' of hugs = 30');
  await host.step('Tell the room');
  await primetime.press('n', 'd', 'n', 'n');
  await host.step('Play on');
  await host.openCases(...host.casesWith(2));
  await offer('1,200');
  await host.step('Tell the room');
  await primetime.press('4', 'd');
  await host.step('The rest play on');
  await host.openCases(...host.casesWith(5));
  await offer('2000');
  await host.step('Tell the room', 'The rest play on');
  await primetime.press('s', 'k');
  await host.step('Open our case', 'The podium');
  expect(await host.standings()).toEqual([
    '1st Leaves No homework worth 4,321 sweets Kept the case after round 3',
    '2nd Moons 1,200 sweets Dealt in round 2',
    '3rd Stars lots of hugs worth 30 sweets Dealt in round 1',
    '4th Rockets A sticker worth 17 sweets Swapped after round 3',
  ]);
});

test('a bad board or ladder is told what is allowed and keeps its text, and a saved board is played alone', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const host = new Host(primetime);
  for (const [way, kind, lines, says] of [
    ['Everyone plays', 'ladder', ['1', '2'], 'A ladder has 3 to 15 rungs'],
    [
      'Take your own deal',
      'board',
      ['1', 'A hat'],
      'Line 2, “A hat”: Type an amount, such as 50, or a prize',
    ],
  ]) {
    await host.setUp({ way });
    await host.typeList(kind, { name: 'Ours', lines });
    await primetime.button('Save').click();
    await expect(primetime.dialog.getByRole('alert')).toContainText(says);
    await expect(primetime.dialog.getByLabel('on each line')).toHaveValue(lines.join('\n'));
    await primetime.press('Escape');
  }
  await host.saveList('board', { name: 'Friday', unit: 'sweets', lines: FRIDAY });
  await primetime.restart();
  await primetime.button(/Options/, primetime.region(DEAL)).click();
  await primetime.dialog.getByLabel('Board').selectOption('Friday');
  await primetime.button('Start').click();
  await primetime.openAny(3);
  await primetime.decide('d');
  await primetime.toResult();
  await primetime.sees(/^[\d,]+ sweets?$/);
  await primetime.sees('Only the US board has a top ten');
  expect((await primetime.call('lobby')).value.totals.deal).toMatchObject({ ranked: 0, winnings: 0 });
});

test('a deal has its moment, and Enter skips the podium’s suspense without making a move', async ({
  primetime,
}) => {
  await primetime.launch();
  const host = new Host(primetime);
  const teams = [{ name: 'Owls' }, { name: 'Foxes' }];
  await playDeal(
    host,
    { teams, boardId: 'quick' },
    [1, 2],
    ({ phase, round }) => phase === 'offer' && round === 2,
  );
  await primetime.holdBeats();
  await primetime.press('d');
  await host.step('Open our case');
  await expect(primetime.region('It’s a deal!')).toContainText('Foxes');
  await expect(primetime.region('It’s a deal!')).not.toContainText('Owls');
  await host.step('The podium');
  await host.atStep('Who chose best?');
  await expect(primetime.page.getByTestId('confetti')).toHaveCount(0);
  await primetime.press('Enter');
  await expect(primetime.page.getByTestId('confetti')).toBeAttached();
  expect((await primetime.call('hostedOnScreen')).value.room.podium).not.toBeNull();
});
