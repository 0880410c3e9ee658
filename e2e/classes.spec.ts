import { makeClass, openClasses, storeClass, typeClass } from './classes';
import { expect, test } from './primetime';

test('a teacher keeps two classes, each with an Emma, and can undo what she removes', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const { page, dialog } = primetime;
  const pupils = page.getByRole('list', { name: 'Pupils' }).getByRole('listitem');
  await openClasses(primetime);
  await makeClass(primetime, '4A', ['Emma', 'José', '<b>Bo</b>']);
  await primetime.button('New class…').click();
  await typeClass(primetime, '4a', ['Emma', 'José', 'Kai']);
  await dialog.getByLabel('Yes, this is José from 4A').check();
  await primetime.press('Escape');
  await primetime.button('New class…').click();
  await primetime.button('Make the class, with 3 pupils').click();
  await dialog.getByRole('alert').waitFor();
  await dialog.getByLabel('Name of the class').fill('5B');
  await primetime.press('Enter');
  await expect(pupils).toHaveText(['Emma', 'José', 'Kai']);

  await primetime.button('Take Kai out of the class').click();
  await expect(pupils).toHaveText(['Emma', 'José']);
  await primetime.press('Enter');
  await primetime.button('Rename Kai').click();
  await page.keyboard.type('Kay\n');
  await primetime.button('Add an existing player…').click();
  await dialog.getByRole('textbox').fill('bo');
  await primetime.button(/<b>Bo/, dialog).click();
  await primetime.button('Done').click();
  await expect(pupils).toHaveText(['<b>Bo</b>', 'Emma', 'José', 'Kay']);
  await primetime.button('Delete the class').click();
  await expect(pupils).toHaveText(['<b>Bo</b>', 'Emma', 'José']);
  await primetime.button('Undo').click();
  await expect(pupils).toHaveCount(4);

  await primetime.goHome();
  await primetime.button(/^Playing:/).click();
  await expect(dialog.getByRole('listitem')).toHaveText([/Player/, /4A\s*3 pupils\s*$/, /5B\s*4 pupils\s*$/]);
  await dialog.getByRole('textbox', { name: 'Search' }).fill('JOSE');
  await expect(dialog.getByRole('listitem')).toHaveText([/José\s*4A · 5B/]);
  await dialog.getByRole('textbox', { name: 'Search' }).fill('emma');
  await expect(dialog.getByRole('listitem')).toHaveCount(2);
  await primetime.button(/^Emma 5B/).click();
  await primetime.button(/^Playing: ?Emma \(5B\)/).waitFor();
});

test('a pupil changes team by key, by two clicks, by dragging and by touch, and a deal can be undone', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const { page } = primetime;
  const { id: classId } = await storeClass(primetime, '4A', ['Ann', 'Bo', 'Cy', 'Di']);
  const team = (number) => page.getByRole('group', { name: `Team ${number}:` });
  const stored = async () => (await primetime.call('classes')).value.find(({ id }) => id === classId).teams;
  async function expectTeams(...teams) {
    for (const [index, names] of teams.entries())
      await expect(team(index + 1).getByRole('listitem')).toHaveText(names);
  }
  await openClasses(primetime);
  await primetime.choose('Teams');
  await expectTeams(['Ann'], ['Bo'], ['Cy'], ['Di']);

  await primetime.button('Ann').focus();
  await primetime.press('ArrowRight', '9', '1');
  await expect(
    page.getByRole('status').filter({ hasText: 'Bo is now in Rockets, which has 2 pupils.' }),
  ).toBeVisible();
  await expect(primetime.button('Bo')).toBeFocused();
  await primetime.press('Enter', 'Escape');
  await primetime.button('Cy').click();
  await primetime.button('Move here: Cy, to Stars').click();
  await expect(primetime.button('Cy')).toBeFocused();
  await primetime.button('Di').dragTo(team(3));
  await expectTeams(['Ann', 'Bo'], ['Cy'], ['Di'], []);

  const touch = await page.context().newCDPSession(page);
  for (const [type, over] of [
    ['touchStart', primetime.button('Ann')],
    ['touchMove', team(3)],
    ['touchMove', team(4)],
  ]) {
    const { x, y, width, height } = await over.boundingBox();
    await touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
    });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expectTeams(['Bo'], ['Cy'], ['Di'], ['Ann']);

  await page.getByLabel('Name of team 4').pressSequentially('Top 2 dogs');
  await primetime.button(/^Badge of Top 2 dogs/).click();
  await primetime.button('Paw').click();
  await expect(primetime.button('Badge of Top 2 dogs: Paw')).toBeFocused();
  const arranged = await stored();
  await primetime.choose('2');
  await primetime.button('Shuffle teams').click();
  await primetime.sees('Shuffled into 2 teams');
  await primetime.button('Undo').click();
  await expectTeams(['Bo'], ['Cy'], ['Di'], ['Ann']);
  expect(await stored()).toEqual(arranged);
});
