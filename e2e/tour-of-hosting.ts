import { plugIn, unplug } from './displays';
import { FRIDAY, Host } from './host';
import { choiceQuestion, numberQuestion, storePackOf } from './kinds';
import { addPicture, flag } from './test-pictures';

const LONG_NAMES = [
  'The Unstoppable Number Wizards',
  'Pythagoras and Friends',
  'W'.repeat(30),
  '數學小天才',
  'Back Row Brainiacs',
  '<b>',
  '=1+1',
  'Owls',
];
const PUPILS = Array.from(
  { length: 28 },
  (_, index) => `${['Alexandra', 'Bo', 'Christopher', 'Dee'][index % 4]} ${index + 1}`,
);
const PRIZES = ['A sticker', 'A badge', 'Five minutes of extra playtime', 'No homework'];

/**
 * The user's own texts, which are not translated. The longest come first, so that a short one is not removed from the
 * middle of a longer one. Default team names are included, because a show keeps the names that it started with.
 */
function ownTextsOf({ game }) {
  const ofPack = (game?.questions ?? []).flatMap(({ isSum, text, choices }) =>
    isSum ? [] : [text, ...choices],
  );
  const names = ['Rockets', '4B', 'The class', 'Treats', 'Friday', 'sweets', 'sweet', 'Our quiz', 'A flag'];
  return [...LONG_NAMES, ...PUPILS, ...PRIZES, ...names, ...ofPack].sort((a, b) => b.length - a.length);
}

async function everyonePlays(primetime, host, look) {
  await primetime.button('Host').click();
  await primetime.region('The game').waitFor();
  await look('host');
  await primetime.press('?');
  await primetime.dialog.waitFor();
  await look('rules-hosting');
  await primetime.press('Escape');
  await primetime.choose('Past shows');
  await primetime.sees('No shows yet');
  await look('past-shows-empty');
  const { id: classId } = await host.addClass('4B', PUPILS);
  await primetime.call('editClass', { classId, edit: { kind: 'deal', teams: LONG_NAMES.length } });
  for (const [team, name] of LONG_NAMES.entries())
    await primetime.call('editClass', { classId, edit: { kind: 'name-team', team, name } });
  await host.setUp({ teams: LONG_NAMES, choices: ['Topics'] });
  await primetime.button('Choose topics…').click();
  await primetime.tick('The 7 times table');
  await look('host-topics');
  await primetime.button('Done').click();
  await look('host-eight');
  await host.setUp({ schoolClass: '4B', options: ['30 s'] });
  await look('host-options');
  await plugIn(primetime, 'left', 'right');
  await primetime.button('Open projector').click();
  await primetime.dialog.waitFor();
  await look('displays');
  await primetime.press('Escape');
  await unplug(primetime, 'left', 'right');
  await host.start();
  await look('lineup');
  await host.step('Start the show', 'Show the choices', 'Start the clock');
  await host.enter('RWR');
  await primetime.sees('Answered');
  await look('countdown');
  await primetime.openProjector();
  await look('console-shared');
  await host.confirmPrivate();
  await host.step('Lock in');
  await host.enter('R-WRR');
  await primetime.press('l');
  await look('console');
  await host.step('Reveal');
  await host.atStep('Explain');
  await look('revealed');
  await host.passWorking();
  await host.atStep('Standings');
  await look('explained');
  await host.step('Standings', 'Next question', 'Show the choices', 'Start the clock', 'Lock in', 'Reveal');
  await primetime.dialog.waitFor();
  await look('no-answers');
  await primetime.button('Enter answers').click();
  await host.enter('RRWWWWR-');
  await host.step('Reveal');
  await host.passWorking();
  await host.step('Standings');
  await host.atStep('Next question');
  await look('race');
  await primetime.press('r');
  await host.atStep('Back to the game');
  await look('picked');
  await host.step('Back to the game');
  await primetime.press('.');
  await primetime.sees('screen is blank');
  await look('blank');
  await primetime.press('.');
  await primetime.press('f', 'Space');
  await host.atStep('Report');
  await look('podium');
  await host.standings();
  await look('report');
}

async function hotSeat(primetime, host, look) {
  const planets = ['Mars', 'Venus', 'Neptune', 'Saturn', 'Mercury'];
  const questions = planets.map((planet, index) =>
    choiceQuestion(
      `Which planet is number ${index + 1} on our list?`,
      [planet, 'Jupiter', 'Uranus', 'Earth'],
      {
        explanation: 'Because it is.',
      },
    ),
  );
  await storePackOf(primetime, questions);
  await host.setUp({ way: 'Hot seat', choices: ['A pack'], options: ['None'] });
  await host.typeList('ladder', { name: 'Treats', lines: ['1', '5', ...PRIZES], nets: [2] });
  await primetime.press('Escape');
  await primetime.button('New ladder').click();
  await primetime.button('Discard unsaved changes').waitFor();
  await look('ladder-editor');
  await primetime.button('Save').click();
  await host.start();
  await host.step('Show the choices');
  await primetime.press('v');
  await primetime.dialog.waitFor();
  await look('hands');
  await primetime.press('7', 'Tab', '3', 'Enter');
  await primetime.dialog.waitFor({ state: 'detached' });
  await primetime.press('p', 'Space');
  await primetime.sees('on the line');
  await look('hot-seat-friend');
  await host.enter('R');
  await host.step('Lock in', 'Reveal');
  await host.passWorking();
  await host.step('Next question', 'Show the choices');
  await host.enter('W');
  await host.step('Lock in', 'Reveal');
  await primetime.closeProjector();
  await look('hot-seat-missed');
  await host.passWorking();
  await host.step('The podium');
  await host.atStep('Report');
  await look('podium-alone');
  await primetime.menu('Host');
  await primetime.choose('Past shows');
  await primetime
    .button(/^Delete/)
    .first()
    .waitFor();
  await look('past-shows');
  await primetime
    .button(/^Delete/)
    .first()
    .click();
  await primetime.button('Undo').waitFor();
  await look('show-deleted');
}

async function marking(primetime, host, look) {
  const picture = await addPicture(primetime, flag(1), 'A flag');
  const questions = ['1', '2', '3'].map((right) =>
    numberQuestion('How wide is a stripe?', right, { unit: 'm', tolerance: '0.25', picture }),
  );
  await primetime.goHome();
  await host.setUpOnPack(questions, { way: 'Everyone plays' });
  await host.start();
  await primetime.openProjector();
  await host.confirmPrivate();
  await host.step('Start the show', 'Lock in', 'Reveal');
  await primetime.press('y', 'n', 'x');
  await primetime.sees('No answer');
  await look('marking');
  await primetime.closeProjector();
  await primetime.press('PageDown');
  await primetime.dialog.waitFor();
  await look('unmarked');
  await primetime.button('Go on anyway').click();
  await host.atStep('Next question');
  await primetime.press('f', 'Space');
  await host.standings();
  await look('report-pictures');
}

export async function hostedQuiz(primetime, lookAt) {
  await primetime.launchQuick();
  const host = new Host(primetime);
  const look = (screen) => lookAt(screen, ownTextsOf(host));
  await everyonePlays(primetime, host, look);
  await hotSeat(primetime, host, look);
  await marking(primetime, host, look);
}

export async function hostedCases(primetime, lookAt) {
  await primetime.launchQuick();
  const host = new Host(primetime);
  const look = (screen) => lookAt(screen, ownTextsOf(host));
  await host.setUp({ way: 'Take your own deal', teams: [''] });
  await look('host-one-team');
  await host.start();
  await look('cases-pick');
  await host.openCases(1, 2, 3, 4, 5, 6, 7);
  await host.step('Tell the room');
  await primetime.press('a');
  await primetime.sees(/The advisor would take .* of the expected value/);
  await look('cases-advice');
  await primetime.press('o', 'Space');
  await host.atStep('Back to the game');
  await look('cases-odds');

  await host.setUp({ teams: LONG_NAMES, choices: ['A person'] });
  await host.typeList('board', {
    name: 'Friday',
    unit: 'sweets',
    lines: [...FRIDAY, 'Five minutes of extra playtime = 99'],
  });
  await primetime.dialog.getByRole('listitem').first().waitFor();
  await look('board-editor');
  await primetime.button('Save').click();
  await primetime.dialog.waitFor({ state: 'detached' });
  await look('host-cases');
  await host.start();
  await primetime.openProjector();
  await host.confirmPrivate();
  const closed = [1, 2, 3, 4, 5, 6, 7];
  await host.openCases(closed.shift());
  await look('cases-open');
  for (const [round, count] of [2, 1, 1, 1].entries()) {
    await host.openCases(...closed.splice(0, count));
    await primetime.page.getByLabel('The Banker’s offer').waitFor();
    if (round === 0) {
      await primetime.page.keyboard.type('lots\n');
      await primetime.page.getByRole('alert').waitFor();
      await look('cases-calling');
    }
    await primetime.page.getByLabel('The Banker’s offer').fill(round ? `${round * 100}` : 'A badge = 20');
    await primetime.press('Enter');
    await host.step('Tell the room');
    await primetime.press('d', 'n');
    if (round === 0) await look('cases-offer');
    await host.step('The rest play on');
  }
  await primetime.press('s', 'k');
  await host.atStep('The rest keep');
  await look('cases-swap');
  await host.step('The rest keep');
  await host.atStep('The podium');
  await look('cases-last');
  await host.step('The podium');
  await primetime.closeProjector();
  await look('cases-podium');
  await host.standings();
  await look('cases-report');
}
