// Practice adapts to the player, so its questions cannot be drawn at the start. Instead, each question is written into
// the game's options when the player reaches it, together with the player's stage.
//
// There are two ways to make a move. `playAndAdapt` is for a new move, and may ask the planner in `learning/course.ts`
// for a question. `playRecorded` is for replay, and only reads what is written.

import { nextQuestion, stageAfter, type Course } from '../learning/course';
import { storeQuestion } from '../questions/stored/stored-question';
import { andThen, ok, refuse, type Result } from '../result';
import { modeOf } from './modes';
import { isResponse, type MillionaireMove } from './moves';
import type { AdaptiveOptions, MillionaireOptions } from './options';
import { endingOf, firstTriesOf, play, start, type MillionaireRefusal, type MillionaireState } from './rules';

export type ReplayRefusal = MillionaireRefusal | { id: 'millionaire.questionMissing' };

interface Adapted {
  options: MillionaireOptions;
  state: MillionaireState;
}

/** The options of a game that has not begun. `newRecord` writes its first question into them. */
export const practiceOn = (course: Course): AdaptiveOptions => ({
  mode: 'adaptive',
  course,
  asked: [],
  stages: [],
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

/** Writes down the stage that the player has reached, and the next question if one is needed. */
function adapt(options: AdaptiveOptions, seed: number, state: MillionaireState): Adapted {
  const { course } = options;
  const wereRight = firstTriesOf(state);
  const stages = [...options.stages];
  while (stages.length <= wereRight.length)
    stages.push(stageAfter(course, wereRight.slice(0, stages.length)));
  if (!lacksQuestion(state)) return { options: { ...options, stages }, state };

  const question = nextQuestion(
    { course, seed, asked: state.questions, stages },
    stageAfter(course, wereRight),
  );
  return {
    options: { ...options, stages, asked: [...options.asked, storeQuestion(question)] },
    state: { ...state, questions: [...state.questions, question] },
  };
}

export function withFirstQuestion(options: MillionaireOptions, seed: number): MillionaireOptions {
  if (options.mode !== 'adaptive' || options.asked.length > 0) return options;
  return adapt(options, seed, start(modeOf(options).format, [])).options;
}

export const playAndAdapt = (
  { options, seed }: { options: MillionaireOptions; seed: number },
  state: MillionaireState,
  move: MillionaireMove,
): Result<Adapted, MillionaireRefusal> =>
  andThen(play(state, move), (next) =>
    ok(
      options.mode === 'adaptive' && isResponse(move) ? adapt(options, seed, next) : { options, state: next },
    ),
  );

/** The topics that the player chose. The list is empty for Practice on a level, and null for a game that is not Practice. */
export function topicsPractisedIn(options: MillionaireOptions): string[] | null {
  if (options.mode === 'adaptive') return options.course.level ? [] : options.course.topics;
  return options.mode === 'practice' ? [] : null;
}
