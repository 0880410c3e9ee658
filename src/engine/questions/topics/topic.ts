import type { RandomStream } from '../../random-stream';
import type { Calculation } from '../sums/expression';
import type { Phrase } from '../phrase';
import type { Working } from '../workings/working';

/** A question, before it has choices. Its working is made only if it is asked. */
export interface Exercise {
  /** As it is shown, unless it has a wording. */
  text: string;
  wording?: Phrase;
  /** Only where the text is not enough: 7 × 8 and 8 × 7 share one. */
  key?: string;
  answer: string;
  /** What real mistakes give, the most telling first. A value is always written one way, as its answer would be. */
  mistakes: string[];
  needsChoices?: true;
  working(): Working;
}

export interface ExerciseWithChoices {
  exercise: Exercise;
  /** Four, in the order of the board. */
  choices: string[];
}

/** Where one step of a topic gets its questions. */
export interface ExerciseSource {
  draw(stream: RandomStream): ExerciseWithChoices;
  /** Only for facts that are learned by heart, which come back as themselves. Each goes by its key. */
  facts?: { has(key: string): boolean; draw(key: string, stream: RandomStream): ExerciseWithChoices };
  /** Whether a sum from a level counts towards this step. `key` is the sum's, which every step would otherwise work out again. */
  covers?(sum: Calculation, key: string): boolean;
}

export interface TopicStep extends ExerciseSource {
  /** How hard it is, on one scale for every topic: from 0 at age five to 22 at fourteen. */
  stage: number;
}

export interface Topic {
  /** Stored games and scripts use it, so it never changes. */
  id: string;
  ages: readonly [from: number, to: number];
  /** Each step's name has this id, followed by the step's number. */
  name: Phrase;
  /** From easy to hard. Each is worth one star. */
  steps: readonly [TopicStep, TopicStep, TopicStep];
}

export const keyOfExercise = ({ key, text }: Exercise): string => key ?? text;
