// There are too many topics to show at once, so Learn's path, the topic picker and the class's map all show one stretch
// of them at a time. There is a stretch for each age, and one for the times tables.

import type { TopicProgress } from '../../engine/learning/progress';
import { LEVEL_AGES, LEVELS, type Level } from '../../engine/questions/syllabus';
import { message, type Message } from '../../messages/message';
import type { Paint } from '../art/paint';

export type StretchId = Level | 'tables';

export interface Stretch {
  id: StretchId;
  name: Message;
  paint: Paint;
  /** The topics in the order of school. The tables are in the order of their numbers, with their divisions last. */
  topics: TopicProgress[];
  stars: number;
  mostStars: number;
}

const PAINTS: Record<StretchId, Paint> = {
  starter: 'green',
  junior: 'teal',
  tables: 'orange',
  standard: 'pink',
  expert: 'violet',
};

export const starsIn = (topics: readonly TopicProgress[]): number =>
  topics.flatMap(({ stars }) => stars).filter(Boolean).length;

export const mostStarsIn = (topics: readonly TopicProgress[]): number =>
  topics.flatMap(({ stars }) => stars).length;

const isFor = (level: Level, { ages }: TopicProgress): boolean => ages[0] === LEVEL_AGES[level][0];

const stretch = (id: StretchId, name: Message, topics: TopicProgress[]): Stretch => ({
  id,
  name,
  paint: PAINTS[id],
  topics,
  stars: starsIn(topics),
  mostStars: mostStarsIn(topics),
});

/** Sorts topics into stretches, and leaves out any stretch that gets none. */
export function stretchesOf(topics: readonly TopicProgress[]): Stretch[] {
  return LEVELS.flatMap((level) => {
    const [from, to] = LEVEL_AGES[level];
    const own = topics.filter((topic) => isFor(level, topic));
    const others = own.filter(({ table }) => !table).sort((a, b) => a.firstStage - b.firstStage);
    return [
      stretch(level, message('level.ages', { from, to }), others),
      stretch(
        'tables',
        message('learn.timesTables'),
        own.filter(({ table }) => table),
      ),
    ];
  }).filter(({ topics }) => topics.length > 0);
}

export const stretchWith = (
  stretches: readonly Stretch[],
  topicId: string | undefined,
): Stretch | undefined => stretches.find(({ topics }) => topics.some(({ id }) => id === topicId));

/**
 * Where a child is on the path. Of the topics for their age that they have begun and not finished, it is the one with the
 * fewest stars. With none of those, it is the next new topic, even if that is for older children.
 */
export function placeOnPath(stretches: readonly Stretch[], level: Level): TopicProgress | undefined {
  const path = stretches.flatMap(({ topics }) => topics);
  const unfinished = path
    .slice(path.findIndex((topic) => isFor(level, topic)))
    .filter(({ stars }) => stars.includes(false));
  const begun = unfinished.filter((topic) => isFor(level, topic) && topic.asked > 0);
  return begun.sort((a, b) => starsIn([a]) - starsIn([b]))[0] ?? unfinished[0];
}

/** Ticks or unticks a topic. The result keeps the order of `topics`, so that a choice does not depend on the clicks. */
export const withToggled = (
  topics: readonly TopicProgress[],
  ticked: readonly string[],
  toggled: string,
): string[] => topics.map(({ id }) => id).filter((id) => ticked.includes(id) !== (id === toggled));
