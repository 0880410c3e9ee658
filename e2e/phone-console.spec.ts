import { ScriptedPhone } from '../src/main/phones/scripted-phone.test-support';
import { HostConsole } from './console';
import { Host } from './host';
import { expect, test } from './primetime';

const shown = async (primetime) => (await primetime.call('hostedOnScreen')).value;
const isAsked = ({ prompt }) => prompt?.isOpen;

async function openDoor(primetime, request) {
  const host = new Host(primetime);
  await host.startWith({ hasPhones: true, ...request });
  await primetime.page.getByRole('img', { name: 'QR code for joining' }).waitFor();
  const { door } = await shown(primetime);
  return { host, door, seat: (name) => ScriptedPhone.seated(door.host, door.code, name) };
}

test('the host checks typed names and marks only those with no phone, and no phone disturbs the host', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const { host, door, seat } = await openDoor(primetime, { isIndividual: true });
  const { dialog, page } = primetime;
  await primetime.press('i');
  await dialog.getByRole('switch', { name: 'Guests may type their names' }).check();
  await dialog.getByLabel('Guest with no phone').fill('Gran');
  const [silent, quick] = [await seat(), await seat()];
  await expect(dialog.getByRole('option')).toHaveCount(2);
  await primetime.press('Enter');
  await dialog.getByRole('option', { name: 'Gran: No phone' }).waitFor();
  await primetime.press('Escape');

  const typist = new ScriptedPhone(door.host);
  await typist.enter(door.code);
  typist.send({ kind: 'join', typedName: 'Bottom' });
  await primetime.button('Phones: 2 connected, 1 waiting').waitFor();
  expect(await page.content()).not.toContain('Bottom');
  await primetime.press('i');
  await primetime.button('Turn away Bottom').click();
  await typist.until(({ problem }) => problem);
  await primetime.press('Escape');

  await host.step('Start the show', 'Show the choices');
  await quick.until(isAsked);
  await primetime.press('h');
  await quick.respond(host.keyFor('R'));
  await primetime.sees('1 of 3 answered');
  await host.atStep('Confirm: 50:50');
  await primetime.press('Escape', 'i');
  await primetime.button('Show the QR code').click();
  await primetime.region('Join the show').waitFor();
  await host.step('Back to the game', 'Lock in', 'Reveal', 'Mark 1 with no phone');
  await expect(new HostConsole(host).pupils.getByRole('option')).toHaveCount(2);
  await primetime.press('n');
  await host.step('The other one had it');
  await primetime.sees('2 of 3 had it right');
  expect((await shown(primetime)).roll.map(({ response }) => response)).toEqual([
    'none',
    host.keyFor('R'),
    'right',
  ]);
  for (const phone of [silent, quick, typist]) phone.hangUp();
});

test('the host’s keys go to the team with no phone, and a case that a phone opens is announced', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const { host, seat } = await openDoor(primetime, {
    way: 'deal',
    boardId: 'quick',
    teams: [{ name: 'Red' }, { name: 'Blue' }],
  });
  const red = await seat('Red');
  await host.step('Start the show');
  await host.openCases(1);
  await red.until(isAsked);
  await primetime.press('2');
  await host.atStep('Open case 2');
  await red.respond('2');
  await expect(primetime.announcement).toContainText('Case 2');
  await expect(primetime.button('Open case 2', host.controls)).toHaveCount(0);
  for (let number = 3; (await shown(primetime)).room.scene.phase === 'open'; number++)
    await host.openCases(number);
  await host.step('Tell the room');
  await host.atStep('Show the decisions');
  await primetime.press('d');
  await expect(primetime.announcement).toHaveText('Blue: Answered');
  await host.step('Show the decisions');
  await primetime.sees('One of you takes the deal!');
  red.hangUp();
});
