// Reads the answer of one row of our own layout as a number or an order. What Primetime wrote comes back exactly. What a
// person typed into the template, such as "25 m/s" with no kind beside it, is read as it would be in any other sheet.

import { hasTwoReadings, type DecimalSign } from '../../engine/questions/kinds/numeral';
import { hasAnswer, type PackQuestion } from '../../engine/questions/packs/pack';
import { listedOf } from '../../engine/questions/packs/ticking';
import { decimalSignIn } from '../numbers/decimal-sign';
import { numberFieldsOf } from '../numbers/number-fields';
import { readWrittenNumber, type WrittenNumber } from '../numbers/written-number';
import type { Candidate } from '../reading';
import { typedAnswerRuleFor } from '../typed-answers';
import type { Row } from './sheet';
import { thingsInCell } from './stated-kinds';

export interface OwnRow {
  row: Row;
  /** The question with its cells as they are, so an order's things are still in `right`. */
  question: PackQuestion;
  /** Whether the row's Kind cell was left empty, which Primetime never does. */
  isKindOpen: boolean;
}

type Listed = Omit<Candidate, 'where'>;

function listedOrderOf(question: PackQuestion): Listed {
  const { right, wrong } = question;
  return listedOf({ ...question, items: wrong.length > 0 ? [right, ...wrong] : thingsInCell(right) });
}

/** Returns a function that gives the question of any of these rows. */
export function questionReaderFor(rows: OwnRow[]): (own: OwnRow) => Listed {
  const isTyped = ({ question }: OwnRow): boolean =>
    question.wrong.length === 0 && question.right.trim() !== '';
  const stated = rows.filter(({ question }) => question.kind === 'number');
  const open = rows.filter((own) => own.isKindOpen && isTyped(own));
  const sign = decimalSignIn(
    [...stated, ...open].flatMap(({ question }) => [question.right, question.tolerance ?? '']),
  );
  const numberIn = ({
    row,
    question: { kind, text, right, unit, tolerance },
  }: OwnRow): WrittenNumber | undefined => {
    const decimalSign = (): DecimalSign | undefined => row.decimalSigns?.get(right) ?? sign;
    return readWrittenNumber(right, {
      question: text,
      isStated: kind === 'number',
      decimalSign,
      unit,
      tolerance,
    });
  };
  const numbers = new Set(open.filter(numberIn));
  const textsOf = (some: OwnRow[]): string[] => some.map(({ question }) => question.text);
  const { makesNumbers } = typedAnswerRuleFor({
    hasMultipleChoice: false,
    stated: rows.filter(({ question }) => question.kind ?? question.wrong.length > 0).length,
    numbers: textsOf([...numbers]),
    words: textsOf(rows.filter((own) => !own.question.kind && isTyped(own) && !numbers.has(own))),
  });

  return (own) => {
    const { question } = own;
    if (question.kind === 'order') return listedOrderOf(question);
    const isExact = hasAnswer(question) && !(sign === ',' && hasTwoReadings(question.right));
    const isToRead = question.kind === 'number' ? !isExact : makesNumbers && numbers.has(own);
    const number = isToRead ? numberIn(own) : undefined;
    if (!number) return listedOf(question);
    const { text, explanation, difficulty } = question;
    return { text, explanation, difficulty, ...numberFieldsOf(number, question.right) };
  };
}
