// A show's questions and answers as a spreadsheet wants them: one fact in each cell, with numbers as numbers.
import { drawingOf } from '../../diagrams/table';
import type { Report, ReportedSeat } from '../../engine/hosting/report';
import type { ReportedQuestion } from '../../engine/hosting/report-questions';
import { listOf, message, type Value } from '../../messages/message';
import {
  answerOf,
  cellInWords,
  cellOf,
  columnsOf,
  commonestOf,
  listedQuestions,
  missedTopicsOf,
  seatsByNeed,
  toneOf,
  writtenOut,
} from '../../messages/report-words';
import type { Words } from '../../messages/words';
import { shareCell, tableOf, type Cell, type FilledColumn, type Table } from './tables';

/** A question is cut to this many characters where it heads a column. */
const LONGEST_HEADING = 48;

const askedIn = (result: ReportedQuestion, words: Words): string =>
  writtenOut(result.question.wording ?? result.question.text, result, words);

/** An answer that is only a number is written as one, if that keeps every digit. */
function answerCell(said: Value, result: ReportedQuestion, words: Words): Cell {
  const { question } = result;
  const text = typeof said === 'object' && 'numeral' in said ? said.numeral : said;
  const isFigure = question.isSum || question.kind === 'number';
  if (!isFigure || typeof text !== 'string') return writtenOut(said, result, words);
  const number = Number(text.replace('−', '-'));
  return String(number) === text.replace('−', '-') ? number : writtenOut(said, result, words);
}

function commonestCell(result: ReportedQuestion, words: Words): Cell {
  const [first, ...others] = commonestOf(result);
  if (first === undefined) return result.commonest && message('report.scattered');
  if (others.length === 0) return answerCell(first, result, words);
  // A comma could belong to an answer.
  return [first, ...others].map((said) => writtenOut(said, result, words)).join(' | ');
}

/** Questions with the same words, such as "Which flag is this?", are told apart by their pictures' descriptions. */
function descriptionOf({ question: { picture, diagram } }: ReportedQuestion, words: Words): Cell {
  if (picture) return picture.alt.trim() || message('picture.present');
  return diagram ? drawingOf(diagram, words).description : null;
}

function figure(heading: Value, of: (result: ReportedQuestion) => Cell): FilledColumn<ReportedQuestion> {
  const cell = (result: ReportedQuestion): Cell => (result.status === 'counted' ? of(result) : null);
  return { heading, width: 10, isCentred: true, cell };
}

export function questionsSheet(report: Report, words: Words): Table {
  const { questions, standings, seatKind } = report;
  return tableOf(message('report.questions'), listedQuestions(report), [
    { heading: message('report.number'), width: 7, isCentred: true, cell: ({ question }) => question.number },
    seatKind === 'contestant' &&
      standings.length > 1 && {
        heading: message('report.seat.contestant'),
        width: 18,
        cell: ({ responses }) => standings.find(({ position }) => responses[position])?.name ?? null,
      },
    { heading: message('report.question'), width: 40, cell: (result) => askedIn(result, words) },
    questions.some(({ question }) => question.picture ?? question.diagram) && {
      heading: message('report.picture'),
      width: 30,
      cell: (result) => descriptionOf(result, words),
    },
    {
      heading: message('report.topic'),
      width: 24,
      cell: ({ topics }) => listOf(topics.map(({ name }) => name)),
    },
    {
      heading: message('report.answer'),
      width: 16,
      cell: (result) => answerCell(answerOf(result), result, words),
    },
    figure(message('report.right'), ({ right }) => right),
    figure(message('report.asked'), ({ asked }) => asked),
    figure(message('report.share'), (result) => shareCell(result.right, result.asked, toneOf(result))),
    { heading: message('report.commonest'), width: 20, cell: (result) => commonestCell(result, words) },
    figure(message('report.howMany'), (result) =>
      commonestOf(result).length > 0 ? (result.commonest?.count ?? null) : null,
    ),
    figure(message('report.markedWrongHeading'), ({ markedWrong }) => markedWrong),
    figure(message('entry.none'), ({ unanswered }) => unanswered),
    questions.some(({ status }) => status !== 'counted') && {
      heading: message('report.notCounted'),
      width: 12,
      cell: ({ status }) => (status === 'counted' ? null : message(`report.${status}`)),
    },
  ]);
}

function headingOf(number: number, [only, ...others]: readonly ReportedQuestion[], words: Words): Value {
  if (!only || others.length > 0) return number;
  const letters = [...askedIn(only, words).replace(/\s+/g, ' ')];
  const question = letters.slice(0, LONGEST_HEADING).join('') + (letters.length > LONGEST_HEADING ? '…' : '');
  return message('report.numbered', { number, question });
}

export function seatsSheet(report: Report, words: Words): Table {
  const { standings, absent, seatKind, topics } = report;
  const hasAttendance = absent.length > 0 || standings.some(({ isLate }) => isLate);
  const centred = { width: 9, isCentred: true };
  const table = tableOf(message(`report.grid.${seatKind}`), seatsByNeed(report), [
    { heading: message(`report.seat.${seatKind}`), width: 22, cell: ({ name }) => name },
    hasAttendance && {
      heading: message('report.attendance'),
      width: 12,
      cell: ({ isLate }) => (isLate ? message('report.late') : null),
    },
    standings.some(({ members }) => members.length > 0) && {
      heading: message('report.members'),
      width: 40,
      cell: ({ members }) => listOf(members),
    },
    { heading: message('report.right'), ...centred, cell: ({ right }) => right },
    { heading: message('report.asked'), ...centred, cell: ({ asked }) => asked },
    {
      heading: message('report.share'),
      ...centred,
      cell: (seat) => shareCell(seat.right, seat.asked, toneOf(seat)),
    },
    topics.length > 1 && {
      heading: message('report.topicsMissed'),
      width: 48,
      cell: (seat) => listOf(missedTopicsOf(seat)),
    },
    ...columnsOf(report).map(([number, column]): FilledColumn<ReportedSeat> => ({
      heading: headingOf(number, column, words),
      width: 16,
      cell(seat) {
        const cell = cellOf(column, seat);
        if (!cell) return null;
        const tones = {
          right: 'good',
          wrong: 'poor',
          none: 'poor',
          void: 'muted',
          skipped: 'muted',
        } as const;
        const value = cellInWords(cell, words);
        return { value, tone: tones[cell.outcome] };
      },
    })),
  ]);
  const away = absent.map((name): Cell[] => [name, message('report.absent')]);
  return { ...table, rows: [...table.rows, ...away], namingColumns: 1 };
}
