// A subject is what reports group answers by: a topic, a pack, or the sums that belong to no topic.
import type { Phrase } from '../questions/phrase';
import type { Asked } from './answers';

/** A topic's id, `OTHER_SUMS`, or a pack's title after `PACK_PREFIX`. */
export type Subject = string;

export const OTHER_SUMS: Subject = 'other';
export const PACK_PREFIX = 'pack:';
/** A hosted show on the Quiz counts as one on a pack with this title, which no pack can have. */
export const QUIZ_TITLE = '';

/** A sum such as 7 × 8 counts towards two topics. Its subject is only the first, so that a report's totals add up. */
export const subjectOfAsked = (asked: Asked): Subject =>
  'pack' in asked ? PACK_PREFIX + asked.pack : (asked.learnables[0]?.skill?.topic ?? OTHER_SUMS);

export const packTitleIn = (subject: Subject): string | null =>
  subject.startsWith(PACK_PREFIX) ? subject.slice(PACK_PREFIX.length) : null;

/** How a question is named in a list. One that means nothing without its diagram is named by its step. */
export const nameOfAsked = (asked: Asked): Phrase | string =>
  ('learnables' in asked ? asked.learnables[0]?.shown : undefined) ?? asked.text;
