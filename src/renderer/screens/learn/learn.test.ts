import { describe, expect, test } from 'vitest';
import { Knowledge } from '../../../engine/learning/knowledge';
import { topicsOf } from '../../../engine/learning/progress';
import { LEVELS } from '../../../engine/questions/syllabus';
import { nameOfSkill, TOPIC_IDS, topicsAt } from '../../../engine/questions/topics/table';
import { english } from '../../../messages/words';
import { neighbour } from '../../input/arrows';
import { placeOnPath, stretchesOf } from '../../pickers/stretches';
import { bandOf, percentRight } from '../../../engine/learning/bands';
import { blocksOf, busiestOf, groupsOf, pagesOf, tallyOf, weakestOf } from './class/class-map';
import { headlineOf } from './headline';
import { rowsOf, twinRoads, windingRoad } from './path/road';

const UNMET = topicsOf(new Knowledge([]));
const idsIn = (groups) => groups.flatMap(({ topics }) => topics.map(({ id }) => id));

/** Every topic, with some answers and that many stars in those that are named. */
const withStars = (stars) =>
  UNMET.map((topic) =>
    topic.id in stars
      ? { ...topic, asked: 9, stars: topic.stars.map((_, step) => step < stars[topic.id]) }
      : topic,
  );

describe('the path', () => {
  const placeOf = (level, stars) => placeOnPath(stretchesOf(withStars(stars)), level)?.id;
  const finished = (ids) => Object.fromEntries(ids.map((id) => [id, 3]));

  test('has every topic once, in at most three rows', () => {
    const stretches = stretchesOf(UNMET);
    expect(idsIn(stretches).sort()).toEqual(TOPIC_IDS.toSorted());
    for (const { id, topics } of stretches)
      expect((id === 'tables' ? twinRoads : windingRoad)(topics.length).rows, id).toBeLessThanOrEqual(3);
  });

  test.each(LEVELS)('puts a new %s player among the topics for their age', (level) => {
    expect(topicsAt(level)).toContain(placeOf(level, {}));
  });

  test('puts a child at the begun topic of their age with the fewest stars', () => {
    expect(placeOf('standard', { 'within-10': 0, division: 2, decimals: 1, rounding: 3 })).toBe('decimals');
    expect(placeOf('junior', { 'times-7': 1 })).toBe('times-7');
  });

  test('leads on to the next age, and ends when every star is earned', () => {
    expect(topicsAt('junior')).toContain(placeOf('starter', finished(topicsAt('starter'))));
    expect(placeOf('starter', finished(TOPIC_IDS))).toBeUndefined();
  });

  test('has arrow keys that follow the map, even where the road runs from right to left', () => {
    const from = (index, key) => neighbour(rowsOf(windingRoad(7)), index, key, (each) => each >= 0);
    expect([from(3, 'arrowdown'), from(4, 'arrowleft'), from(6, 'arrowup'), from(0, 'arrowdown')]).toEqual([
      4, 5, 1, 6,
    ]);
  });
});

describe('Progress’s headline', () => {
  const doubles = (step) => ({
    topic: 'doubles-halves',
    shown: nameOfSkill({ topic: 'doubles-halves', step }),
  });
  const sevens = (shown) => ({ topic: 'times-7', shown });

  test.each([
    ['doubles up to 10', [doubles(0), doubles(1)]],
    ['7 × 8', [sevens('7 × 8'), doubles(0)]],
    ['7 × 8 and 6 × 7', [sevens('7 × 8'), sevens('6 × 7'), doubles(0)]],
  ])('names %s', (things, needsWork) => {
    expect(english.say(headlineOf({ needsWork, next: null }))).toBe(`Next, work on ${things}.`);
  });
});

describe('the class’s map', () => {
  test('shows a few topics together, and every topic in groups that fit', () => {
    expect(groupsOf(UNMET.slice(0, 16))).toHaveLength(1);
    const groups = groupsOf(UNMET);
    expect(idsIn(groups).sort()).toEqual(TOPIC_IDS.toSorted());
    expect(Math.max(...groups.map(({ topics }) => topics.length))).toBeLessThanOrEqual(16);
  });

  test('opens on the group with the most answers', () => {
    const pupils = [{ 'within-10': 1, 'divide-3': 0 }, { 'divide-4': 0 }].map((stars) => ({
      topics: withStars(stars),
    }));
    expect(busiestOf(groupsOf(UNMET), pupils).id).toBe('divisions');
  });

  test('adds up the whole class’s answers on one topic', () => {
    const pupil = (right, asked) => ({
      topics: [
        { id: 'ratio', right, asked },
        { id: 'angles', right: 9, asked: 9 },
      ],
    });
    expect(tallyOf([pupil(1, 4), pupil(5, 6)], 'ratio')).toEqual({ right: 6, asked: 10 });
  });

  test('picks the weakest topic that has enough answers', () => {
    const topics = [
      { id: 'angles', right: 9, asked: 9 },
      { id: 'ratio', right: 2, asked: 4 },
      { id: 'decimals', right: 0, asked: 2 },
    ];
    expect(weakestOf([{ topics }]).id).toBe('ratio');
    expect(weakestOf([{ topics: topics.slice(2) }])).toBeUndefined();
  });

  test.each([
    [12, [12]],
    [31, [16, 15]],
  ])('puts %i pupils in tables of %j', (count, lengths) => {
    expect(blocksOf(Array(count).fill({})).map(({ length }) => length)).toEqual(lengths);
  });

  test.each([
    [32, [32]],
    [33, [17, 16]],
    [70, [24, 24, 22]],
  ])('puts %i pupils on pages of %j', (count, lengths) => {
    expect(pagesOf(Array(count).fill({})).map(({ length }) => length)).toEqual(lengths);
  });

  test.each([
    [0, 0, 'new'],
    [0, 2, 'early'],
    [12, 20, 'weak'],
    [13, 20, 'fair'],
    [17, 20, 'known'],
  ])('marks %i of %i as %s', (right, asked, band) => {
    expect(bandOf({ right, asked })).toBe(band);
  });

  test('shows 100 only if nothing was missed', () => {
    expect(percentRight({ right: 299, asked: 300 })).toBe(99);
  });
});
