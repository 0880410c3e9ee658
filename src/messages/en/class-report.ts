/** Messages for the report on a class over time, and on each pupil. */
export const classReportEn = {} as const;
