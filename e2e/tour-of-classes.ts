import { expect } from '@playwright/test';
import { openClasses, pupilNames, storeClass, typeClass } from './classes';
import { Host } from './host';
import { DRAWINGS, offerPicture } from './test-pictures';

async function classScreens(primetime, look, name) {
  const pupils = [...pupilNames(99), name];
  // Longer names come first, because the check for untranslated words removes these texts in order.
  const own = [name, ...pupils.toReversed(), 'Team', 'Reds', 'Blues'];
  await openClasses(primetime);
  await primetime.sees('Paste your class list once');
  await look('classes-empty');
  await storeClass(primetime, name, pupils, { teams: 8 });
  await primetime.button('New class…').click();
  const lines = pupilNames(28).map(
    (pupil, index) => `${index < 2 ? pupil : `${pupil} Z.`}\t${index % 2 ? 'Reds' : 'Blues'}`,
  );
  await typeClass(primetime, '4B', ['Name\tTeam', ...lines]);
  await look('new-class', own);
  await primetime.button(/^Make the class/).click();
  await primetime.page.getByRole('radio', { name: /100 pupils/ }).click();
  await primetime.button('Take Amara K. out of the class').click();
  await primetime.sees('99 pupils');
  await look('class-pupils', own);
  await primetime.button('Undo').click();
  await primetime.choose('Teams');
  await primetime.button('Shuffle teams').click();
  await primetime.button('Undo').waitFor();
  await primetime.button('Ben').click();
  await look('class-teams', own);
  await primetime.button(/^Badge of Rockets/).click();
  await look('emblem', own);
  await primetime.press('Escape');
  await primetime.menu('Players…');
  await primetime.button(/^4B/, primetime.dialog).click();
  await look('players-by-class', own);
  await primetime.press('Escape');
}

async function eventLook(primetime, look) {
  const host = new Host(primetime);
  const title = 'W'.repeat(60);
  const teams = pupilNames(8);
  await host.setUp({ teams });
  await primetime.openProjector();
  await host.openOptions();
  await primetime.button('Change the look…').click();
  await primetime.dialog.getByLabel('Title').fill(title);
  await offerPicture(primetime, DRAWINGS.wide());
  await primetime.button('Choose a picture…').click();
  await primetime.button('Change it…').waitFor();
  await primetime.choose('Rose');
  await look('event-look', [title, ...teams]);
  await primetime.button('Use this look').click();
  await expect(primetime.projector.getByRole('heading')).toHaveText(title);
  await host.start();
  await host.step('Show the choices');
  await look('event-stage', [title, ...teams]);
}

export async function classesAndEvents(primetime, look, name) {
  await primetime.launchQuick();
  await eventLook(primetime, look);
  await primetime.closeProjector();
  await classScreens(primetime, look, name);
}
