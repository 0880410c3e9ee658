// What main and the Learn screens exchange.

import * as v from 'valibot';
import type { Headway } from '../engine/learning/gains';
import type { TopicProgress } from '../engine/learning/progress';
import { QuizChoiceSchema } from '../engine/questions/quiz/choice';
import { LEVELS } from '../engine/questions/syllabus';
import type { Line } from '../engine/questions/workings/working';
import { TopicsSchema } from '../engine/questions/topics/questions';
import type { BadgeId } from '../engine/records/badges';
import { IdSchema } from '../engine/records/id';
import { MOST_ON_A_SHEET, MOST_VERSIONS, PAPERS, SHEET_STYLES } from './worksheet';

/** What the player gained from a finished game. */
export interface Gains extends Headway {
  /** The name of each topic step that earned a star. */
  stars: Line[];
  /** The facts that are now known. */
  facts: Line[];
  /** `show` if the game is the player's best at the whole show, and `table` if only at its level, pack or Banker. */
  newBest: 'show' | 'table' | null;
}

export interface Pupil {
  id: string;
  name: string;
  badge: BadgeId;
  topics: TopicProgress[];
}

const wholeNumberUpTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

export const WorksheetSchema = v.object({
  source: v.variant('from', [
    v.object({ from: v.literal('level'), level: v.picklist(LEVELS) }),
    v.object({ from: v.literal('topics'), topics: v.pipe(TopicsSchema, v.nonEmpty()) }),
    v.object({ from: v.literal('quiz'), ...QuizChoiceSchema.entries }),
    v.object({ from: v.literal('pack'), packId: IdSchema }),
    v.object({ from: v.literal('needs') }),
    // A hosted show gives its hardest questions, whatever the count.
    v.object({ from: v.literal('show'), gameId: IdSchema }),
  ]),
  style: v.picklist(SHEET_STYLES),
  count: wholeNumberUpTo(MOST_ON_A_SHEET),
  versions: wholeNumberUpTo(MOST_VERSIONS),
  paper: v.picklist(PAPERS),
  seed: v.pipe(v.string(), v.maxLength(10_000)),
});
export type Worksheet = v.InferOutput<typeof WorksheetSchema>;
