// The tables that a show's report is saved as. Those about answers differ between a spreadsheet and a page.
import type { ReportFile } from '../../contract/reports';
import { debriefOf, type Debrief } from '../../engine/hosting/debrief/debrief';
import { reportOf, type Report } from '../../engine/hosting/report';
import type { Prize, Unit } from '../../engine/prize';
import { present } from '../../engine/result';
import { debriefAnswer, debriefTables, isPrizeCell } from '../../messages/debrief';
import { amountIn, prizeName } from '../../messages/figures';
import { dateAndTimeOf, nameOfShow } from '../../messages/hosted-subject';
import { listOf, message, type Value } from '../../messages/message';
import { decisionOf, headcountOf, toneOf } from '../../messages/report-words';
import type { Words } from '../../messages/words';
import { localDay } from '../clock';
import { asFileName } from '../window/file-dialogs';
import type { FinishedShow } from './past-shows';
import { gridPage, needsPage, questionsPage } from './show-pages';
import { questionsSheet, seatsSheet } from './show-sheets';
import { shareCell, tableOf, type Cell, type Table, type TableFile } from './tables';

/** How amounts are written: with their unit on a page, and as plain numbers in a spreadsheet. */
interface Amounts {
  cell(prize: Prize | null): Cell;
  notes: Value[];
}

function amountsIn(unit: Unit, isPage: boolean, words: Words): Amounts {
  if (isPage) return { cell: (prize) => prizeName(unit, prize), notes: [] };
  const sign = words.say(amountIn(unit, 200)).replace('2', '').trim();
  return {
    cell: (prize) => prize?.words ?? (typeof prize?.amount === 'number' ? prize.amount / 100 : null),
    notes: sign ? [message('report.amountsIn', { unit: sign })] : [],
  };
}

function topicsTable({ topics, questions }: Report): Table {
  const centred = { width: 12, isCentred: true };
  const table = tableOf(message('report.topics'), topics, [
    { heading: message('report.topic'), width: 44, cell: ({ name }) => name },
    { heading: message('report.questions'), ...centred, cell: (topic) => topic.questions },
    { heading: message('report.right'), ...centred, cell: ({ right }) => right },
    { heading: message('report.asked'), ...centred, cell: ({ asked }) => asked },
    {
      heading: message('report.share'),
      ...centred,
      cell: (each) => shareCell(each.right, each.asked, toneOf(each)),
    },
  ]);
  const overlaps = questions.some(({ topics, asked }) => asked > 0 && topics.length > 1);
  return { ...table, notes: overlaps ? [message('report.twoTopics')] : [] };
}

function standingsTable({ standings, seatKind, questions, absent }: Report, amounts: Amounts): Table {
  const isDeal = questions.length === 0;
  const table = tableOf(message('report.standings'), standings, [
    { heading: message('report.place'), width: 8, isCentred: true, cell: ({ place }) => place },
    { heading: message(`report.seat.${seatKind}`), width: 26, cell: ({ name }) => name },
    standings.some(({ members }) => members.length > 0) && {
      heading: message('report.members'),
      width: 40,
      cell: ({ members }) => listOf(members),
    },
    { heading: message('report.prize'), width: 20, cell: ({ prize }) => amounts.cell(prize) },
    isDeal && { heading: message('report.decision'), width: 32, cell: decisionOf },
  ]);
  const away = isDeal && absent.length > 0 ? [message('report.absentNames', { names: listOf(absent) })] : [];
  return { ...table, notes: [...amounts.notes, ...away] };
}

function quizTables(report: Report, isPage: boolean, words: Words): Table[] {
  const [questions, seats, ...more] = isPage
    ? [questionsPage(report, words), needsPage(report, words), gridPage(report, words)]
    : [questionsSheet(report, words), seatsSheet(report, words)];
  const ofTeams = report.standings.some(({ members }) => members.length > 0)
    ? [message('report.teamsOwn')]
    : [];
  return [topicsTable(report), questions, { ...seats, notes: [...(seats.notes ?? []), ...ofTeams] }, ...more];
}

function debriefAsTables(debrief: Debrief, amounts: Amounts): Table[] {
  const answer = tableOf(message('report.page.debrief'), debriefAnswer(debrief), [
    { heading: '', width: 100, cell: (sentence) => sentence },
  ]);
  const evidence = debriefTables(debrief).map(({ title, head, rows, notes }): Table => {
    const isCountAt = (column: number): boolean => rows.every((row) => typeof row[column] === 'number');
    return {
      name: title,
      columns: head.map((heading, column) => ({
        heading,
        width: isCountAt(column) ? 11 : 16,
        isCentred: isCountAt(column),
      })),
      rows: rows.map((row) => row.map((cell) => (isPrizeCell(cell) ? amounts.cell(cell) : cell))),
      notes: [...notes, ...amounts.notes],
    };
  });
  return [answer, ...evidence];
}

/** The time has no colon, which Windows forbids. With the date, it makes a class's files sort in order. */
function fileNameOf({ game }: FinishedShow, words: Words): string {
  const at = game.record.startedAt;
  const { date, utcOffset } = localDay(at);
  const time = new Date(at + utcOffset * 60_000).toISOString().slice(11, 16).replace(':', '.');
  return `${asFileName(words.say(nameOfShow(game.record)).replace(' · ', ' - '))} ${date} ${time}`;
}

export function showFileOf(show: FinishedShow, format: ReportFile['format'], words: Words): TableFile {
  const { game, state } = show;
  const report = present(reportOf(state));
  const debrief = debriefOf(state);
  const isPage = format === 'pdf';
  const amounts = amountsIn(report.unit, isPage, words);
  const standings = standingsTable(report, amounts);
  return {
    title: nameOfShow(game.record),
    subtitle: message('past.pair', { first: dateAndTimeOf(game), second: headcountOf(report) }),
    fileName: fileNameOf(show, words),
    tables: debrief
      ? [...debriefAsTables(debrief, amounts), standings]
      : [...quizTables(report, isPage, words), standings],
    pictures: report.questions.flatMap(({ question }) => question.picture ?? []),
  };
}
