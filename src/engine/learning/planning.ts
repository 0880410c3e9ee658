// Decides what a player should practise, from what they know: the course for a game, or the questions of a worksheet.

import { LEVELS, type Level } from '../questions/syllabus';
import { isWithinReach, MOST_REVISED, stageKeysOf, stageAfter, stageIn, type Course } from './course';
import type { QuestionRequest } from '../questions/topics/questions';
import { skillsIn, stepOf, topicsAt } from '../questions/topics/table';
import { present } from '../result';
import { byNeed, isKnown, needOf, waitsForTomorrow, type History } from './history';
import { isDue, type Knowledge } from './knowledge';

/** What is known about a player when their Practice begins. */
export interface Learner {
  level: Level;
  knowledge: Knowledge;
  /** The stage at which Practice last left the player, by the keys that `stageKeysOf` gives. */
  stages: ReadonlyMap<string, number>;
}

/** This topic is for Starter's ages, but it goes up to 100, so Practice at Starter leaves it out. */
const BEYOND_STARTER = 'tens-ones';

/** A course on the level's own topics and all easier ones, so that Practice can go down as well as up. */
function onLevel({ level, stages }: Learner): Course {
  const topics = LEVELS.slice(0, LEVELS.indexOf(level) + 1)
    .flatMap(topicsAt)
    .filter((topic) => level !== 'starter' || topic !== BEYOND_STARTER);
  const first = Math.min(...skillsIn(topicsAt(level)).map((skill) => stepOf(skill).stage));
  return {
    level,
    topics,
    stage: stages.get(present(stageKeysOf({ level, topics })[0])) ?? first,
    revision: [],
  };
}

/** A course on chosen topics. It starts at the median stage of those in which the player is not at the last step. */
function onTopics(topics: string[], { stages }: Learner): Course {
  const stageOf = (topic: string): number => stages.get(topic) ?? stageIn(null, { topic, step: 0 });
  const lastStageOf = (topic: string): number => stageIn(null, present(skillsIn([topic]).at(-1)));
  const unfinished = topics.filter((topic) => stageOf(topic) < lastStageOf(topic)).map(stageOf);
  const middle = unfinished.sort((a, b) => a - b)[Math.floor((unfinished.length - 1) / 2)];
  return { level: null, topics, stage: middle ?? Math.max(...topics.map(lastStageOf)), revision: [] };
}

/**
 * What to revise: first the missed facts, then the steps that need work or that the player passed before knowing them.
 */
function revisionFor(course: Course, knowledge: Knowledge, today: string): QuestionRequest[] {
  const skills = skillsIn(course.topics);
  const isOpen = (history: History): boolean => !isKnown(history) && !waitsForTomorrow(history, today);
  const facts = knowledge.all
    .filter((entry) => isDue(entry) && isOpen(entry.history))
    .sort((a, b) => byNeed(a.history, b.history))
    .flatMap(({ key }) => {
      const skill = skills.find((each) => stepOf(each).facts?.has(key));
      return skill ? { ...skill, fact: key } : [];
    });
  const steps = skills
    .filter((skill) => isOpen(knowledge.ofSkill(skill)))
    .filter((skill) => stageIn(course.level, skill) < course.stage || needOf(knowledge.ofSkill(skill)) > 0)
    .sort((a, b) => byNeed(knowledge.ofSkill(a), knowledge.ofSkill(b)) || stepOf(b).stage - stepOf(a).stage);
  // A step takes three answers to know, so it gets a second place if one is free.
  const all: QuestionRequest[] = [...facts, ...steps, ...steps];
  const isNear = (request: QuestionRequest): boolean => isWithinReach(course, request, course.stage);
  const later = all.filter((request) => !isNear(request));
  return [...all.filter(isNear).slice(0, MOST_REVISED), ...later.slice(0, MOST_REVISED)];
}

/** Plans a game of Practice. If no topic is chosen, the course is on the player's level. */
export function courseFor(chosen: readonly string[], learner: Learner, today: string): Course {
  const planned = chosen.length > 0 ? onTopics([...new Set(chosen)], learner) : onLevel(learner);
  const course = { ...planned, stage: stageAfter(planned, []) };
  return { ...course, revision: revisionFor(course, learner.knowledge, today) };
}

/** A worksheet covers at most this many weak points, so that each gets enough questions. */
const MOST_WORKED_ON = 8;

/**
 * The questions for a worksheet on what needs work. Each weak fact is asked once, and its step after that. The list is
 * empty if nothing needs work.
 */
export function workFor(knowledge: Knowledge, count: number): QuestionRequest[] {
  const weakest = knowledge.weakest
    .flatMap(({ kind, key, skill }) => (skill ? { ...skill, fact: kind === 'fact' ? key : undefined } : []))
    .slice(0, MOST_WORKED_ON);
  if (weakest.length === 0) return [];
  return Array.from({ length: count }, (_, place) => {
    const request = present(weakest[place % weakest.length]);
    return place < weakest.length ? request : { ...request, fact: undefined };
  });
}
