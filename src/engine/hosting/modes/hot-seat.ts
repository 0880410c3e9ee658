// The hosted mode that is played as on television. The first seat is the contestant, and any other seat only watches.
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
import { lettersOf } from '../../questions/kinds/choice';
import type { Response } from '../../questions/kinds/table';
import { ok, present, refuse, unwrap, type Result } from '../../result';
import { prizeAt } from '../ladder';
import { MOST_VOTES } from '../limits';
import type { HostAction } from '../events';
import type { QuizOptions } from '../options';
import {
  firstPhaseOf,
  isRevealed,
  isThinking,
  nextInQuestion,
  peekAt,
  questionPrompt,
  quizContent,
  quizScene,
  resultAt,
  startQuiz,
  phaseAfter,
  type Quiz,
  type QuizScene,
} from './quiz';
import {
  NO_CONTROLS,
  type HostedMode,
  type HostedRefusal,
  type ModeControls,
  type ModeMove,
  type Prompt,
} from './mode';

const FRIEND_SECONDS = 30;

interface HotSeatState extends Quiz {
  /** The contestant's response to the question on screen. */
  readonly answer: Response | null;
  /** The audience's votes on this question, as percentages. */
  readonly audience: number[] | null;
  readonly isPhoning: boolean;
  /** The rung that the contestant leaves with. It is set when they go on playing for fun after a miss. */
  readonly settledAt: number | null;
}

export interface HotSeatScene extends QuizScene {
  way: 'hot-seat';
  answer: Response | null;
  outcomes: Outcome[];
  isPhoning: boolean;
  isForFun: boolean;
}

const NEW_QUESTION = { answer: null, audience: null, isPhoning: false };

function rungOf({ game, settledAt }: HotSeatState): number {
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
    actions: canPlayOn ? ['play-on'] : [],
  };
}

function controls(state: HotSeatState): ModeControls {
  if (state.phase === 'over') return NO_CONTROLS;
  if (isRevealed(state)) return controlsAfterReveal(state);
  const { game, answer, isPhoning } = state;
  const next = nextInQuestion(state);
  if (!isThinking(state)) return { ...NO_CONTROLS, next };
  const legal = legalMoves(game);
  const actions: HostAction[] = [...LIFELINES.filter((lifeline) => legal.includes(lifeline)), 'withdraw'];
  // Until the contestant answers there is nothing to lock. Once they have answered, no countdown is needed.
  const withoutAnswer = next === 'lock' ? null : next;
  return {
    next: isPhoning ? 'back' : answer ? 'lock' : withoutAnswer,
    actions,
    canEnter: true,
  };
}

const prompt = (state: HotSeatState): Prompt | null => questionPrompt(state, (position) => position === 0);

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

export const hotSeat: HostedMode<QuizOptions, HotSeatState, HotSeatScene> = {
  start: (options, _seatCount, seed) => ({
    ...startQuiz(options, { lifelines: LIFELINES, onMiss: 'end' }, seed),
    ...NEW_QUESTION,
    settledAt: null,
  }),
  controls,
  play: stateAfter,
  prompt,
  respond: (state, _position, response) => ({
    ...state,
    // The prompt accepts only a response to its question.
    answer: response as Response,
    isPhoning: false,
  }),
  join: (state) => state,
  responses: ({ answer }) => [answer],
  scene,
  promptContent: quizContent,
  statuses: (state) => [
    {
      prize: prizeAt(state.game.format.ladder, rungOf(state)),
      response: null,
      isRight: null,
      hasTurn: false,
    },
  ],
  secrets: (state) => ({ peek: peekAt(state) }),
  scores: (state) => [rungOf(state)],
  report: (state) => ({
    questions: state.game.replies.map((reply, index) =>
      resultAt(state, index, [isResponse(reply) ? reply : 'none']),
    ),
    decisions: [],
  }),
};
