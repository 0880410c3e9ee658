// A source of exercises in which a child might give every one of the wrong choices.
//
// `listed` asks only that one or two choices are real mistakes, so its others can be far from any sensible answer. Here
// each choice must suit the exercise: it is one of its mistakes, or else close to its answer or to its typical mistake.
// The four choices are drawn so that each answers an exercise that the other three suit. Only then is one of them asked
// for, so the choices alone give nothing away. Do not change the order of the random draws or of any list, because stored
// games on topics replay through them.

import type { RandomStream } from '../../../random-stream';
import { LETTERS } from '../../question';
import { DECOYS } from '../sources';
import type { Exercise, ExerciseSource } from '../topic';

/** For this many tries, the choices must hold a typical mistake, and two real mistakes for whatever is asked. */
const STRICT_TRIES = 2;
/** A choice is close to the answer, or to the typical mistake, if it differs by 1 or by no more than this share. */
const CLOSE = { toAnswer: 0.2, toTypical: 0.1 };

/** A choice, split into its first number and the rest of it, such as its unit. */
interface Amount {
  size: number;
  rest: string;
}

interface Entry {
  exercise: Exercise;
  answer: Amount;
  typical: Amount;
}

interface Offer {
  choices: string[];
  /** For each choice that may be asked for, the exercises that it answers and that the other choices suit. */
  candidates: Entry[][];
}

function amountOf(choice: string): Amount {
  const size = parseInt(choice);
  return { size, rest: choice.slice(String(size).length) };
}

function suitedTo(choice: string, entries: readonly Entry[]): Entry[] {
  const amount = amountOf(choice);
  const isClose = ({ size, rest }: Amount, share: number): boolean =>
    Math.abs(amount.size - size) <= Math.max(1, share * size) && rest === amount.rest;
  return entries.filter(
    ({ exercise, answer, typical }) =>
      isClose(answer, CLOSE.toAnswer) ||
      isClose(typical, CLOSE.toTypical) ||
      exercise.mistakes.includes(choice),
  );
}

/** Adds a choice to an offer, or returns null if it does not suit. A decoy has no exercises of its `own`. */
function withChoice(offer: Offer, choice: string, own: Entry[] | 'decoy'): Offer | null {
  if (offer.choices.includes(choice)) return null;
  const added = own === 'decoy' ? [] : [offer.choices.reduce((left, other) => suitedTo(other, left), own)];
  if (added[0]?.length === 0) return null;
  const kept = offer.candidates.map((entries) => suitedTo(choice, entries));
  if (kept.some(({ length }) => length === 0)) return null;
  return { choices: [...offer.choices, choice], candidates: [...kept, ...added] };
}

class MutualList {
  private readonly all: Entry[];
  private readonly byAnswer = new Map<string, Entry[]>();

  constructor(exercises: readonly Exercise[]) {
    this.all = exercises.map((exercise) => ({
      exercise,
      answer: amountOf(exercise.answer),
      typical: amountOf(exercise.mistakes[0] ?? exercise.answer),
    }));
    for (const entry of this.all) {
      const others = this.answeredBy(entry.exercise.answer);
      this.byAnswer.set(entry.exercise.answer, others);
      others.push(entry);
    }
  }

  /** Draws four choices, and for each that may be asked for, the exercises that have enough real mistakes among them. */
  draw(hasDecoy: boolean, stream: RandomStream): { choices: string[]; candidates: Exercise[][] } {
    for (let tries = 0; ; tries++) {
      const isStrict = tries < STRICT_TRIES;
      const offer = this.offerAround(stream.pick(this.all), hasDecoy, isStrict, stream);
      if (!offer) continue;
      const { choices } = offer;
      const hasEnough = ({ mistakes }: Exercise): boolean =>
        choices.filter((choice) => mistakes.includes(choice)).length > Number(isStrict);
      const candidates = offer.candidates.map((entries) =>
        entries.map(({ exercise }) => exercise).filter(hasEnough),
      );
      if (candidates.every(({ length }) => length > 0)) return { choices, candidates };
    }
  }

  /** An exercise's answer and three of its mistakes, if it has three that suit each other. */
  private offerAround(
    entry: Entry,
    hasDecoy: boolean,
    needsTypical: boolean,
    stream: RandomStream,
  ): Offer | null {
    const [typical = '', ...others] = entry.exercise.mistakes;
    const start = { choices: [entry.exercise.answer], candidates: [[entry]] };
    const withTypical = withChoice(start, typical, hasDecoy ? 'decoy' : this.answeredBy(typical));
    if (!withTypical && needsTypical) return null;
    let offer = withTypical ?? start;
    for (const mistake of stream.shuffled(others.filter((each) => this.byAnswer.has(each)))) {
      offer = withChoice(offer, mistake, this.answeredBy(mistake)) ?? offer;
      if (offer.choices.length === LETTERS.length) return offer;
    }
    return null;
  }

  private answeredBy(answer: string): Entry[] {
    return this.byAnswer.get(answer) ?? [];
  }
}

/** The list is built when it is first needed, so that it does not slow down the launch. */
export function mutual(list: () => Exercise[]): ExerciseSource {
  let exercises: MutualList | undefined;
  return {
    draw(stream) {
      exercises ??= new MutualList(list());
      const { choices, candidates } = exercises.draw(stream.below(DECOYS.outOf) < DECOYS.times, stream);
      const suited = stream.pick(candidates);
      const telling = suited.filter(({ mistakes: [typical = ''] }) => choices.includes(typical));
      return {
        exercise: stream.pick(telling.length > 0 ? telling : suited),
        choices: stream.shuffled(choices),
      };
    },
  };
}

/** A value, and what it becomes after a slip of each size, up or down. */
export const withSlips = (value: number, ...sizes: number[]): number[] => [
  value,
  ...sizes.flatMap((size) => [value - size, value + size]),
];

/** Writes wrong answers with a unit. It leaves out any that is right, or is not a whole number above 0. */
export const wrongNumbers = (answer: number, values: readonly number[], unit = ''): string[] =>
  [...new Set(values)]
    .filter((value) => value !== answer && value > 0 && Number.isInteger(value))
    .map((value) => `${value}${unit}`);
