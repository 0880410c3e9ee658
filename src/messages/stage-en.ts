/** The part of the catalogue that is said on stage, for effect. */
export const stageEn = {} as const;
