import { expect } from '@playwright/test';
import { ScriptedPhone } from '../src/main/phones/scripted-phone.test-support';
import { Host } from './host';

const NAMES = ['Alexandra', 'Bo', 'Christopher', 'Dee', '陳大文', 'Maximiliano Fernández', 'Priya'];
const PUPILS = [
  'W'.repeat(30),
  '<b>',
  ...Array.from({ length: 28 }, (_, index) => `${NAMES[index % NAMES.length]} ${index + 1}`),
];
const TYPED = 'M'.repeat(30);

/** Shows with phones: the set-up, the lobby, the dialog, the vote, Fastest Finger and secret deals. */
export async function showsWithPhones(primetime, lookAt) {
  await primetime.launchQuick();
  const host = new Host(primetime);
  const shown = async () => (await primetime.call('hostedOnScreen')).value;
  let phones = [];

  async function look(screen) {
    const door = (await shown())?.door;
    const names = [...(door?.seats ?? []), ...(door?.arrived ?? [])].map(({ name }) => name);
    const own = [...names, TYPED, door?.code ?? '4B', door?.host ?? '4B'];
    await lookAt(
      screen,
      own.toSorted((a, b) => b.length - a.length),
    );
  }

  /** Each phone takes the first free seat, or else joins as a guest. */
  async function join(count) {
    await primetime.button(/^Phones/).waitFor();
    await expect.poll(async () => (await shown()).door.host).not.toBeNull();
    const { door } = await shown();
    while (phones.length < count) {
      const phone = new ScriptedPhone(door.host);
      phones.push(phone);
      await phone.sit((await phone.enter(door.code)).seats?.[0].name);
    }
    await primetime.button(`Phones: ${count} connected`).waitFor();
    return door;
  }

  const respond = (some, responseAt) =>
    Promise.all(
      some.map(async (phone, index) => {
        await phone.until(({ prompt }) => prompt?.isOpen);
        await phone.respond(responseAt(index));
      }),
    );

  function hangUp() {
    for (const phone of phones) phone.hangUp();
    phones = [];
  }

  await host.setUp();
  await primetime.page.getByRole('switch', { name: 'Let phones join' }).check();
  await look('set-up-guests');
  await host.start();
  const door = await join(3);
  await look('lobby-3');
  await primetime.press('i');
  await primetime.dialog.getByRole('switch', { name: 'Guests may type their names' }).check();
  const typist = new ScriptedPhone(door.host);
  await typist.enter(door.code);
  await typist.until(({ mayType }) => mayType);
  typist.send({ kind: 'join', typedName: TYPED });
  await primetime.button(`Let in ${TYPED}`).waitFor();
  await primetime.dialog.getByRole('option').first().click();
  await look('phones-dialog');
  await primetime.press('Escape');
  typist.hangUp();
  hangUp();

  const { id: classId } = await host.addClass('4B', PUPILS);
  await host.startWith({ classId, hasPhones: true, isIndividual: true, length: 3 });
  await join(28);
  await primetime.press('i');
  await primetime.dialog.getByRole('option').first().click();
  await look('phones-dialog-30');
  await primetime.press('Escape');
  await host.step('Start the show', 'Show the choices');
  await respond(phones.slice(1), (index) => 'ABCDAAB'[index % 7]);
  await host.step('Lock in', 'Reveal');
  await host.atStep('Mark 2 with no phone');
  await look('room-voted');
  hangUp();

  await host.startWith({ hasPhones: true, way: 'deal', boardId: 'quick' });
  await join(4);
  await host.step('Start the show');
  await host.openCases(1);
  while ((await shown()).room.scene.phase === 'open')
    await host.openCases((await shown()).room.scene.onStage[0]);
  await host.step('Tell the room');
  await respond(phones, (index) => (index % 2 ? 'deal' : 'no-deal'));
  await host.step('Show the decisions');
  await host.atStep('Play on');
  await look('decisions-shown');
  hangUp();

  await host.startWith({ classId, hasPhones: true, way: 'hot-seat' });
  await join(28);
  await primetime.openProjector();
  await host.confirmPrivate();
  await look('lobby-28');
  await host.step('Start the show', 'Show what to order');
  await host.atStep('Reveal');
  const sumOf = ({ text }) => text.split('+').reduce((sum, term) => sum + Number(term), 0);
  const things = (await shown()).room.finger.question.choices.toSorted((a, b) => sumOf(a) - sumOf(b));
  await respond(phones.slice(0, 9), () => things.map(({ letter }) => letter).join(''));
  await look('fastest-finger');
  await host.step('Reveal');
  await host.atStep(/^Seat /);
  await look('fastest-five');
  await host.step(/^Seat /, 'Show the choices');
  await primetime.press('v');
  await host.atStep('Close the vote');
  await respond(phones.slice(10), (index) => 'ABCDAAB'[index % 7]);
  await primetime.sees('18 of 29 voted');
  await look('audience-voting');
  hangUp();
}
