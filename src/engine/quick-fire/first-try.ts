import { mathsIn, type Answer } from '../learning/answers';
import { workingOf } from '../questions/workings/working-of';
import { present } from '../result';
import { factWritten } from './facts';
import { isRight, type RoundAnswer } from './round';

type Maths = NonNullable<ReturnType<typeof mathsIn>>;

/** An import counts the same few facts thousands of times, so each is worked out only once. */
const mathsByFact = new Map<string, Maths>();

function mathsOfFact(text: string): Maths {
  const { key, sum, answer } = factWritten(text);
  const common = { key, text, isSum: true, note: null, choices: [], working: workingOf(sum) };
  return present(mathsIn({ ...common, kind: 'number', answer: `${answer}`, tolerance: '0', unit: '' }));
}

/** An answer of a round, as learning counts it: a first try with no help, however long it took. */
export function firstTryOf(answer: RoundAnswer): Answer {
  const maths = mathsByFact.get(answer.fact) ?? mathsOfFact(answer.fact);
  mathsByFact.set(answer.fact, maths);
  return { ...maths, turn: 0, isRight: isRight(answer), isAided: false };
}
