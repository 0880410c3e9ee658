/** Whether a text holds a Latin, a full-width or an Arabic question mark. */
export const hasQuestionMark = (text: string): boolean => /[?？؟]/.test(text);

/**
 * Whether a text holds a Latin or a full-width question mark. This is not the same as `hasQuestionMark`: replacing one
 * with the other changes how some Arabic files are read or written.
 */
export const hasNonArabicQuestionMark = (text: string): boolean => /[?？]/.test(text);
