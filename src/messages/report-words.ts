// The words that a show's report uses both on screen and in its files.
import { groupsOf } from '../engine/groups';
import type { Entry } from '../engine/hosting/events';
import { isMark } from '../engine/hosting/marks';
import type { Report, ReportedSeat } from '../engine/hosting/report';
import type { ReportedQuestion } from '../engine/hosting/report-questions';
import { BANDS } from '../engine/learning/bands';
import type { Tally } from '../engine/learning/history';
import { listOf, message, numeral, type Message, type Value } from './message';
import { numberAnswer, withUnit } from './number-answer';
import type { Words } from './words';

/** When more wrong answers than this tie, none of them is the commonest. */
const MOST_TIED = 3;

export const firstFew = (items: readonly Value[], most: number): Value =>
  items.length <= most
    ? listOf(items)
    : listOf(
        [...items.slice(0, most), message('report.more', { count: items.length - most })],
        'conjunction',
      );

/** Separate facts are set apart by dots, because most languages would put "and" in a list of them. */
export const dotted = ([first = '', ...rest]: readonly Value[]): Value =>
  rest.reduce((before, second) => message('past.pair', { first: before, second }), first);

export const outOf = ({ right, asked }: Tally): Message => message('report.outOf', { right, asked });

/** It goes by the percentage as it is shown, so that a colour never disagrees with its figure. */
export function toneOf({ right, asked }: Tally): 'good' | 'fair' | 'poor' {
  const shown = Math.round((100 * right) / asked);
  if (shown >= BANDS.strong) return 'good';
  return shown >= BANDS.fair ? 'fair' : 'poor';
}

/** What a seat said, in the question's own words, or the host's mark. */
export function responseOf({ question, texts }: ReportedQuestion, response: Entry): Value {
  if (response === 'none') return message('entry.none');
  if (isMark(response)) return message(`mark.${response}`);
  return question.kind === 'number'
    ? withUnit(numeral(response), question.unit)
    : (texts[response] ?? response);
}

export const answerOf = (result: ReportedQuestion): Value =>
  result.question.kind === 'number'
    ? numberAnswer(result.question)
    : responseOf(result, result.question.answer);

/** The wrong answers that stand out. There are none if the host only marked, or if many were given equally often. */
export function commonestOf(result: ReportedQuestion): Value[] {
  const { responses = [] } = result.commonest ?? {};
  return responses.length > MOST_TIED ? [] : responses.map((response) => responseOf(result, response));
}

/** How many gave the commonest wrong answer. It is null if no wrong answer was recorded. */
export function howManyGave({ commonest }: ReportedQuestion): Message | null {
  if (!commonest) return null;
  const { responses, count } = commonest;
  if (responses.length > MOST_TIED) return message('report.scattered');
  return message(responses.length === 1 ? 'report.gaveIt' : 'report.gaveEach', { count });
}

/** How many missed with no answer on record. */
export const otherMissesOf = ({ markedWrong, unanswered }: ReportedQuestion): Message[] => [
  ...(markedWrong > 0 ? [message('report.markedWrong', { count: markedWrong })] : []),
  ...(unanswered > 0 ? [message('report.unanswered', { count: unanswered })] : []),
];

/** Each topic with how many of its questions the seat missed. */
export const missedTopicsOf = ({ missed }: ReportedSeat): Message[] =>
  missed.map(({ name, right, asked }) =>
    message('report.topicMissed', { topic: name, count: asked - right }),
  );

export const decisionOf = ({ decision }: ReportedSeat): Value =>
  decision ? message(`report.${decision.decision}`, { round: decision.round }) : '';

/** How many played, and what counts. It names nobody. */
export function headcountOf({ seatKind, standings, absent, hardestFirst, questions }: Report): Value {
  return dotted([
    message(`report.count.${seatKind}`, { count: standings.length }),
    ...(absent.length > 0 ? [message('report.count.absent', { count: absent.length })] : []),
    ...(questions.length > 0 ? [message('report.count.questions', { count: hardestFirst.length })] : []),
  ]);
}

/** The questions with the hardest first, and then those that count for nobody. */
export const listedQuestions = ({ questions, hardestFirst }: Report): ReportedQuestion[] => [
  ...hardestFirst.flatMap((index) => questions[index] ?? []),
  ...questions.filter(({ status }) => status !== 'counted'),
];

export const seatsByNeed = ({ standings, weakestFirst }: Report): ReportedSeat[] =>
  weakestFirst.flatMap((index) => standings[index] ?? []);

/** The columns of the grid of seats by questions. In the hot seat, one number has a question for each contestant. */
export const columnsOf = ({ questions }: Report): [number: number, questions: ReportedQuestion[]][] =>
  groupsOf(questions, ({ question }) => question.number).map((column, index) => [index + 1, column]);

export type Outcome = 'right' | 'wrong' | 'none' | 'void' | 'skipped';

interface GridCell {
  result: ReportedQuestion;
  outcome: Outcome;
  response: Entry;
}

/** What happened in one cell of that grid. It is null if the seat was not asked. */
export function cellOf(column: readonly ReportedQuestion[], { position }: ReportedSeat): GridCell | null {
  const result = column.find(({ responses }) => responses[position]);
  const given = result?.responses[position];
  if (!result || !given) return null;
  const { response, isRight } = given;
  if (result.status !== 'counted') return { result, response, outcome: result.status };
  if (response === 'none') return { result, response, outcome: 'none' };
  return { result, response, outcome: isRight ? 'right' : 'wrong' };
}

/** Some of a question's words as plain text, with the numbers of a sum written as the language writes them. */
export const writtenOut = (said: Value, { question }: ReportedQuestion, words: Words): string =>
  question.isSum ? words.maths(said) : words.say(said);

/** A cell in words, such as "54 (wrong)". */
export function cellInWords({ result, outcome, response }: GridCell, words: Words): Value {
  if (outcome === 'void' || outcome === 'skipped') return message(`report.${outcome}`);
  const said = responseOf(result, response);
  if (outcome === 'none' || isMark(response)) return said;
  return message(`report.said.${outcome}`, { answer: writtenOut(said, result, words) });
}
