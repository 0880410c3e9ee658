import { Host } from './host';
import { choiceQuestion, storePackOf } from './kinds';

const CLASSES = ['4B', '5A', 'W'.repeat(40), 'Year 6 Maths, set two', '三年甲班', 'Zebras'];
const PUPILS = Array.from({ length: 100 }, (_, index) =>
  index === 0 ? 'W'.repeat(40) : `${['Alexandra', 'Bo', 'Christopher', 'Dee'][index % 4]} ${index}`,
);
const QUESTIONS = Array.from({ length: 60 }, (_, index) =>
  choiceQuestion(`Which river is number ${index + 1}?`, ['The Nile', 'The Po']),
);
const OWN_TEXTS = [...CLASSES, ...PUPILS, ...QUESTIONS.map(({ text }) => text), 'Our quiz'].sort(
  (a, b) => b.length - a.length,
);

export async function hostSetup(primetime, lookAt) {
  await primetime.launchQuick();
  const host = new Host(primetime);
  const look = (screen) => lookAt(screen, OWN_TEXTS);
  await storePackOf(primetime, QUESTIONS);
  const { id: classId } = await host.addClass(CLASSES[0], PUPILS);
  await primetime.call('editClass', { classId, edit: { kind: 'deal', teams: 8 } });
  for (const name of CLASSES.slice(1)) await host.addClass(name, []);

  await host.setUp({ schoolClass: '4B', choices: ['A pack'] });
  await primetime.region('The game').getByRole('combobox').selectOption('Our quiz');
  await primetime.button('Who is away…').click();
  for (const name of PUPILS.slice(0, 2)) await primetime.dialog.getByLabel(name, { exact: true }).check();
  await look('host-away');
  await primetime.button('Done').click();
  await look('host-class');
  await primetime.button('Pick questions…').click();
  await primetime.dialog.getByRole('checkbox').first().check();
  await primetime.button('Done').click();
  await look('host-pick');
  await primetime.press('Escape');
  await primetime.button('All classes').click();
  await look('host-all-classes');
  await primetime.press('Escape');
  await primetime.choose('Hot seat');
  await primetime.choose('A pupil');
  await look('host-contestant');
  await primetime.button('More options').click();
  await primetime.page.getByRole('switch').first().uncheck();
  await look('host-lifelines');
  await host.setUp({ way: 'Everyone plays', choices: ['Quiz'] });
  await primetime.button('Choose subjects…').click();
  for (const subject of ['Nature', 'Geography']) await primetime.dialog.getByLabel(subject).check();
  await look('host-subjects');
  await primetime.button('Done').click();
  await look('host-quiz');
}
