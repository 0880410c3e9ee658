import type { Cell } from '../../csv/write-csv';
import type { Report } from '../../engine/hosting/view';
import type { QuestionResult } from '../../engine/hosting/modes/mode';
import type { Prize, Unit } from '../../engine/prize';
import { prizeName } from '../../messages/figures';
import { message, type Value } from '../../messages/message';
import type { Words } from '../../messages/words';

/** The answer is written with its letter, so that no spreadsheet takes 3/4 for a date. */
const answerIn = ({ question, answerText }: QuestionResult): Value =>
  message('question.choice', { letter: question.answer, choice: answerText });

function questionRows({ names, questions }: Report): Value[][] {
  if (questions.length === 0) return [];
  const rows = questions.map((result) => {
    const { question, responses, right } = result;
    const given = responses.map(({ response, isRight }) =>
      response === 'none'
        ? message('entry.none')
        : message(isRight ? 'report.right' : 'report.wrong', { letter: response }),
    );
    return [question.number, question.wording ?? question.text, answerIn(result), right, ...given];
  });
  const headings = (['report.number', 'report.question', 'report.answer', 'report.teamsRight'] as const).map(
    (id) => message(id),
  );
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
  const rows = [...standingRows(report), ...questionRows(report)];
  return rows.map((row) => row.map((cell) => (typeof cell === 'number' ? cell : words.say(cell))));
}
