// The table of topics. A topic, such as "the 7 times table", has three steps from easy to hard. Each step has a stage,
// which says how hard it is, and a source of exercises.
//
// Most sources list all their exercises, each with the wrong answers that real mistakes give: see `sources.ts`.
// `questions.ts` turns an exercise into a question. A game for money on topics stores only its seed, so a released
// topic must never change.

import { present } from '../../result';
import { LEVEL_AGES, type Level } from '../syllabus';
import type { Phrase } from '../phrase';
import type { Skill } from '../question';
import { ARITHMETIC_TOPICS } from './arithmetic';
import { EVERYDAY_TOPICS } from './everyday/topics';
import { FURTHER_TOPICS } from './further/topics';
import type { Topic, TopicStep } from './topic';

/**
 * Each group of topics has its own area of the catalogue and its own test file. `primetime topics` prints this order,
 * so a new group goes last.
 */
export const TOPICS: readonly Topic[] = [...ARITHMETIC_TOPICS, ...EVERYDAY_TOPICS, ...FURTHER_TOPICS];

export const TOPIC_IDS: readonly string[] = TOPICS.map(({ id }) => id);

const BY_ID = new Map(TOPICS.map((each) => [each.id, each]));

export const topicWith = (id: string): Topic => present(BY_ID.get(id));

/** Whether a topic is for children who may not read yet. */
export const isForEarlyYears = (topic: string): boolean => topicWith(topic).ages[1] <= LEVEL_AGES.starter[1];

/** The ids of the topics for a level's own ages. */
export const topicsAt = (level: Level): string[] =>
  TOPICS.filter(({ ages }) => ages === LEVEL_AGES[level]).map(({ id }) => id);

export const stepOf = ({ topic, step }: Skill): TopicStep => present(topicWith(topic).steps[step]);

export const skillsIn = (topics: readonly string[]): Skill[] =>
  topics.flatMap((topic) => topicWith(topic).steps.map((_, step) => ({ topic, step })));

/** The name of a step. It is written to stand inside a sentence: "adding across ten". */
export function nameOfSkill({ topic, step }: Skill): Phrase {
  const { id, values } = topicWith(topic).name;
  return { id: `${id}.${step + 1}`, values };
}
