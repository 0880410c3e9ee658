export const LEVELS = ['junior', 'standard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

export const OPERATIONS = ['add', 'subtract', 'multiply', 'divide'] as const;
export type Operation = (typeof OPERATIONS)[number];

/** The times tables run to 12 × 12. */
export const TABLES: readonly number[] = Array.from({ length: 12 }, (_, index) => index + 1);
