// How likely a player is to answer each step and each fact right at the first try.
//
// Each estimate comes from the player's latest answers to that very thing. Until there are a few, it leans on what
// their other answers suggest for a step of that stage: see `reach.ts`.

import type { Skill } from '../questions/question';
import { skillsIn, stepOf } from '../questions/topics/table';
import { leadOf, missesIn, needOf, RUN_TO_KNOW, type History } from './history';
import type { Knowledge } from './knowledge';
import { chanceAt, evidenceIn, reachOf, type Reach } from './reach';
import { factsOf, isTable } from './stars';

/** What other answers suggest counts for as much as this many answers to the thing itself. */
const WEIGHT_OF_OTHERS = 3;
/** One miss may be a slip. */
export const MISSES_TO_BE_WEAK = 2;

/** A step of a table is weak only if most of its facts are. Otherwise the weak facts are named by themselves. */
export function isWeakStep(knowledge: Knowledge, skill: Skill): boolean {
  const history = knowledge.ofSkill(skill);
  if (needOf(history) === 0 || missesIn(history) < MISSES_TO_BE_WEAK) return false;
  if (!isTable(skill.topic)) return true;
  const facts = factsOf(skill);
  return facts.filter((fact) => needOf(knowledge.historyOf(fact)) > 0).length > facts.length / 2;
}

/** Whether a player is having a hard time is judged on about two games. */
const LATELY = 30;
/** The reach is lowered by a stage for each of these scores that the latest answers fall short of. */
const SHORT_OF = [0.8, 0.7];

/** The share of the latest answers that were right, without the topic that was missed most. */
function scoreLatelyIn({ listed }: Knowledge): number {
  const latest = listed
    .filter(({ kind }) => kind === 'step')
    .sort((a, b) => b.history.lastAt - a.history.lastAt)
    .slice(0, LATELY)
    .flatMap(({ skill, history }) => history.recent.map((at) => ({ topic: skill?.topic, at })))
    .sort((a, b) => Math.abs(b.at) - Math.abs(a.at))
    .slice(0, LATELY);
  const missesOn = (topic?: string): number =>
    latest.filter((each) => each.topic === topic && each.at < 0).length;
  const [worst] = [...new Set(latest.map(({ topic }) => topic))].sort((a, b) => missesOn(b) - missesOn(a));
  const others = latest.filter(({ topic }) => topic !== worst);
  return others.length > 0 ? others.filter(({ at }) => at > 0).length / others.length : 1;
}

export class Estimates {
  readonly isStruggling: boolean;
  private readonly fitted: Reach;
  private readonly weakSteps = new Map<string, Skill | undefined>();

  /** `expected` is the stage that the player is taken to be at before they have answered anything. */
  constructor(
    private readonly knowledge: Knowledge,
    expected: number,
  ) {
    const { stage, best } = reachOf(knowledge, expected);
    // No child follows the curve exactly, so the score that it leads to corrects it.
    const score = scoreLatelyIn(knowledge);
    const drop = SHORT_OF.filter((wanted) => score < wanted).length;
    this.fitted = { stage: stage - drop, best };
    this.isStruggling = drop > 0;
  }

  /** The stage at which the player would answer about four in five, in a topic that they have not met. */
  get reach(): number {
    return this.fitted.stage;
  }

  /** The chance of a right first try at a step, or at one of its facts. */
  chanceOf(skill: Skill, fact?: string): number {
    const ofStep = this.updated(chanceAt(stepOf(skill).stage, this.fitted), this.knowledge.ofSkill(skill));
    return fact ? this.updated(ofStep, this.knowledge.historyOf(fact)) : ofStep;
  }

  /** Whether a step is so far above the player's reach that it would probably be missed. */
  isBeyond(skill: Skill): boolean {
    return stepOf(skill).stage > this.reach + 1;
  }

  isWeak(skill: Skill): boolean {
    return isWeakStep(this.knowledge, skill);
  }

  /** The easiest step of a topic that is weak, if any is. */
  weakStepIn(topic: string): Skill | undefined {
    if (!this.weakSteps.has(topic))
      this.weakSteps.set(
        topic,
        skillsIn([topic]).find((skill) => this.isWeak(skill)),
      );
    return this.weakSteps.get(topic);
  }

  /** Whether the player may go on from a step. That takes less than its star, which needs a second day. */
  isPassed(skill: Skill): boolean {
    const { knowledge } = this;
    if (this.isWeak(skill)) return false;
    if (knowledge.hasStar(skill)) return true;
    if (isTable(skill.topic)) return factsOf(skill).every((fact) => knowledge.hasMet(fact));
    const history = knowledge.ofSkill(skill);
    return Math.max(history.run.length, leadOf(history)) >= RUN_TO_KNOW;
  }

  private updated(chance: number, history: History): number {
    const { right, missed } = evidenceIn(history, this.knowledge.lastAt);
    return (chance * WEIGHT_OF_OTHERS + right) / (WEIGHT_OF_OTHERS + right + missed);
  }
}
