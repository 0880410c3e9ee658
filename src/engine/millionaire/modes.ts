import { levelQuestions, practiceQuestions } from '../questions/levels/questions';
import { classicQuestions } from '../questions/classic';
import { AIDS } from '../questions/kinds/kind';
import { packQuestions } from '../questions/packs/questions';
import { forEachPlace, type Question } from '../questions/question';
import type { Course } from '../learning/course';
import { starterQuestions, topicQuestions } from '../questions/topics/questions';
import { ladderOf, STANDARD_LADDER, type Format } from './format';
import { LIFELINES } from './moves';
import type { MillionaireOptions } from './options';

export interface Mode {
  format: Format;
  /** At least the first `count`, which do not depend on the count. */
  draw(seed: number, count: number): Question[];
  /** Where the questions follow the player's answers, and so are drawn one by one. */
  course?: Course;
}

const AS_ON_TV: Format = { ladder: STANDARD_LADDER, lifelines: LIFELINES, onMiss: 'end' };
const AS_ASSIGNED: Format = { ...AS_ON_TV, lifelines: ['jump'] };
const FOR_NOTHING: Format = {
  ladder: forEachPlace(() => ({ prize: 0, isSafetyNet: false })),
  lifelines: AIDS,
  onMiss: 'play-on',
};

/** The one place that knows what each mode means. Rules and screens read the values that it gives. */
export function modeOf(options: MillionaireOptions): Mode {
  switch (options.mode) {
    case 'classic':
      return { format: AS_ASSIGNED, draw: (seed) => classicQuestions(seed, options.rng) };
    case 'starter':
      return { format: AS_ON_TV, draw: starterQuestions };
    case 'topics':
      return { format: AS_ON_TV, draw: (seed) => topicQuestions(options.topics, seed) };
    case 'adaptive':
      return { format: { ...FOR_NOTHING, onMiss: 'try-again' }, draw: () => [], course: options.course };
    case 'practice':
      return { format: FOR_NOTHING, draw: (seed, count) => practiceQuestions(options, seed, count) };
    case 'pack':
    case 'pack-practice': {
      const { questions = [] } = options.drawn ?? {};
      const format =
        options.mode === 'pack'
          ? { ...AS_ON_TV, ladder: ladderOf(questions.length) }
          : { ...FOR_NOTHING, ladder: FOR_NOTHING.ladder.slice(0, questions.length) };
      return { format, draw: (seed) => packQuestions(questions, seed) };
    }
    default: {
      const level = options.mode;
      return { format: AS_ON_TV, draw: (seed, count) => levelQuestions(level, seed, count) };
    }
  }
}
