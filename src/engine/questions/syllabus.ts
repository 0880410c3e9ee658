// The levels, the ages that they are for, and the operations and times tables that questions use.

/** The levels whose questions are drawn from the forms in `levels/rungs.ts`. Starter draws from topics instead. */
export const FORM_LEVELS = ['junior', 'standard', 'expert'] as const;
export type FormLevel = (typeof FORM_LEVELS)[number];

export const LEVELS = ['starter', ...FORM_LEVELS] as const;
export type Level = (typeof LEVELS)[number];

export const USUAL_LEVEL: Level = 'standard';

/** Each level is for one band of ages, and each topic belongs to one of those bands. */
export const LEVEL_AGES: Record<Level, readonly [from: number, to: number]> = {
  starter: [5, 7],
  junior: [7, 9],
  standard: [9, 11],
  expert: [11, 14],
};

export const OPERATIONS = ['add', 'subtract', 'multiply', 'divide'] as const;
export type Operation = (typeof OPERATIONS)[number];

export const LAST_TABLE = 12;
export const TABLES: readonly number[] = Array.from({ length: LAST_TABLE }, (_, index) => index + 1);
