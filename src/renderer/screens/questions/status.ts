import { isNumeral, type DecimalSign } from '../../../engine/questions/kinds/numeral';
import { FEWEST_TO_ORDER } from '../../../engine/questions/kinds/order';
import {
  itemsOf,
  lacksPicture,
  readinessOf,
  toleranceOf,
  wrongAnswersOf,
  type PackQuestion,
} from '../../../engine/questions/packs/pack';
import { message, type Message } from '../../../messages/message';
import { readAnswer } from './number-entry';

const LONGEST_ITEM = 30;

/** Whether a multiple-choice question has a number for its answer, and no wrong answers yet. */
export const couldBeNumber = (question: PackQuestion, sign: DecimalSign): boolean =>
  !question.kind &&
  wrongAnswersOf(question).length === 0 &&
  isNumeral(readAnswer(question.right, sign).right);

function faultInOrder(question: PackQuestion): Message | null {
  const items = itemsOf(question);
  const repeated = items.find((item, place) => items.indexOf(item) < place);
  if (repeated) return message('editor.repeatsItem', { item: [...repeated].slice(0, LONGEST_ITEM).join('') });
  const count = FEWEST_TO_ORDER - items.length;
  return count > 0 ? message('editor.needsItems', { count }) : null;
}

export function faultInAnswer(question: PackQuestion): Message | null {
  if (question.kind === 'order') return faultInOrder(question);
  if (!question.right.trim()) return message('editor.needsRight');
  if (!question.kind) return null;
  if (!isNumeral(question.right.trim())) return message('editor.needsNumber');
  return toleranceOf(question) === null ? message('editor.needsTolerance') : null;
}

/** Says that a question is ready, or names the first thing that it needs. */
export function statusOf(question: PackQuestion, amongPairs: boolean, sign: DecimalSign): Message {
  if (!question.text.trim()) return message('editor.needsText');
  const fault = faultInAnswer(question);
  if (fault) return fault;
  if (lacksPicture(question)) return message('editor.needsPicture');
  if (question.kind) return message(`editor.ready.${question.kind}`);
  if (readinessOf(question) === 'full') return message('editor.ready');
  if (amongPairs) return message('editor.borrows');
  return message(couldBeNumber(question, sign) ? 'editor.needsKind' : 'editor.needsWrong');
}
