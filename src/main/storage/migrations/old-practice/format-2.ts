// Format 2's Practice, which chose each question again on every replay. This is a copy of its planner, kept only to
// write out the questions of stored games. It must never change.

import * as v from 'valibot';
import type { Focus } from '../../../../engine/learning/focus';
import { modeOf } from '../../../../engine/millionaire/modes';
import { isResponse, type MillionaireMove } from '../../../../engine/millionaire/moves';
import type { AdaptiveOptions } from '../../../../engine/millionaire/options';
import { endingOf, firstTriesOf, play, start } from '../../../../engine/millionaire/rules';
import { forEachPlace, FULL_GAME, type Question, type Skill } from '../../../../engine/questions/question';
import { storeQuestion } from '../../../../engine/questions/stored/stored-question';
import { LEVEL_AGES, LEVELS } from '../../../../engine/questions/syllabus';
import { questionAfter, SkillSchema, TopicsSchema } from '../../../../engine/questions/topics/questions';
import { skillsIn, stepOf, topicWith } from '../../../../engine/questions/topics/table';
import { randomStream } from '../../../../engine/random-stream';
import { present } from '../../../../engine/result';

/** The plan that format 2 stored for a game. The level is null if the player chose the topics. */
export const CourseSchema = v.object({
  level: v.nullable(v.picklist(LEVELS)),
  topics: v.pipe(TopicsSchema, v.nonEmpty()),
  stage: v.pipe(v.number(), v.integer()),
  revision: v.pipe(
    v.array(v.object({ ...SkillSchema.entries, fact: v.optional(v.pipe(v.string(), v.maxLength(40))) })),
    v.maxLength(FULL_GAME),
  ),
});
type Course = v.InferOutput<typeof CourseSchema>;

const TO_CLIMB = 4;
const LONG_STREAK = 7;
const REVISION_EVERY = 3;
const STAGES_IN_PLAY = 2;

class Planner {
  private readonly seeds: number[];
  private readonly revision: Course['revision'];
  private readonly stages: number[];
  private height: number;
  private streak = 0;

  constructor(
    private readonly course: Course,
    seed: number,
  ) {
    const stream = randomStream(seed);
    this.seeds = forEachPlace(() => stream.below(2 ** 31));
    this.revision = [...course.revision];
    this.stages = [...new Set(skillsIn(course.topics).map((skill) => this.stageOf(skill)))].sort(
      (a, b) => a - b,
    );
    this.height =
      Math.max(
        0,
        this.stages.findLastIndex((each) => each <= course.stage),
      ) *
        TO_CLIMB +
      1;
  }

  get stage(): number {
    return present(this.stages[Math.floor(this.height / TO_CLIMB)]);
  }

  countFirstTry(isRight: boolean): void {
    this.streak = isRight ? this.streak + 1 : 0;
    const change = isRight ? (this.streak > LONG_STREAK ? TO_CLIMB : 1) : -TO_CLIMB;
    this.height = Math.min(Math.max(this.height + change, 0), this.stages.length * TO_CLIMB - 1);
  }

  nextQuestion(asked: readonly Question[]): Question {
    const { course, stage } = this;
    const stream = randomStream(present(this.seeds[asked.length]));
    const due = this.revision.findIndex(
      (each) => this.stageOf(each.fact ? { ...each, step: 0 } : each) <= stage,
    );
    if ((asked.length + 1) % REVISION_EVERY === 0 && due >= 0)
      return questionAfter(asked, present(this.revision.splice(due, 1)[0]), stream);

    const inPlay = course.topics
      .flatMap((topic) => skillsIn([topic]).findLast((skill) => this.stageOf(skill) <= stage) ?? [])
      .filter((skill) => this.stageOf(skill) >= (course.level ? stage - STAGES_IN_PLAY : stage));
    const timesAsked = ({ topic }: Skill): number =>
      asked.filter(({ teaches }) => teaches?.topic === topic).length;
    const [first] = stream
      .shuffled(inPlay)
      .sort((a, b) => timesAsked(a) - timesAsked(b) || this.stageOf(b) - this.stageOf(a));
    return questionAfter(asked, present(first), stream);
  }

  private stageOf(skill: Skill): number {
    if (this.course.level) return stepOf(skill).stage;
    const { ages, steps } = topicWith(skill.topic);
    return LEVELS.findIndex((each) => LEVEL_AGES[each] === ages) * steps.length + skill.step;
  }
}

/**
 * Replays a game through the old planner, and returns options that hold what it asked. It stops at an illegal move, so
 * the converted game is refused at that same move. The stages, at the start and after each first try, are not stored:
 * they let a test compare this copy with what format 2's own code found.
 */
export function writeOutAdaptive(
  course: Course,
  seed: number,
  moves: readonly MillionaireMove[],
): { options: AdaptiveOptions; stages: number[] } {
  const focus: Focus = course.level
    ? { on: 'level', level: course.level }
    : { on: 'topics', topics: course.topics };
  const options: AdaptiveOptions = { mode: 'adaptive', focus, asked: [] };
  const planner = new Planner(course, seed);
  const questions = [planner.nextQuestion([])];
  const stages = [planner.stage];
  let state = start(modeOf(options).format, questions);
  for (const move of moves) {
    const next = play({ ...state, questions }, move);
    if (!next.ok) break;
    const index = state.replies.length;
    if (isResponse(move) && !state.misses[index]) {
      planner.countFirstTry(present(firstTriesOf(next.value)[index]));
      stages.push(planner.stage);
    }
    state = next.value;
    if (state.replies.length > index && !endingOf(state)) questions.push(planner.nextQuestion(questions));
  }
  return { options: { ...options, asked: questions.map(storeQuestion) }, stages };
}
