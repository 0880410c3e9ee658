import { storeClass } from '../e2e/classes';
import { Host } from '../e2e/host';
import { playQuiz } from '../e2e/hosted-quiz';
import { test } from '../e2e/primetime';
import { settle } from '../e2e/tour';

const EARLIER_ANSWERS = [
  'RRRRRRWR',
  'RRWRRRRW',
  'WRRRWRRR',
  'RRRWRRWW',
  'RRWRWRRR',
  'RRWWRRWR',
  'WRRRWRWR',
  'RRWRWWRW',
];

// This show is separate from the tours, whose team names test the layout and would look odd in the manual.
test('a hosted show, for the manual', async ({ primetime }) => {
  await primetime.launchQuick();
  const host = new Host(primetime);
  await host.setUp({ teams: Array(8).fill(''), choices: ['Junior'] });
  await host.start();
  await primetime.openProjector();
  const { projector } = primetime;
  await primetime.resize(1280, 720, projector);
  const photograph = async (name) => {
    await settle(projector);
    await projector.screenshot({ path: `docs/images/${name}.png` });
  };
  for (const answers of EARLIER_ANSWERS) await host.playQuestion(answers);

  await host.step('Show the choices', 'Lock in');
  await host.enter('RRWRWRWR');
  await host.step('Reveal');
  await projector.getByText('5 of 8 teams had it right').waitFor();
  await photograph('revealed-projected');
  await host.passWorking();
  await host.step('Standings');
  await projector.getByText('After question 9').waitFor();
  await photograph('race-projected');
});

test('a lesson’s set-up and report, for the manual', async ({ primetime }) => {
  await primetime.launchQuick();
  const host = new Host(primetime);
  const { id: classId } = await storeClass(primetime, '4B', 24);
  const photograph = async (name) => {
    await primetime.page.mouse.move(0, 0);
    await settle(primetime.page);
    await primetime.page.screenshot({ path: `docs/images/${name}.png` });
  };
  await primetime.resize(1280, 720);
  await host.setUp({ schoolClass: '4B' });
  await photograph('host');

  const lesson = { classId, isIndividual: true, from: 'topics', topics: ['times-4', 'times-7'], length: 9 };
  const missedBy = (count) => 'R'.repeat(24 - count) + '112'.repeat(8).slice(0, count);
  await playQuiz(host, lesson, [1, 2, 0, 4, 9, 3, 6, 14, 11].map(missedBy));
  await host.report();
  await photograph('report');
});
