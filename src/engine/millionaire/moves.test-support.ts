import { LETTERS } from '../questions/question';
import { LIFELINES } from './moves';

/** Every move that a game of multiple-choice questions can have. */
export const MILLIONAIRE_MOVES = [...LETTERS, ...LIFELINES, 'withdraw'];
