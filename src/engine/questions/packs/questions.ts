import { randomStream, type RandomStream } from '../../random-stream';
import { present } from '../../result';
import { drawHints, drawTip } from '../hints';
import { readNumeral } from '../kinds/numeral';
import { orderingOf } from '../kinds/order';
import type { KindFields, Response } from '../kinds/table';
import { FULL_GAME, LETTERS, lettersOf, type Hints, type Question, type Tip } from '../question';
import { keyOfPackQuestion } from './key';
import { drawRange } from './number-range';
import { itemsOf, toleranceOf, type PackQuestion } from './pack';
import { trueThenFalse } from './true-false';

// Do not change the order of the random draws in this file. Stored games would no longer replay.

/** Matches a choice such as "None of the above", which must come last. */
const ABOUT_THE_OTHERS = new RegExp(
  [
    String.raw`^(all|none|both|neither|any)( of)? (the )?(above|these|them)\b`,
    String.raw`^(todas|todos|ninguna|ninguno|nenhuma)\b.{0,25}\b(anteriores|acima)`,
    String.raw`^(toutes|aucune)\b.{0,25}(réponses|ci-dessus)|^(alle|keine)\b.{0,25}(genannten|obigen|antworten)`,
    String.raw`^(以上|上述)`,
  ].join('|'),
  'i',
);

/** How hard the audience finds a pack's first question, on a scale where Junior's questions run from 0 to 14. */
const FIRST_DIFFICULTY = 3;
/** The percentage of calls in which the friend is right, at the first question and at the last. */
const FRIEND_IS_RIGHT = { atFirst: 95, atLast: 50 };

function choicesOf({ right, wrong, rightPlace }: PackQuestion, stream: RandomStream): string[] {
  if (rightPlace !== undefined) return wrong.toSpliced(rightPlace, 0, right);
  const all = [right, ...wrong];
  const last = all.filter((choice) => ABOUT_THE_OTHERS.test(choice)).sort();
  return trueThenFalse(all) ?? [...stream.shuffled(all.filter((choice) => !last.includes(choice))), ...last];
}

/** The part of a question that depends on its kind. `rival` is a wrong response that is still open after 50:50. */
interface KindPart {
  fields: KindFields;
  hints: Omit<Hints, 'tip'>;
  rival: Response;
}

function choicePart(question: PackQuestion, height: number, stream: RandomStream): KindPart {
  const choices = choicesOf(question, stream);
  const answer = present(LETTERS[choices.indexOf(question.right)]);
  const fields = { kind: 'choice', choices, answer } as const;
  const hints = drawHints(fields, FIRST_DIFFICULTY + Math.round(height * (FULL_GAME - 1)), stream);
  const rival = lettersOf(fields).find((letter) => letter !== answer && !hints.removed.includes(letter));
  return { fields, hints, rival: present(rival) };
}

function numberPart(question: PackQuestion, _height: number, stream: RandomStream): KindPart {
  const [answer, tolerance] = [present(readNumeral(question.right)), present(toleranceOf(question))];
  const { range, rival } = drawRange({ answer, tolerance }, stream);
  const fields = {
    kind: 'number',
    choices: [],
    answer,
    tolerance,
    unit: question.unit?.trim() ?? '',
  } as const;
  return { fields, hints: { removed: [], votes: [], range }, rival };
}

function orderPart(question: PackQuestion, _height: number, stream: RandomStream): KindPart {
  const items = itemsOf(question);
  let choices = items;
  // The things never start in their right order, or doing nothing would win.
  while (choices.every((item, place) => item === items[place])) choices = stream.shuffled(items);
  const letters = items.map((item) => present(LETTERS[choices.indexOf(item)]));
  // A friend who is wrong has two neighbours the wrong way round, but knows the first.
  const swapped = stream.between(1, items.length - 2);
  const rival = letters.toSpliced(swapped, 2, ...letters.slice(swapped, swapped + 2).reverse());
  return {
    fields: { kind: 'order', choices, answer: orderingOf(letters) },
    hints: { removed: [], votes: [], first: letters[0] },
    rival: orderingOf(rival),
  };
}

const KIND_PARTS = { choice: choicePart, number: numberPart, order: orderPart };

/** `height` runs from 0 to 1 up the ladder. */
function friendsTip(answer: Response, rival: Response, height: number, stream: RandomStream): Tip {
  const { atFirst, atLast } = FRIEND_IS_RIGHT;
  return drawTip(answer, rival, atFirst + (atLast - atFirst) * height, stream);
}

/** Turns the questions that `drawFromPack` chose into a game's questions, with ordered choices and hints. */
export function packQuestions(drawn: readonly PackQuestion[], seed: number): Question[] {
  const stream = randomStream(seed);
  return drawn.map((question, index) => {
    const { kind = 'choice', text, picture, explanation } = question;
    const height = index / Math.max(1, drawn.length - 1);
    const { fields, hints, rival } = KIND_PARTS[kind](question, height, stream);
    return {
      key: keyOfPackQuestion(question),
      text,
      ...(picture && { picture }),
      isSum: false,
      note: null,
      ...fields,
      explanation,
      hints: { ...hints, tip: friendsTip(fields.answer, rival, height, stream) },
    };
  });
}
