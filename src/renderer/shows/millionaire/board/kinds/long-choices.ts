import type { AskedQuestion } from '../../../../../engine/millionaire/view';

/** A choice with more characters than this needs the whole width of the board. */
const LONGEST_SIDE_BY_SIDE = 70;

export const hasLongChoices = (choices: AskedQuestion['choices']): boolean =>
  choices.some(({ text }) => text.length > LONGEST_SIDE_BY_SIDE);

/** Things to put in order stand in one row if none has more characters than this. */
const LONGEST_ACROSS = 36;

export const fitsAcross = (choices: AskedQuestion['choices']): boolean =>
  choices.every(({ text }) => text.length <= LONGEST_ACROSS);
