import { LEVELS, type Level } from '../questions/syllabus';
import { FULL_GAME } from '../questions/question';
import { isWithinReach, stageKeysOf, stageAfter, stageIn, type Course } from './course';
import type { QuestionRequest } from '../questions/topics/questions';
import { skillsIn, stepOf, topicsAt } from '../questions/topics/table';
import { present } from '../result';
import { isKnown, needOf, waitsForTomorrow, type History } from './history';
import { isDue, type Knowledge } from './knowledge';

/** What is known of a player as their Practice begins. */
export interface Learner {
  level: Level;
  knowledge: Knowledge;
  /** The stage at which Practice last left them, in each topic and at each level that it has had. */
  stages: ReadonlyMap<string, number>;
}

/** It is for Starter's ages, but goes up to 100. */
const BEYOND_STARTER = 'tens-ones';
const MOST_REVISED = FULL_GAME / 3;

/** The level's own topics and all before them, so that Practice has somewhere to go down to. */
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

/** From the middle of the topics that are not at their last step yet. */
function onTopics(topics: string[], { stages }: Learner): Course {
  const scale = { level: null, topics };
  const stageOf = (topic: string): number => stages.get(topic) ?? stageIn(scale, { topic, step: 0 });
  const lastStageOf = (topic: string): number => stageIn(scale, present(skillsIn([topic]).at(-1)));
  const unfinished = topics.filter((topic) => stageOf(topic) < lastStageOf(topic)).map(stageOf);
  const middle = unfinished.sort((a, b) => a - b)[Math.floor((unfinished.length - 1) / 2)];
  return { ...scale, stage: middle ?? Math.max(...topics.map(lastStageOf)), revision: [] };
}

const byNeed = (a: History, b: History): number => needOf(b) - needOf(a) || b.lastAt - a.lastAt;

/** Missed facts as themselves, then steps that were missed, or were passed before they were known. */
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
    .filter((skill) => stageIn(course, skill) < course.stage || needOf(knowledge.ofSkill(skill)) > 0)
    .sort((a, b) => byNeed(knowledge.ofSkill(a), knowledge.ofSkill(b)) || stepOf(b).stage - stepOf(a).stage);
  // A step takes three answers to know, so it gets a second place if one is free.
  const all: QuestionRequest[] = [...facts, ...steps, ...steps];
  const isNear = (request: QuestionRequest): boolean => isWithinReach(course, request, course.stage);
  const later = all.filter((request) => !isNear(request));
  return [...all.filter(isNear).slice(0, MOST_REVISED), ...later.slice(0, MOST_REVISED)];
}

/** With no topic chosen, it is on the player's level. */
export function courseFor(chosen: readonly string[], learner: Learner, today: string): Course {
  const planned = chosen.length > 0 ? onTopics([...new Set(chosen)], learner) : onLevel(learner);
  const course = { ...planned, stage: stageAfter(planned, []) };
  return { ...course, revision: revisionFor(course, learner.knowledge, today) };
}

/** More than this would spread a worksheet too thin. */
const MOST_WORKED_ON = 8;

/** For a worksheet: each weak fact once, and then the weak steps in turn. Nothing if nothing needs work. */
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
