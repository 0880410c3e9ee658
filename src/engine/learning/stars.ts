// When a step of a topic earns its star. A step of a table earns it when every one of its facts is known. Any other
// step earns it from its own answers.

import type { Skill } from '../questions/question';
import { skillsIn, stepOf, TOPICS, topicWith } from '../questions/topics/table';
import {
  GUESS,
  isKnown,
  leadOf,
  missesIn,
  needOf,
  RUN_TO_KNOW,
  streakOf,
  type History,
  type Tally,
} from './history';

/**
 * The lead that a step needs for its star. Three right in a row would come by luck to a child who guesses all week, but
 * five out of five comes once in a thousand tries.
 */
export const LEAD_FOR_STAR = 5;

export const isTable = (topic: string): boolean => topicWith(topic).table !== undefined;

/** The keys of a step's facts. A step that is practised with new numbers each time has none. */
export const factsOf = (skill: Skill): readonly string[] => stepOf(skill).facts?.keys() ?? [];

/** A fact that was missed needs one more right answer in a row for each miss, up to this many more. */
const MOST_EXTRA = 3;

/**
 * For each fact of a table's step, how many more right answers its star waits for. A guessed fact becomes known by luck
 * about one time in ten, so the star asks for more from a fact that was missed, and from a table with weak facts.
 */
export function answersNeeded(skill: Skill, historyOf: (fact: string) => History): Map<string, number> {
  const isInDoubt = skillsIn([skill.topic])
    .flatMap(factsOf)
    .some((fact) => needOf(historyOf(fact)) > 0);
  return new Map(
    factsOf(skill).map((fact) => {
      const history = historyOf(fact);
      const wanted = RUN_TO_KNOW + Number(isInDoubt) + Math.min(missesIn(history), MOST_EXTRA);
      return [fact, Math.max(wanted - streakOf(history), isKnown(history) ? 0 : 1)];
    }),
  );
}

/** Whether a step deserves its star now. `historyOf` gives the player's history of a fact. */
export function isSecure(skill: Skill, history: History, historyOf: (fact: string) => History): boolean {
  if (!isTable(skill.topic)) return isKnown(history) && leadOf(history) >= LEAD_FOR_STAR;
  return (
    factsOf(skill).every((fact) => isKnown(historyOf(fact))) &&
    [...answersNeeded(skill, historyOf).values()].every((needed) => needed === 0)
  );
}

/** How many standard deviations above chance a score must be. After one game that takes 12 of 15, and after three, 25 of 45. */
const BEYOND_LUCK = 4.5;

/** Whether a score could have come from guessing. No star is given while a player's latest days could have. */
export const mayBeGuessing = ({ right, asked }: Tally): boolean =>
  right < asked && right <= asked * GUESS + BEYOND_LUCK * Math.sqrt(asked * GUESS * (1 - GUESS));

const TABLE_STEPS = skillsIn(TOPICS.filter(({ table }) => table).map(({ id }) => id));

const stepsByFact = new Map<string, Skill[]>();

/** The steps of tables that hold a fact. 7 × 8 is in two steps of the 7 times table, and in two of the 8. */
export function tableStepsWith(fact: string): readonly Skill[] {
  if (stepsByFact.size === 0)
    for (const skill of TABLE_STEPS)
      for (const key of factsOf(skill)) stepsByFact.set(key, [...(stepsByFact.get(key) ?? []), skill]);
  return stepsByFact.get(fact) ?? [];
}
