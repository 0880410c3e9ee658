// A class's report and its pupils' pages, as the tables that are saved.
import type {
  ClassReport,
  ClassReportRequest,
  Period,
  PupilReport,
  Square,
  TopicRow,
} from '../../contract/class-report';
import type { ReportFile } from '../../contract/reports';
import { percentRight } from '../../engine/learning/bands';
import type { Mastery } from '../../engine/learning/history';
import { dayOf } from '../../messages/figures';
import { message, type Value } from '../../messages/message';
import { sideBySide } from '../../messages/side-by-side';
import type { Words } from '../../messages/words';
import type { Cell, Column, Table, TableFile, Tone } from '../reports/tables';
import { asFileName } from '../window/file-dialogs';

const TONES: Partial<Record<Mastery, Tone>> = { early: 'muted', weak: 'poor', fair: 'fair', known: 'good' };
/** With more rows than these, a pupil's part of the PDF would not fit on one page. */
const MOST_PRINTED = { topics: 12, shows: 5, misses: 4 };

const text = (heading: Value, width: number): Column => ({ heading, width });
const figure = (heading: Value, width = 9): Column => ({ heading, width, isCentred: true });
const shortDay = (date: string): Value => dayOf(date, 'time.shortDay');

/** The share is rounded down, as it is on screen. */
const percentCell = (square: Square): Cell =>
  square.asked === 0 ? null : { value: percentRight(square) / 100, isShare: true, tone: TONES[square.band] };

const [TOPIC, PUPIL] = [text(message('class.topic'), 26), text(message('classReport.column.pupil'), 18)];
const TALLY = [
  figure(message('classReport.column.right'), 10),
  figure(message('classReport.column.asked'), 11),
];
const PERCENT = figure(message('classReport.column.percent'), 10);
const tallyCells = (square: Square): Cell[] => [square.right, square.asked, percentCell(square)];

function topicsTable(
  name: Value,
  { weeks, rows, headline }: Period,
  notes: Value[],
  isPrinted: boolean,
): Table {
  const weekColumns = weeks.map((week) =>
    isPrinted
      ? figure(shortDay(week), 6)
      : figure(message('classReport.column.week', { day: shortDay(week) }), 12),
  );
  return {
    name,
    columns: [
      { ...TOPIC, width: 32 },
      ...weekColumns,
      { ...figure(message('classReport.column.asked')), width: 10 },
      text(message('classReport.trend'), 12),
    ],
    rows: rows.map((row) => [
      row.name,
      ...row.weeks.map(percentCell),
      row.total.asked,
      message(`classReport.trend.${row.trend.kind}`),
    ]),
    notes: [...headline, ...notes],
    namingColumns: 1,
  };
}

/** A row for each topic and week, with the counts behind each percentage. A spreadsheet can sort and filter these. */
const weeklyRows = (
  weeks: readonly string[],
  rows: readonly TopicRow[],
  more: (square: Square) => Cell[] = () => [],
): Cell[][] =>
  rows.flatMap((row) =>
    row.weeks.flatMap((square, index) =>
      square.asked > 0 ? [[row.name, weeks[index] ?? '', ...tallyCells(square), ...more(square)]] : [],
    ),
  );
const WEEKLY_COLUMNS = [TOPIC, text(message('classReport.column.monday'), 14), ...TALLY, PERCENT];

const SHOW_COLUMNS = [
  text(message('classReport.column.date'), 11),
  text(message('classReport.column.show'), 58),
  text(message('classReport.column.result'), 36),
];
const MISS_COLUMNS = [
  text(message('classReport.column.date'), 11),
  text(message('classReport.column.question'), 88),
];

function classTables(report: ClassReport, isPrinted: boolean): Table[] {
  const reteach = report.reteach.map(({ name, evidence, hardest }) => [
    name,
    evidence,
    hardest && message('classReport.hardest', { ...hardest, question: hardest.name }),
  ]);
  return [
    {
      name: message('classReport.reteach'),
      columns: [
        TOPIC,
        text(message('classReport.column.result'), 38),
        text(message('classReport.column.question'), 38),
      ],
      rows: reteach,
      notes: reteach.length > 0 ? [] : [report.noReteach],
    },
    topicsTable(message('classReport.byTopic'), report, [message('classReport.fileKey')], isPrinted),
    {
      name: message('classReport.help'),
      columns: [
        PUPIL,
        text(message('classReport.column.standing'), 17),
        ...TALLY,
        PERCENT,
        text(message('classReport.workOn'), 30),
        text(message('classReport.show.absent'), 18),
      ],
      rows: report.pupils.map(({ name, standing, latest, weakTopics, absences }) => [
        name,
        message(`classReport.standing.${standing}`),
        ...tallyCells(latest),
        sideBySide(weakTopics),
        absences,
      ]),
      notes: [report.help, report.judgedOn],
      startsPage: true,
    },
  ];
}

function notesOn({ weak, rows, note }: PupilReport): Value[] {
  const topics = sideBySide(weak.map(({ name }) => name));
  return [
    ...(weak.length > 0 ? [message('classReport.workOnThese', { topics })] : []),
    message(rows.length > 0 ? 'classReport.fileKey' : 'classReport.noOwnAnswers'),
    ...(note ? [note] : []),
  ];
}

/** One pupil's page on paper. It names nobody else, so that it can go home. */
function pageTables(page: PupilReport, startsPage: boolean): Table[] {
  const { pupil, className, covers, shows, misses } = page;
  const rows = page.rows.slice(0, MOST_PRINTED.topics);
  const count = page.rows.length - rows.length;
  const notes = [...notesOn(page), ...(count > 0 ? [message('classReport.moreTopics', { count })] : [])];
  const heading = sideBySide([pupil.name, className, ...(covers ? [covers] : [])]);
  const lists: Table[] = [
    {
      name: message('classReport.shows'),
      columns: SHOW_COLUMNS,
      rows: shows
        .slice(0, MOST_PRINTED.shows)
        .map(({ date, subjects, outcome }) => [shortDay(date), subjects, outcome]),
    },
    {
      name: message('classReport.misses'),
      columns: MISS_COLUMNS,
      rows: misses.slice(0, MOST_PRINTED.misses).map(({ date, name }) => [shortDay(date), name]),
    },
  ];
  return [
    {
      ...topicsTable(startsPage ? heading : message('classReport.byTopic'), { ...page, rows }, notes, true),
      startsPage,
    },
    ...lists.filter((list) => list.rows.length > 0),
  ];
}

/** The pupils' pages in a spreadsheet. All pupils share three sheets, since a sheet for each would be hard to use. */
function pupilSheets(pages: readonly PupilReport[]): Table[] {
  const sheet = (name: Value, columns: Column[], rowsOf: (page: PupilReport) => Cell[][]): Table => ({
    name,
    columns: [PUPIL, ...columns],
    rows: pages.flatMap((page) => rowsOf(page).map((row) => [page.pupil.name, ...row])),
    namingColumns: 1,
  });
  return [
    sheet(message('classReport.pupilsByWeek'), WEEKLY_COLUMNS, ({ weeks, rows }) => weeklyRows(weeks, rows)),
    sheet(message('classReport.shows'), SHOW_COLUMNS, ({ shows }) =>
      shows.map(({ date, subjects, outcome }) => [date, subjects, outcome]),
    ),
    sheet(message('classReport.misses'), MISS_COLUMNS, ({ misses }) =>
      misses.map(({ date, name }) => [date, name]),
    ),
  ];
}

type Wanted = Pick<ClassReportRequest, 'from'> & Pick<ReportFile, 'format'> & { today: string; words: Words };

function fileOf(
  name: Value,
  { className, covers }: Period,
  tables: Table[],
  { from, today, words }: Wanted,
): TableFile {
  const about = [
    ...(name === className ? [] : [className]),
    message(`classReport.from.${from}`),
    ...(covers ? [covers] : []),
  ];
  const title = message('classReport.fileTitle', { name });
  return { title, subtitle: sideBySide(about), fileName: `${asFileName(words.say(title))} ${today}`, tables };
}

export function classFileOf(report: ClassReport, pages: readonly PupilReport[], wanted: Wanted): TableFile {
  const weekly = {
    name: message('classReport.classByWeek'),
    columns: [...WEEKLY_COLUMNS, figure(message('classReport.column.byTeams'), 16)],
    rows: weeklyRows(report.weeks, report.rows, ({ byTeams }) => [byTeams]),
  };
  const rest =
    wanted.format === 'pdf'
      ? pages.flatMap((page) => pageTables(page, true))
      : [weekly, ...pupilSheets(pages)];
  return fileOf(report.className, report, [...classTables(report, wanted.format === 'pdf'), ...rest], wanted);
}

export function pupilFileOf(page: PupilReport, wanted: Wanted): TableFile {
  const tables =
    wanted.format === 'pdf'
      ? pageTables(page, false)
      : [topicsTable(message('classReport.byTopic'), page, notesOn(page), false), ...pupilSheets([page])];
  return fileOf(page.pupil.name, page, tables, wanted);
}
