export const TEMPERAMENTS = ['cautious', 'balanced', 'bold'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

/**
 * Each temperament's relative risk aversion, r. At 0 only the average matters, and a higher r prefers safer choices.
 */
export const RISK_AVERSION: Record<Temperament, number> = { cautious: 3, balanced: 1, bold: 0 };
