// Turns a question that is still being written into one that the board can draw, with its answer revealed.

import type { AskedQuestion, CurrentQuestion, PastQuestion } from '../../../engine/millionaire/view';
import { isNumeral } from '../../../engine/questions/kinds/numeral';
import { isOrdering } from '../../../engine/questions/kinds/order';
import type { Response, ShownFields } from '../../../engine/questions/kinds/table';
import {
  itemsOf,
  toleranceOf,
  wrongAnswersOf,
  type PackQuestion,
} from '../../../engine/questions/packs/pack';
import { LETTERS } from '../../../engine/questions/question';

/** The answer is null while the question has none that the board could show. */
type KindPart = (written: PackQuestion) => { fields: ShownFields; answer: Response | null };

const lettered = (texts: readonly string[]): AskedQuestion['choices'] =>
  LETTERS.slice(0, texts.length).map((letter, slot) => ({ letter, text: texts[slot] ?? '' }));

const KIND_PARTS: Record<AskedQuestion['kind'], KindPart> = {
  choice(written) {
    const wrong = wrongAnswersOf(written).slice(0, LETTERS.length - 1);
    const place = Math.min(written.rightPlace ?? 0, wrong.length);
    const choices = lettered(wrong.toSpliced(place, 0, written.right));
    return { fields: { kind: 'choice', choices }, answer: LETTERS[place] ?? null };
  },
  number(written) {
    const [right, unit] = [written.right.trim(), written.unit?.trim() ?? ''];
    return {
      fields: { kind: 'number', choices: [], unit, tolerance: toleranceOf(written) ?? '0' },
      answer: isNumeral(right) ? right : null,
    };
  },
  order(written) {
    const choices = lettered(itemsOf(written));
    const ordering = choices.map(({ letter }) => letter).join('');
    return { fields: { kind: 'order', choices }, answer: isOrdering(ordering) ? ordering : null };
  },
};

export function previewOf(written: PackQuestion): CurrentQuestion | PastQuestion {
  const { fields, answer } = KIND_PARTS[written.kind ?? 'choice'](written);
  const asked: AskedQuestion = {
    ...fields,
    number: 1,
    text: written.text,
    picture: written.picture,
    isSum: false,
    note: null,
    help: { removed: [], audience: null, friend: null },
    topicName: null,
    miss: null,
  };
  if (answer === null) return { ...asked, ifRight: 0, ifWrong: 0, ifWithdraw: 0 };
  return { ...asked, reply: answer, outcome: 'right', answer, working: null, explanation: null };
}
