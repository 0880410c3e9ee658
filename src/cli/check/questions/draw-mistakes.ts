import { formatNumber } from '../../../engine/questions/numbers';
import { LETTERS, type ChoiceQuestion } from '../../../engine/questions/question';
import { randomStream, type RngName } from '../../../engine/random-stream';
import { present } from '../../../engine/result';

type Range = [low: number, high: number];
type Draw = 'x' | 'y' | 'operator' | 'slot' | 'wrong';

/** A known mistake in drawing a question's random numbers. A field that is left out follows the assignment. */
export interface DrawMistake {
  cause: string;
  order?: Draw[];
  operands?: Range;
  choices?: Range;
  /** The most times that one wrong choice is drawn again. */
  redraws?: number;
  avoidsRepeats?: boolean;
  drawsFourChoices?: boolean;
  reseeds?: boolean;
}

export const NEVER_REDRAWS: DrawMistake = {
  cause: 'a wrong choice that equals the solution is not drawn again',
  redraws: 0,
};
export const REDRAWS_ONCE: DrawMistake = {
  cause: 'a wrong choice is drawn again only once, not until it differs from the solution',
  redraws: 1,
};
export const AVOIDS_REPEATS: DrawMistake = {
  cause: 'a wrong choice is drawn again when it repeats another, though they may repeat',
  avoidsRepeats: true,
};

const WRONG_RANGES: Range[] = [
  [0, 99],
  [0, 100],
  [1, 99],
  [1, 101],
];

const SINGLE_MISTAKES: DrawMistake[] = [
  {
    cause: "the right choice's slot is drawn after the wrong choices, and must be drawn before them",
    order: ['x', 'y', 'operator', 'wrong', 'slot'],
  },
  { cause: 'the operator is drawn before the operands', order: ['operator', 'x', 'y', 'slot', 'wrong'] },
  { cause: 'the operator is drawn between the operands', order: ['x', 'operator', 'y', 'slot', 'wrong'] },
  { cause: 'the second operand is drawn before the first', order: ['y', 'x', 'operator', 'slot', 'wrong'] },
  {
    cause: "the right choice's slot is drawn before the operator",
    order: ['x', 'y', 'slot', 'operator', 'wrong'],
  },
  { cause: "a wrong choice is drawn for the right choice's slot too", drawsFourChoices: true },
  { cause: 'the generator is seeded again for each question', reseeds: true },
  // REDRAWS_ONCE must come first, because NEVER_REDRAWS can also explain the first wrong question that it causes.
  REDRAWS_ONCE,
  NEVER_REDRAWS,
  AVOIDS_REPEATS,
  ...WRONG_RANGES.flatMap((range) => {
    const drawn = `are drawn from the range ${range.join('..')}, not 1..100`;
    return [
      { cause: `the numbers ${drawn}`, operands: range, choices: range },
      { cause: `the operands ${drawn}`, operands: range },
      { cause: `the wrong choices ${drawn}`, choices: range },
    ];
  }),
];

const isOnAnotherDraw = (a: DrawMistake, b: DrawMistake): boolean =>
  Object.keys(a).every((key) => key === 'cause' || !(key in b));

const PAIRED_MISTAKES: DrawMistake[] = SINGLE_MISTAKES.flatMap((first, index) =>
  SINGLE_MISTAKES.slice(index + 1)
    .filter((second) => isOnAnotherDraw(first, second))
    .map((second) => ({ ...first, ...second, cause: `${first.cause}; also, ${second.cause}` })),
);

/** Single mistakes come first, so that a pair is reported only if it explains more questions. */
export const DRAW_MISTAKES: DrawMistake[] = [...SINGLE_MISTAKES, ...PAIRED_MISTAKES];

/** The first `count` questions of a program that makes this mistake. */
export function questionsWithMistake(
  mistake: DrawMistake,
  seed: number,
  rng: RngName,
  count: number,
): ChoiceQuestion[] {
  const { order = ['x', 'y', 'operator', 'slot', 'wrong'], redraws = Infinity } = mistake;
  const { operands = [1, 100], choices = [1, 100] } = mistake;
  const shared = randomStream(seed, rng);
  return Array.from({ length: count }, () => {
    const stream = mistake.reseeds ? randomStream(seed, rng) : shared;
    const drawn = { x: 0, y: 0, operator: 0, slot: 0 };
    const wrong: number[] = [];
    const solve = ({ x, y, operator } = drawn): number =>
      present([x + y, x - y, x * y, Math.floor(x / y)][operator]);
    const wrongChoice = (redrawsLeft: number): number => {
      const choice = stream.between(...choices);
      const clashes = choice === solve() || (mistake.avoidsRepeats && wrong.includes(choice));
      return clashes && redrawsLeft > 0 ? wrongChoice(redrawsLeft - 1) : choice;
    };
    for (const draw of order) {
      if (draw === 'x' || draw === 'y') drawn[draw] = stream.between(...operands);
      else if (draw !== 'wrong') drawn[draw] = stream.below(4);
      else while (wrong.length < (mistake.drawsFourChoices ? 4 : 3)) wrong.push(wrongChoice(redraws));
    }
    const text = `${drawn.x} ${'+−×÷'[drawn.operator]} ${drawn.y}`;
    return {
      kind: 'choice',
      key: text,
      text,
      isSum: true,
      note: null,
      choices: wrong.toSpliced(drawn.slot, mistake.drawsFourChoices ? 1 : 0, solve()).map(formatNumber),
      answer: present(LETTERS[drawn.slot]),
    };
  });
}
