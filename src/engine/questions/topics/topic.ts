import type { RandomStream } from '../../random-stream';
import type { Calculation } from '../sums/expression';
import type { Diagram } from '../diagrams/diagram';
import type { Working } from '../workings/working';
import { phrase, type Phrase } from '../phrase';
import { LEVEL_AGES, type Level } from '../syllabus';

/** A question before it has choices. Its working is built only if the question is asked. */
export interface Exercise {
  /** The exercise in symbols. This is what the player sees, unless the exercise has a `wording`. */
  text: string;
  wording?: Phrase;
  /** Set this where two texts are the same exercise, as 7 × 8 and 8 × 7 are. Otherwise the text is the key. */
  key?: string;
  answer: string;
  /**
   * The wrong answers that real mistakes give. The first is the typical mistake, which shows best what a child has
   * misunderstood. Write each value as it would be written if it were an answer.
   */
  mistakes: string[];
  needsChoices?: true;
  /** Set for a word problem, so that a step does not tell the same story again with other numbers. */
  isStory?: true;
  /** The drawings that are shown with the question and with its hint: see `Question`. */
  diagram?: Diagram;
  hintDiagram?: Diagram;
  working(): Working;
}

export interface ExerciseWithChoices {
  exercise: Exercise;
  /** Four choices, in the order of the board. */
  choices: string[];
}

/** Where one step of a topic gets its questions. */
export interface ExerciseSource {
  draw(stream: RandomStream): ExerciseWithChoices;
  /** Only a step of facts that are learned by heart has this. It lets Practice ask a missed fact again, by its key. */
  facts?: {
    keys(): readonly string[];
    has(key: string): boolean;
    draw(key: string, stream: RandomStream): ExerciseWithChoices;
  };
  /**
   * Whether a sum from a level counts towards this step. The sum's key is passed in, so that it is computed only once.
   */
  covers?(sum: Calculation, key: string): boolean;
}

export interface TopicStep extends ExerciseSource {
  /** How hard the step is, on one scale for every topic: from 0 at age five to 22 at fourteen. */
  stage: number;
}

export interface Topic {
  /** Stored games and scripts use the id, so it must never change. */
  id: string;
  ages: readonly [from: number, to: number];
  /** The name of each step has this phrase's id, followed by the step's number. */
  name: Phrase;
  /** Only a times table, or the divisions by one number, has this. */
  table?: { kind: 'times' | 'divide'; number: number };
  /** The steps go from easy to hard. Each is worth one star. */
  steps: readonly [TopicStep, TopicStep, TopicStep];
}

export type Entry = readonly [stage: number, source: ExerciseSource];

/** Makes a topic for a level's ages. The catalogue must name it as `maths.topic.ID`, and its steps as `….1` to `….3`. */
export function topic(id: string, level: Level, ...entries: [Entry, Entry, Entry]): Topic {
  const stepOf = ([stage, source]: Entry): TopicStep => ({ ...source, stage });
  const steps = [stepOf(entries[0]), stepOf(entries[1]), stepOf(entries[2])] as const;
  return { id, ages: LEVEL_AGES[level], name: phrase(`topic.${id}`), steps };
}

export const keyOfExercise = ({ key, text }: Exercise): string => key ?? text;
