// The hosted mode that is played as on television. One seat at a time is the contestant, starting with the first, and
// the others watch. Each contestant has a game of their own, and the podium compares them.
import { netBelow } from '../../millionaire/format';
import { percentages } from '../../millionaire/help';
import { isResponse, LIFELINES, type MillionaireMove } from '../../millionaire/moves';
import {
  currentQuestion,
  endingOf,
  highestRight,
  legalMoves,
  openResponses,
  outcomesOf,
  play,
  type Outcome,
} from '../../millionaire/rules';
import type { Prize } from '../../prize';
import { lettersOf } from '../../questions/kinds/choice';
import type { Response } from '../../questions/kinds/table';
import { ok, present, refuse, unwrap, type Result } from '../../result';
import { prizeAt } from '../ladder';
import { MOST_VOTES } from '../limits';
import type { HostAction } from '../events';
import type { QuizOptions } from '../options';
import { seedOfRun } from '../questions';
import {
  firstPhaseOf,
  isRevealed,
  isThinking,
  nextInQuestion,
  questionPrompt,
  quizContent,
  quizScene,
  quizSecrets,
  resultAt,
  startQuiz,
  phaseAfter,
  withQuestionSkipped,
  type Quiz,
  type QuizScene,
} from './quiz';
import {
  NO_CONTROLS,
  NOT_NOW,
  numbersUpTo,
  type HostedMode,
  type HostedRefusal,
  type ModeControls,
  type ModeMove,
  type Prompt,
  type QuestionResult,
} from './mode';

const FRIEND_SECONDS = 30;

/** One contestant's time in the hot seat. */
interface Run extends Quiz {
  readonly contestant: number;
  /** The contestant's response to the question on screen. */
  readonly answer: Response | null;
  /** The audience's votes on this question, as percentages. */
  readonly audience: number[] | null;
  readonly isPhoning: boolean;
  /** The rung that the contestant leaves with. It is set when they go on playing for fun after a miss. */
  readonly settledAt: number | null;
}

interface HotSeatState extends Run {
  readonly options: QuizOptions;
  readonly seed: number;
  readonly seatCount: number;
  readonly earlier: readonly Run[];
}

export interface HotSeatScene extends QuizScene {
  way: 'hot-seat';
  answer: Response | null;
  outcomes: Outcome[];
  isPhoning: boolean;
  isForFun: boolean;
}

const NEW_QUESTION = { answer: null, audience: null, isPhoning: false };

function startRun(options: QuizOptions, seed: number, contestant: number): Run {
  const lifelines = LIFELINES.filter((lifeline) => !options.lifelinesOff?.includes(lifeline));
  return {
    ...startQuiz(options, { lifelines, onMiss: 'end' }, seed),
    ...NEW_QUESTION,
    settledAt: null,
    contestant,
  };
}

const runsOf = (state: HotSeatState): Run[] => [...state.earlier, state];

/** Gives a value for the contestant's seat, and null for every other. */
const onlyFor = <T>({ seatCount }: HotSeatState, { contestant }: Run, value: T): (T | null)[] =>
  numbersUpTo(seatCount).map((position) => (position === contestant ? value : null));

function rungOf({ game, settledAt }: Run): number {
  const highest = highestRight(game);
  return settledAt ?? (endingOf(game)?.kind === 'wrong' ? netBelow(game.format.ladder, highest) : highest);
}

function controlsAfterReveal(state: HotSeatState): ModeControls {
  const { game } = state;
  const ending = endingOf(game);
  const canPlayOn = ending?.kind === 'wrong' && game.replies.length < game.questions.length;
  return {
    ...NO_CONTROLS,
    next: nextInQuestion(state) ?? (ending ? 'podium' : 'question'),
    // Skipping after a miss is for a question that turned out to be unfair.
    actions: ending?.kind !== 'wrong' ? [] : canPlayOn ? ['play-on', 'skip'] : ['skip'],
  };
}

function controls(state: HotSeatState): ModeControls {
  if (state.phase === 'over') return { ...NO_CONTROLS, actions: ['contestant'] };
  if (isRevealed(state)) return controlsAfterReveal(state);
  const { game, answer, isPhoning } = state;
  const next = nextInQuestion(state);
  if (!isThinking(state)) return { ...NO_CONTROLS, next, actions: ['skip'] };
  const legal = legalMoves(game);
  const actions: HostAction[] = [
    ...LIFELINES.filter((lifeline) => legal.includes(lifeline)),
    'withdraw',
    'skip',
  ];
  // Until the contestant answers there is nothing to lock. Once they have answered, no countdown is needed.
  const withoutAnswer = next === 'lock' ? null : next;
  return {
    next: isPhoning ? 'back' : answer ? 'lock' : withoutAnswer,
    actions,
    canEnter: true,
  };
}

function prompt(state: HotSeatState): Prompt | null {
  const asked = questionPrompt(state, (position) => position === state.contestant);
  return asked && state.earlier.length > 0 ? { ...asked, id: `${asked.id}-${state.earlier.length}` } : asked;
}

const played = (state: HotSeatState, move: MillionaireMove): HotSeatState => ({
  ...state,
  game: unwrap(play(state.game, move)),
});

function askAudience(state: HotSeatState, votes: number[]): Result<HotSeatState, HostedRefusal> {
  const open = openResponses(state.game);
  const counts = lettersOf(currentQuestion(state.game)).map((letter, slot) =>
    open.includes(letter) ? (votes[slot] ?? 0) : 0,
  );
  if (counts.every((count) => count === 0) || counts.some((count) => count > MOST_VOTES))
    return refuse({ id: 'hands.invalid', values: { most: MOST_VOTES } });
  return ok({ ...played(state, 'audience'), audience: percentages(counts) });
}

/** The contestant keeps a choice that 50:50 leaves. A number or an order is given again, with what 50:50 has shown. */
function useFiftyFifty(state: HotSeatState): HotSeatState {
  const after = played(state, 'fifty-fifty');
  return { ...after, answer: openResponses(after.game).find((letter) => letter === state.answer) ?? null };
}

function playOn(state: HotSeatState): HotSeatState {
  const { game } = state;
  return {
    ...state,
    ...NEW_QUESTION,
    phase: firstPhaseOf(game),
    settledAt: rungOf(state),
    game: { ...game, format: { ...game.format, onMiss: 'play-on' } },
  };
}

function advance(state: HotSeatState): HotSeatState {
  if (state.isPhoning) return { ...state, isPhoning: false };
  const phase = phaseAfter(controls(state).next);
  if (phase === 'reveal') return { ...played(state, present(state.answer)), phase };
  if (phase === 'question') return { ...state, ...NEW_QUESTION, phase: firstPhaseOf(state.game) };
  return { ...state, phase };
}

/** A bad question is not the contestant's fault, so skipping it takes them up the ladder. */
function skip(state: HotSeatState): HotSeatState {
  const skipped = { ...withQuestionSkipped(state), ...NEW_QUESTION };
  return { ...skipped, phase: endingOf(skipped.game) ? 'over' : firstPhaseOf(skipped.game) };
}

function seatContestant(
  state: HotSeatState,
  { position, drawn }: Extract<ModeMove, { kind: 'contestant' }>,
): Result<HotSeatState, HostedRefusal> {
  const earlier = runsOf(state);
  if (earlier.some(({ contestant }) => contestant === position)) return NOT_NOW;
  const options = { ...state.options, only: undefined };
  const source = options.source.mode === 'pack' && drawn ? { ...options.source, drawn } : options.source;
  const seed = seedOfRun(state.seed, earlier.length);
  return ok({ ...state, ...startRun({ ...options, source }, seed, position), earlier });
}

function stateAfter(before: HotSeatState, move: ModeMove): Result<HotSeatState, HostedRefusal> {
  const state = { ...before, isPhoning: false };
  switch (move.kind) {
    case 'audience':
      return askAudience(state, move.votes);
    case 'fifty-fifty':
      return ok(useFiftyFifty(state));
    case 'friend':
      return ok({ ...played(state, 'friend'), phase: 'choices', isPhoning: true });
    case 'jump':
    case 'withdraw':
      return ok({ ...played(state, move.kind), answer: null, phase: 'reveal' });
    case 'skip':
      return ok(skip(state));
    case 'contestant':
      return seatContestant(state, move);
    case 'play-on':
      return ok(playOn(state));
    default:
      return ok(advance(before));
  }
}

function scene(state: HotSeatState): HotSeatScene {
  const { game, answer, audience, isPhoning, settledAt } = state;
  const { question, clock, ...shared } = quizScene(state);
  return {
    way: 'hot-seat',
    ...shared,
    question: { ...question, help: { ...question.help, audience } },
    clock: isPhoning ? { key: 'friend', seconds: FRIEND_SECONDS } : clock,
    answer,
    outcomes: outcomesOf(game),
    isPhoning,
    isForFun: settledAt !== null,
  };
}

const questionsIn = (state: HotSeatState, run: Run): QuestionResult[] =>
  run.game.replies.map((reply, index) =>
    resultAt(run, index, onlyFor(state, run, isResponse(reply) && !run.struckOut[index] ? reply : 'none')),
  );

const prizeOf = (run: Run): Prize | null => prizeAt(run.game.format.ladder, rungOf(run));

export const hotSeat: HostedMode<QuizOptions, HotSeatState, HotSeatScene> = {
  start: (options, seatCount, seed) => ({
    ...startRun(options, seed, 0),
    options,
    seed,
    seatCount,
    earlier: [],
  }),
  controls,
  play: stateAfter,
  prompt,
  respond: (state, _position, response) => ({
    ...state,
    // The prompt accepts only a response to its question.
    answer: response as Response | null,
    isPhoning: false,
  }),
  join: (state) => ({ ...state, seatCount: state.seatCount + 1 }),
  responses: (state) => onlyFor(state, state, state.answer),
  scene,
  promptContent: quizContent,
  statuses: (state) =>
    onlyFor(state, state, { prize: prizeOf(state), response: null, isRight: null, hasTurn: false }),
  secrets: quizSecrets,
  results: (state) =>
    numbersUpTo(state.seatCount).map((position) => {
      const run = runsOf(state).find(({ contestant }) => contestant === position);
      // Contestants on a short pack can have ladders of different lengths, so their shares of the climb are compared.
      return run ? { score: rungOf(run) / run.game.questions.length, prize: prizeOf(run) } : null;
    }),
  report: (state) => ({ questions: runsOf(state).flatMap((run) => questionsIn(state, run)), decisions: [] }),
};
