// Decides what the class's heat map shows at once, so that it fits its window.

import type { Pupil } from '../../../../contract/learning';
import { bandOf } from '../../../../engine/learning/bands';
import type { Tally } from '../../../../engine/learning/history';
import type { TopicProgress } from '../../../../engine/learning/progress';
import { message } from '../../../../messages/message';
import { stretchesOf, type Stretch } from '../../../pickers/stretches';

const MOST_TOPICS = 16;
const MOST_PUPILS = 32;
const MOST_IN_ONE_BLOCK = 12;

/** A tab of the map. It is a stretch of the path, except that the tables' divisions have a tab of their own. */
export type TopicGroup = Pick<Stretch, 'name' | 'paint' | 'topics'> & { id: string };

/** Groups the topics that the class has met. If they all fit on the map, they are one group. */
export function groupsOf(topics: readonly TopicProgress[]): TopicGroup[] {
  const groups = stretchesOf(topics).flatMap((stretch): TopicGroup[] => {
    const divisions = stretch.topics.filter(({ table }) => table?.kind === 'divide');
    return [
      { ...stretch, topics: stretch.topics.filter((topic) => !divisions.includes(topic)) },
      { id: 'divisions', name: message('learn.divisions'), paint: 'coral', topics: divisions },
    ];
  });
  if (topics.length > MOST_TOPICS) return groups.filter(({ topics }) => topics.length > 0);
  return [
    {
      id: 'all',
      name: message('learn.topics'),
      paint: 'blue',
      topics: groups.flatMap(({ topics }) => topics),
    },
  ];
}

/** Splits the pupils into as few pages as will fit, all of about the same length. */
export function pagesOf(pupils: readonly Pupil[]): Pupil[][] {
  const pages = Math.ceil(pupils.length / MOST_PUPILS);
  const length = Math.ceil(pupils.length / pages);
  return Array.from({ length: pages }, (_, page) => pupils.slice(page * length, (page + 1) * length));
}

/** Splits a page into the tables that stand side by side. */
export function blocksOf(pupils: readonly Pupil[]): (readonly Pupil[])[] {
  const half = Math.ceil(pupils.length / 2);
  return pupils.length > MOST_IN_ONE_BLOCK ? [pupils.slice(0, half), pupils.slice(half)] : [pupils];
}

export const hasPlayed = ({ topics }: Pupil): boolean => topics.some(({ asked }) => asked > 0);

/** The topic with the class's lowest share of right answers, among those with enough answers to judge. */
export function weakestOf(pupils: readonly Pupil[]): TopicProgress | undefined {
  return (pupils[0]?.topics ?? [])
    .map((topic) => ({ topic, ...tallyOf(pupils, topic.id) }))
    .filter((tally) => !['new', 'early'].includes(bandOf(tally)))
    .sort((a, b) => a.right / a.asked - b.right / b.asked)[0]?.topic;
}

/** All the pupils' answers on one topic. */
export function tallyOf(pupils: readonly Pupil[], topicId: string): Tally {
  const own = pupils.flatMap(({ topics }) => topics.filter(({ id }) => id === topicId));
  const total = (count: keyof Tally): number => own.reduce((sum, topic) => sum + topic[count], 0);
  return { right: total('right'), asked: total('asked') };
}

/** The group in which the class has given the most answers. The map opens on it. */
export function busiestOf(groups: readonly TopicGroup[], pupils: readonly Pupil[]): TopicGroup | undefined {
  const answersIn = ({ topics }: TopicGroup): number =>
    topics.reduce((sum, { id }) => sum + tallyOf(pupils, id).asked, 0);
  return groups.toSorted((a, b) => answersIn(b) - answersIn(a))[0];
}
