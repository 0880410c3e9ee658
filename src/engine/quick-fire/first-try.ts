import { mathsInSum, type Answer, type Maths } from '../learning/answers';
import { isRight, type RoundAnswer } from './round';

/** An import counts the same few facts thousands of times, so each is worked out only once. */
const mathsByFact = new Map<string, Maths>();

/** An answer of a round, as learning counts it: a first try with no help, however long it took. */
export function firstTryOf(answer: RoundAnswer, turn = 0): Answer {
  const maths = mathsByFact.get(answer.fact) ?? mathsInSum(answer.fact, true);
  mathsByFact.set(answer.fact, maths);
  return { ...maths, turn, isRight: isRight(answer), isAided: false };
}
