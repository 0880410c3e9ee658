/** Messages for the Quiz. */
export const quizEn = {} as const;
