import * as v from 'valibot';
import { randomStream, type RandomStream } from '../random-stream';
import { present } from '../result';
import { LEVEL_AGES, LEVELS } from '../questions/syllabus';
import { forEachPlace, FULL_GAME, type Question, type Skill } from '../questions/question';
import {
  questionAfter,
  TopicIdSchema,
  TopicsSchema,
  type QuestionRequest,
} from '../questions/topics/questions';
import { skillsIn, stepOf, topicWith } from '../questions/topics/table';

// Practice that adapts. Frozen: a stored game replays through all of this.

const QuestionRequestSchema = v.object({
  topic: TopicIdSchema,
  step: v.pipe(v.number(), v.values([0, 1, 2])),
  fact: v.optional(v.pipe(v.string(), v.maxLength(40))),
});

/** What one game of Practice is made from. */
export const CourseSchema = v.object({
  /** Null where the player chose the topics. */
  level: v.nullable(v.picklist(LEVELS)),
  topics: v.pipe(TopicsSchema, v.nonEmpty()),
  /** Where the player is as it begins. */
  stage: v.pipe(v.number(), v.integer()),
  /** What to bring back, the most pressing first. */
  revision: v.pipe(v.array(QuestionRequestSchema), v.maxLength(FULL_GAME)),
});
export type Course = v.InferOutput<typeof CourseSchema>;

/** A course under way. Each place's chance is drawn at the start, so only the player's answers steer it. */
export interface Lesson extends Course {
  seeds: number[];
}

/** Four right answers climb as far as one miss falls, which holds a player at four right in five. */
const TO_CLIMB = 4;
/** After this many right in a row, the questions are plainly too easy, and each climbs a whole stage. */
const HOT_STREAK = 7;
/** Every third question may be revision. */
const REVISION_EVERY = 3;

/** On a level, steps this far below the player are still asked, so that a game is not all one topic. */
const STAGES_IN_PLAY = 2;

type Scale = Pick<Course, 'level' | 'topics'>;

/** A level's steps come in the order of school. Chosen topics of one age go side by side, so that none is left out. */
export function stageIn({ level }: Scale, skill: Skill): number {
  if (level) return stepOf(skill).stage;
  const { ages, steps } = topicWith(skill.topic);
  return LEVELS.findIndex((each) => LEVEL_AGES[each] === ages) * steps.length + skill.step;
}

/** What a player's stage is kept under. A level has its own, so that one topic's bad day cannot set it back. */
export const stageKeysOf = ({ level, topics }: Scale): string[] => (level ? [`level/${level}`] : topics);

/** Given whether each first try so far was right. */
export function stageAfter(course: Course, wereRight: readonly boolean[]): number {
  const stages = [...new Set(skillsIn(course.topics).map((skill) => stageIn(course, skill)))].sort(
    (a, b) => a - b,
  );
  const start = Math.max(
    0,
    stages.findLastIndex((each) => each <= course.stage),
  );
  let [height, streak] = [start * TO_CLIMB + 1, 0];
  for (const isRight of wereRight) {
    streak = isRight ? streak + 1 : 0;
    height += isRight ? (streak > HOT_STREAK ? TO_CLIMB : 1) : -TO_CLIMB;
    height = Math.min(Math.max(height, 0), stages.length * TO_CLIMB - 1);
  }
  return present(stages[Math.floor(height / TO_CLIMB)]);
}

/** A missed fact comes back once its topic is begun. A whole step waits until the player is there. */
export const isWithinReach = (course: Scale, request: QuestionRequest, stage: number): boolean =>
  stageIn(course, request.fact ? { ...request, step: 0 } : request) <= stage;

export function lessonOf(course: Course, seed: number): Lesson {
  const stream = randomStream(seed);
  return { ...course, seeds: forEachPlace(() => stream.below(2 ** 31)) };
}

/** Of the topics that have a step here, the one that has been asked least. */
function skillAt(stage: number, lesson: Lesson, asked: readonly Question[], stream: RandomStream): Skill {
  const lowest = lesson.level ? stage - STAGES_IN_PLAY : stage;
  const inPlay = lesson.topics
    .flatMap((topic) => skillsIn([topic]).findLast((skill) => stageIn(lesson, skill) <= stage) ?? [])
    .filter((skill) => stageIn(lesson, skill) >= lowest);
  const timesAsked = ({ topic }: Skill): number =>
    asked.filter(({ teaches }) => teaches?.topic === topic).length;
  const [first] = stream
    .shuffled(inPlay)
    .sort((a, b) => timesAsked(a) - timesAsked(b) || stageIn(lesson, b) - stageIn(lesson, a));
  return present(first);
}

/** The next question, and the lesson without any revision that it used. */
export function continueLesson(
  lesson: Lesson,
  asked: readonly Question[],
  wereRight: readonly boolean[],
): { lesson: Lesson; question: Question } {
  const stream = randomStream(present(lesson.seeds[asked.length]));
  const stage = stageAfter(lesson, wereRight);
  const isRevisionPlace = (asked.length + 1) % REVISION_EVERY === 0;
  const due = isRevisionPlace
    ? lesson.revision.findIndex((request) => isWithinReach(lesson, request, stage))
    : -1;
  return {
    lesson: { ...lesson, revision: lesson.revision.filter((_, index) => index !== due) },
    question: questionAfter(asked, lesson.revision[due] ?? skillAt(stage, lesson, asked, stream), stream),
  };
}
