// Apart from their schema, so that the renderer can have them without the topics' generators.

export const SHEET_STYLES = ['choices', 'write-in'] as const;
export const PAPERS = ['A4', 'Letter'] as const;
export const MOST_ON_A_SHEET = 40;
export const MOST_VERSIONS = 6;
