import type { DealRefusal } from '../deal/rules';
import type { PastQuestion } from '../millionaire/view';
import type { Cents } from '../money';
import type { Prize, Unit, ValuedPrize } from '../prize';
import type { Question } from '../questions/question';
import type { Result } from '../result';
import type { HostAction, HostMove, TeamEntry } from './moves';

/** What Space would do. */
export type NextAction =
  | 'begin'
  | 'back'
  | 'choices'
  | 'countdown'
  | 'lock'
  | 'reveal'
  | 'working'
  | 'standings'
  | 'question'
  | 'announce'
  | 'expected-value'
  | 'rest-refuse'
  | 'rest-keep'
  | 'round'
  | 'open-ours'
  | 'podium';

/** What the host may do now. It holds no secret, since on one screen the room sees it too. */
export interface Controls {
  next: NextAction | null;
  actions: HostAction[];
  entries: TeamEntry[];
  /** The teams that can be given an entry, and those of them that are still to give one. */
  teams: number[];
  awaited: number[];
}

export const NO_CONTROLS: Controls = { next: null, actions: [], entries: [], teams: [], awaited: [] };

/** How a team stands, as the room may see it. */
export interface TeamStatus {
  prize: Prize | null;
  /** `given` is an answer that the other teams must not see yet. */
  entry: TeamEntry | 'given' | null;
  isRight: boolean | null;
  hasTurn: boolean;
}

/** For the host alone. */
export interface Secrets {
  peek?: Pick<Question, 'answer' | 'working' | 'explanation'> & { text: string };
  entries?: readonly (TeamEntry | null)[];
  suggestion?: Cents;
  /** The Banker's, before it is announced. */
  offer?: ValuedPrize;
}

export interface QuestionResult {
  question: PastQuestion;
  /** One for each team. */
  entries: TeamEntry[];
  right: number;
}

export interface TeamDecision {
  decision: 'deal' | 'keep' | 'swap';
  round: number;
}

export interface ModeReport {
  questions: QuestionResult[];
  /** One for each team, where they made deals. */
  decisions: TeamDecision[];
}

/** A clock that is running. A new key starts it again. */
export interface RunningClock {
  key: string;
  seconds: number;
}

export interface AnyScene {
  way: string;
  unit: Unit;
  clock: RunningClock | null;
}

export type HostedRefusal =
  DealRefusal | { id: 'host.notNow' } | { id: 'hands.invalid'; values: { most: number } };

/** One way to play a show with a room: the host's steps, over that show's own rules. */
export interface HostedMode<Options, State extends { phase: string }, Scene extends AnyScene> {
  start(options: Options, teams: number, seed: number): State;
  controls(state: State): Controls;
  /** Only for a move that the controls allow. */
  play(state: State, move: HostMove): Result<State, HostedRefusal>;
  /** What the room may see, built field by field. */
  scene(state: State): Scene;
  statuses(state: State): TeamStatus[];
  secrets(state: State): Secrets;
  /** For each team: the higher, the better its place. They may be hidden values. */
  scores(state: State): number[];
  report(state: State): ModeReport;
}

/** Equal scores share a place, and the next place skips as many. */
export const ranksOf = (scores: readonly number[]): number[] =>
  scores.map((score) => scores.filter((other) => other > score).length + 1);

export const numbersUpTo = (count: number): number[] => [...Array(count).keys()];
