/** Messages for classes: editing them, their teams, and choosing among their pupils. */
export const classesEn = {} as const;
