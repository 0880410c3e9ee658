import fs from 'node:fs';
import path from 'node:path';
import { readXlsx } from 'hucre/xlsx';
import { storeClass } from './classes';
import { holdShow, openClassReport } from './lessons';
import { expect, test } from './primetime';

const NAMES = ['=A1+1', 'Amy', 'Ben', 'Dee'];

test('a class’s report names nobody until asked, opens a pupil’s page by keyboard, and is saved', async ({
  primetime,
}) => {
  primetime.useOwnClock();
  await primetime.launchQuick();
  const { id: classId, pupils } = await storeClass(primetime, '4B', NAMES);
  const lesson = { classId, isIndividual: true, from: 'topics', topics: ['times-7'], length: 10 };
  await primetime.setClock('2027-03-01T10:00Z');
  const absentIds = pupils.filter(({ name }) => name === 'Dee').map(({ id }) => id);
  await holdShow(primetime, { ...lesson, absentIds }, { '=A1+1': 0, Amy: 7 }, 5);
  await primetime.setClock('2027-03-10T10:00Z');
  await holdShow(primetime, lesson, { '=A1+1': 3, Amy: 10 }, 9);

  await openClassReport(primetime);
  const { page } = primetime;
  await primetime.sees('Getting better: The 7 times table.');
  await expect(page.getByRole('cell')).toHaveText([/40%\s+12 of 30 right/, /77%\s+31 of 40 right/, /Better/]);
  await primetime.sees('1 pupil of 4 needs help.');
  for (const name of NAMES) expect(await page.content()).not.toContain(name);

  const saveAs = async (kind, name) => {
    const file = path.join(primetime.folder, name);
    await primetime.answerFileDialogs(file);
    await primetime.choose(kind);
    await primetime.button('Save…', primetime.dialog).click();
    await primetime.dialog.getByText(name).waitFor();
    return fs.readFileSync(file);
  };
  await primetime.button(/^Save or print/).click();
  const { sheets } = await readXlsx(await saveAs(/Excel/, 'class.xlsx'));
  const rowsIn = (sheet) => sheets.find(({ name }) => name === sheet).rows.map((row) => row.slice(0, 5));
  expect(rowsIn('Topics by week')).toContainEqual(['The 7 times table', 0.4, 0.77, 70, 'Better']);
  expect(rowsIn('Pupils by week')).toContainEqual(['=A1+1', 'The 7 times table', '2027-03-08', 3, 10]);
  expect(String(await saveAs(/CSV/, 'class.csv'))).toContain(`Dee,'2027-03-01,The 7 times table,Absent`);
  // The class has a page, the list of pupils has one, and so has each pupil.
  expect(String(await saveAs('PDF', 'class.pdf'))).toMatch(/^%PDF.*\/Count 6\b/s);
  await primetime.press('Escape');

  await primetime.button('Show the pupils').press('Enter');
  await expect(primetime.button('=A1+1')).toBeFocused();
  await primetime.press('Enter');
  await expect(primetime.region('Latest shows').getByRole('listitem')).toHaveText([
    /10 Mar\s+3 of 10 right/,
    /1 Mar\s+0 of 10 right/,
  ]);
  await primetime.button('Make a worksheet').click();
  await primetime.answerFileDialogs(path.join(primetime.folder, 'sheet.pdf'));
  await primetime.button('Save as PDF…').click();
  await primetime.dialog.getByText('sheet.pdf').waitFor();
  expect(await primetime.offeredPath()).toMatch(/7 times table\.pdf$/);
  await primetime.press('Escape');
  await primetime.button('All pupils').click();
  await expect(primetime.button('=A1+1')).toBeFocused();
});
