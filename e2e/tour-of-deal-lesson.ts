import { Host } from './host';
import { playDeal } from './hosted-deal';

const TEAMS = [
  'The Unstoppable Number Wizards',
  'Pythagoras and Friends',
  'W'.repeat(30),
  '數學小天才',
  'Back Row Brainiacs',
  'Owls',
  'Foxes',
  'Otters',
];
const PUPILS = Array.from({ length: 100 }, (_, index) => `Maximiliana Featherstonehaugh ${index + 1}`);

export async function dealLesson(primetime, lookAt) {
  const look = (screen) => lookAt(screen, [...TEAMS, ...PUPILS.toReversed(), '4B']);
  await primetime.launchQuick();
  const host = new Host(primetime);
  const teams = TEAMS.map((name) => ({ name }));
  await playDeal(host, { teams }, [], ({ phase }) => phase === 'pick');
  await primetime.press('o', 'e');
  await primetime.page.getByLabel('Estimate', { exact: true }).waitFor();
  await primetime.page.keyboard.type('130000\n5000\n130000\n999999\n');
  await primetime.page.keyboard.type('lots\n');
  await primetime.page.getByRole('alert').waitFor();
  await look('lesson-estimates');
  await primetime.press('PageDown');
  await host.atStep('Back to the game');
  await look('lesson-working');

  await playDeal(host, { teams }, [1, 3, 3, 3, 5, 5, 7, 7]);
  await host.step('Who chose best?');
  await host.atStep('What if?');
  await look('debrief-offers');
  await host.step('What if?');
  await host.atStep('Try each rule');
  await look('debrief-outcomes-teams');
  await host.step('Try each rule');
  await host.atStep('The answer');
  await look('debrief-trial-teams');
  await host.step('The answer');
  await host.atStep('The podium');
  await look('debrief-answer');

  const { id: classId } = await host.addClass('4B', PUPILS);
  const plans = PUPILS.map((_, index) => [1, 2, 3, 4, 5, 6, 7, 8, 9, 'keep', 'swap'][index] ?? 'keep');
  await playDeal(host, { classId, isIndividual: true }, plans, ({ round }) => round === 2);
  await look('cases-individuals');
  await playDeal(host, { classId, isIndividual: true }, plans);
  await host.step('Who chose best?', 'What if?');
  await host.atStep('Try each rule');
  await look('debrief-outcomes');
  await host.step('Try each rule');
  await host.atStep('The answer');
  await look('debrief-trial');
}
