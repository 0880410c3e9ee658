import { arithmeticQuestions } from '../arithmetic/questions';
import type { Game } from '../game';
import { classicQuestions } from './classic';
import type { MillionaireMove, MillionaireOptions } from './options';
import { play, type MillionaireState } from './rules';
import { view, type MillionaireView } from './view';

/** A game that is known to end early can be replayed sooner with a `count` of the questions that it reaches. */
export function start(options: MillionaireOptions, seed: number, count?: number): MillionaireState {
  if (options.mode === 'classic') return { questions: classicQuestions(seed, options.rng), replies: [] };
  return { mode: options.mode, questions: arithmeticQuestions(options, seed, count), replies: [] };
}

export const millionaire: Game<MillionaireOptions, MillionaireState, MillionaireMove, MillionaireView> = {
  start,
  play,
  view,
};
