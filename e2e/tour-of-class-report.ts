import { expect } from '@playwright/test';
import { topicsAt } from '../src/engine/questions/topics/table';
import { pupilNames, storeClass } from './classes';
import { holdShow, openClassReport } from './lessons';

export async function classReport(primetime, lookAt, longName = 'Wilhelmina') {
  const names = [longName, ...pupilNames(29)];
  const look = (screen) => lookAt(screen, [...names, 'Year 4', 'Rockets', 'Stars', 'Leaves', 'Moons']);
  primetime.useOwnClock();
  await primetime.launchQuick();
  const { id: classId, pupils } = await storeClass(primetime, 'Year 4', names);
  const lesson = { classId, from: 'topics', isIndividual: true };
  const absentIds = [pupils[0].id];
  for (const [day, show, scores, others] of [
    ['01-04', { topics: ['times-7'], length: 3 }, {}, 1],
    ['03-01', { topics: ['times-7', 'rounding', 'decimals'], length: 6, absentIds }, { [longName]: 0 }, 3],
    ['03-08', { topics: ['ratio'], length: 3, isIndividual: false }, {}, 1],
    ['03-15', { topics: ['times-7'], length: 5 }, { [longName]: 1 }, 5],
  ]) {
    await primetime.setClock(`2027-${day}T10:00Z`);
    await holdShow(primetime, { ...lesson, ...show }, scores, others);
  }
  await openClassReport(primetime);
  await primetime.region('Reteach first').waitFor();
  await look('class-report');
  await primetime.button('Show the pupils').click();
  await primetime.button(longName).waitFor();
  await look('class-report-pupils');
  await primetime.button(longName).click();
  await primetime.region('Recent misses').waitFor();
  await look('class-report-pupil');
  await primetime.menu('Class');
  await expect(primetime.page.getByRole('rowheader')).toHaveCount(31);
  await look('class-of-thirty');
  // The map is at its fullest with a whole stretch of topics, under the tabs of the others.
  const scores = Object.fromEntries(names.slice(1, 9).map((name, index) => [name, 10 + index * 5]));
  await holdShow(primetime, { ...lesson, topics: topicsAt('standard'), length: 48 }, scores, 40);
  await primetime.choose('Topics');
  await primetime.choose('Class');
  await primetime.page.getByRole('radio', { name: 'Ages 9 to 11' }).waitFor();
  await look('class-many-topics');
}
