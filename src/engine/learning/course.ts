// How a game of Practice follows the player. `planning.ts` makes a course when the game begins. This file then chooses
// each question, from the course and from how the player has done so far.
//
// The questions are written into the game's record as they are asked, and replay never comes here. So these rules can
// be improved without breaking a stored game. Only `CourseSchema` and the stage keys are stored.

import * as v from 'valibot';
import { forEachPlace, FULL_GAME, type Question, type Skill } from '../questions/question';
import { LEVEL_AGES, LEVELS, type Level } from '../questions/syllabus';
import {
  questionAfter,
  SkillSchema,
  TopicsSchema,
  type QuestionRequest,
} from '../questions/topics/questions';
import { skillsIn, stepOf, topicWith } from '../questions/topics/table';
import { randomStream, type RandomStream } from '../random-stream';
import { present } from '../result';

const QuestionRequestSchema = v.object({
  ...SkillSchema.entries,
  fact: v.optional(v.pipe(v.string(), v.maxLength(40))),
});

/** The plan for one game of Practice. It does not change during the game. */
export const CourseSchema = v.object({
  /** The level is null if the player chose the topics. */
  level: v.nullable(v.picklist(LEVELS)),
  topics: v.pipe(TopicsSchema, v.nonEmpty()),
  /** The player's stage when the game begins. */
  stage: v.pipe(v.number(), v.integer()),
  /** What to ask again from earlier games, the most urgent first. */
  revision: v.pipe(v.array(QuestionRequestSchema), v.maxLength(FULL_GAME)),
});
export type Course = v.InferOutput<typeof CourseSchema>;

/** Four right answers climb as far as one miss falls. So a player settles where four in five answers are right. */
const TO_CLIMB = 4;
/** After this many right answers in a row, the questions are clearly too easy, and each answer climbs a whole stage. */
const LONG_STREAK = 7;
/** Every third question may be revision. */
const REVISION_EVERY = 3;
export const MOST_REVISED = Math.floor(FULL_GAME / REVISION_EVERY);

/** On a level, steps this far below the player are still asked, so that a game is not all on one topic. */
const STAGES_IN_PLAY = 2;

/**
 * The stage of a step within a course. On a level, steps keep their own stages, which follow the order of school. With
 * chosen topics, the first steps of all topics for one age share a stage, and so do their second and third steps. So no
 * topic is left out.
 */
export function stageIn(level: Level | null, skill: Skill): number {
  if (level) return stepOf(skill).stage;
  const { ages, steps } = topicWith(skill.topic);
  return LEVELS.findIndex((each) => LEVEL_AGES[each] === ages) * steps.length + skill.step;
}

/**
 * The keys under which a player's stage is stored. A level has a key of its own, so that a bad day on one chosen topic
 * does not set back the whole level.
 */
export const stageKeysOf = ({ level, topics }: Pick<Course, 'level' | 'topics'>): string[] =>
  level ? [`level/${level}`] : topics;

/** The player's stage, given whether each first try so far was right. It is always a stage that the course has. */
export function stageAfter(course: Course, wereRight: readonly boolean[]): number {
  const stages = [...new Set(skillsIn(course.topics).map((skill) => stageIn(course.level, skill)))].sort(
    (a, b) => a - b,
  );
  const start = Math.max(
    0,
    stages.findLastIndex((each) => each <= course.stage),
  );
  let [height, streak] = [start * TO_CLIMB + 1, 0];
  for (const isRight of wereRight) {
    streak = isRight ? streak + 1 : 0;
    height += isRight ? (streak > LONG_STREAK ? TO_CLIMB : 1) : -TO_CLIMB;
    height = Math.min(Math.max(height, 0), stages.length * TO_CLIMB - 1);
  }
  return present(stages[Math.floor(height / TO_CLIMB)]);
}

/** A missed fact may be revised once the player has reached its topic. A whole step waits until they reach that step. */
export const isWithinReach = ({ level }: Course, request: QuestionRequest, stage: number): boolean =>
  stageIn(level, request.fact ? { ...request, step: 0 } : request) <= stage;

/** A game of Practice so far. */
export interface PracticeSoFar {
  course: Course;
  seed: number;
  asked: readonly Question[];
  /** The stage at which each of those questions was asked. */
  stages: readonly number[];
}

const isRevisionPlace = (place: number): boolean => (place + 1) % REVISION_EVERY === 0;

/** The course's revision, without the requests that earlier questions have met. */
function revisionLeft({ course, asked, stages }: PracticeSoFar): QuestionRequest[] {
  return asked.reduce((left, { teaches }, place) => {
    if (!isRevisionPlace(place)) return left;
    const used = left.findIndex(
      (request) =>
        request.topic === teaches?.topic &&
        request.step === teaches.step &&
        isWithinReach(course, request, present(stages[place])),
    );
    return left.filter((_, index) => index !== used);
  }, course.revision);
}

/** Of the topics that have a step at or near this stage, picks the one that has been asked least. */
function skillAt(stage: number, { course, asked }: PracticeSoFar, stream: RandomStream): Skill {
  const stageOf = (skill: Skill): number => stageIn(course.level, skill);
  const lowest = course.level ? stage - STAGES_IN_PLAY : stage;
  const inPlay = course.topics
    .flatMap((topic) => skillsIn([topic]).findLast((skill) => stageOf(skill) <= stage) ?? [])
    .filter((skill) => stageOf(skill) >= lowest);
  const timesAsked = ({ topic }: Skill): number =>
    asked.filter(({ teaches }) => teaches?.topic === topic).length;
  const [first] = stream
    .shuffled(inPlay)
    .sort((a, b) => timesAsked(a) - timesAsked(b) || stageOf(b) - stageOf(a));
  return present(first);
}

/** Chooses the next question. `stage` must come from `stageAfter`. */
export function nextQuestion(game: PracticeSoFar, stage: number): Question {
  const { course, seed, asked } = game;
  // Each question has a random stream of its own, so no generator's state needs to be stored.
  const seeds = randomStream(seed);
  const stream = randomStream(present(forEachPlace(() => seeds.below(2 ** 31))[asked.length]));
  const revision = isRevisionPlace(asked.length)
    ? revisionLeft(game).find((request) => isWithinReach(course, request, stage))
    : undefined;
  return questionAfter(asked, revision ?? skillAt(stage, game, stream), stream);
}
