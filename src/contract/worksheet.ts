// These constants are kept apart from their schemas, so that the renderer can import them without loading the
// topics' question generators.

export const SHEET_STYLES = ['choices', 'write-in'] as const;
export const PAPERS = ['A4', 'Letter'] as const;
export const REPORT_FORMATS = ['xlsx', 'csv', 'pdf'] as const;
export const MOST_ON_A_SHEET = 40;
export const MOST_VERSIONS = 6;
