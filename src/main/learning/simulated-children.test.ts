// Children with set strengths and weaknesses play Practice for days. Nothing here names a list of topics, so a new
// topic is tested as soon as it is in the table.

import { describe, expect, test } from 'vitest';
import { keyOfSkill } from '../../engine/learning/answers';
import { Estimates } from '../../engine/learning/estimates';
import { isKnown } from '../../engine/learning/history';
import { factsOf, isTable } from '../../engine/learning/stars';
import { workFor } from '../../engine/learning/weakest';
import { span } from '../../engine/questions/numbers';
import { LETTERS } from '../../engine/questions/question';
import { keyOf, times } from '../../engine/questions/sums/expression';
import { LEVELS } from '../../engine/questions/syllabus';
import { questionsOn } from '../../engine/questions/topics/questions';
import { skillsIn, stepOf, TOPIC_IDS, topicsAt } from '../../engine/questions/topics/table';
import { randomStream } from '../../engine/random-stream';
import { english } from '../../messages/words';
import { Child } from './child.test-support';

const GUESS = 25;
const A_THIRD = 5;

const children = (count, level, chanceOn) => span(1, count).map((seed) => new Child(seed, level, chanceOn));
const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const countOf = (items, counts) => items.filter(counts).length;
const scoreOf = (questions) => countOf(questions, ({ isRight }) => isRight) / questions.length;
const stageOf = ({ teaches }) => stepOf(teaches).stage;
const topicsIn = (game) => new Set(game.map(({ teaches }) => teaches.topic));
const factsIn = (topic) => skillsIn([topic]).flatMap(factsOf);
const rightOf = ({ choices, answer }) => choices[LETTERS.indexOf(answer)];
const largestIn = (question) =>
  Math.max(...`${question.maths ?? question.text} ${rightOf(question)}`.match(/\d+/g).map(Number));

/** Even skills: nearly always right well below a stage, three times in five at it, and guessing well above it. */
const upTo = (stage) => (question) => GUESS + 70 / (1 + Math.exp(1.2 * (stageOf(question) - stage)));
const sixYearOld = (question) => (largestIn(question) <= 10 ? 92 : largestIn(question) <= 20 ? 70 : 30);
const guessing = (facts) => (question) => (facts.includes(question.key) ? GUESS : 100);

describe.each(LEVELS)('at %s, with each topic as the one weakness', (level) => {
  /** How many games are compared, from the one in which the topic is met. */
  const COMPARED = 4;

  /** For each topic, its stars, and how many of its steps are behind the child. */
  function standingOf(child) {
    const [{ stars }, estimates] = [child, new Estimates(child.knowledge, 0)];
    const passedIn = (topic) => skillsIn([topic]).findLastIndex((skill) => estimates.isPassed(skill)) + 1;
    return new Map(TOPIC_IDS.map((topic) => [topic, { stars: stars[topic], passed: passedIn(topic) }]));
  }

  /** A child who cannot do a table cannot do its facts in another table either. */
  const isIn = (topic) => (question) =>
    question.teaches.topic === topic || (isTable(topic) && factsIn(topic).includes(question.key));

  /**
   * A child who can do everything plays until she has met every topic. The weak child would have had the same games
   * until she met her weakness, so each weak child's games are played from that day only.
   */
  function playAll() {
    const child = new Child(1, level, () => 100);
    const [standings, weak] = [[], new Map()];
    const topics = topicsAt(level);
    for (let day = 1, lastMet = 0; weak.size < topics.length || day < lastMet + COMPARED; day++) {
      expect(day).toBeLessThan(2 * topics.length + COMPARED);
      const met = topicsIn(child.whatIf(child.chanceOn, () => child.practise(day)));
      for (const topic of topics.filter((each) => met.has(each) && !weak.has(each))) {
        const isWeakAt = isIn(topic);
        const play = () =>
          span(day, day + COMPARED).map((each) => ({
            game: child.practise(each),
            top: child.progress.needsWork[0],
            standing: each === day + COMPARED && standingOf(child),
          }));
        weak.set(topic, { day, days: child.whatIf((question) => (isWeakAt(question) ? GUESS : 100), play) });
        lastMet = day;
      }
      child.practise(day);
      standings[day] = standingOf(child);
    }
    return [...weak].map(([topic, { day, days }]) => ({
      topic,
      days,
      without: standings[day + COMPARED - 1],
    }));
  }
  let played;
  const topicsWhere = (fails) => (played ??= playAll()).filter(fails).map(({ topic }) => topic);

  test.each(['passed', 'stars'])('the other topics keep up, give or take a game: %s', (measure) => {
    const isSlowed = ({ topic, days, without }) => {
      // A step of another table cannot earn its star while it holds a weak fact.
      const sharesFacts = (other) =>
        isTable(topic) && factsIn(other).some((fact) => factsIn(topic).includes(fact));
      const others = TOPIC_IDS.filter(
        (other) => other !== topic && !(measure === 'stars' && sharesFacts(other)),
      );
      const total = (standing) => sumOf(others.map((other) => standing.get(other)[measure]));
      return total(days.at(-1).standing) < total(without);
    };
    expect(topicsWhere(isSlowed)).toEqual([]);
  });

  test('it tops Needs work within three games of being met', () => {
    const tops = (topic, top) =>
      top?.topic === topic ||
      (isTable(topic) &&
        /^\d+ × \d+$/.test(top?.shown) &&
        factsIn(topic).includes(keyOf(times(...top.shown.split(' × ').map(Number)))));
    // Now and then most of a child's guesses happen to be right, and then there is nothing to find.
    const wasLucky = ({ topic, days }) =>
      scoreOf(days.slice(0, 3).flatMap(({ game }) => game.filter(isIn(topic)))) > 0.5;
    const neverTops = ({ topic, days }) => !days.slice(0, 3).some(({ top }) => tops(topic, top));
    expect(topicsWhere((child) => neverTops(child) && !wasLucky(child))).toEqual([]);
    expect(topicsWhere(neverTops).length).toBeLessThanOrEqual(1);
  });

  test('it takes at most a third of a game', () => {
    expect(
      topicsWhere(({ topic, days }) => days.some(({ game }) => countOf(game, isIn(topic)) > A_THIRD)),
    ).toEqual([]);
  });
});

describe('a child who guesses any five table facts', () => {
  /** Each child's facts are drawn from so many tables, and those tables are chosen for Practice. */
  const guessers = (count, tables) =>
    span(1, count).map((seed) => {
      const stream = randomStream(seed);
      const topics = stream.shuffled(TOPIC_IDS.filter(isTable)).slice(0, tables);
      const facts = stream.shuffled([...new Set(topics.flatMap(factsIn))]).slice(0, 5);
      return { topics, facts, child: new Child(seed, 'junior', guessing(facts)) };
    });
  const unmet = (facts, games) => facts.filter((fact) => !games.flat().some(({ key }) => key === fact));

  test.each([1, 2, 3])('meets them all within three games of their %i tables together', (tables) => {
    const left = guessers(12, tables).flatMap(({ topics, facts, child }) =>
      unmet(facts, child.days(3, topics)),
    );
    expect(left).toEqual([]);
  });

  // Five tables have up to 60 facts, and three games have only 45 questions.
  test('meets them all within six games of five tables together', () => {
    expect(guessers(4, 5).flatMap(({ topics, facts, child }) => unmet(facts, child.days(6, topics)))).toEqual(
      [],
    );
  });

  test('earns no star for a step that holds one, and earns the others', () => {
    const steps = guessers(40, 2).flatMap(({ topics, facts, child }) => {
      const missed = new Set();
      const starredAfterMiss = new Map();
      for (const day of span(1, 10)) {
        for (const { key, isRight } of child.practise(day, { topics })) if (!isRight) missed.add(key);
        const { knowledge } = child;
        for (const skill of skillsIn(topics).filter((each) => knowledge.hasStar(each)))
          if (!starredAfterMiss.has(keyOfSkill(skill)))
            starredAfterMiss.set(
              keyOfSkill(skill),
              factsOf(skill).some((fact) => missed.has(fact)),
            );
      }
      return skillsIn(topics).map((skill) => ({
        holdsOne: factsOf(skill).some((fact) => facts.includes(fact)),
        hasStar: starredAfterMiss.has(keyOfSkill(skill)),
        afterMiss: starredAfterMiss.get(keyOfSkill(skill)),
      }));
    });
    expect(steps.filter(({ holdsOne, hasStar, afterMiss }) => afterMiss || (!holdsOne && !hasStar))).toEqual(
      [],
    );
    // A fact that was guessed right four times out of four cannot be told from a known one. That is rare.
    const holding = steps.filter(({ holdsOne }) => holdsOne);
    expect(countOf(holding, ({ hasStar }) => hasStar) / holding.length).toBeLessThan(0.02);
    expect(countOf(steps, ({ holdsOne }) => !holdsOne)).toBeGreaterThan(0);
  });
});

describe('children with even skills score 70–90% from the third day', () => {
  /**
   * The children together must be within the range. One day's score, or one child's, rests on so few questions that luck
   * moves it by about five points. So one of those may fall just outside.
   */
  function expectFourInFive(weeks) {
    const byDay = span(2, 6).map((day) => scoreOf(weeks.flatMap((week) => week[day])));
    const scores = [...byDay, ...weeks.map((week) => scoreOf(week.slice(2).flat()))];
    const outside = (all, low, high) => all.filter((score) => score < low || score > high);
    expect(outside([sumOf(byDay) / byDay.length], 0.7, 0.9)).toEqual([]);
    expect(outside(scores, 0.65, 0.95)).toEqual([]);
    expect(outside(scores, 0.7, 0.9).length).toBeLessThanOrEqual(1);
  }

  test.each([
    ['starter', 4],
    ['junior', 6],
    ['junior', 10],
    ['standard', 12],
    ['standard', 16],
    ['expert', 14],
    ['expert', 21],
  ])('at %s, with skills up to stage %i, in games of a few topics each', (level, stage) => {
    const weeks = children(5, level, upTo(stage)).map((child) => child.days(7));
    expectFourInFive(weeks);
    expect(sumOf(weeks.flat().map((game) => topicsIn(game).size)) / weeks.flat().length).toBeLessThan(6);
  });

  test.each([
    ['starter', []],
    ['junior', []],
    ['junior', ['within-10', 'within-20', 'within-100']],
  ])('at %s on %j, if right 92 times in 100 within 10, 70 within 20 and 30 above', (level, topics) => {
    const weeks = children(8, level, sixYearOld).map((child) => child.days(7, topics));
    expectFourInFive(weeks);
    // She is not drawn towards what she cannot do.
    const lastDay = weeks.flatMap((week) => week[6]);
    expect(countOf(lastDay, (question) => largestIn(question) <= 20) / lastDay.length).toBeGreaterThan(0.8);
  });
});

test.each([...LEVELS.map((level) => [level, []]), ['junior', ['times-7']], ['junior', ['within-100']]])(
  'a pure guesser at %s on %j earns no star in a week, and is praised for nothing',
  (level, topics) => {
    for (const child of children(3, level, () => GUESS)) {
      const praised = span(1, 7).flatMap((day) => {
        const isLucky = scoreOf(child.practise(day, { topics })) > 0.5;
        return isLucky ? [] : Object.values(child.gains).flat();
      });
      expect([praised, sumOf(Object.values(child.stars))]).toEqual([[], 0]);
    }
  },
);

test.each([
  ['her level', []],
  ['chosen topics', ['within-10', 'within-20', 'doubles-halves']],
])(
  'on %s, a six-year-old who misses only doubles goes on to sums past ten, with counters',
  (_name, topics) => {
    const isDouble = ({ teaches }) => teaches.topic === 'doubles-halves';
    const child = new Child(1, 'starter', (question) => (isDouble(question) ? 0 : 100));
    const games = child.days(5, topics);
    const sums = games.flat().filter(({ text }) => /^\d+ [+−] \d+$/.test(text));
    expect(Math.max(...sums.map(largestIn))).toBeGreaterThan(10);
    expect(child.progress.hasMetTables).toBe(false);
    // Her level has many topics, and she climbs past the easy ones before she comes back to them.
    while (!games.flat().some(isDouble)) games.push(child.practise(games.length + 1, { topics }));
    expect([...sums, ...games.flat().filter(isDouble)].filter(({ diagram }) => !diagram)).toEqual([]);
    expect(child.progress.needsWork[0].topic).toBe('doubles-halves');
  },
);

describe('a ten-year-old who guesses the hard sevens and eights, and chooses those tables', () => {
  const HARD = [
    times(6, 7),
    times(7, 7),
    times(7, 8),
    times(7, 9),
    times(6, 8),
    times(8, 8),
    times(8, 9),
  ].map(keyOf);
  const topics = ['times-7', 'times-8'];
  const boys = children(4, 'standard', guessing(HARD));
  let played;
  const gamesOf = (boy) => (played ??= new Map(boys.map((each) => [each, each.days(6, topics)]))).get(boy);
  const redFactsOf = (boy) =>
    boy.progress.tables.multiply.flatMap((cells, row) =>
      cells.flatMap(({ mastery }, column) =>
        mastery === 'weak' && row <= column ? keyOf(times(row + 1, column + 1)) : [],
      ),
    );

  test('meets every fact in three games, and the rows from 1 to 5 fill at most a third of each', () => {
    const isEasyRow = ({ text }) => Math.min(...text.split(' × ').map(Number)) <= 5;
    for (const games of boys.map(gamesOf)) {
      expect(new Set(games.slice(0, 3).flatMap((game) => game.map(({ key }) => key))).size).toBe(23);
      expect(Math.max(...games.map((game) => countOf(game, isEasyRow)))).toBeLessThanOrEqual(A_THIRD);
      expect(games.filter((game) => topicsIn(game).size < 2)).toEqual([]);
    }
  });

  test('earns no star on them, and gets a missed fact again with its picture', () => {
    for (const boy of boys) {
      const asked = gamesOf(boy).flat();
      expect(topics.map((topic) => boy.stars[topic])).toEqual([0, 0]);
      const missed = asked.find(({ isRight }) => !isRight);
      const [, again] = asked.filter(({ key }) => key === missed.key);
      expect([missed.diagram, again.diagram]).toEqual([undefined, expect.anything()]);
    }
  });

  test.each([7, 6, 5])(
    'is asked each of %i weak facts in every four games, even one missed only once',
    (count) => {
      const weak = HARD.slice(0, count);
      for (const child of children(3, 'standard', ({ key }) => (weak.includes(key) ? 0 : 100))) {
        const games = child.days(9, topics).map((game) => game.map(({ key }) => key));
        const isLeftOut = (fact) =>
          span(1, 5).some(
            (day) =>
              !games
                .slice(day, day + 4)
                .flat()
                .includes(fact),
          );
        expect(weak.filter(isLeftOut)).toEqual([]);
      }
    },
  );

  test('has a sheet with every red fact, and no fact twice', () => {
    for (const boy of boys) {
      gamesOf(boy);
      const stream = randomStream(1);
      const keys = questionsOn(workFor(boy.knowledge, 15, stream), stream).map(({ key }) => key);
      expect(redFactsOf(boy).length).toBeGreaterThan(2);
      expect([keys, new Set(keys).size]).toEqual([expect.arrayContaining(redFactsOf(boy)), 15]);
    }
  });

  test('is told to work on those facts, and Progress’s button asks just what it lists', () => {
    for (const boy of boys) {
      gamesOf(boy);
      const { needsWork } = boy.progress;
      expect(needsWork.filter(({ topic }) => !topics.includes(topic))).toEqual([]);
      const listed = needsWork.flatMap(({ shown }) =>
        typeof shown === 'string' ? keyOf(times(...shown.split(' × ').map(Number))) : [],
      );
      const keys = boy
        .whatIf(boy.chanceOn, () => boy.practise(7, { topics: [], needsWork: true }))
        .map(({ key }) => key);
      expect(keys).toEqual(expect.arrayContaining(listed));
      expect(keys.filter((key) => !HARD.includes(key))).toEqual([]);
    }
  });
});

test('day 7 does not look like day 1, and each good day ends on a gain', () => {
  const child = new Child(1, 'junior', upTo(11));
  const days = span(1, 7).map((day) => ({
    game: child.practise(day),
    gains: Object.values(child.gains).flat(),
  }));
  const [first, last] = [days[0].game, days[6].game];
  expect(countOf(last, ({ key }) => first.some((question) => question.key === key))).toBeLessThanOrEqual(
    A_THIRD,
  );
  expect(days.filter(({ game, gains }) => scoreOf(game) >= 0.8 && gains.length === 0)).toEqual([]);
});

test.each([...LEVELS.map((level) => [level, level, []]), ['every topic', 'starter', TOPIC_IDS]])(
  'a new child who is always right reaches the top stage of %s within three games',
  (_name, level, topics) => {
    const child = new Child(1, level, () => 100);
    const asked = [1, 1, 1].flatMap((day) => child.practise(day, { topics }));
    const stages = skillsIn(topics.length > 0 ? topics : topicsAt(level)).map((skill) => stepOf(skill).stage);
    expect(Math.max(...asked.map(stageOf))).toBeGreaterThanOrEqual(Math.max(...stages));
  },
);

test('a level starts at its own beginning, and a bad game on one topic does not set it back', () => {
  const child = new Child(1, 'expert', () => 100);
  const first = Math.min(...skillsIn(topicsAt('expert')).map((skill) => stepOf(skill).stage));
  expect(stageOf(child.practise(1)[0])).toBe(first);
  child.chanceOn = ({ teaches }) => (teaches.topic === 'times-7' ? 0 : 100);
  child.practise(2, { topics: ['times-7'] });
  const others = child.practise(2).filter(({ teaches }) => teaches.topic !== 'times-7');
  expect([others.length >= 2 * A_THIRD, Math.min(...others.map(stageOf)) >= first]).toEqual([true, true]);
});

test('a weak step is asked from the step below, and ends on praise once it is mended', () => {
  const isHard = ({ teaches }) => teaches.topic === 'rounding' && teaches.step === 2;
  const child = new Child(1, 'standard', (question) => (isHard(question) ? 0 : 100));
  const [, second] = child.days(2, ['rounding', 'decimals']);
  const back = second.filter(({ teaches }, place) => place % 3 === 2 && teaches.topic === 'rounding');
  expect(back.slice(0, 2).map(({ teaches }) => teaches.step)).toEqual([1, 2]);
  child.chanceOn = () => 100;
  child.practise(3, { topics: ['rounding', 'decimals'] });
  expect(child.gains.improved.map((line) => english.say(line))).toEqual(['rounding decimals']);
});

test('known facts fill at most a third of a game on a level, and come back at growing intervals', () => {
  const child = new Child(1, 'junior', () => 100);
  child.days(5, ['times-7']);
  expect(child.stars['times-7']).toBe(3);
  const days = span(6, 35).map((day) => {
    const { knowledge } = child;
    return child
      .practise(day)
      .filter(({ key, teaches }) => factsOf(teaches).length > 0 && isKnown(knowledge.historyOf(key)));
  });
  expect(Math.max(...days.map(({ length }) => length))).toBeLessThanOrEqual(A_THIRD);
  const waits = factsIn('times-7').map((fact) => {
    const reviewed = [
      -1,
      ...span(0, days.length - 1).filter((day) => days[day].some(({ key }) => key === fact)),
    ];
    return reviewed.slice(1).map((day, index) => day - reviewed[index]);
  });
  expect(waits.filter(({ length }) => length === 0)).toEqual([]);
  expect(waits.filter((each) => each.some((wait, index) => wait < each[index - 1]))).toEqual([]);
});

test('a child who knows all of one chosen table gets that table, and mostly its harder rows', () => {
  const games = new Child(1, 'junior', () => 100).days(7, ['times-7']);
  expect(topicsIn(games.flat())).toEqual(new Set(['times-7']));
  expect(
    countOf(games[6], ({ text }) => Math.min(...text.split(' × ').map(Number)) <= 6),
  ).toBeLessThanOrEqual(A_THIRD);
});

test('a child who is always right on a topic that is not a table has its three stars in two days', () => {
  const child = new Child(1, 'starter', () => 100);
  child.days(2, ['number-bonds']);
  expect([child.stars['number-bonds'], child.gains.stars.length]).toEqual([3, 3]);
});
