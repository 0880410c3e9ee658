import { FULL_GAME, type Question, type Skill } from '../questions/question';
import type { QuestionRequest } from '../questions/topics/questions';
import type { RandomStream } from '../random-stream';
import type { Moment } from '../moment';
import type { Estimates } from './estimates';
import { isKnown, needOf } from './history';
import type { Knowledge } from './knowledge';
import { factsOf, isTable, tableStepsWith } from './stars';

/** A question of the game, and how the player's first try went. */
export interface Tried {
  question: Question;
  isRight: boolean;
  isAided: boolean;
}

export const A_THIRD = FULL_GAME / 3;
/** Every third question goes back, to a weakness or to something known. The others move on. */
export const goesBackAt = (place: number): boolean => place % 3 === 2;

/** A step is one where the player can succeed if their chance is at least this. */
export const LIKELY = 0.7;
/** A question with this chance is asked even when the game has no miss to spare. */
const SAFE = 0.8;
/** A fact does not come back until this many other questions have been asked. */
const GAP = 3;
/** A fact is easy for the player if they have not missed it in this many of its latest answers. */
const EASY_AFTER = 3;

const isEasy = (recent: readonly number[]): boolean =>
  recent.length > 0 && recent.slice(0, EASY_AFTER).every((at) => at > 0);

/** The first rows of a table count as easy from the start, until the player misses them. */
export const isFirstRows = ({ topic, step }: Skill): boolean => step === 0 && isTable(topic);

const topicsSharing = (topic: string, fact: string): string[] =>
  isTable(topic) ? [...new Set([topic, ...tableStepsWith(fact).map((skill) => skill.topic)])] : [topic];

/** What the parts of the planner look at: the questions so far, and what the player knows after them. */
export class GameSoFar {
  /** How many of the questions were facts that the player already found easy. */
  readonly easyAsked: number;
  private readonly shares = new Map<string, number>();

  constructor(
    readonly tried: readonly Tried[],
    readonly knowledge: Knowledge,
    readonly estimates: Estimates,
    readonly now: Moment,
    readonly stream: RandomStream,
    private readonly isOnManyTopics: boolean,
  ) {
    for (const {
      question: { teaches, key },
    } of tried)
      for (const topic of teaches ? topicsSharing(teaches.topic, key) : [])
        this.shares.set(topic, (this.shares.get(topic) ?? 0) + 1);
    this.easyAsked = tried.filter(({ question: { key, teaches }, isRight }, place) => {
      if (!teaches || factsOf(teaches).length === 0) return false;
      const since = tried.slice(place).filter(({ question }) => question.key === key).length;
      const before = knowledge.historyOf(key).recent.slice(since);
      return before.length === 0 ? isRight && isFirstRows(teaches) : isEasy(before);
    }).length;
  }

  /** The index of the question that is being chosen. */
  get place(): number {
    return this.tried.length;
  }

  /** The questions so far that went back, or those that moved on. */
  going(way: 'back' | 'on'): Tried[] {
    return this.tried.filter((_, place) => goesBackAt(place) === (way === 'back'));
  }

  timesOn(topic: string, among = this.tried): number {
    return among.filter(({ question }) => question.teaches?.topic === topic).length;
  }

  timesAsked(fact: string, among = this.tried): number {
    return among.filter(({ question }) => question.key === fact).length;
  }

  wasJustAsked(fact: string): boolean {
    return this.timesAsked(fact, this.tried.slice(-GAP)) > 0;
  }

  /** Whether these questions have gone well enough to risk a miss, at about one miss in five. */
  canRiskMiss(among: readonly Tried[], toSpare = 0): boolean {
    return among.filter(({ isRight }) => !isRight).length + toSpare <= (among.length + 1) / 5;
  }

  /** Whether the questions that move on have been missed so often that the player needs a success. */
  get needsSuccess(): boolean {
    const misses = this.going('on').filter(({ isRight }) => !isRight).length;
    return misses > (this.estimates.isStruggling ? 0 : 1);
  }

  /** Whether weak things have had their third of the game, counting those that were not yet known to be weak. */
  get hasHadWeakThird(): boolean {
    const { estimates, knowledge } = this;
    const weak = this.tried.filter(
      ({ question: { teaches, key } }) =>
        teaches &&
        (estimates.weakStepIn(teaches.topic) ||
          (isTable(teaches.topic) && needOf(knowledge.historyOf(key)) > 0)),
    );
    return weak.length >= A_THIRD;
  }

  /** Whether a topic has had a third of a game on many topics. A table's facts count, in whichever table they came. */
  isFull(topic: string): boolean {
    return this.isOnManyTopics && (this.shares.get(topic) ?? 0) >= A_THIRD;
  }

  isSafe({ fact, ...skill }: QuestionRequest): boolean {
    return this.estimates.chanceOf(skill, fact) >= SAFE;
  }

  isEasy(fact: string): boolean {
    return isEasy(this.knowledge.historyOf(fact).recent);
  }

  /** Whether a request would give more than a third of the game to easy facts, or to one table. */
  isOneTooMany({ fact, ...skill }: QuestionRequest): boolean {
    if (fact === undefined) return false;
    if (this.overfills(skill.topic, fact)) return true;
    if (this.easyAsked < A_THIRD) return false;
    return this.knowledge.hasMet(fact) ? this.isEasy(fact) : isFirstRows(skill);
  }

  /** The best of some candidates. `rank` gives numbers to compare in turn, the lowest first. Chance breaks a tie. */
  best<T>(candidates: readonly T[], rank: (candidate: T) => (number | boolean)[]): T | undefined {
    let [best, bestRank]: [T | undefined, number[]] = [undefined, []];
    for (const candidate of this.stream.shuffled(candidates)) {
      const ranks = rank(candidate).map(Number);
      const differs = ranks.findIndex((value, index) => value !== bestRank[index]);
      if ((ranks[differs] ?? Infinity) < (bestRank[differs] ?? Infinity))
        [best, bestRank] = [candidate, ranks];
    }
    return best;
  }

  /**
   * A question from a step. In a step of facts, one that was never asked comes first, and then one that is not known. A
   * weak fact comes last, because it has its own share of the game.
   */
  from(skill: Skill): QuestionRequest {
    const fact = this.best(factsOf(skill), (key) => {
      const history = this.knowledge.historyOf(key);
      return [
        this.overfills(skill.topic, key),
        this.wasJustAsked(key),
        this.timesAsked(key),
        history.asked > 0,
        needOf(history) > 0,
        this.isEasy(key),
        isKnown(history),
        history.lastAt,
      ];
    });
    return { ...skill, fact };
  }

  private overfills(topic: string, fact: string): boolean {
    return this.place >= A_THIRD && topicsSharing(topic, fact).some((each) => this.isFull(each));
  }
}
