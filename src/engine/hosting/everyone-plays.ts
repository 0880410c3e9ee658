import { netBelow } from '../millionaire/format';
import { currentQuestion, helpAt, legalMoves, play } from '../millionaire/rules';
import { pastOf } from '../millionaire/view';
import { lettersOf } from '../questions/question';
import { ok, present, unwrap } from '../result';
import { prizeAt } from './ladder';
import type { HostMove, TeamEntry } from './moves';
import type { QuizOptions } from './options';
import {
  isRevealed,
  isThinking,
  nextInQuestion,
  peekAt,
  placeOf,
  quizScene,
  startQuiz,
  phaseAfter,
  type Quiz,
  type QuizScene,
} from './quiz';
import { NO_CONTROLS, numbersUpTo, ranksOf, type Controls, type TeamStatus, type HostedMode } from './mode';

/** Its `game` answers every question right, and is there to ask them and to keep the room's one 50:50. */
interface EveryoneState extends Quiz {
  readonly missDrops: boolean;
  /** By question, and then by team. */
  readonly entries: readonly (readonly (TeamEntry | null)[])[];
}

export interface Runner {
  rung: number;
  place: number;
}

export interface EveryoneScene extends QuizScene {
  way: 'everyone';
  /** Each team, now and before the latest reveal. */
  runners: Runner[];
  runnersBefore: Runner[];
}

const entriesNow = (state: EveryoneState): readonly (TeamEntry | null)[] =>
  present(state.entries[placeOf(state)]);

/** Always counted from the start, so that an undo or a correction mends them. */
function rungsAfter({ game, entries, missDrops }: EveryoneState, revealed: number): number[] {
  return present(entries[0]).map((_, team) =>
    game.questions.slice(0, revealed).reduce((rung, { answer }, place) => {
      if (entries[place]?.[team] === answer) return rung + 1;
      return missDrops ? netBelow(game.format.ladder, rung) : rung;
    }, 0),
  );
}

const rungsNow = (state: EveryoneState): number[] => rungsAfter(state, state.game.replies.length);

const runnersOn = (rungs: number[]): Runner[] =>
  ranksOf(rungs).map((place, team) => ({ rung: present(rungs[team]), place }));

function controls(state: EveryoneState): Controls {
  const { game, phase } = state;
  if (phase === 'over') return NO_CONTROLS;
  if (phase === 'question') return { ...NO_CONTROLS, next: 'choices' };
  const place = placeOf(state);
  const isLast = place === game.questions.length - 1;
  const afterQuestion = phase === 'standings' ? 'question' : 'standings';
  const { removed } = helpAt(game, place);
  const letters = lettersOf(present(game.questions[place])).filter((letter) => !removed.includes(letter));
  const teams = numbersUpTo(entriesNow(state).length);
  const canHalve = isThinking(state) && legalMoves(game).includes('fifty-fifty');
  return {
    // After the last question, the standings would spoil the podium.
    next: nextInQuestion(state) ?? (isLast ? 'podium' : afterQuestion),
    actions: canHalve ? ['fifty-fifty'] : phase === 'standings' ? ['finish'] : [],
    entries: [...letters, 'none'],
    teams,
    awaited: isRevealed(state) ? [] : teams.filter((team) => !entriesNow(state)[team]),
  };
}

const withEntries = (state: EveryoneState, entries: (TeamEntry | null)[]): EveryoneState => ({
  ...state,
  entries: state.entries.with(placeOf(state), entries),
});

/** A team whose answer it takes away gets to answer again. */
function halve(state: EveryoneState): EveryoneState {
  const game = unwrap(play(state.game, 'fifty-fifty'));
  const { removed } = helpAt(game, placeOf(state));
  const kept = entriesNow(state).map((entry) => (removed.some((letter) => letter === entry) ? null : entry));
  return withEntries({ ...state, game }, kept);
}

function stateAfter(state: EveryoneState, move: HostMove): EveryoneState {
  if (move.kind === 'enter') return withEntries(state, entriesNow(state).with(move.team, move.entry));
  if (move.kind === 'fifty-fifty') return halve(state);
  if (move.kind === 'finish') return { ...state, phase: 'over' };
  const phase = phaseAfter(controls(state).next);
  if (phase !== 'reveal') return { ...state, phase };
  return { ...state, phase, game: unwrap(play(state.game, currentQuestion(state.game).answer)) };
}

function statuses(state: EveryoneState): TeamStatus[] {
  const { game, phase } = state;
  const { answer } = present(game.questions[placeOf(state)]);
  return rungsNow(state).map((rung, team) => {
    const entry = entriesNow(state)[team] ?? null;
    const prize = prizeAt(game.format.ladder, rung);
    if (isRevealed(state))
      return { prize, entry: entry ?? 'none', isRight: entry === answer, hasTurn: false };
    return { prize, entry: phase === 'locked' ? entry : entry && 'given', isRight: null, hasTurn: false };
  });
}

export const everyonePlays: HostedMode<QuizOptions, EveryoneState, EveryoneScene> = {
  start(options, teams, seed) {
    const quiz = startQuiz(options, { lifelines: ['fifty-fifty'], onMiss: 'play-on' }, seed);
    const entries = quiz.game.questions.map(() => numbersUpTo(teams).map(() => null));
    return { ...quiz, missDrops: options.missDrops, entries };
  },
  controls,
  play: (state, move) => ok(stateAfter(state, move)),
  scene: (state) => ({
    way: 'everyone',
    ...quizScene(state),
    runners: runnersOn(rungsNow(state)),
    runnersBefore: runnersOn(rungsAfter(state, placeOf(state))),
  }),
  statuses,
  secrets: (state) => ({ peek: peekAt(state), entries: entriesNow(state) }),
  scores: rungsNow,
  report: (state) => ({
    questions: pastOf(state.game).map((question, place) => {
      const entries = present(state.entries[place]).map((entry) => entry ?? 'none');
      return { question, entries, right: entries.filter((entry) => entry === question.answer).length };
    }),
    decisions: [],
  }),
};
