import { once } from 'node:events';
import net from 'node:net';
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

test('the host renames, frees, removes and locks out, and a tie is settled from phones', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const { host, door, seat } = await openDoor(primetime, { length: 3 });
  const { dialog } = primetime;
  const [rockets, stars, leaves] = [await seat('Rockets'), await seat('Stars'), await seat('Leaves')];
  const edit = async (name, ...buttons) => {
    await dialog.getByRole('option', { name: new RegExp(`^${name}:`) }).click();
    for (const button of buttons) await primetime.button(button, dialog).click();
  };
  await primetime.press('i');
  await edit('Rockets');
  await dialog.getByLabel('Name', { exact: true }).fill('Owls');
  await dialog.getByLabel('Name', { exact: true }).press('Enter');
  await rockets.until((view) => view.seat.name === 'Owls');
  await edit('Leaves', 'Remove from show', 'Remove for good');
  await leaves.until(({ reason }) => reason === 'removed');
  await edit('Stars', 'Change phone');
  await stars.until(({ screen }) => screen === 'seats');
  // Every phone here has the removed one's address, so the host must let it in.
  await Promise.all([stars.sit('Moons'), primetime.button('Let in Moons').click()]);
  await dialog.getByRole('switch', { name: 'Lock the door' }).check();
  const stranger = new ScriptedPhone(door.host);
  await stranger.enter(door.code);
  await stranger.until(({ reason }) => reason === 'locked');
  await primetime.press('Escape');

  await host.step('Start the show');
  for (let skipped = 0; skipped < 3; skipped++) {
    const { id: gameId, turn } = await shown(primetime);
    await primetime.call('hostMove', { gameId, turn, move: { kind: 'skip' } });
  }
  await primetime.page.reload();
  await primetime.button('Settle the tie').click();
  await Promise.all([rockets, stars].map((phone) => phone.until(isAsked)));
  const { counters } = (await shown(primetime)).room.tieBreak;
  await Promise.all([rockets.respond(String(counters + 9)), stars.respond(String(counters - 2))]);
  await primetime.page.keyboard.type('1\n');
  await host.step('Reveal');
  await primetime.sees('Moons came nearest!');
  for (const phone of [rockets, stars, leaves, stranger]) phone.hangUp();
});

test('a fixed port that is busy is explained, and the code appears once it is free', async ({
  primetime,
}) => {
  const other = net.createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  await primetime.launchQuick([`--phones-at=127.0.0.1:${other.address().port}`]);
  await new Host(primetime).startWith({ hasPhones: true });
  await primetime.sees('This computer will not let phones connect');
  other.close();
  await primetime.page.getByRole('img', { name: 'QR code for joining' }).waitFor();
});
