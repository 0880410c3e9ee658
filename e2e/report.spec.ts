import fs from 'node:fs';
import path from 'node:path';
import { readXlsx } from 'hucre/xlsx';
import { Host } from './host';
import { playQuiz } from './hosted-quiz';
import { choiceQuestion, storePackOf } from './kinds';
import { expect, test } from './primetime';

const NAMES = ['=Dan', 'May 7', 'True', '<b>', 'Amy', 'Ben', 'Cara', 'Eve'];
const QUESTIONS = [1, 2, 3, 4, 5].map((number) =>
  choiceQuestion(`Riddle ${number}?`, ['Yes', 'No', 'Perhaps', 'Never']),
);

test('a class’s report opens only on a click, keeps the podium up, and is saved, printed and played again', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const host = new Host(primetime);
  const packId = await storePackOf(primetime, QUESTIONS);
  const { id: classId, pupils } = await host.addClass('4B', NAMES);
  const absentIds = pupils.filter(({ name }) => name === 'Eve').map(({ id }) => id);
  const rowOf = (signs) => pupils.map(({ name }) => signs[NAMES.indexOf(name)] ?? '').join('');
  await playQuiz(host, { classId, isIndividual: true, from: 'pack', packId, absentIds }, [
    ...['RRRRRR1', 'RR22221', '1111111', 'yyyyynn', 'RRRRRR-'].map(rowOf),
    { kind: 'void', question: 3, isVoid: true },
  ]);
  await primetime.openProjector();
  const { page, projector } = primetime;
  const projected = async () => (await projector.evaluate(() => window.api.call('projection'))).value.room;
  const podium = await projected();

  await test.step('no key opens it, or turns to a page with names', async () => {
    await primetime.press('Space', 'Enter', 'PageDown', 'ArrowRight');
    await host.report();
    await primetime.press('Space', 'Enter', 'PageDown', 'ArrowRight', 'ArrowDown');
    expect(await host.rowsIn('The questions, hardest first')).toEqual([
      ['The 2 hardest questions'],
      ['2', 'Riddle 2?', 'Yes', 'Perhaps (4 gave it)', '2 of 7'],
      ['4', 'Riddle 4?', 'Yes', '2 marked wrong', '5 of 7'],
      ['The other questions'],
      ['1', 'Riddle 1?', 'Yes', 'No (1 gave it)', '6 of 7'],
      ['5', 'Riddle 5?', 'Yes', '1 gave no answer', '6 of 7'],
      ['Not counted'],
      ['3', 'Riddle 3?', 'Yes', '', 'Voided'],
    ]);
    await expect(page.getByRole('main')).toContainText(/68%.*7 pupils · 1 absent · 4 questions/s);
    await expect(page.getByRole('main')).not.toContainText(/Amy|Ben|Cara|Eve/);
  });

  await test.step('it says who needs help, and the room sees none of that', async () => {
    await primetime.choose('Who needs help?');
    const rows = (await host.rowsIn('Pupils by questions')).map((cells) => cells.slice(0, 2).join(' '));
    expect([...rows.slice(0, 2), rows.at(-1)]).toEqual(['Cara 0 of 4', 'Ben 2 of 4', 'Eve Absent']);
    await primetime.button('Ben').click();
    expect(await host.rowsIn('Questions missed')).toEqual([
      ['2', 'Riddle 2?', 'Yes', 'Perhaps'],
      ['4', 'Riddle 4?', 'Yes', 'Wrong'],
    ]);
    await primetime.press('Escape');
    expect(await projected()).toEqual(podium);
  });

  const saveAs = async (name, button) => {
    await primetime.answerFileDialogs(path.join(primetime.folder, name));
    await primetime.button(button).click();
    await expect(primetime.dialog).toContainText(`Saved ${name}`);
    return fs.readFileSync(path.join(primetime.folder, name));
  };

  await test.step('it is saved in three forms', async () => {
    await primetime.button('Save or print…').click();
    const { sheets } = await readXlsx(await saveAs('show.xlsx', 'Save…'));
    expect(await primetime.offeredPath()).toMatch(/4B - Our quiz \d{4}-\d\d-\d\d \d\d\.\d\d\.xlsx$/);
    expect(
      sheets[2].rows
        .slice(3, 11)
        .map(([name]) => name)
        .sort(),
    ).toEqual(NAMES.toSorted());
    await primetime.choose('CSV');
    await primetime.app.evaluate(({ app }) => void (app.getSystemLocale = () => 'es-ES'));
    expect(String(await saveAs('show.csv', 'Save…'))).toContain("\r\n'=Dan;;4;4;100;Yes (right);");
    await primetime.choose('PDF');
    expect(String(await saveAs('show.pdf', 'Save…'))).toMatch(/^%PDF.*\/Count 2\b/s);
    await primetime.press('Escape');
    await primetime.button('Worksheet…').click();
    await saveAs('sheet.pdf', 'Save as PDF…');
    expect(await primetime.offeredPath()).toMatch(/Our quiz, another go\.pdf$/);
    await primetime.press('Escape');
  });

  await test.step('the podium and Past shows lead back to it', async () => {
    await primetime.button('The podium').click();
    await host.report();
    await primetime.button('Past shows').click();
    await expect.poll(projected).toBeNull();
    await page.getByRole('combobox', { name: 'Class' }).selectOption({ label: '4B' });
    await expect(primetime.region('Past shows').getByRole('listitem').last()).toContainText(
      /4B.*Our quiz.*=Dan/s,
    );
    await primetime.button('Report').click();
  });

  await primetime.button('Play the hardest 2 again').click();
  await expect(projector.getByRole('main')).toContainText('Riddle 2?');
  await host.readGame();
  expect(host.game.questions.map(({ text }) => text)).toEqual(['Riddle 2?', 'Riddle 4?']);
});
