// The hosted mode that is played as on television. One seat at a time is the contestant, and
// the others watch. Without phones the first seat starts. With phones the hot seat is empty until Fastest Finger fills it.
// Each contestant has a game of their own, and the podium compares them.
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
  questionOnScreen,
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
  type Responses,
} from './mode';

const FRIEND_SECONDS = 30;

/** One contestant's time in the hot seat. */
interface Run extends Quiz {
  readonly contestant: number;
  /** The contestant's response to the question on screen. */
  readonly answer: Response | null;
  /** The audience's votes on this question, as percentages. */
  readonly audience: number[] | null;
  /** The audience's votes by position, while they are voting from their phones. */
  readonly poll: Responses | null;
  readonly isPhoning: boolean;
  /** The rung that the contestant leaves with. It is set when they go on playing for fun after a miss. */
  readonly settledAt: number | null;
}

interface HotSeatState extends Run {
  readonly options: QuizOptions;
  readonly seed: number;
  readonly seatCount: number;
  readonly removed: readonly number[];
  readonly earlier: readonly Run[];
}

export interface HotSeatScene extends QuizScene {
  way: 'hot-seat';
  answer: Response | null;
  outcomes: Outcome[];
  isPhoning: boolean;
  isForFun: boolean;
  /** How many have voted, while the audience is voting from phones. */
  poll: { voted: number; voters: number } | null;
}

const NEW_QUESTION = { answer: null, audience: null, poll: null, isPhoning: false };
const NOBODY = -1;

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
  if (state.phase === 'over' || state.contestant === NOBODY)
    return { ...NO_CONTROLS, actions: ['contestant'] };
  // The host can add a show of hands, for those with no phone.
  if (state.poll) return { next: 'close-vote', actions: ['audience'], canEnter: false };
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
  if (state.options.hasPhones && actions.includes('audience')) actions.push('poll');
  // Until the contestant answers there is nothing to lock. Once they have answered, no countdown is needed.
  const withoutAnswer = next === 'lock' ? null : next;
  return {
    next: isPhoning ? 'back' : answer ? 'lock' : withoutAnswer,
    actions,
    canEnter: true,
  };
}

const mayVote = ({ contestant, removed }: HotSeatState, position: number): boolean =>
  position !== contestant && !removed.includes(position);

function prompt(state: HotSeatState): Prompt | null {
  const asked = questionPrompt(state, (position) => position === state.contestant);
  if (!asked) return null;
  const id = state.earlier.length > 0 ? `${asked.id}-${state.earlier.length}` : asked.id;
  return state.poll
    ? { ...asked, id: `audience-${id}`, kind: 'audience', isFor: (position) => mayVote(state, position) }
    : { ...asked, id };
}

const votesIn = ({ game, poll }: HotSeatState): number[] =>
  lettersOf(currentQuestion(game)).map((letter) => poll?.filter((vote) => vote === letter).length ?? 0);

const hasVotes = ({ poll }: HotSeatState): boolean => poll?.some(Boolean) ?? false;

const played = (state: HotSeatState, move: MillionaireMove): HotSeatState => ({
  ...state,
  game: unwrap(play(state.game, move)),
});

function askAudience(state: HotSeatState, votes: number[]): Result<HotSeatState, HostedRefusal> {
  const [open, fromPhones] = [openResponses(state.game), votesIn(state)];
  const counts = lettersOf(currentQuestion(state.game)).map((letter, slot) =>
    open.includes(letter) ? (votes[slot] ?? 0) + present(fromPhones[slot]) : 0,
  );
  if (counts.every((count) => count === 0) || counts.some((count) => count > MOST_VOTES))
    return refuse({ id: 'hands.invalid', values: { most: MOST_VOTES } });
  return ok({ ...played(state, 'audience'), audience: percentages(counts), poll: null });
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
  // If no vote has come in, the network has probably failed, so the lifeline is not used up.
  if (state.poll) return hasVotes(state) ? unwrap(askAudience(state, [])) : { ...state, poll: null };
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
  { position, drawn, questions }: Extract<ModeMove, { kind: 'contestant' }>,
): Result<HotSeatState, HostedRefusal> {
  if (state.contestant === NOBODY) return ok({ ...state, contestant: position });
  const earlier = runsOf(state);
  if (earlier.some(({ contestant }) => contestant === position)) return NOT_NOW;
  const options = { ...state.options, only: undefined };
  let { source } = options;
  if ('drawn' in source && drawn) source = { ...source, drawn };
  if ('questions' in source && questions) source = { ...source, questions };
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
    case 'poll':
      return ok({ ...state, poll: numbersUpTo(state.seatCount).map(() => null) });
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
  const { game, answer, poll, isPhoning, settledAt } = state;
  const audience = hasVotes(state) ? percentages(votesIn(state)) : state.audience;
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
    poll: poll && {
      voted: poll.filter(Boolean).length,
      voters: poll.filter((_, position) => mayVote(state, position)).length,
    },
  };
}

const questionsIn = (state: HotSeatState, run: Run): QuestionResult[] =>
  run.game.replies.map((reply, index) =>
    resultAt(run, index, onlyFor(state, run, isResponse(reply) && !run.struckOut[index] ? reply : 'none')),
  );

const prizeOf = (run: Run): Prize | null => prizeAt(run.game.format.ladder, rungOf(run));

export const hotSeat: HostedMode<QuizOptions, HotSeatState, HotSeatScene> = {
  start: (options, seatCount, seed) => ({
    ...startRun(options, seed, options.hasPhones ? NOBODY : 0),
    removed: [],
    options,
    seed,
    seatCount,
    earlier: [],
  }),
  controls,
  play: stateAfter,
  prompt,
  respond: (state, position, response) =>
    state.poll
      ? { ...state, poll: state.poll.with(position, response) }
      : // The prompt accepts only a response to its question.
        { ...state, answer: response as Response | null, isPhoning: false },
  join: (state) => ({ ...state, seatCount: state.seatCount + 1, poll: state.poll && [...state.poll, null] }),
  leave: (state, position) =>
    position === state.contestant && state.phase !== 'over'
      ? refuse({ id: 'host.inHotSeat' })
      : ok({
          ...state,
          removed: [...state.removed, position],
          poll: state.poll?.with(position, null) ?? null,
        }),
  responses: (state) => state.poll ?? onlyFor(state, state, state.answer),
  scene,
  promptContent: quizContent,
  statuses: (state) =>
    onlyFor(state, state, { prize: prizeOf(state), response: null, isRight: null, hasTurn: false }),
  question: questionOnScreen,
  secrets: quizSecrets,
  results: (state) =>
    numbersUpTo(state.seatCount).map((position) => {
      const run = runsOf(state).find(({ contestant }) => contestant === position);
      // Contestants on a short pack can have ladders of different lengths, so their shares of the climb are compared.
      return run && !state.removed.includes(position)
        ? { score: rungOf(run) / run.game.questions.length, prize: prizeOf(run) }
        : null;
    }),
  report: (state) => ({
    questions: runsOf(state).flatMap((run) =>
      state.removed.includes(run.contestant) ? [] : questionsIn(state, run),
    ),
    decisions: [],
  }),
};
