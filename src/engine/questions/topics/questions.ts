import * as v from 'valibot';
import { randomStream, type RandomStream } from '../../random-stream';
import { present } from '../../result';
import { drawHints } from '../hints';
import { FULL_GAME, LETTERS, type ChoiceQuestion, type Question, type Skill } from '../question';
import { stepOf, TOPIC_IDS, topicWith } from './table';
import { keyOfExercise, type ExerciseWithChoices } from './topic';

// Turns the exercises of topics into questions. Do not change the order of the random draws: games on topics and at
// Starter replay through them, and so does the migration of format 2's Practice.

const TopicIdSchema = v.picklist(TOPIC_IDS);
export const TopicsSchema = v.pipe(v.array(TopicIdSchema), v.maxLength(TOPIC_IDS.length));
export const SkillSchema = v.object({ topic: TopicIdSchema, step: v.pipe(v.number(), v.values([0, 1, 2])) });

/** Asks for a question from one step of a topic. With a `fact`, it asks for the fact that has that key. */
export interface QuestionRequest extends Skill {
  fact?: string;
}

/** After this many repeats, a step is taken to have nothing new left. */
const TRIES = 24;
/** A step may have fewer stories than questions, so it gives up sooner on finding a new one. */
const STORY_TRIES = 8;

/** Draws an exercise that its step has not asked yet, if there is one. It never repeats the question just before. */
function drawAfter(
  asked: readonly Question[],
  request: QuestionRequest,
  stream: RandomStream,
): ExerciseWithChoices {
  const step = stepOf(request);
  const last = asked.at(-1)?.key;
  const { fact } = request;
  if (fact && fact !== last && step.facts?.has(fact)) return step.facts.draw(fact, stream);
  // Avoiding what other steps have asked would favour some choices over others.
  const inStep = asked.filter(
    ({ teaches }) => teaches?.topic === request.topic && teaches.step === request.step,
  );
  for (let tries = 0; ; tries++) {
    const drawn = step.draw(stream);
    const key = keyOfExercise(drawn.exercise);
    const story = tries < STORY_TRIES && drawn.exercise.isStory && drawn.exercise.wording?.id;
    const isNew = inStep.every(
      (question) => question.key !== key && (!story || question.wording?.id !== story),
    );
    if (key !== last && (tries >= TRIES || isNew)) return drawn;
  }
}

export function questionAfter(
  asked: readonly Question[],
  request: QuestionRequest,
  stream: RandomStream,
): ChoiceQuestion {
  const { exercise, choices } = drawAfter(asked, request, stream);
  const { text, wording, needsChoices, diagram, hintDiagram } = exercise;
  const { topic, step } = request;
  const answer = present(LETTERS[choices.indexOf(exercise.answer)]);
  const working = exercise.working();
  const teaches = { topic, step, topicName: topicWith(topic).name };
  return {
    kind: 'choice',
    key: keyOfExercise(exercise),
    ...(wording ? { text: '', wording, maths: text } : { text }),
    ...(diagram && { diagram }),
    ...(hintDiagram && { hintDiagram }),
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

/** One question for each request, sorted from easy to hard. */
export function questionsOn(requests: readonly QuestionRequest[], stream: RandomStream): ChoiceQuestion[] {
  const asked: ChoiceQuestion[] = [];
  for (const each of requests.toSorted((a, b) => stepOf(a).stage - stepOf(b).stage))
    asked.push(questionAfter(asked, each, stream));
  return asked;
}

/** Shares the questions among the topics as evenly as possible, and spreads each share over its three steps. */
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
  // The shuffle mixes topics of the same stage, since the later sort by stage is stable.
  return stream.shuffled(skills);
}

export function topicQuestions(topics: readonly string[], seed: number, count = FULL_GAME): ChoiceQuestion[] {
  const stream = randomStream(seed);
  return questionsOn(skillsFor(topics, count, stream), stream);
}

/** How many questions Starter asks from each step. Those up to the first safety net all stay within 10. */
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
