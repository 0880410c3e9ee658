// What the player asked a game of Practice to be about. It is stored with the game.

import * as v from 'valibot';
import { FULL_GAME } from '../questions/question';
import { LEVELS } from '../questions/syllabus';
import { SkillSchema, TopicsSchema } from '../questions/topics/questions';
import { topicsAt } from '../questions/topics/table';

const MOST_KEY_LETTERS = 200;

const QuestionRequestSchema = v.object({
  ...SkillSchema.entries,
  fact: v.optional(v.pipe(v.string(), v.maxLength(MOST_KEY_LETTERS))),
});

export const FocusSchema = v.variant('on', [
  v.object({ on: v.literal('level'), level: v.picklist(LEVELS) }),
  v.object({ on: v.literal('topics'), topics: v.pipe(TopicsSchema, v.nonEmpty()) }),
  // These are the things that needed work when the game began.
  v.object({
    on: v.literal('needs'),
    needs: v.pipe(v.array(QuestionRequestSchema), v.nonEmpty(), v.maxLength(FULL_GAME)),
  }),
]);
export type Focus = v.InferOutput<typeof FocusSchema>;

/** A level's own topics, or those that were chosen or need work. */
export function topicsIn(focus: Focus): readonly string[] {
  if (focus.on === 'level') return topicsAt(focus.level);
  return [...new Set(focus.on === 'topics' ? focus.topics : focus.needs.map(({ topic }) => topic))];
}

/** What a player asks for. With no topics, Practice is on their level. `needsWork` comes first, if anything does. */
export interface PracticeRequest {
  topics: string[];
  needsWork?: boolean;
}
