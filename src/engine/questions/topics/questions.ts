import * as v from 'valibot';
import { randomStream, type RandomStream } from '../../random-stream';
import { present } from '../../result';
import { drawHints } from '../hints';
import { FULL_GAME, LETTERS, type ChoiceQuestion, type Question, type Skill } from '../question';
import { stepOf, TOPIC_IDS, topicWith } from './table';
import { keyOfExercise, type ExerciseWithChoices } from './topic';

// Frozen: the order of the draws is what makes a stored game replay.

export const TopicIdSchema = v.picklist(TOPIC_IDS);
export const TopicsSchema = v.pipe(v.array(TopicIdSchema), v.maxLength(TOPIC_IDS.length));

/** A step of a topic, or one fact of it. */
export interface QuestionRequest extends Skill {
  fact?: string;
}

/** After this many repeats, a step is taken to have nothing new left. */
const TRIES = 24;

/** Something new for its step if there is one, and never the question before. */
function drawAfter(
  asked: readonly Question[],
  wanted: QuestionRequest,
  stream: RandomStream,
): ExerciseWithChoices {
  const step = stepOf(wanted);
  const last = asked.at(-1)?.key;
  const { fact } = wanted;
  if (fact && fact !== last && step.facts?.has(fact)) return step.facts.draw(fact, stream);
  // Avoiding what other steps have asked would favour some choices over others.
  const inStep = asked.filter(
    ({ teaches }) => teaches?.topic === wanted.topic && teaches.step === wanted.step,
  );
  for (let tries = 0; ; tries++) {
    const drawn = step.draw(stream);
    const key = keyOfExercise(drawn.exercise);
    if (key !== last && (tries >= TRIES || inStep.every((question) => question.key !== key))) return drawn;
  }
}

export function questionAfter(
  asked: readonly Question[],
  wanted: QuestionRequest,
  stream: RandomStream,
): ChoiceQuestion {
  const { exercise, choices } = drawAfter(asked, wanted, stream);
  const { text, wording, needsChoices } = exercise;
  const { topic, step } = wanted;
  const answer = present(LETTERS[choices.indexOf(exercise.answer)]);
  const working = exercise.working();
  const teaches = { topic, step, topicName: topicWith(topic).name };
  return {
    kind: 'choice',
    key: keyOfExercise(exercise),
    ...(wording ? { text: '', wording, maths: text } : { text }),
    isSum: true,
    note: null,
    choices,
    answer,
    working,
    teaches: { ...teaches, ...(needsChoices && { needsChoices }) },
    hints: {
      ...drawHints({ choices, answer }, Math.min(asked.length, FULL_GAME), stream),
      tip: working.method,
    },
  };
}

/** From easy to hard, in whatever order they are wanted. */
export function questionsOn(wanted: readonly QuestionRequest[], stream: RandomStream): ChoiceQuestion[] {
  const asked: ChoiceQuestion[] = [];
  for (const each of wanted.toSorted((a, b) => stepOf(a).stage - stepOf(b).stage))
    asked.push(questionAfter(asked, each, stream));
  return asked;
}

/** The topics share the places as evenly as they can, and each spreads its own over its steps. */
function skillsFor(topics: readonly string[], count: number, stream: RandomStream): Skill[] {
  const inTurn = stream.shuffled([...new Set(topics)].sort());
  const skills = inTurn.flatMap((topic, turn) => {
    const places = Math.ceil((count - turn) / inTurn.length);
    const { length } = topicWith(topic).steps;
    const offset = stream.below(length);
    return Array.from({ length: places }, (_, place) => ({
      topic,
      step: Math.floor((place * length + offset) / places),
    }));
  });
  // So that topics of one stage are mixed.
  return stream.shuffled(skills);
}

export function topicQuestions(topics: readonly string[], seed: number, count = FULL_GAME): ChoiceQuestion[] {
  const stream = randomStream(seed);
  return questionsOn(skillsFor(topics, count, stream), stream);
}

/** Starter's ladder: how many questions it asks at each step. All five up to the first net add or take within 10. */
const STARTER: readonly (readonly [topic: string, step: number, count: number])[] = [
  ['within-10', 0, 3],
  ['within-10', 1, 3],
  ['within-10', 2, 3],
  ['within-20', 0, 2],
  ['within-20', 1, 2],
  ['within-20', 2, 2],
];

export const starterQuestions = (seed: number): ChoiceQuestion[] =>
  questionsOn(
    STARTER.flatMap(([topic, step, count]) => Array.from({ length: count }, () => ({ topic, step }))),
    randomStream(seed),
  );
