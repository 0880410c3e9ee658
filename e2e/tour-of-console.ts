import { HostConsole } from './console';
import { Host } from './host';

const NAMES = ['Alexandra', 'Bo', 'Christopher', 'Dee', '陳大文', 'Maximiliano Fernández', 'Priya'];
const PUPILS = [
  'W'.repeat(40),
  '<b>',
  ...Array.from({ length: 98 }, (_, index) => `${NAMES[index % NAMES.length]} ${index + 1}`),
];
const OWN_TEXTS = PUPILS.toSorted((a, b) => b.length - a.length);

/** The console for individuals, with 1, 8, 30 and 100 of them. */
export async function hostsConsole(primetime, lookAt) {
  await primetime.launchQuick();
  const host = new Host(primetime);
  const desk = new HostConsole(host);
  const look = (screen) => lookAt(screen, OWN_TEXTS);
  const { id: classId, pupils } = await host.addClass('4B', PUPILS);
  const idsFrom = (count) => pupils.filter(({ name }) => PUPILS.indexOf(name) >= count).map(({ id }) => id);
  const start = (count, plan) =>
    host.startWith({ classId, isIndividual: true, length: 3, absentIds: idsFrom(count), ...plan });

  await start(1, { way: 'deal', boardId: 'quick' });
  await host.openCases(1);
  while ((await primetime.call('boot')).value.hosted.room.scene.phase === 'open')
    await host.openCases((await primetime.call('boot')).value.hosted.room.scene.onStage[0]);
  await host.step('Tell the room', 'Hands up');
  await desk.tap(PUPILS[0]);
  await look('marking-one-deal');

  await start(8, { way: 'hot-seat' });
  await host.step('Show the choices');
  await primetime.press('f', 'Space');
  await host.step('Explain', 'The podium');
  await primetime.button('Next contestant').click();
  await look('next-contestant-of-8');

  await start(8);
  await host.step('Show the choices', 'Lock in', 'Reveal');
  await desk.mark('Bo 2', 'Dee 4', '<b>');
  await host.passWorking();
  await host.step('Standings');
  await host.atStep('Next question');
  await look('race-8');
  await primetime.press('f', 'Space');
  await primetime.button('Settle the tie').waitFor();
  await look('podium-8');
  await primetime.button('Settle the tie').click();
  for (const guess of ['120', '95', '1,000', '150', '64']) {
    await primetime.page.getByLabel(/^The number from/).waitFor();
    await primetime.page.keyboard.type(`${guess}\n`);
  }
  await primetime.page.getByLabel(/^The number from/).waitFor({ state: 'detached' });
  await host.step('Reveal');
  await host.atStep('The podium');
  await look('tie-break-5');

  await start(30);
  await host.step('Show the choices', 'Lock in', 'Reveal');
  await desk.tap('Bo 2', PUPILS[0]);
  await primetime.press(host.keyFor('W'));
  await desk.tap('Dee 4');
  await look('marking-30');
  await desk.mark();
  await desk.openRepairs(1);
  await desk.cell('Dee 4', primetime.dialog).click();
  await look('repairs-30');

  await start(100, { countdown: 30, standings: 'end' });
  await primetime.openProjector();
  await host.confirmPrivate();
  await host.step('Show the choices', 'Start the clock');
  await primetime.press('t');
  await desk.tap('Bo 2', PUPILS[0]);
  await look('console-100');
  await primetime.press('l');
  await primetime.page.getByRole('button', { name: 'Hide the answer' }).waitFor();
  await look('console-100-peeking');
  await primetime.press('l');
  await host.step('Lock in', 'Reveal');
  await desk.mark();
  await host.passWorking();
  await host.atStep('Next question');
  await primetime.press('f', 'Space');
  await primetime.button('Settle the tie').click();
  await primetime.page.getByLabel(/^Type .+ guess, then Enter$/).fill('120');
  await primetime.button('Save').click();
  await primetime.page.getByRole('option', { name: /: 120$/ }).waitFor();
  await look('tie-break-98');
}
