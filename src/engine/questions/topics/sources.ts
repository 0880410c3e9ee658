import type { RandomStream } from '../../random-stream';
import { present } from '../../result';
import { keyOf, textOf, valueOf, type Calculation } from '../sums/expression';
import type { Form } from '../sums/form';
import { workingOf } from '../workings/working-of';
import { unguessableProblem } from '../sums/problem';
import { formatNumber } from '../numbers';
import { LETTERS } from '../question';
import { keyOfExercise, type Exercise, type ExerciseWithChoices, type ExerciseSource } from './topic';

// The ways in which a step of a topic gets its exercises: `listed`, `facts`, `families` and `sums`. Do not change the
// order of the random draws or of any list, because stored games on topics replay through them.

const WRONG_CHOICES = LETTERS.length - 1;
/**
 * A decoy is a typical mistake that is not the answer to any exercise, such as 2/7 for 1/3 + 1/4. This is how often a
 * decoy may be offered. A player who spots one has three choices left, so at two times in five a guess is right at most
 * 28% of the time.
 */
export const DECOYS = { times: 2, outOf: 5 };

/** For this many tries, two of the wrong choices must be real mistakes for the exercise. After that, one is enough. */
const STRICT_TRIES = 8;

const realMistakes = ({ answer, mistakes }: Exercise, choices: readonly string[]): number =>
  choices.filter((choice) => choice !== answer && mistakes.includes(choice)).length;

/** All the exercises of one step, indexed by answer and by key. */
class ExerciseList {
  readonly byAnswer = new Map<string, Exercise[]>();
  readonly byKey: Map<string, Exercise>;
  readonly keys: readonly string[];

  constructor(readonly all: readonly Exercise[]) {
    for (const exercise of all) {
      const others = this.byAnswer.get(exercise.answer) ?? [];
      this.byAnswer.set(exercise.answer, others);
      others.push(exercise);
    }
    this.byKey = new Map(all.map((exercise) => [keyOfExercise(exercise), exercise]));
    this.keys = [...this.byKey.keys()];
  }

  /** An exercise's answer, followed by up to three of its mistakes. */
  choicesAround({ answer, mistakes }: Exercise, mayDecoy: boolean, stream: RandomStream): string[] {
    const [typical = '', ...others] = new Set(mistakes.filter((mistake) => mistake !== answer));
    const first = mayDecoy || this.byAnswer.has(typical) ? [typical] : [];
    const rest = stream.shuffled(others.filter((mistake) => this.byAnswer.has(mistake)));
    return [answer, ...[...first, ...rest].slice(0, WRONG_CHOICES)];
  }

  /**
   * Among the exercises with this answer, finds those for which the most other choices are real mistakes. Returns none
   * if no exercise has at least `fewest` such choices.
   */
  suitedTo(answer: string, choices: readonly string[], fewest: number): Exercise[] {
    const exercises = this.byAnswer.get(answer) ?? [];
    const counts = exercises.map((exercise) => realMistakes(exercise, choices));
    const most = Math.max(fewest, ...counts);
    return exercises.filter((_, index) => counts[index] === most);
  }

  /** Draws the choices first, and then picks which of them to ask for. So the choices alone give nothing away. */
  draw(mayDecoy: boolean, stream: RandomStream): ExerciseWithChoices {
    for (let tries = 0; ; tries++) {
      const choices = this.choicesAround(stream.pick(this.all), mayDecoy, stream);
      if (choices.length < LETTERS.length) continue;
      const answers = choices.filter((choice) => this.byAnswer.has(choice));
      const candidates = answers.map((answer) =>
        this.suitedTo(answer, choices, tries < STRICT_TRIES ? 2 : 1),
      );
      if (candidates.some(({ length }) => length === 0)) continue;
      return { exercise: stream.pick(stream.pick(candidates)), choices: stream.shuffled(choices) };
    }
  }

  /**
   * Draws choices for a given exercise. They may be built around any exercise of the step, because otherwise the answer
   * would usually be the middle value.
   */
  drawChoicesFor(exercise: Exercise, stream: RandomStream): ExerciseWithChoices {
    for (;;) {
      const choices = this.choicesAround(stream.pick(this.all), false, stream);
      const suits = choices.includes(exercise.answer) && realMistakes(exercise, choices) > 1;
      if (suits && choices.length === LETTERS.length) return { exercise, choices: stream.shuffled(choices) };
    }
  }
}

/** Builds the list when it is first needed, so that it does not slow down the launch. */
function lazyList(list: () => Exercise[]): () => ExerciseList {
  let exercises: ExerciseList | undefined;
  return () => (exercises ??= new ExerciseList(list()));
}

/** The source for a skill that is practised with new numbers each time. */
export function listed(list: () => Exercise[]): ExerciseSource {
  const exercises = lazyList(list);
  return { draw: (stream) => exercises().draw(stream.below(DECOYS.outOf) < DECOYS.times, stream) };
}

/**
 * The source for facts that are learned by heart, such as tables and number bonds. Each fact must have three mistakes
 * that are the answers to other facts, or drawing its choices would never end.
 */
export function facts(list: () => Exercise[]): ExerciseSource {
  const exercises = lazyList(list);
  return {
    draw: (stream) => exercises().draw(false, stream),
    facts: {
      keys: () => exercises().keys,
      has: (key) => exercises().byKey.has(key),
      draw: (key, stream) => exercises().drawChoicesFor(present(exercises().byKey.get(key)), stream),
    },
    covers: (_sum, key) => exercises().byKey.has(key),
  };
}

/** Four exercises whose answers are each other's mistakes, such as one clock read with its hands either way round. */
export interface Family {
  exercises: Exercise[];
  /** A typical mistake that is none of their answers. */
  decoy?: string;
}

/**
 * The source for exercises that are too many to list. It draws a family of one of the kinds, and then picks which
 * member to ask, so each answer is as likely as the others. A family with two equal answers is drawn again.
 */
export const families = (...kinds: ((stream: RandomStream) => Family)[]): ExerciseSource => ({
  draw(stream) {
    const mayDecoy = stream.below(DECOYS.outOf) < DECOYS.times;
    const drawFamily = stream.pick(kinds);
    for (;;) {
      const { exercises, decoy } = drawFamily(stream);
      const decoys = mayDecoy && decoy !== undefined ? [decoy] : [];
      const members = stream.shuffled(exercises).slice(decoys.length);
      const choices = [...members.map(({ answer }) => answer), ...decoys];
      if (new Set(choices).size !== LETTERS.length) continue;
      if (members.some((member) => realMistakes(member, choices) === 0)) continue;
      return { exercise: stream.pick(members), choices: stream.shuffled(choices) };
    }
  },
});

export const sumExercise = (sum: Calculation, mistakes: readonly number[]): Exercise => ({
  text: textOf(sum),
  key: keyOf(sum),
  answer: formatNumber(valueOf(sum)),
  mistakes: mistakes.map(formatNumber),
  working: () => workingOf(sum),
});

/** The source for sums that are too many to list. They are drawn from a form, as the sums of a level are. */
export const sums = (form: Form<Calculation>): ExerciseSource => ({
  draw: (stream) => {
    const { question, choices } = unguessableProblem(form, new Set(), stream);
    const mistakes = choices.filter((choice) => choice !== valueOf(question));
    return { exercise: sumExercise(question, mistakes), choices: choices.map(formatNumber) };
  },
});

/** Calls `make` for every pair, and collects the results. A null result leaves that pair out. */
export const forPairs = <A, B, T>(
  firsts: readonly A[],
  seconds: readonly B[],
  make: (first: A, second: B) => T | T[] | null,
): T[] => firsts.flatMap((first) => seconds.flatMap((second) => make(first, second) ?? []));

/** The values that are one, two or three units above or below an answer. */
export const nearMisses = (answer: number, unit = 1): number[] =>
  [-1, 1, -2, 2, -3, 3].map((miscount) => answer + miscount * unit);
