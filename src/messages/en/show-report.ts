/** Messages for the report on one show, and the list of past shows. */
export const showReportEn = {} as const;
