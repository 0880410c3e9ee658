import type { ShowRules } from '../game';
import { USUAL_LEVEL } from '../questions/syllabus';
import { continueLesson, lessonOf } from '../learning/course';
import { andThen, ok, present } from '../result';
import { hasPrizes } from './format';
import { modeOf, type Mode } from './modes';
import { MillionaireMoveSchema, type MillionaireMove } from './moves';
import {
  ContestOptionsSchema,
  MillionaireOptionsSchema,
  STANDARD_OPTIONS,
  type ContestOptions,
  type MillionaireOptions,
} from './options';
import { endingOf, firstTriesOf, play, start, type MillionaireRefusal, type MillionaireState } from './rules';
import { view, type MillionaireView } from './view';

interface MillionaireTypes {
  options: MillionaireOptions;
  remembered: ContestOptions;
  variant: `millionaire/${MillionaireOptions['mode']}`;
  state: MillionaireState;
  move: MillionaireMove;
  view: MillionaireView;
  refusal: MillionaireRefusal;
}

/** In a lesson, draws the question that the player has come to. */
function withNextQuestion(state: MillionaireState): MillionaireState {
  const { lesson, questions, replies } = state;
  if (!lesson || questions.length > replies.length || endingOf(state)) return state;
  const next = continueLesson(lesson, questions, firstTriesOf(state));
  return { ...state, lesson: next.lesson, questions: [...questions, next.question] };
}

/** With at least the first `count` questions. */
export function begin(mode: Mode, seed: number, count = mode.format.ladder.length): MillionaireState {
  const state = start(mode.format, mode.draw(seed, count));
  return mode.course ? withNextQuestion({ ...state, lesson: lessonOf(mode.course, seed) }) : state;
}

export const millionaire: ShowRules<MillionaireTypes> = {
  start: (options, seed) => begin(modeOf(options), seed),
  play: (state, move) => andThen(play(state, move), (next) => ok(withNextQuestion(next))),
  view,
  schemas: {
    options: MillionaireOptionsSchema,
    remembered: ContestOptionsSchema,
    move: MillionaireMoveSchema,
  },
  standardSetups: STANDARD_OPTIONS,
  usual: { mode: USUAL_LEVEL },
  plain: { mode: 'classic', rng: 'libc++' },
  isTimed: true,
  // The same for everyone who plays that mode, whatever else they have set.
  challengeFor: ({ mode }, level) =>
    STANDARD_OPTIONS.find(({ options }) => options.mode === mode)?.options ?? { mode: level },
  variantOf: ({ mode }) => `millionaire/${mode}`,
  packs: {
    optionsFor: (packId) => ({ mode: 'pack', packId }),
    usedBy: (options) =>
      'packId' in options
        ? { id: options.packId, title: options.drawn?.title, edition: options.drawn?.edition }
        : null,
  },
  onTopics: (topics) => ({ mode: 'topics', topics }),
  winningsIn: (state) => endingOf(state)?.winnings ?? null,
  isForMoney: (options) => hasPrizes(modeOf(options).format.ladder),
  wasAdvised: () => false,
  placeIn: ({ current, past }) => present(current ?? past.at(-1)).number,
};
