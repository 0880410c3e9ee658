import type { RandomStream } from '../../random-stream';
import { present } from '../../result';
import { keyOf, textOf, valueOf, type Calculation } from '../sums/expression';
import type { Form } from '../sums/form';
import { workingOf } from '../workings/working-of';
import { unguessableProblem } from '../sums/problem';
import { formatNumber } from '../numbers';
import { LETTERS } from '../question';
import { keyOfExercise, type Exercise, type ExerciseWithChoices, type ExerciseSource } from './topic';

// Frozen: the order of the draws, and of every list, is what makes a stored game replay.

const WRONG_CHOICES = LETTERS.length - 1;
/**
 * How often a telling mistake is offered though it is no question's answer, as 2/7 for 1/3 + 1/4. Someone who spots
 * it has three choices left, so at two times in five they can guess 28% at best.
 */
const DECOYS = { times: 2, outOf: 5 };

/** For this many tries, two of the wrong choices must be real mistakes for whatever is asked. After that, one will do. */
const FUSSY_TRIES = 8;

const realMistakes = ({ answer, mistakes }: Exercise, choices: readonly string[]): number =>
  choices.filter((choice) => choice !== answer && mistakes.includes(choice)).length;

/** A step's exercises, with what it takes to find them. */
class ExerciseList {
  readonly byAnswer = new Map<string, Exercise[]>();
  readonly byKey: Map<string, Exercise>;

  constructor(readonly all: readonly Exercise[]) {
    for (const exercise of all) {
      const others = this.byAnswer.get(exercise.answer) ?? [];
      this.byAnswer.set(exercise.answer, others);
      others.push(exercise);
    }
    this.byKey = new Map(all.map((exercise) => [keyOfExercise(exercise), exercise]));
  }

  /** Its answer and up to three of its mistakes. */
  choicesAround({ answer, mistakes }: Exercise, mayDecoy: boolean, stream: RandomStream): string[] {
    const [telling = '', ...others] = new Set(mistakes.filter((mistake) => mistake !== answer));
    const first = mayDecoy || this.byAnswer.has(telling) ? [telling] : [];
    const rest = stream.shuffled(others.filter((mistake) => this.byAnswer.has(mistake)));
    return [answer, ...[...first, ...rest].slice(0, WRONG_CHOICES)];
  }

  /** Of those with that answer, the ones for which most of the other choices are real mistakes, if that many are. */
  suitedTo(answer: string, choices: readonly string[], fewest: number): Exercise[] {
    const exercises = this.byAnswer.get(answer) ?? [];
    const counts = exercises.map((exercise) => realMistakes(exercise, choices));
    const most = Math.max(fewest, ...counts);
    return exercises.filter((_, index) => counts[index] === most);
  }

  /** Draws the choices first, and only then picks which of them to ask for, so that they tell nothing by themselves. */
  draw(mayDecoy: boolean, stream: RandomStream): ExerciseWithChoices {
    for (let tries = 0; ; tries++) {
      const choices = this.choicesAround(stream.pick(this.all), mayDecoy, stream);
      if (choices.length < LETTERS.length) continue;
      const answers = choices.filter((choice) => this.byAnswer.has(choice));
      const candidates = answers.map((answer) => this.suitedTo(answer, choices, tries < FUSSY_TRIES ? 2 : 1));
      if (candidates.some(({ length }) => length === 0)) continue;
      return { exercise: stream.pick(stream.pick(candidates)), choices: stream.shuffled(choices) };
    }
  }

  /** For a question that is settled. Its choices may be drawn around any other, or its answer would sit in their middle. */
  drawChoicesFor(exercise: Exercise, stream: RandomStream): ExerciseWithChoices {
    for (;;) {
      const choices = this.choicesAround(stream.pick(this.all), false, stream);
      const suits = choices.includes(exercise.answer) && realMistakes(exercise, choices) > 1;
      if (suits && choices.length === LETTERS.length) return { exercise, choices: stream.shuffled(choices) };
    }
  }
}

/** The list is made when it is first needed, so that no launch pays for it. */
function lazyList(list: () => Exercise[]): () => ExerciseList {
  let exercises: ExerciseList | undefined;
  return () => (exercises ??= new ExerciseList(list()));
}

/** A skill, practised with new numbers each time. */
export function listed(list: () => Exercise[]): ExerciseSource {
  const exercises = lazyList(list);
  return { draw: (stream) => exercises().draw(stream.below(DECOYS.outOf) < DECOYS.times, stream) };
}

/** Tables and bonds. Each must have three mistakes that are others' answers. */
export function facts(list: () => Exercise[]): ExerciseSource {
  const exercises = lazyList(list);
  return {
    draw: (stream) => exercises().draw(false, stream),
    facts: {
      has: (key) => exercises().byKey.has(key),
      draw: (key, stream) => exercises().drawChoicesFor(present(exercises().byKey.get(key)), stream),
    },
    covers: (_sum, key) => exercises().byKey.has(key),
  };
}

export const sumExercise = (sum: Calculation, mistakes: readonly number[]): Exercise => ({
  text: textOf(sum),
  key: keyOf(sum),
  answer: formatNumber(valueOf(sum)),
  mistakes: mistakes.map(formatNumber),
  working: () => workingOf(sum),
});

/** Sums too many to list, drawn as the levels draw theirs. */
export const sums = (form: Form<Calculation>): ExerciseSource => ({
  draw: (stream) => {
    const { question, choices } = unguessableProblem(form, new Set(), stream);
    const mistakes = choices.filter((choice) => choice !== valueOf(question));
    return { exercise: sumExercise(question, mistakes), choices: choices.map(formatNumber) };
  },
});

/** Something for every pair. Null leaves a pair out. */
export const forPairs = <A, B, T>(
  firsts: readonly A[],
  seconds: readonly B[],
  make: (first: A, second: B) => T | T[] | null,
): T[] => firsts.flatMap((first) => seconds.flatMap((second) => make(first, second) ?? []));

/** Out by one, two or three of a unit, either way. */
export const nearMisses = (answer: number, unit = 1): number[] =>
  [-1, 1, -2, 2, -3, 3].map((miscount) => answer + miscount * unit);
