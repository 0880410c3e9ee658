import { describe, expect, test } from 'vitest';
import { masteryOf } from '../../engine/learning/history';
import { millionaire } from '../../engine/millionaire/show';
import { LEVELS } from '../../engine/questions/syllabus';
import { LETTERS } from '../../engine/questions/question';
import { skillsIn, stepOf, TOPIC_IDS } from '../../engine/questions/topics/table';
import { randomStream } from '../../engine/random-stream';
import { newPlayer, withRemembered } from '../../engine/records/player';
import { textOfSum } from '../../messages/maths';
import { english } from '../../messages/words';
import { momentAt } from '../clock';
import { saveGame } from '../storage/sql/games';
import { knowledgeOf } from '../storage/sql/knowledge';
import { addPlayer } from '../storage/sql/players';
import { MemoryCopy } from '../storage/memory-copy';
import { practiceFor, progressOf } from './learning';
import { playLive, startLive } from '../../engine/millionaire/practice.test-support';

/**
 * A simulated child, who plays Practice through the real planning and storing. `chanceOn` gives the chance of a right
 * answer.
 */
class Child {
  db = MemoryCopy.empty().db;
  games = 0;

  constructor(seed, level, chanceOn) {
    const player = newPlayer('child', 'Child');
    this.player = { ...player, remembered: withRemembered(player.remembered, { level }) };
    this.luck = randomStream(seed);
    this.chanceOn = chanceOn;
    addPlayer(this.db, this.player, 0);
  }

  /** Plays one practice. Returns each question, and whether the first try was right. */
  practise(day, topics = []) {
    const startedAt = new Date(2027, 2, day, 16, this.games++).getTime();
    const setup = practiceFor(this.db, this.player, topics, momentAt(startedAt).date);
    let state = startLive(setup.options, this.luck.below(2 ** 31));
    for (let view = millionaire.view(state); !view.ending; view = millionaire.view(state)) {
      const question = state.questions.at(-1);
      const isRight = this.luck.below(100) < this.chanceOn(question);
      const wrong = view.legalMoves.filter((move) => LETTERS.includes(move) && move !== question.answer);
      state = playLive(state, isRight ? question.answer : this.luck.pick(wrong));
    }
    const { record } = state;
    const game = {
      id: `game-${this.games}`,
      playerId: 'child',
      origin: { kind: 'random' },
      startedAt,
      playingMs: 0,
    };
    saveGame(this.db, { ...game, record, finishedAt: startedAt, winnings: 0 }, 'open', (turn) =>
      momentAt(startedAt + turn),
    );
    this.lastCourse = record.options.course;
    const { past } = millionaire.view(state);
    return state.questions.map((question, index) => ({
      ...question,
      isRight: past[index].outcome === 'right',
    }));
  }

  week(topics) {
    return [1, 2, 3, 4, 5, 6, 7].map((day) => this.practise(day, topics));
  }

  get progress() {
    return progressOf(this.db, 'child');
  }
}

const children = (count, level, chanceOn) =>
  Array.from({ length: count }, (_, seed) => new Child(seed, level, chanceOn));
const shareOf = (items, counts) => items.filter(counts).length / items.length;
const scoreOf = (questions) => shareOf(questions, ({ isRight }) => isRight);
const rightOf = ({ choices, answer }) => choices[LETTERS.indexOf(answer)];
const largestIn = (question) =>
  Math.max(...`${textOfSum(question, english)} ${rightOf(question)}`.match(/\d+/g).map(Number));

const sixYearOld = (question) => (largestIn(question) <= 10 ? 92 : largestIn(question) <= 20 ? 70 : 30);

describe.each(['starter', 'junior'])(
  'at %s, a child who is right 92 times in 100 within 10, 70 within 20 and 30 above',
  (level) => {
    const weeks = children(40, level, sixYearOld).map((child) => child.week());

    test('scores 70–90% from the third day', () => {
      const byDay = [2, 3, 4, 5, 6].map((day) => scoreOf(weeks.flatMap((week) => week[day])));
      const byChild = weeks.map((week) => scoreOf(week.slice(2).flat()));
      expect([...byDay, ...byChild].filter((score) => score < 0.7 || score > 0.9)).toEqual([]);
    });

    test('is not drawn towards what she cannot do', () => {
      const withinTwenty = (day) =>
        shareOf(
          weeks.flatMap((week) => week[day]),
          (question) => largestIn(question) <= 20,
        );
      expect(withinTwenty(6)).toBeGreaterThan(0.9);
    });
  },
);

test.each([...LEVELS.map((level) => [level, level, []]), ['every topic', 'starter', TOPIC_IDS]])(
  'a child who is always right reaches the top step of %s within three games',
  (_name, level, topics) => {
    const child = new Child(1, level, () => 100);
    const asked = [1, 1, 1].flatMap((day) => child.practise(day, topics));
    const top = Math.max(...skillsIn(child.lastCourse.topics).map((skill) => stepOf(skill).stage));
    expect(Math.max(...asked.map(({ teaches }) => stepOf(teaches).stage))).toBe(top);
  },
);

test('a child who is always right on one topic has its three stars in three days', () => {
  const child = new Child(1, 'junior', () => 100);
  for (const day of [1, 2, 3]) child.practise(day, ['times-7']);
  expect(skillsIn(['times-7']).map((skill) => knowledgeOf(child.db, 'child').hasStar(skill))).toEqual([
    true,
    true,
    true,
  ]);
});

test('the same child scores 70–90% on chosen topics that go beyond her', () => {
  const weeks = children(20, 'junior', sixYearOld).map((child) =>
    child.week(['within-10', 'within-20', 'within-100']),
  );
  expect(scoreOf(weeks.flatMap((week) => week.slice(2).flat()))).toSatisfy(
    (score) => score >= 0.7 && score <= 0.9,
  );
});

test('every game asks each of the chosen tables', () => {
  const tables = ['times-2', 'times-3', 'times-8'];
  const games = children(10, 'junior', () => 80).flatMap((child) => child.week(tables));
  expect(new Set(games.map((game) => new Set(game.map(({ teaches }) => teaches.topic)).size))).toEqual(
    new Set([3]),
  );
});

test('Practice at Starter never leaves 0 to 20', () => {
  expect(Math.max(...new Child(1, 'starter', () => 100).week().flat().map(largestIn))).toBe(20);
});

test('a level starts at its own beginning, and a bad game on one topic does not set it back', () => {
  const child = new Child(1, 'junior', () => 100);
  child.practise(1);
  child.player.remembered.level = 'expert';
  child.practise(1);
  const first = child.lastCourse.stage;
  child.chanceOn = () => 0;
  child.practise(2, ['times-7']);
  child.practise(2);
  expect([first, child.lastCourse.stage]).toEqual([19, 22]);
});

test('a child who only guesses knows under 5% of what they have met after a week', () => {
  const met = children(30, 'junior', () => 25).map((child) => {
    child.week();
    return knowledgeOf(child.db, 'child').all;
  });
  const isKnown = ({ history }) => masteryOf(history) === 'known';
  expect(shareOf(met.flat(), isKnown)).toBeLessThan(0.05);
});

test.each([
  ['7 × 8', ['times-7', 'times-8'], ({ text }) => /^(7 × 8|8 × 7)$/.test(text), /^(7 × 8|8 × 7)$/],
  [
    'crossing ten',
    [],
    ({ teaches }) => teaches.topic === 'within-20' && teaches.step === 1,
    /^(adding across ten|[2-9] \+ [2-9])$/,
  ],
])('a planted weakness, %s, tops Needs work', (_name, topics, isWeakAt, shown) => {
  const tops = children(10, 'starter', (question) => (isWeakAt(question) ? 10 : 95)).map((child) => {
    child.week(topics);
    return english.say(child.progress.needsWork[0].shown);
  });
  expect(tops.filter((top) => !shown.test(top))).toEqual([]);
});

test('only a table or a bond comes back as itself', () => {
  const child = new Child(1, 'junior', () => 50);
  const topics = ['times-7', 'within-100'];
  const missed = child
    .practise(1, topics)
    .concat(child.practise(1, ['times-7']))
    .filter(({ isRight }) => !isRight);
  child.chanceOn = () => 100;
  const asked = child.practise(2, ['times-7']);
  const facts = child.lastCourse.revision.flatMap(({ fact }) => fact ?? []);
  const missedFacts = missed.filter(({ teaches }) => teaches.topic === 'times-7').map(({ key }) => key);
  expect(facts.length).toBeGreaterThan(1);
  expect(facts.filter((fact) => !missedFacts.includes(fact))).toEqual([]);
  expect(asked[2].key).toBe(facts[0]);
  child.practise(2, ['within-100']);
  expect(child.lastCourse.revision.length).toBeGreaterThan(0);
  expect(child.lastCourse.revision.filter(({ fact }) => fact)).toEqual([]);
});
