import { randomStream, type RngName } from '../random-stream';
import { formatNumber } from './numbers';
import { forEachPlace, LETTERS, type ChoiceQuestion } from './question';

const OPERATORS = [
  { sign: '+', solve: (x: number, y: number): number => x + y },
  { sign: '−', solve: (x: number, y: number): number => x - y },
  { sign: '×', solve: (x: number, y: number): number => x * y },
  { sign: '÷', solve: (x: number, y: number): number => Math.floor(x / y) },
];

/** Do not change the order of the random draws. It makes each seed give the same game as the C++ assignment. */
export function classicQuestions(seed: number, rng: RngName): ChoiceQuestion[] {
  const stream = randomStream(seed, rng);
  const wrongChoice = (solution: number): number => {
    const choice = stream.between(1, 100);
    return choice === solution ? wrongChoice(solution) : choice;
  };
  return forEachPlace((): ChoiceQuestion => {
    const x = stream.between(1, 100);
    const y = stream.between(1, 100);
    const { sign, solve } = stream.pick(OPERATORS);
    const answer = stream.pick(LETTERS);
    const solution = solve(x, y);
    const text = `${x} ${sign} ${y}`;
    return {
      kind: 'choice',
      key: text,
      text,
      isSum: true,
      note: sign === '÷' ? { id: 'question.remainderDropped' } : null,
      choices: LETTERS.map((letter) => formatNumber(letter === answer ? solution : wrongChoice(solution))),
      answer,
    };
  });
}
