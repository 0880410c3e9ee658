import { Host } from './host';
import { playQuiz } from './hosted-quiz';

const PUPILS = Array.from(
  { length: 100 },
  (_, index) =>
    `${['Maximiliana Featherstonehaugh', 'Bo', 'W'.repeat(30), '陳小明'][index % 4]} ${index + 1}`,
);

export async function showReport(primetime, lookAt) {
  const look = (screen) => lookAt(screen, PUPILS.toReversed());
  await primetime.launchQuick();
  const host = new Host(primetime);
  const { id: classId, pupils } = await host.addClass('4B', PUPILS);
  const absentIds = pupils.slice(30).map(({ id }) => id);
  const rows = Array.from({ length: 3 }, (_, question) =>
    Array.from({ length: 30 }, (_, seat) => 'RR1R2-n'[(seat * (question + 1)) % 7]).join(''),
  );
  // Skipped questions are listed on the first page, and get no column in the grid.
  const skipped = Array(21).fill('skip');
  await playQuiz(host, { classId, isIndividual: true, absentIds, length: 24 }, [...rows, ...skipped]);
  await host.report();
  await look('report-reteach');
  await primetime.choose('Who needs help?');
  await look('report-help');
  await primetime.region('Pupils by questions').getByRole('button').first().click();
  await primetime.dialog.waitFor();
  await look('report-pupil');
  await primetime.press('Escape');
  await primetime.button('Save or print…').click();
  await primetime.choose('PDF');
  await look('report-save');
  await primetime.press('Escape');
  await primetime.button('Worksheet…').click();
  await primetime.dialog.waitFor();
  await look('report-worksheet');
  await primetime.press('Escape');
  await primetime.button('Past shows').click();
  await primetime.button('Report').waitFor();
  await look('past-shows-of-class');
}
