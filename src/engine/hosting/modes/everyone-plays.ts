// The hosted mode in which every seat answers every question. A right answer climbs one rung, and nobody is knocked out.
// `everyone-rungs.ts` works the rungs out.
import { currentQuestion, legalMoves, play } from '../../millionaire/rules';
import { kindOfQuestion } from '../../questions/kinds/table';
import { ok, present, unwrap, type Result } from '../../result';
import type { Entry, HostAction } from '../events';
import { prizeAt } from '../ladder';
import { isMark } from '../marks';
import type { QuizOptions } from '../options';
import {
  awaitsMark,
  isAskedAt,
  recounted,
  responsesAt,
  rungsNow,
  takesMarks,
  type Climbing,
} from './everyone-rungs';
import { delaysOf, withTime, type ResponseTimes } from './everyone-times';
import {
  NO_CONTROLS,
  NOT_NOW,
  numbersUpTo,
  type Climb,
  type HostedMode,
  type HostedRefusal,
  type ModeControls,
  type ModeMove,
  type ModeReport,
  type NextAction,
  type Prompt,
  type SeatResult,
  type SeatStatus,
} from './mode';
import {
  firstPhaseOf,
  indexOnScreen,
  isRevealed,
  isRightAt,
  isThinking,
  nextInQuestion,
  phaseAfter,
  questionOnScreen,
  questionPrompt,
  quizContent,
  quizScene,
  quizSecrets,
  resultAt,
  startQuiz,
  withQuestionSkipped,
  type QuizScene,
} from './quiz';

/** The `game` in this state answers every question right. It is only there to ask them, and to keep the room's one 50:50. */
interface EveryoneState extends Climbing {
  /** How many questions come between one showing of the standings and the next. */
  readonly standingsEvery: number;
  /** Each seat's rung when the standings were last shown, so that the race can move on from there. */
  readonly rungsShown: readonly number[];
  /** How long each response took, by question. It is null unless speed breaks ties. */
  readonly times: ResponseTimes | null;
}

export interface EveryoneScene extends QuizScene {
  way: 'everyone';
}

type Played = Result<EveryoneState, HostedRefusal>;
type Move<Kind> = Extract<ModeMove, { kind: Kind }>;

const QUESTIONS_BETWEEN_STANDINGS = { each: 1, fifth: 5, end: Infinity };

function nextAfterQuestion(state: EveryoneState): NextAction {
  const asked = state.game.replies.length;
  // The last question goes straight to the podium, because the standings would give the result away.
  if (asked === state.game.questions.length) return 'podium';
  return state.phase !== 'standings' && asked % state.standingsEvery === 0 ? 'standings' : 'question';
}

function controls(state: EveryoneState): ModeControls {
  const { game, phase } = state;
  const repairs: HostAction[] = game.replies.length > 0 ? ['correct', 'void', 'rung'] : ['rung'];
  if (phase === 'over') return { ...NO_CONTROLS, actions: repairs };
  if (isRevealed(state)) {
    const next = nextInQuestion(state) ?? nextAfterQuestion(state);
    // The show can end between any two questions, whether or not the standings come between them.
    const canEnd = phase === 'standings' || next === 'question';
    return { next, actions: canEnd ? ['finish', ...repairs] : repairs, canEnter: true };
  }
  const help: HostAction[] =
    isThinking(state) && legalMoves(game).includes('fifty-fifty') ? ['fifty-fifty'] : [];
  return {
    next: nextInQuestion(state),
    actions: [...help, 'skip', ...repairs],
    canEnter: phase !== 'question',
  };
}

function prompt(state: EveryoneState): Prompt | null {
  const asked = questionPrompt(state, (position) => isAskedAt(state, indexOnScreen(state), position));
  return (
    asked && {
      ...asked,
      options: () => [...asked.options(), 'none'],
      accepts: (response) => response === 'none' || asked.accepts(response),
      takesMarks: takesMarks(state),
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

function nextQuestion(state: EveryoneState): EveryoneState {
  // A seat that is still unmarked misses now, as it would on going to the standings.
  const rungs = rungsNow({ ...state, phase: 'standings' });
  return {
    ...state,
    phase: firstPhaseOf(state.game),
    responses: state.responses.map(() => null),
    earlier: [...state.earlier, state.responses],
    rungsBefore: rungs,
    rungsShown: state.phase === 'standings' ? rungs : state.rungsShown,
  };
}

function advance(state: EveryoneState): EveryoneState {
  const phase = phaseAfter(controls(state).next);
  if (phase === 'question') return nextQuestion(state);
  if (phase !== 'reveal') return { ...state, phase };
  return { ...state, phase, game: unwrap(play(state.game, currentQuestion(state.game).answer)) };
}

function skip(state: EveryoneState): EveryoneState {
  const skipped = withQuestionSkipped(state);
  return nextAfterQuestion(skipped) === 'podium' ? { ...skipped, phase: 'over' } : nextQuestion(skipped);
}

const canRepair = ({ game, struckOut }: EveryoneState, index: number): boolean =>
  index >= 0 && index < game.replies.length && struckOut[index] !== 'skipped';

/** A correction can always be a mark, so that the host can accept an answer that the key does not. */
function correct(state: EveryoneState, { question: number, position, response }: Move<'correct'>): Played {
  const index = number - 1;
  if (!canRepair(state, index) || !isAskedAt(state, index, position)) return NOT_NOW;
  const question = present(state.game.questions[index]);
  const fits =
    isMark(response) || response === 'none' || kindOfQuestion(question).accepts(question, response, []);
  if (!fits) return NOT_NOW;
  const responses = responsesAt(state, index).with(position, response);
  if (index === indexOnScreen(state)) return ok({ ...state, responses });
  return ok(recounted({ ...state, earlier: state.earlier.with(index, responses) }));
}

function setVoid(state: EveryoneState, { question, isVoid }: Move<'void'>): Played {
  const index = question - 1;
  if (!canRepair(state, index)) return NOT_NOW;
  return ok(recounted({ ...state, struckOut: { ...state.struckOut, [index]: isVoid ? 'void' : undefined } }));
}

function adjustRung(state: EveryoneState, { position, by }: Move<'rung'>): Played {
  if (present(rungsNow(state)[position]) + by < 0) return NOT_NOW;
  const adjustments = [...state.adjustments, { position, by, after: state.game.replies.length }];
  return ok(recounted({ ...state, adjustments }));
}

function stateAfter(state: EveryoneState, move: ModeMove): Played {
  switch (move.kind) {
    case 'correct':
      return correct(state, move);
    case 'void':
      return setVoid(state, move);
    case 'rung':
      return adjustRung(state, move);
    case 'skip':
      return ok(skip(state));
    case 'fifty-fifty':
      return ok(useFiftyFifty(state));
    case 'finish':
      return ok({ ...state, phase: 'over' });
    default:
      return ok(advance(state));
  }
}

/** A seat that arrives after the choices are up starts at the next question. */
function join(state: EveryoneState, isBeforeStart: boolean): EveryoneState {
  const first = indexOnScreen(state) + Number(state.phase !== 'question' && !isBeforeStart);
  return {
    ...state,
    responses: [...state.responses, null],
    firstAsked: [...state.firstAsked, first],
    rungsBefore: [...state.rungsBefore, 0],
  };
}

const showsRungs = ({ standingsEvery, phase }: EveryoneState): boolean =>
  standingsEvery === 1 || phase === 'standings' || phase === 'over';

const isRemoved = ({ firstAsked }: EveryoneState, position: number): boolean =>
  firstAsked[position] === Infinity;

function statuses(state: EveryoneState): (SeatStatus | null)[] {
  const index = indexOnScreen(state);
  return rungsNow(state).map((rung, position) => {
    if (isRemoved(state, position)) return null;
    const given = state.responses[position] ?? null;
    const prize = showsRungs(state) ? prizeAt(state.game.format.ladder, rung) : null;
    const waiting = { prize, response: null, isRight: null, hasTurn: false };
    if (!isAskedAt(state, index, position) || state.struckOut[index]) return waiting;
    if (awaitsMark(state, position)) return { ...waiting, response: 'unmarked' };
    if (isRevealed(state))
      return { ...waiting, response: given ?? 'none', isRight: isRightAt(state, index, given) };
    return { ...waiting, response: state.phase === 'locked' && !isMark(given) ? given : given && 'given' };
  });
}

const race = (state: EveryoneState): Climb[] | null =>
  state.phase === 'standings' || (showsRungs(state) && !state.isIndividual)
    ? rungsNow(state).map((rung, position) => ({ rung, rungBefore: state.rungsShown[position] ?? 0 }))
    : null;

function results(state: EveryoneState): (SeatResult | null)[] {
  const delays = state.times && delaysOf(state, state.times);
  return rungsNow(state).map((score, position) =>
    isRemoved(state, position)
      ? null
      : {
          score,
          prize: prizeAt(state.game.format.ladder, score),
          ...(delays && { delayMs: delays[position] }),
        },
  );
}

const report = (state: EveryoneState): ModeReport => ({
  questions: state.game.replies.map((_, index) => {
    const given = responsesAt(state, index);
    const entryOf = (position: number): Entry | null =>
      isAskedAt(state, index, position) ? (given[position] ?? 'none') : null;
    return resultAt(state, index, numbersUpTo(state.responses.length).map(entryOf));
  }),
  decisions: [],
});

export const everyonePlays: HostedMode<QuizOptions, EveryoneState, EveryoneScene> = {
  start: (options, seatCount, seed) => {
    const zeros = numbersUpTo(seatCount).map(() => 0);
    return {
      ...startQuiz(options, { lifelines: ['fifty-fifty'], onMiss: 'play-on' }, seed),
      missDrops: options.missDrops,
      isIndividual: options.isIndividual ?? false,
      hasPhones: options.hasPhones ?? false,
      standingsEvery: QUESTIONS_BETWEEN_STANDINGS[options.standings ?? 'each'],
      responses: zeros.map(() => null),
      earlier: [],
      firstAsked: zeros,
      adjustments: [],
      rungsBefore: zeros,
      rungsShown: zeros,
      times: options.breaksTiesBySpeed ? {} : null,
    };
  },
  controls,
  play: stateAfter,
  prompt,
  respond: (state, position, response, afterMs) => ({
    ...state,
    responses: state.responses.with(position, response),
    times: state.times && withTime(state.times, indexOnScreen(state), position, afterMs),
  }),
  join,
  leave: (state, position) => ok({ ...state, firstAsked: state.firstAsked.with(position, Infinity) }),
  responses: (state) => state.responses,
  scene: (state) => ({ way: 'everyone', ...quizScene(state) }),
  promptContent: quizContent,
  statuses,
  race,
  question: questionOnScreen,
  secrets: (state) => ({ ...quizSecrets(state), responses: state.responses }),
  results,
  report,
};
