// The hosted mode in which every seat answers every question. A right answer climbs one rung, and nobody is knocked out.
import { netBelow } from '../../millionaire/format';
import { currentQuestion, legalMoves, play } from '../../millionaire/rules';
import { ok, present, unwrap } from '../../result';
import { prizeAt } from '../ladder';
import { isMark } from '../marks';
import {
  NO_CONTROLS,
  numbersUpTo,
  ranksOf,
  type HostedMode,
  type ModeControls,
  type ModeMove,
  type ModeReport,
  type Prompt,
  type Responses,
  type SeatStatus,
} from './mode';
import type { QuizOptions } from '../options';
import {
  firstPhaseOf,
  indexOnScreen,
  isRevealed,
  isRightAt,
  isThinking,
  nextInQuestion,
  peekAt,
  phaseAfter,
  questionPrompt,
  quizContent,
  quizScene,
  resultAt,
  startQuiz,
  type Quiz,
  type QuizScene,
} from './quiz';

/** The `game` in this state answers every question right. It is only there to ask them, and to keep the room's one 50:50. */
interface EveryoneState extends Quiz {
  readonly missDrops: boolean;
  /** The responses to the question on screen. */
  readonly responses: Responses;
  /** The responses to each earlier question. A seat that joined later has none there. */
  readonly earlier: readonly Responses[];
  /** Each seat's rung before the question on screen. It is kept so that a view need not count the earlier questions again. */
  readonly rungsBefore: readonly number[];
}

/** Where a seat stands in the race up the ladder. */
export interface Runner {
  rung: number;
  place: number;
}

export interface EveryoneScene extends QuizScene {
  way: 'everyone';
  runners: Runner[];
  /** The runners before the latest reveal, so that the standings can move from there. */
  runnersBefore: Runner[];
}

const isRightNow = (state: EveryoneState, position: number): boolean =>
  isRightAt(state, indexOnScreen(state), state.responses[position]);

/**
 * With no projector, the host sees the answer only when the room does, and so marks after the reveal. Until the show moves
 * on to the standings, a seat with no mark has not missed.
 */
const awaitsMark = (state: EveryoneState, position: number): boolean =>
  (state.phase === 'reveal' || state.phase === 'working') &&
  !state.responses[position] &&
  prompt(state)?.takesMarks === true;

/** The rungs follow from the responses, so the host's correction after a reveal changes them too. */
function rungsNow(state: EveryoneState): number[] {
  if (!isRevealed(state)) return [...state.rungsBefore];
  return state.rungsBefore.map((rung, position) => {
    if (isRightNow(state, position)) return rung + 1;
    return state.missDrops && !awaitsMark(state, position) ? netBelow(state.game.format.ladder, rung) : rung;
  });
}

const runnersOn = (rungs: readonly number[]): Runner[] =>
  ranksOf(rungs).map((place, position) => ({ rung: present(rungs[position]), place }));

function controls(state: EveryoneState): ModeControls {
  const { game, phase } = state;
  if (phase === 'over') return NO_CONTROLS;
  if (phase === 'question') return { ...NO_CONTROLS, next: 'choices' };
  const isLast = indexOnScreen(state) === game.questions.length - 1;
  const afterQuestion = phase === 'standings' ? 'question' : 'standings';
  const hasFiftyFifty = isThinking(state) && legalMoves(game).includes('fifty-fifty');
  return {
    // The last question goes straight to the podium, because the standings would give the result away.
    next: nextInQuestion(state) ?? (isLast ? 'podium' : afterQuestion),
    actions: hasFiftyFifty ? ['fifty-fifty'] : phase === 'standings' ? ['finish'] : [],
    canEnter: true,
  };
}

function prompt(state: EveryoneState): Prompt | null {
  const asked = questionPrompt(state, () => true);
  return (
    asked && {
      ...asked,
      options: () => [...asked.options(), 'none'],
      accepts: (response) => response === 'none' || asked.accepts(response),
      takesMarks: asked.options().length === 0,
    }
  );
}

/** A seat whose response 50:50 takes away has to respond again. */
function useFiftyFifty(state: EveryoneState): EveryoneState {
  const narrowed = { ...state, game: unwrap(play(state.game, 'fifty-fifty')) };
  const asked = present(prompt(narrowed));
  return {
    ...narrowed,
    responses: state.responses.map((given) =>
      given && (isMark(given) || asked.accepts(given)) ? given : null,
    ),
  };
}

const nextQuestion = (state: EveryoneState): EveryoneState => ({
  ...state,
  phase: firstPhaseOf(state.game),
  responses: state.responses.map(() => null),
  earlier: [...state.earlier, state.responses],
  rungsBefore: rungsNow(state),
});

function stateAfter(state: EveryoneState, move: ModeMove): EveryoneState {
  if (move.kind === 'fifty-fifty') return useFiftyFifty(state);
  if (move.kind === 'finish') return { ...state, phase: 'over' };
  const phase = phaseAfter(controls(state).next);
  if (phase === 'question') return nextQuestion(state);
  if (phase !== 'reveal') return { ...state, phase };
  return { ...state, phase, game: unwrap(play(state.game, currentQuestion(state.game).answer)) };
}

const statuses = (state: EveryoneState): SeatStatus[] =>
  rungsNow(state).map((rung, position) => {
    const given = state.responses[position] ?? null;
    const prize = prizeAt(state.game.format.ladder, rung);
    if (awaitsMark(state, position)) return { prize, response: 'unmarked', isRight: null, hasTurn: false };
    if (isRevealed(state))
      return { prize, response: given ?? 'none', isRight: isRightNow(state, position), hasTurn: false };
    return {
      prize,
      response: state.phase === 'locked' && !isMark(given) ? given : given && 'given',
      isRight: null,
      hasTurn: false,
    };
  });

const report = (state: EveryoneState): ModeReport => ({
  questions: state.game.replies.map((_, index) => {
    const given = state.earlier[index] ?? state.responses;
    return resultAt(
      state,
      index,
      state.responses.map((_now, position) => given[position] ?? 'none'),
    );
  }),
  decisions: [],
});

export const everyonePlays: HostedMode<QuizOptions, EveryoneState, EveryoneScene> = {
  start: (options, seatCount, seed) => ({
    ...startQuiz(options, { lifelines: ['fifty-fifty'], onMiss: 'play-on' }, seed),
    missDrops: options.missDrops,
    responses: numbersUpTo(seatCount).map(() => null),
    earlier: [],
    rungsBefore: numbersUpTo(seatCount).map(() => 0),
  }),
  controls,
  play: (state, move) => ok(stateAfter(state, move)),
  prompt,
  respond: (state, position, response) => ({ ...state, responses: state.responses.with(position, response) }),
  join: (state) => ({
    ...state,
    responses: [...state.responses, null],
    rungsBefore: [...state.rungsBefore, 0],
  }),
  responses: (state) => state.responses,
  scene: (state) => ({
    way: 'everyone',
    ...quizScene(state),
    runners: runnersOn(rungsNow(state)),
    runnersBefore: runnersOn(state.rungsBefore),
  }),
  promptContent: quizContent,
  statuses,
  secrets: (state) => ({ peek: peekAt(state), responses: state.responses }),
  scores: rungsNow,
  report,
};
