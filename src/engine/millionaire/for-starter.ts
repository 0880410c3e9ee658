import { LEVEL_AGES } from '../questions/syllabus';
import { topicWith } from '../questions/topics/table';
import type { MillionaireOptions } from './options';

const areForStarter = (topics: readonly string[]): boolean =>
  topics.every((id) => topicWith(id).ages[1] <= LEVEL_AGES.starter[1]);

/** Whether a game is the Starter show, Practice at Starter's level, or only on topics for Starter's ages. */
export function isForStarter(options: MillionaireOptions): boolean {
  if (options.mode === 'adaptive')
    return options.course.level === 'starter' || areForStarter(options.course.topics);
  return options.mode === 'topics' ? areForStarter(options.topics) : options.mode.startsWith('starter');
}
