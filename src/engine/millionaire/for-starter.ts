import { topicsIn } from '../learning/focus';
import { isForEarlyYears } from '../questions/topics/table';
import type { MillionaireOptions } from './options';

/** Whether a game is the Starter show, Practice at Starter's level, or only on topics for Starter's ages. */
export function isForStarter(options: MillionaireOptions): boolean {
  if (options.mode === 'adaptive') return topicsIn(options.focus).every(isForEarlyYears);
  return options.mode === 'topics'
    ? options.topics.every(isForEarlyYears)
    : options.mode.startsWith('starter');
}
