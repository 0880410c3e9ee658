import { arithmeticQuestions } from '../arithmetic/questions';
import type { Game } from '../game';
import { classicQuestions } from './classic';
import type { MillionaireMove, MillionaireOptions } from './options';
import { play, type MillionaireState } from './rules';
import { view, type MillionaireView } from './view';

export const millionaire: Game<MillionaireOptions, MillionaireState, MillionaireMove, MillionaireView> = {
  start: (options, seed) =>
    options.mode === 'classic'
      ? { questions: classicQuestions(seed, options.rng), replies: [] }
      : { mode: options.mode, questions: arithmeticQuestions(options, seed), replies: [] },
  play,
  view,
};
