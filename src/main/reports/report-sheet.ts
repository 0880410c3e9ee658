import type { Cell } from '../../csv/write-csv';
import { drawingOf } from '../../diagrams/table';
import { isMark } from '../../engine/hosting/marks';
import type { Report, ReportedQuestion as QuestionResult } from '../../engine/hosting/report';
import type { Prize, Unit } from '../../engine/prize';
import { isNumeral } from '../../engine/questions/kinds/numeral';
import { prizeName } from '../../messages/figures';
import { message, numeral, type Value } from '../../messages/message';
import { hasTolerance, numberAnswer } from '../../messages/number-answer';
import type { Words } from '../../messages/words';

/**
 * A choice is written with its letter, so that no spreadsheet takes 3/4 for a date. A number that stands alone is written
 * as a number, if that keeps every digit. As text, the CSV writer would put an apostrophe before it.
 */
function answerIn({ question, answerText }: QuestionResult, words: Words): Value {
  const { answer } = question;
  const choice = question.wording ? words.maths(answerText) : answerText;
  if (question.kind !== 'number') return message('question.choice', { letter: answer, choice });
  const isBare = !question.unit && !hasTolerance(question) && String(Number(answer)) === answer;
  return isBare ? Number(answer) : numberAnswer(question);
}

function responseIn(given: QuestionResult['responses'][number]): Value {
  if (!given) return '';
  const { response, isRight } = given;
  if (response === 'none') return message('entry.none');
  if (isMark(response)) return message(`mark.${response}`);
  return message(isRight ? 'report.right' : 'report.wrong', {
    letter: isNumeral(response) ? numeral(response) : response,
  });
}

function descriptionOf({ picture, diagram }: QuestionResult['question'], words: Words): Value {
  if (picture) return picture.alt.trim() || message('picture.present');
  return diagram ? drawingOf(diagram, words).description : '';
}

function questionRows({ names, questions }: Report, words: Words): Value[][] {
  if (questions.length === 0) return [];
  // Questions with the same words, such as "Which flag is this?", are told apart by their pictures' descriptions.
  const hasPictures = questions.some(({ question }) => question.picture ?? question.diagram);
  const inPictureColumn = (cell: Value): Value[] => (hasPictures ? [cell] : []);
  const rows = questions.map((result) => {
    const { question, responses, right } = result;
    const { number, wording, text } = question;
    return [
      number,
      wording ? words.maths(wording) : text,
      ...inPictureColumn(descriptionOf(question, words)),
      answerIn(result, words),
      right,
      ...responses.map(responseIn),
    ];
  });
  const headings = [
    message('report.number'),
    message('report.question'),
    ...inPictureColumn(message('report.picture')),
    message('report.answer'),
    message('report.teamsRight'),
  ];
  return [[], [...headings, ...names], ...rows];
}

/** An amount with no unit is written as a number. As text, the CSV writer would put an apostrophe before it. */
function prizeCell(unit: Unit, prize: Prize | null): Value {
  const isBare = 'other' in unit && unit.other === '' && !prize?.words;
  return isBare && typeof prize?.amount === 'number' ? prize.amount / 100 : prizeName(unit, prize);
}

function standingRows({ standings, decisions, unit }: Report): Value[][] {
  const headings = [message('report.place'), message('report.team'), message('report.prize')];
  const rows = standings.map(({ position, name, place, prize }) => {
    const decided = decisions[position];
    const how = decided ? [message(`report.${decided.decision}`, { round: decided.round })] : [];
    return [place, name, prizeCell(unit, prize), ...how];
  });
  return [decisions.length > 0 ? [...headings, message('report.decision')] : headings, ...rows];
}

/** The sheet has the standings, an empty row, and then a row for each question. */
export function reportSheet(report: Report, words: Words): Cell[][] {
  const rows = [...standingRows(report), ...questionRows(report, words)];
  return rows.map((row) => row.map((cell) => (typeof cell === 'number' ? cell : words.say(cell))));
}
