import { keyOf, over, times, type Calculation } from '../questions/sums/expression';
import { TABLES } from '../questions/syllabus';
import type { Phrase } from '../questions/phrase';
import type { Skill } from '../questions/question';
import { nameOfSkill, skillsIn, stepOf, TOPIC_IDS, TOPICS, topicWith } from '../questions/topics/table';
import type { Topic } from '../questions/topics/topic';
import type { Answer } from './answers';
import { isKnown, recentTally, masteryOf, type Mastery, type Tally } from './history';
import type { Knowledge } from './knowledge';
import { isSecure } from './stars';
import { MOST_LISTED, weakestOf } from './weakest';

export interface TopicProgress extends Tally, Omit<Topic, 'steps'> {
  /** Whether each step has its star. */
  stars: boolean[];
  /** The stage of the topic's first step, which gives it its place on the path. */
  firstStage: number;
}

export interface TableCell extends Tally {
  mastery: Mastery;
  /** Whether the fact is known, and Quick fire has shown that it is known quickly. */
  isQuick: boolean;
}

export interface DayTally extends Tally {
  date: string;
}

export interface Progress {
  /** The hardest step that is known now. */
  secure: Phrase | null;
  /**
   * The step to go on with, for the headline when nothing needs work. It is null for a player who has answered nothing,
   * or who knows everything.
   */
  next: { topic: string; topicName: Phrase; step: Phrase; isBegun: boolean } | null;
  /**
   * The weakest things, the greatest need first. The headline names the first of them, and Practice with `needsWork`
   * asks them. The tallies count only recent answers.
   */
  needsWork: ({ shown: Phrase | string; topic: string } & Tally)[];
  /** Whether the player has been asked any fact of the times tables or their divisions. */
  hasMetTables: boolean;
  /** `[a - 1][b - 1]` is a × b, or its division by b. */
  tables: Record<'multiply' | 'divide', TableCell[][]>;
  /** For each operation, the tallies of the latest days of play, the earliest first. */
  accuracy: { operation: Answer['operation']; days: DayTally[] }[];
}

export const topicsOf = (knowledge: Knowledge): TopicProgress[] =>
  TOPICS.map(({ id, name, ages, table, steps }) => {
    const skills = skillsIn([id]);
    const total = (count: keyof Tally): number =>
      skills.reduce((sum, skill) => sum + knowledge.ofSkill(skill)[count], 0);
    const stars = skills.map((skill) => knowledge.hasStar(skill));
    return {
      id,
      name,
      ages,
      table,
      stars,
      firstStage: steps[0].stage,
      right: total('right'),
      asked: total('asked'),
    };
  });

const fromEasyToHard = (): Skill[] => skillsIn(TOPIC_IDS).sort((a, b) => stepOf(a).stage - stepOf(b).stage);

/** Whether a step has its star, and has not been missed since it was last known. */
const isSecureNow = (knowledge: Knowledge, skill: Skill): boolean =>
  knowledge.hasStar(skill) &&
  (isKnown(knowledge.ofSkill(skill)) ||
    isSecure(skill, knowledge.ofSkill(skill), (fact) => knowledge.historyOf(fact)));

/** Picks the most recently asked step that has no star yet, and failing that, the next new step. */
function nextFor(knowledge: Knowledge, secure: Skill | undefined): Progress['next'] {
  const unknown = fromEasyToHard().filter((skill) => !knowledge.hasStar(skill));
  const [begun] = unknown
    .filter((skill) => knowledge.ofSkill(skill).asked > 0)
    .sort((a, b) => knowledge.ofSkill(b).lastAt - knowledge.ofSkill(a).lastAt);
  const skill = begun ?? (secure && unknown.find((each) => stepOf(each).stage >= stepOf(secure).stage));
  if (!skill) return null;
  const { topic } = skill;
  return { topic, topicName: topicWith(topic).name, step: nameOfSkill(skill), isBegun: begun !== undefined };
}

function tableOf(
  knowledge: Knowledge,
  quickKeys: ReadonlySet<string>,
  sumAt: (row: number, column: number) => Calculation,
): TableCell[][] {
  return TABLES.map((row) =>
    TABLES.map((column) => {
      const key = keyOf(sumAt(row, column));
      const history = knowledge.historyOf(key);
      return {
        right: history.right,
        asked: history.asked,
        mastery: masteryOf(history),
        isQuick: quickKeys.has(key),
      };
    }),
  );
}

export function progressFrom(
  knowledge: Knowledge,
  accuracy: Progress['accuracy'],
  quickKeys: ReadonlySet<string> = new Set(),
): Progress {
  const secure = fromEasyToHard().findLast((skill) => isSecureNow(knowledge, skill));
  const tables = {
    multiply: tableOf(knowledge, quickKeys, times),
    divide: tableOf(knowledge, quickKeys, (row, column) => over(row * column, column)),
  };
  return {
    secure: secure ? nameOfSkill(secure) : null,
    next: nextFor(knowledge, secure),
    needsWork: weakestOf(knowledge)
      .slice(0, MOST_LISTED)
      .map(({ shown, skill, history }) => ({ shown, topic: skill.topic, ...recentTally(history) })),
    hasMetTables: [...tables.multiply, ...tables.divide].flat().some(({ asked }) => asked > 0),
    tables,
    accuracy,
  };
}
