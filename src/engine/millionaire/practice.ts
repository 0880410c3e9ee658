// Practice adapts to the player, so its questions cannot be drawn at the start. Instead, each question is written into
// the game's options when the player reaches it.
//
// There are two ways to make a move. `playAndAdapt` is for a new move, and may ask the planner in `learning/planner.ts`
// for a question. `playRecorded` is for replay, and only reads what is written.

import type { Focus, PracticeRequest } from '../learning/focus';
import { nextQuestion, type Learner } from '../learning/planner';
import { storeQuestion } from '../questions/stored/stored-question';
import { andThen, ok, present, refuse, type Result } from '../result';
import { type MillionaireMove } from './moves';
import type { AdaptiveOptions, MillionaireOptions } from './options';
import {
  aidsAt,
  endingOf,
  firstTriesOf,
  play,
  type MillionaireRefusal,
  type MillionaireState,
} from './rules';

export type ReplayRefusal = MillionaireRefusal | { id: 'millionaire.questionMissing' };

interface Adapted {
  options: MillionaireOptions;
  state: MillionaireState;
}

/** The options of a new game, with its first question. */
export const practiceOn = (focus: Focus, seed: number, learner: Learner): AdaptiveOptions => ({
  mode: 'adaptive',
  focus,
  asked: [storeQuestion(nextQuestion(focus, seed, [], learner))],
});

const lacksQuestion = (state: MillionaireState): boolean =>
  state.questions.length <= state.replies.length && !endingOf(state);

/** Plays a move, and refuses it if it leads to a question that the record does not hold. */
export const playRecorded = (
  state: MillionaireState,
  move: MillionaireMove,
): Result<MillionaireState, ReplayRefusal> =>
  andThen(play(state, move), (next) =>
    lacksQuestion(next) ? refuse({ id: 'millionaire.questionMissing' }) : ok(next),
  );

function withNextQuestion(
  options: AdaptiveOptions,
  seed: number,
  state: MillionaireState,
  learner: Learner,
): Adapted {
  const tried = firstTriesOf(state).map((isRight, index) => ({
    question: present(state.questions[index]),
    isRight,
    isAided: aidsAt(state, index).length > 0,
  }));
  const question = nextQuestion(options.focus, seed, tried, learner);
  return {
    options: { ...options, asked: [...options.asked, storeQuestion(question)] },
    state: { ...state, questions: [...state.questions, question] },
  };
}

export const playAndAdapt = (
  { options, seed }: { options: MillionaireOptions; seed: number },
  state: MillionaireState,
  move: MillionaireMove,
  learner: Learner,
): Result<Adapted, MillionaireRefusal> =>
  andThen(play(state, move), (next) =>
    ok(
      options.mode === 'adaptive' && lacksQuestion(next)
        ? withNextQuestion(options, seed, next, learner)
        : { options, state: next },
    ),
  );

/** What the player asked to practise. Returns null for a game that is not Practice. */
export function practiceRequestIn(options: MillionaireOptions): PracticeRequest | null {
  if (options.mode === 'practice') return { topics: [] };
  if (options.mode !== 'adaptive') return null;
  const { focus } = options;
  return { topics: focus.on === 'topics' ? focus.topics : [], needsWork: focus.on === 'needs' };
}
