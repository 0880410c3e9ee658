// Players who see only the choices of a question. If one of them does well, the choices give the answer away.

import { LETTERS, type ChoiceQuestion } from '../question';

export type Offered = Pick<ChoiceQuestion, 'choices' | 'answer'>;

/** One choice among the four, with the size of each. */
interface Seen {
  choice: string;
  choices: readonly string[];
  slot: number;
  value: number;
  values: readonly number[];
}
type Clue = (seen: Seen) => number;

const sumOver = <T>(items: readonly T[], amountOf: (item: T) => number | boolean): number =>
  items.reduce((total, item) => total + Number(amountOf(item)), 0);

/** How many characters two texts have in the same places, counting from the start or from the end. */
function shared(a: string, b: string, from: 'start' | 'end'): number {
  const offset = from === 'end' ? b.length - a.length : 0;
  let count = 0;
  for (let place = 0; place < a.length; place++) if (a[place] === b[place + offset]) count++;
  return count;
}

/** Ways to score a choice from the choices alone. One guesser takes the highest score, and another the lowest. */
const CLUES: Record<string, Clue> = {
  place: ({ slot }) => slot,
  middlePlace: ({ slot }) => Math.abs(slot - 1.5),
  size: ({ value }) => value,
  secondSmallest: ({ value, values }) => Math.abs(sumOver(values, (other) => other < value) - 1),
  secondLargest: ({ value, values }) => Math.abs(sumOver(values, (other) => other > value) - 1),
  distance: ({ value, values }) => sumOver(values, (other) => Math.abs(other - value)),
  fromMean: ({ value, values }) => Math.abs(value - sumOver(values, (other) => other) / 4),
  length: ({ choice }) => choice.length,
  sameStart: ({ choice, choices }) => sumOver(choices, (other) => shared(choice, other, 'start')),
  sameEnd: ({ choice, choices }) => sumOver(choices, (other) => shared(choice, other, 'end')),
  parity: ({ value, values }) => sumOver(values, (other) => other % 2 === value % 2),
  sign: ({ value, values }) => sumOver(values, (other) => other * value > 0),
  round: ({ value }) => Number(value % 5 === 0),
  bottom: ({ choice }) => (choice.includes('/') ? parseFloat(choice.slice(choice.indexOf('/') + 1)) : 1),
};

/** Learns from other games how often a choice is right, among the questions that `groupOf` puts together. */
function learnedFrom(questions: readonly Offered[], groupOf: (choices: readonly string[]) => string): Clue {
  const groups = new Map<string, Map<string, [right: number, seen: number]>>();
  for (const { choices, answer } of questions) {
    const group = groupOf(choices);
    const tallies = groups.get(group) ?? new Map<string, [number, number]>();
    groups.set(group, tallies);
    choices.forEach((choice, slot) => {
      const [right, seen] = tallies.get(choice) ?? [1, 4];
      tallies.set(choice, [right + Number(LETTERS[slot] === answer), seen + 1]);
    });
  }
  return ({ choice, choices }) => {
    const [right, seen] = groups.get(groupOf(choices))?.get(choice) ?? [1, 4];
    return right / seen;
  };
}

/** The share of `questions` that each guesser gets right. A tie counts as a random guess among the tied choices. */
export function scoresOfGuessers(
  questions: readonly Offered[],
  otherQuestions: readonly Offered[],
  valueOf: (choice: string) => number,
): [guesser: string, score: number][] {
  const clues = {
    ...CLUES,
    learnedValues: learnedFrom(otherQuestions, () => ''),
    learnedSets: learnedFrom(otherQuestions, (choices) => choices.toSorted().join('|')),
  };
  const boards = questions.map(({ choices, answer }) => {
    const values = choices.map(valueOf);
    const seen = choices.map((choice, slot) => ({ choice, choices, slot, values, value: valueOf(choice) }));
    return { seen, right: LETTERS.indexOf(answer) };
  });
  return Object.entries(clues).flatMap(([name, clue]): [string, number][] => {
    let [most, least] = [0, 0];
    for (const { seen, right } of boards) {
      const scores = seen.map(clue);
      const chance = 1 / sumOver(scores, (score) => score === scores[right]);
      if (scores.some(Number.isNaN)) throw new Error(`${name} cannot score ${seen[0]?.choices.join()}`);
      if (scores[right] === Math.max(...scores)) most += chance;
      if (scores[right] === Math.min(...scores)) least += chance;
    }
    return [
      [`most ${name}`, most / boards.length],
      [`least ${name}`, least / boards.length],
    ];
  });
}
