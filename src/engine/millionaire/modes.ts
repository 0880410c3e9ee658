import { levelQuestions } from '../questions/levels/questions';
import { classicQuestions } from '../questions/classic';
import { withCounters } from '../questions/counters';
import { AIDS } from '../questions/kinds/kind';
import { packQuestions } from '../questions/packs/questions';
import { forEachPlace, FULL_GAME, SHORT_GAME, type Question } from '../questions/question';
import { quizQuestions } from '../questions/quiz/questions';
import { restoreQuestion } from '../questions/stored/stored-question';
import { starterQuestions, topicQuestions } from '../questions/topics/questions';
import { present } from '../result';
import { ladderOf, STANDARD_LADDER, type Format } from './format';
import { LIFELINES } from './moves';
import type { MillionaireOptions } from './options';

export interface Mode {
  format: Format;
  /**
   * Returns at least the first `count` questions, or for Practice all that it has asked. The questions do not depend on
   * `count`.
   */
  draw: (seed: number, count: number) => Question[];
}

const TV_FORMAT: Format = { ladder: STANDARD_LADDER, lifelines: LIFELINES, onMiss: 'end' };
const CLASSIC_FORMAT: Format = { ...TV_FORMAT, lifelines: ['jump'] };
/** A miss costs nothing here, so there is no use for a safety net or for Jump. */
const STARTER_FORMAT: Format = {
  ladder: STANDARD_LADDER.map(({ prize }) => ({ prize, isSafetyNet: false })),
  lifelines: AIDS,
  onMiss: 'stay-on-rung',
};
const WITHOUT_PRIZES: Format = {
  ladder: forEachPlace(() => ({ prize: 0, isSafetyNet: false })),
  lifelines: AIDS,
  onMiss: 'play-on',
};

/** A short game keeps seven rungs of the full one, each with its own question and prize, so it climbs just as high. */
function shortened({ format, draw }: Mode): Mode {
  const hasNets = format.ladder.some(({ isSafetyNet }) => isSafetyNet);
  const ladder = ladderOf(SHORT_GAME).map((rung) => ({ ...rung, isSafetyNet: hasNets && rung.isSafetyNet }));
  const places = ladder.map(({ prize }) => format.ladder.findIndex((rung) => rung.prize === prize));
  return {
    format: { ...format, ladder },
    draw(seed) {
      const all = draw(seed, FULL_GAME);
      return places.map((place) => present(all[place]));
    },
  };
}

/** Turns a mode into a format and a source of questions. The rules and screens read only those, and never the mode. */
export function modeOf(options: MillionaireOptions): Mode {
  switch (options.mode) {
    case 'classic':
      return { format: CLASSIC_FORMAT, draw: (seed) => classicQuestions(seed, options.rng) };
    case 'starter':
      return { format: TV_FORMAT, draw: starterQuestions };
    case 'starter-2': {
      const full: Mode = { format: STARTER_FORMAT, draw: (seed) => starterQuestions(seed).map(withCounters) };
      return options.short ? shortened(full) : full;
    }
    case 'topics':
      return { format: TV_FORMAT, draw: (seed) => topicQuestions(options.topics, seed) };
    case 'adaptive':
      return {
        format: { ...WITHOUT_PRIZES, onMiss: 'try-again' },
        draw: () => options.asked.map(restoreQuestion),
      };
    case 'practice':
      return {
        format: WITHOUT_PRIZES,
        draw: (_seed, count) => options.asked.slice(0, count).map(restoreQuestion),
      };
    case 'pack':
    case 'pack-practice': {
      const { questions = [] } = options.drawn ?? {};
      const format =
        options.mode === 'pack'
          ? { ...TV_FORMAT, ladder: ladderOf(questions.length) }
          : { ...WITHOUT_PRIZES, ladder: WITHOUT_PRIZES.ladder.slice(0, questions.length) };
      return { format, draw: (seed) => packQuestions(questions, seed) };
    }
    case 'quiz-children':
    case 'quiz-adults': {
      const { questions = [] } = options;
      return {
        format: { ...TV_FORMAT, ladder: ladderOf(questions.length) },
        draw: (seed) => quizQuestions(questions, seed),
      };
    }
    default: {
      const level = options.mode;
      const full: Mode = { format: TV_FORMAT, draw: (seed, count) => levelQuestions(level, seed, count) };
      return options.short ? shortened(full) : full;
    }
  }
}
