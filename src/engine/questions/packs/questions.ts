import { randomStream, type RandomStream } from '../../random-stream';
import { present } from '../../result';
import { drawHints } from '../hints';
import { FULL_GAME, LETTERS, lettersOf, type ChoiceQuestion, type Letter, type Tip } from '../question';
import { keyOfPackQuestion } from './key';
import type { PackQuestion } from './pack';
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
/** A friend who is right is more likely to sound sure. */
const FRIEND_SAYS = {
  right: ['tip.sure', 'tip.sure', 'tip.sure', 'tip.fairlySure', 'tip.fairlySure', 'tip.guessing'],
  wrong: ['tip.fairlySure', 'tip.guessing', 'tip.guessing'],
} as const;

function choicesOf({ right, wrong, rightPlace }: PackQuestion, stream: RandomStream): string[] {
  if (rightPlace !== undefined) return wrong.toSpliced(rightPlace, 0, right);
  const all = [right, ...wrong];
  const last = all.filter((choice) => ABOUT_THE_OTHERS.test(choice)).sort();
  return trueThenFalse(all) ?? [...stream.shuffled(all.filter((choice) => !last.includes(choice))), ...last];
}

/** `height` runs from 0 to 1 up the ladder. `rival` is the wrong choice that 50:50 would leave. */
function friendsTip(answer: Letter, rival: Letter, height: number, stream: RandomStream): Tip {
  const { atFirst, atLast } = FRIEND_IS_RIGHT;
  const isRight = stream.below(100) < atFirst + (atLast - atFirst) * height;
  const id = stream.pick<(typeof FRIEND_SAYS.right)[number]>(FRIEND_SAYS[isRight ? 'right' : 'wrong']);
  return { id, values: { letter: isRight ? answer : rival } };
}

/** Turns the questions that `drawFromPack` chose into a game's questions, with ordered choices and hints. */
export function packQuestions(drawn: readonly PackQuestion[], seed: number): ChoiceQuestion[] {
  const stream = randomStream(seed);
  return drawn.map((question, index) => {
    const choices = choicesOf(question, stream);
    const answer = present(LETTERS[choices.indexOf(question.right)]);
    const asked = { text: question.text, isSum: false, note: null, choices, answer };
    const height = index / Math.max(1, drawn.length - 1);
    const hints = drawHints(asked, FIRST_DIFFICULTY + Math.round(height * (FULL_GAME - 1)), stream);
    const rival = present(
      lettersOf(asked).find((letter) => letter !== answer && !hints.removed.includes(letter)),
    );
    const tip = friendsTip(answer, rival, height, stream);
    return {
      kind: 'choice',
      key: keyOfPackQuestion(question),
      ...asked,
      explanation: question.explanation,
      hints: { ...hints, tip },
    };
  });
}
