import fs from 'node:fs';
import path from 'node:path';
import { readXlsx } from 'hucre/xlsx';
import { pupilNames, storeClass } from './classes';
import { HostConsole } from './console';
import { Host } from './host';
import { expect, test } from './primetime';

// Twenty questions on the 7 times table. Question 4 is voided, so 19 count.
//
//   Amara misses only the void one.                   19 right
//   Ben is tapped by mistake at 1, and misses 20.     18
//   Chloé misses 19 and 20, Dev from 18, Emma from 17.   17, 16, 15
//   22 others miss 16 to 20.                          14
//   Yusuf misses 1 to 10 as well.                     5
//
// That is 398 right answers of 28 × 19 = 532, or 75%.
const TOP = ['Amara', 'Ben', 'Chloé', 'Dev', 'Emma'];
const [WEAKEST, ABSENT] = ['Yusuf', 'Hugo'];
const NAMES = pupilNames(29);
const OTHERS = NAMES.filter((name) => ![...TOP, WEAKEST, ABSENT].includes(name));
const EXPECTED = [
  ['Amara', 1, 19, 800_000],
  ['Ben', 2, 18, 500_000],
  ['Chloé', 3, 17, 250_000],
  ['Dev', 4, 16, 150_000],
  ['Emma', 5, 15, 120_000],
  ...OTHERS.toSorted((a, b) => a.localeCompare(b)).map((name) => [name, 6, 14, 80_000]),
  [WEAKEST, 28, 5, 4000],
];
const BELOW_THE_TOP = new RegExp(
  [...OTHERS, WEAKEST, ABSENT].map((name) => name.replace('.', '\\.')).join('|'),
);

test('a lesson of 28 pupils and 20 questions, with an absence, a void question and a late correction', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const { page } = primetime;
  const host = new Host(primetime);
  const desk = new HostConsole(host);
  const { id: classId, pupils } = await storeClass(primetime, '4B', NAMES);
  const absentIds = pupils.filter(({ name }) => name === ABSENT).map(({ id }) => id);
  await host.startWith({
    classId,
    absentIds,
    isIndividual: true,
    from: 'topics',
    topics: ['times-7'],
    length: 20,
    standings: 'fifth',
  });
  const expectOnlyTheTop = async () => {
    expect(await page.getByRole('main').innerText()).not.toMatch(BELOW_THE_TOP);
    expect(JSON.stringify((await primetime.call('projection')).value)).not.toMatch(BELOW_THE_TOP);
  };

  for (let number = 1; number <= 20; number++) {
    await host.step('Show the choices');
    if (number === 3) await desk.correct(1, 'Ben', 'Right');
    if (number === 6) await desk.void(4);
    await host.step('Lock in', 'Reveal');
    if (number === 16) await primetime.press('y');
    const missed = [number === 1 && 'Ben', number === 4 && 'Amara', number <= 10 && WEAKEST].filter(Boolean);
    await desk.mark(...(number < 16 ? missed : TOP.slice(0, 21 - number)));
    await host.passWorking();
    if (number % 5 === 0 && number < 20) {
      await host.step('Standings');
      await host.atStep('Next question');
      await expectOnlyTheTop();
    }
    await host.step(number < 20 ? 'Next question' : 'The podium');
  }

  await test.step('the podium has the top five, and nobody else', async () => {
    await expect(page.getByRole('list', { name: 'The podium' }).getByRole('listitem')).toHaveText([
      /Amara\s*1st\s*HK\$800,000/,
      /Ben\s*2nd\s*HK\$500,000/,
      /Chloé\s*3rd\s*HK\$250,000/,
      /Dev\s*4th\s*HK\$150,000/,
      /Emma\s*5th\s*HK\$120,000/,
    ]);
    await expectOnlyTheTop();
  });

  await test.step('the report', async () => {
    await host.report();
    await expect(page.getByRole('main')).toContainText(/75%.*28 pupils · 1 absent · 19 questions/s);
    await expectOnlyTheTop();
    const questions = (await host.rowsIn('The questions, hardest first')).filter((cells) => cells.length > 1);
    const rightOfEach = [27, 27, 27, null, 27, 27, 27, 27, 27, 27, 28, 28, 28, 28, 28, 5, 4, 3, 2, 1];
    expect(questions[0][0]).toBe('20');
    expect(questions.toSorted((a, b) => a[0] - b[0]).map((cells) => cells.at(-1))).toEqual(
      rightOfEach.map((right) => (right ? `${right} of 28` : 'Voided')),
    );
    await primetime.choose('Who needs help?');
    const rows = (await host.rowsIn('Pupils by questions')).map((cells) => cells.slice(0, 2).join(' '));
    expect([rows[0], rows.at(-1)]).toEqual(['Yusuf 5 of 19', 'Hugo Absent']);
    expect(rows.slice(0, -1).sort()).toEqual(
      EXPECTED.map(([name, , right]) => `${name} ${right} of 19`).sort(),
    );
    await primetime.choose('Standings');
    const standings = await host.rowsIn('Standings');
    expect(standings.map(([place, , prize]) => [parseInt(place), prize])).toEqual(
      EXPECTED.map(([, place, , prize]) => [place, `HK$${prize.toLocaleString('en')}`]),
    );
  });

  await test.step('its workbook', async () => {
    const file = path.join(primetime.folder, 'lesson.xlsx');
    await primetime.answerFileDialogs(file);
    await primetime.button('Save or print…').click();
    await primetime.button('Save…').click();
    await expect(primetime.dialog).toContainText('Saved lesson.xlsx');
    const { sheets } = await readXlsx(fs.readFileSync(file));
    const rowsIn = (sheet) => sheets.find(({ name }) => name === sheet).rows.slice(3);
    expect(rowsIn('Topics')[0]).toEqual(expect.arrayContaining(['The 7 times table', 398, 532]));
    const byName = Object.fromEntries(rowsIn('Pupils by questions').map(([name, ...cells]) => [name, cells]));
    expect(EXPECTED.map(([name]) => byName[name].slice(1, 3))).toEqual(
      EXPECTED.map(([, , right]) => [right, 19]),
    );
    expect(byName[ABSENT][0]).toBe('Absent');
    expect(
      rowsIn('Standings')
        .slice(0, 28)
        .map((cells) => cells.slice(0, 2)),
    ).toEqual(EXPECTED.map(([name, place]) => [place, name]));
  });

  await test.step('each pupil’s Progress has their own answers, and nobody has a score', async () => {
    const counted = {};
    for (const { id, name } of pupils) {
      const { players } = (await primetime.call('switchPlayer', { playerId: id })).value;
      const { right, asked } = (await primetime.call('topics')).value.find((topic) => topic.id === 'times-7');
      counted[name] = [right, asked, players.find((player) => player.id === id).games];
    }
    expect(counted).toEqual({
      ...Object.fromEntries(EXPECTED.map(([name, , right]) => [name, [right, 19, 0]])),
      [ABSENT]: [0, 0, 0],
    });
  });
});
