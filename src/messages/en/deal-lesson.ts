/** Messages for the lesson in a hosted Deal or No Deal: estimates and the debrief. */
export const dealLessonEn = {} as const;
