// A show's questions and answers as a page wants them: few columns, with maths drawn and a mark for each answer.
import { escapeUTF8 } from 'entities/escape';
import { pictureUrl } from '../../contract/media';
import type { Report, ReportedSeat } from '../../engine/hosting/report';
import type { ReportedQuestion } from '../../engine/hosting/report-questions';
import { listOf, message, type Value } from '../../messages/message';
import {
  answerOf,
  cellOf,
  columnsOf,
  commonestOf,
  dotted,
  firstFew,
  howManyGave,
  listedQuestions,
  missedTopicsOf,
  otherMissesOf,
  outOf,
  seatsByNeed,
  toneOf,
  type Outcome,
} from '../../messages/report-words';
import type { Words } from '../../messages/words';
import { asHtml } from '../worksheet/html-document';
import { diagramAsHtml, type PrintedSize } from '../worksheet/printed-diagram';
import { mathsAsHtml, proseAsHtml } from '../html/text-as-html';
import { shareCell, tableOf, type Cell, type FilledColumn, type Table } from './tables';

const THUMBNAIL: PrintedSize = { unit: 0.09, widest: 55, tallest: 20 };

/** A longer list would bury the topics that matter. The spreadsheet has them all. */
const MOST_TOPICS_NAMED = 3;

const drawn = (path: string): string => `<svg class="mark" viewBox="0 0 10 10"><path d="${path}"/></svg>`;

/** The ticks are drawn, because the app's typeface has none. Only the misses are shaded, so that they stand out. */
const MARKS: Record<Outcome, Cell> = {
  right: { value: null, html: drawn('M1.5 5.5l2.5 2.5 4.5-6') },
  wrong: { value: null, html: drawn('M2 2l6 6M8 2l-6 6'), tone: 'poor' },
  none: { value: null, html: drawn('M2 5h6'), tone: 'poor' },
  void: { value: null, tone: 'muted' },
  skipped: { value: null, tone: 'muted' },
};

const printed = (html: string): Cell => ({ value: null, html });

const small = (text: Value, words: Words): string => `<small><bdi>${asHtml(text, words)}</bdi></small>`;

const written = (said: Value, { question }: ReportedQuestion, words: Words): string =>
  question.isSum ? mathsAsHtml(words.maths(said)) : proseAsHtml(words.say(said));

function askedIn(result: ReportedQuestion, words: Words): string {
  const { wording, text, diagram, picture } = result.question;
  return [
    written(wording ?? text, result, words),
    diagram ? diagramAsHtml(diagram, words, THUMBNAIL) : '',
    picture ? `<img src="${pictureUrl(picture)}" alt="${escapeUTF8(picture.alt)}">` : '',
  ].join('');
}

function missesIn(result: ReportedQuestion, words: Words): string {
  const answers = commonestOf(result).map(
    (said) => `<p><strong>${written(said, result, words)}</strong></p>`,
  );
  return (
    answers.join('') + small(dotted([howManyGave(result) ?? [], ...otherMissesOf(result)].flat()), words)
  );
}

export const questionsPage = (report: Report, words: Words): Table =>
  tableOf(message('report.hardestFirst'), listedQuestions(report), [
    {
      heading: '',
      width: 4,
      isCentred: true,
      cell: ({ question }) => ({ value: question.number, tone: 'muted' }),
    },
    { heading: message('report.question'), width: 38, cell: (result) => printed(askedIn(result, words)) },
    {
      heading: message('report.answer'),
      width: 17,
      cell: (result) => printed(written(answerOf(result), result, words)),
    },
    { heading: message('report.commonest'), width: 26, cell: (result) => printed(missesIn(result, words)) },
    {
      heading: message('report.right'),
      width: 11,
      isCentred: true,
      cell: (result) => (result.status === 'counted' ? outOf(result) : message(`report.${result.status}`)),
    },
    {
      heading: message('report.share'),
      width: 9,
      isCentred: true,
      cell: (result) => shareCell(result.right, result.asked, toneOf(result)),
    },
  ]);

const nameColumn = ({ seatKind }: Report, words: Words): FilledColumn<ReportedSeat> => ({
  heading: message(`report.seat.${seatKind}`),
  width: 26,
  cell: ({ name, isLate }) =>
    isLate ? printed(`<bdi>${escapeUTF8(name)}</bdi>${small(message('report.late'), words)}`) : name,
});

export function needsPage(report: Report, words: Words): Table {
  const { standings, topics, absent } = report;
  const table = tableOf(message('report.page.help'), seatsByNeed(report), [
    nameColumn(report, words),
    standings.some(({ members }) => members.length > 0) && {
      heading: message('report.members'),
      width: 36,
      cell: ({ members }) => listOf(members),
    },
    { heading: message('report.right'), width: 11, isCentred: true, cell: outOf },
    {
      heading: message('report.share'),
      width: 9,
      isCentred: true,
      cell: (seat) => shareCell(seat.right, seat.asked, toneOf(seat)),
    },
    topics.length > 1
      ? {
          heading: message('report.topicsMissed'),
          width: 60,
          cell: (seat) => firstFew(missedTopicsOf(seat), MOST_TOPICS_NAMED),
        }
      : {
          heading: message('report.questionsMissed'),
          width: 60,
          cell: (seat) => numbersMissedBy(seat, report),
        },
  ]);
  const notes = absent.length > 0 ? [message('report.absentNames', { names: listOf(absent) })] : [];
  return { ...table, notes, startsPage: true };
}

const numbersMissedBy = ({ position }: ReportedSeat, { questions }: Report): Value =>
  listOf(
    questions
      .filter(({ status, responses }) => status === 'counted' && responses[position]?.isRight === false)
      .map(({ question }) => question.number),
  );

export function gridPage(report: Report, words: Words): Table {
  const table = tableOf(message(`report.grid.${report.seatKind}`), seatsByNeed(report), [
    nameColumn(report, words),
    ...columnsOf(report).map(([number, column]): FilledColumn<ReportedSeat> => ({
      heading: number,
      width: 3,
      isCentred: true,
      cell(seat) {
        const cell = cellOf(column, seat);
        return cell && MARKS[cell.outcome];
      },
    })),
  ]);
  return { ...table, namingColumns: 1, notes: [message('report.key')] };
}
