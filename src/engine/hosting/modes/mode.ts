// A hosted mode is one way to play a show with a room. It says which phase follows which, what the seats are asked,
// and how they stand. It knows a seat only by its position in the list of seats. `../rules.ts` does the rest: it checks
// each event, turns seat ids into positions, and provides Undo.
import type { DealRefusal } from '../../deal/rules';
import type { AskedQuestion, PastQuestion } from '../../millionaire/view';
import type { Cents } from '../../money';
import type { Prize, Unit, ValuedPrize } from '../../prize';
import type { Question } from '../../questions/question';
import { refuse, type Result } from '../../result';
import type { Entry, HostAction, HostMove, SeatResponse } from '../events';

/** What the host's Next button would do. */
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
  | 'fastest-finger'
  | 'close-vote'
  | 'decisions'
  | 'announce'
  | 'expected-value'
  | 'rest-refuse'
  | 'rest-keep'
  | 'round'
  | 'open-ours'
  | 'debrief'
  | 'debrief-outcomes'
  | 'debrief-trial'
  | 'debrief-answer'
  | 'podium';

export interface ModeControls {
  next: NextAction | null;
  actions: HostAction[];
  /** Whether the host can enter responses to the current prompt. */
  canEnter: boolean;
}

export const NO_CONTROLS: ModeControls = { next: null, actions: [], canEnter: false };

/** A `case` is one to open, an `estimate` is of the expected value, and `audience` is a vote on the contestant's question. */
export type PromptKind =
  'question' | 'fastest-finger' | 'audience' | 'case' | 'offer' | 'swap' | 'estimate' | 'tie-break';

/** Something that the seats are asked to respond to: a question, an offer, or the swap. */
export interface Prompt {
  /** No two prompts of a show have the same id, so a late response cannot count for the next prompt. */
  id: string;
  kind: PromptKind;
  /** Seats can respond only while this is true. Afterwards the prompt is locked. */
  isOpen: boolean;
  /** The responses that can be offered as buttons. */
  options(): SeatResponse[];
  accepts(response: SeatResponse): boolean;
  isFor(position: number): boolean;
  /** Whether the host can mark a seat right or wrong, in place of its response. */
  takesMarks?: boolean;
}

/** A response or a mark for each seat, by position. A seat that has neither has null. */
export type Responses = readonly (Entry | null)[];

/** How a seat stands, as the room may see it. */
export interface SeatStatus {
  prize: Prize | null;
  /**
   * `given` stands for a response or a mark that the other seats must not see yet. A seat is `unmarked` from the reveal
   * until the host marks it or moves on.
   */
  response: Entry | 'given' | 'unmarked' | null;
  isRight: boolean | null;
  hasTurn: boolean;
}

/** What only the host may see. */
export interface Secrets {
  peek?: Pick<Question, 'answer' | 'working' | 'explanation'> & { text: string };
  responses?: Responses;
  /** The question after this one. */
  upNext?: AskedQuestion;
  /** What the TV Banker would offer, for a person who plays the Banker. */
  suggestion?: Cents;
  /** The Banker's offer, before it is announced. */
  offer?: ValuedPrize;
}

/** What the seats are being asked about. Every seat gets the same, so it holds no seat's response. */
export interface PromptContent {
  question: AskedQuestion | null;
  /** The solution is null until the host reveals it. */
  solution: Pick<PastQuestion, 'answer' | 'working' | 'explanation'> | null;
  offer: Prize | null;
}

/** How a question went. A `void` one was asked and then struck out, and a `skipped` one was never answered. */
export interface QuestionResult {
  question: PastQuestion;
  /** The question as its source made it, with its key and topic. No view should pass this on whole. */
  source: Question;
  status: 'counted' | 'void' | 'skipped';
  /** Whether a lifeline helped with it. */
  isAided: boolean;
  /** The response of each seat, by position. It is null for a seat that was not asked. */
  responses: ({ response: Entry; isRight: boolean } | null)[];
}

/** What a seat has so far. The highest score wins. A score can be a hidden value, so no view holds one. */
export interface SeatResult {
  score: number;
  /** If speed breaks ties, the time that the seat's right answers took. */
  delayMs?: number;
  prize: Prize | null;
}

/** A seat's rung now, and when the standings were last shown. */
export interface Climb {
  rung: number;
  rungBefore: number;
}

export interface DealDecision {
  decision: 'deal' | 'keep' | 'swap';
  round: number;
}

export interface ModeReport {
  /** The questions that have been revealed or skipped, in the order of asking. */
  questions: QuestionResult[];
  /** In Deal or No Deal, each seat's decision. It is null for a seat that joined too late to decide. */
  decisions: (DealDecision | null)[];
}

/** A countdown on the screen. When its key changes, it starts again. */
export interface RunningClock {
  key: string;
  seconds: number;
}

/** What every mode's scene has. A scene is the part of the room's screen that the mode draws. */
export interface AnyScene {
  way: string;
  unit: Unit;
  clock: RunningClock | null;
}

export type HostedRefusal =
  DealRefusal | { id: 'host.notNow' | 'host.inHotSeat' } | { id: 'hands.invalid'; values: { most: number } };

export const NOT_NOW = refuse({ id: 'host.notNow' });

type ByPosition<Move> = Move extends { seat: string } ? Omit<Move, 'seat'> & { position: number } : Move;

/** The host's moves that each mode plays in its own way. They name a seat by its position. */
export type ModeMove = ByPosition<Exclude<HostMove, { kind: 'enter' | 'enter-rest' }>>;

export interface HostedMode<Options, State extends { phase: string }, Scene extends AnyScene> {
  start(options: Options, seatCount: number, seed: number): State;
  controls(state: State): ModeControls;
  /** `rules.ts` calls this only with a move that the controls allow. */
  play(state: State, move: ModeMove): Result<State, HostedRefusal>;
  prompt(state: State): Prompt | null;
  /** `rules.ts` calls this only with a response or a mark that the prompt accepts for that seat, or with null to clear one. The host's entries have no time. */
  respond(state: State, position: number, response: Entry | null, afterMs: number | null): State;
  /** Adds a seat after the last one. */
  join(state: State, isBeforeStart: boolean): State;
  /** Takes a seat out of the play, the standings and the report. */
  leave(state: State, position: number): Result<State, HostedRefusal>;
  /** The responses to the current prompt. They are secret: views take only what their viewer may see. */
  responses(state: State): Responses;

  /** What the room may see, built field by field. */
  scene(state: State): Scene;
  promptContent(state: State): PromptContent;
  /** Gives each seat's status, or null for a seat that only watches. */
  statuses(state: State): (SeatStatus | null)[];
  /** Gives each seat's climb, or null while the standings are kept from the room. */
  race?(state: State): Climb[] | null;
  secrets(state: State): Secrets;
  /** Only a mode that asks questions has this. It gives the one on screen, with its secrets. */
  question?(state: State): Question | undefined;
  /** Gives each seat's result, or null for a seat that has only watched. */
  results(state: State): (SeatResult | null)[];
  report(state: State): ModeReport;
}

export const numbersUpTo = (count: number): number[] => [...Array(count).keys()];
