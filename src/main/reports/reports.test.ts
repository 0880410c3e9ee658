import { readXlsx } from 'hucre/xlsx';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { csvOf } from '../../csv/write-csv';
import {
  after,
  enter,
  QUIZ,
  QUIZ_OF_KINDS,
  recordOf,
  started,
} from '../../engine/hosting/hosted.test-support';
import { classShow, packOf, played, runUntil } from '../../engine/hosting/report.test-support';
import { replayHosted } from '../../engine/hosting/rules';
import { isOver } from '../../engine/hosting/state';
import { unwrap } from '../../engine/result';
import { wordsIn } from '../../messages/translations';
import { english } from '../../messages/words';
import { launch } from '../saves.test-support';
import { putShow } from '../storage/sql/shows';
import { sheetsFor } from '../worksheet/sheets';
import { finishedShow, pastShowsPage } from './past-shows';
import { showFileOf } from './show-file';
import { tablesAsCsvRows } from './tables-as-csv';
import { tablesAsHtml } from './tables-as-html';
import { tablesAsXlsx } from './tables-as-xlsx';

const MORNING = new Date(2027, 2, 4, 9, 5).getTime();

const fileOf = (state, format, words = english) =>
  showFileOf(
    { state, game: { id: 'show', playedAt: MORNING, record: { ...state.record, startedAt: MORNING } } },
    format,
    words,
  );

/** Writes the workbook and reads it back. Gives each sheet's rows from its headings down, with no empty cells at their ends. */
async function sheetsOf(file, words = english) {
  const { sheets } = await readXlsx(await tablesAsXlsx(file, words));
  const trimmed = (row) => row.slice(0, row.findLastIndex((cell) => cell !== null) + 1);
  return Object.fromEntries(sheets.map(({ name, rows }) => [name, rows.slice(2).map(trimmed)]));
}

const questionRowsOf = async (state, words = english) =>
  Object.values(await sheetsOf(fileOf(state, 'xlsx', words), words))[1];

describe('a class’s show', () => {
  const state = classShow();

  test('is saved as a workbook with names as text, figures as numbers and answers in words', async () => {
    const sheets = await sheetsOf(fileOf(state, 'xlsx'));
    expect(Object.keys(sheets)).toEqual(['Topics', 'Questions', 'Pupils by questions', 'Standings']);
    expect(sheets.Topics[1]).toEqual(['Long', 5, 10, 18, 10 / 18]);
    expect(sheets.Questions.slice(1, 8)).toEqual([
      [4, 'Question 4?', 'Long', 'Yes', 1, 4, 1 / 4, 'Perhaps', 2, 0, 1],
      [2, 'Question 2?', 'Long', 'Yes', 1, 3, 1 / 3, 'No | Never', 1, 0, 0],
      [6, 'Question 6?', 'Long', 'Yes', 2, 4, 1 / 2, null, null, 2, 0],
      [7, 'Question 7?', 'Long', 'Yes', 3, 4, 3 / 4, null, null, 0, 1],
      [1, 'Question 1?', 'Long', 'Yes', 3, 3, 1, null, null, 0, 0],
      [3, 'Question 3?', 'Long', 'Yes', ...Array(7).fill(null), 'Skipped'],
      [5, 'Question 5?', 'Long', 'Yes', ...Array(7).fill(null), 'Voided'],
    ]);
    expect(sheets['Pupils by questions'].slice(1, 6).map((row) => row.slice(0, 5))).toEqual([
      ['007', null, 1, 5, 0.2],
      ['7-1', null, 2, 5, 0.4],
      ['<b>', 'Came late', 2, 3, 2 / 3],
      ['=1+1', null, 5, 5, 1],
      ['Eve', 'Absent'],
    ]);
    expect(sheets['Pupils by questions'][1].slice(5).join('; ')).toBe(
      'Yes (right); Never (wrong); Skipped; Perhaps (wrong); Voided; Wrong; No answer',
    );
    expect(sheets['Pupils by questions'][3].slice(5, 9)).toEqual([null, null, 'Skipped', 'No answer']);
    expect(sheets.Standings.slice(1, 5).map(([place, name, prize]) => [place, name, typeof prize])).toEqual([
      [1, '=1+1', 'number'],
      [2, '7-1', 'number'],
      [2, '<b>', 'number'],
      [4, '007', 'number'],
    ]);
  });

  test('is saved as a CSV file in which no name becomes a formula, a date or a number', () => {
    const text = new TextDecoder().decode(csvOf(tablesAsCsvRows(fileOf(state, 'csv'), english)));
    const rows = Papa.parse(text).data;
    const first = rows.findIndex(([name]) => name === 'Pupils by questions') + 2;
    expect(rows.slice(first, first + 4).map((row) => [row[0], row[4]])).toEqual([
      ["'007", '20'],
      ["'7-1", '40'],
      ['<b>', '67'],
      ["'=1+1", '100'],
    ]);
  });

  test('is printed with names as text, and with none of them on the first page', () => {
    const [firstPage, rest] = tablesAsHtml(fileOf(state, 'pdf'), english)
      .split('</style>')[1]
      .split('starts-page');
    expect(firstPage).toMatch(/Question 4\?.*Perhaps.*2 gave it · 1 gave no answer.*1 of 4/s);
    expect(firstPage).not.toMatch(/=1\+1|7-1|>007|Eve/);
    expect(rest).toContain('&lt;b&gt;');
    expect(rest).not.toContain('<b>');
  });

  test('has a file named by its class, subject and time', () => {
    expect(fileOf(state, 'pdf').fileName).toBe('4B - Long 2027-03-04 09.05');
  });
});

test('a grid of 50 questions is printed in two halves, each with the names', () => {
  const state = played(started(packOf(50), 2), Array(50).fill('R1'));
  const grids = tablesAsHtml(fileOf(state, 'pdf'), english)
    .split('<section')
    .filter((section) => section.includes('Teams by questions'));
  expect(grids.map((grid) => [grid.match(/class="mark"/g).length, grid.includes('Team 2')])).toEqual([
    [50, true],
    [50, true],
  ]);
});

test('a sheet has a name that Excel allows, and #N/A stays text', async () => {
  const table = { columns: [{ heading: 'Name', width: 9 }], rows: [['#N/A']] };
  const names = ['¿Who/what?', 'who what', 'x'.repeat(40)];
  const sheets = await sheetsOf({
    title: '',
    subtitle: '',
    tables: names.map((name) => ({ ...table, name })),
  });
  expect(Object.keys(sheets)).toEqual(['Who what', 'who what (2)', 'x'.repeat(31)]);
  expect(sheets['Who what'][1]).toEqual(['#N/A']);
});

test('a remainder is written as the language’s schools write it', async () => {
  const state = played(
    started({ ...QUIZ, source: { mode: 'topics', topics: ['remainders'] }, only: [14] }, 1),
    ['R'],
  );
  const spanish = await wordsIn({ locale: 'es', moneySign: '€' });
  expect((await questionRowsOf(state, spanish))[1][3]).toMatch(/^\d+ resto \d+$/);
});

test('clocks are told apart by their descriptions, and a time stays text', async () => {
  const state = played(started({ ...QUIZ, source: { mode: 'topics', topics: ['time'] }, only: [0] }, 1), [
    'R',
  ]);
  const [, question, picture, , answer] = (await questionRowsOf(state))[1];
  expect(question).toMatch(/^What time/);
  expect(picture).toMatch(/^A clock\. The short hand/);
  expect(answer).toMatch(/^\d+:\d\d$/);
});

test('numbers keep their units, and orders are written out', async () => {
  const asking = after(started({ ...QUIZ_OF_KINDS, only: [0, 1, 3] }, 2), enter(0, '2.45'), enter(1, '3'));
  const rows = await questionRowsOf(runUntil(asking, isOver));
  expect(rows.slice(1, 4).map((row) => [row[1], row[2], row[4], row[8]])).toEqual([
    ['Smallest first', null, 'Ant → Cat → Cow', null],
    ['How many?', 'A map', '3/4', null],
    ['How fast?', null, '2.5 ± 0.1 m/s', '3 m/s'],
  ]);
});

describe('Past shows', () => {
  function storing(records) {
    const copy = launch();
    const { database } = copy.storage;
    for (const [index, record] of records.entries()) {
      const game = {
        id: `show-${index}`,
        playedAt: MORNING - index,
        record: { ...record, startedAt: record.startedAt || MORNING - index },
      };
      copy.act(() => database.write((db) => putShow(db, game, isOver(unwrap(replayHosted(record))))));
    }
    return {
      copy,
      read: (read) => database.read(read),
      page: (classId = null, page = 0) => database.read((db) => pastShowsPage(db, { page, classId })),
    };
  }
  const lesson = (id, name, startedAt) => ({ ...recordOf(QUIZ, 2), schoolClass: { id, name }, startedAt });

  test('go by when they began, and can be one class’s alone, under its latest name', () => {
    const { page } = storing([
      lesson('b', '4B', 1),
      lesson('a', '10A', 2),
      lesson('b', '5B', 3),
      recordOf(QUIZ, 2),
    ]);
    expect(page().shows.map(({ className }) => className)).toEqual([null, '5B', '10A', '4B']);
    expect(page().classes).toEqual([
      { id: 'b', name: '5B' },
      { id: 'a', name: '10A' },
    ]);
    expect(page('b', 9)).toMatchObject({ page: 0, pages: 1, shows: [{ startedAt: 3 }, { startedAt: 1 }] });
    expect(page('gone')).toMatchObject({ classId: null, shows: { length: 4 } });
  });

  test('are named by their title, or else by their topics', () => {
    const on = (...topics) => recordOf({ ...QUIZ, source: { mode: 'topics', topics } }, 2);
    const { page } = storing([
      on('times-7'),
      on('times-2', 'times-3', 'times-4', 'times-5'),
      { ...on('times-7'), look: { title: 'Jo and Sam', picture: null, scheme: 'rose' } },
    ]);
    expect(page().shows.map(({ title }) => english.say(title))).toEqual([
      'The 7 times table',
      'The 2 times table, The 3 times table, and 2 more',
      'Jo and Sam',
    ]);
  });

  test('count a long tie, and name nobody for winning nothing', () => {
    const tied = (row) =>
      played(started({ ...packOf(3), isIndividual: true }, row.length), [row, row, row]).record;
    const { page } = storing([tied('y'.repeat(28)), tied('yny'), tied('nn')]);
    expect(page().shows.map(({ winners }) => winners)).toEqual([
      { count: 28, names: [] },
      { count: 2, names: ['Team 1', 'Team 3'] },
      { count: 0, names: [] },
    ]);
  });

  test('give a worksheet the very questions that were hardest', () => {
    const { copy } = storing([classShow().record]);
    const request = { source: { from: 'show', gameId: 'show-0' }, count: 1, versions: 1 };
    const [{ title, questions }] = unwrap(sheetsFor(request, 1, copy));
    expect(english.say(title)).toBe('4B · Long, another go');
    expect(questions.map(({ text }) => text)).toEqual(['Question 2?', 'Question 4?']);
  });

  test('have no report until they are over', () => {
    const { read } = storing([recordOf(QUIZ, 2)]);
    expect(read((db) => finishedShow(db, 'show-0')).reason.id).toBe('report.notOver');
    expect(read((db) => finishedShow(db, 'show-1')).reason.id).toBe('game.gone');
  });
});
