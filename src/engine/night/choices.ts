// What people choose before a night: who plays at which level, the show, its length, and how the order is decided.

import * as v from 'valibot';
import { QUIZ_MODES } from '../questions/quiz/bank';
import { LEVELS } from '../questions/syllabus';
import { SHOW_IDS } from '../show-ids';

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 8;

export const NIGHT_SHOWS = [...SHOW_IDS, 'bill'] as const;
export type NightShow = (typeof NIGHT_SHOWS)[number];

export const NIGHT_LEVELS = [...LEVELS, ...QUIZ_MODES] as const;
export type NightLevel = (typeof NIGHT_LEVELS)[number];

export const NightPlanSchema = v.object({
  show: v.picklist(NIGHT_SHOWS),
  isShort: v.boolean(),
  order: v.picklist(['lot', 'finger']),
});
export type NightPlan = v.InferOutput<typeof NightPlanSchema>;

export const USUAL_PLAN: NightPlan = { show: 'millionaire', isShort: true, order: 'lot' };
