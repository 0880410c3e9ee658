/** The percentages of right answers from which a result counts as fair, and as strong. */
export const BANDS = { fair: 65, strong: 85 };
