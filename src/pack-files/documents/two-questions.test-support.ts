import { lines } from '../files.test-support';

export const BOTH = ['Who makes honey? | Bees | Ants | Moths', 'What is ice? | Water | Salt | Glass'];

/** The two questions, with a function that writes each one's lines. */
export const quiz = (
  write: (number: number, text: string, choices: string[], right: number) => string,
): string =>
  lines(
    write(1, 'Who makes honey?', ['Ants', 'Bees', 'Moths'], 1),
    write(2, 'What is ice?', ['Salt', 'Glass', 'Water'], 2),
  );

/** With lettered choices. `mark` changes the line of the right one, and `after` gives the lines that follow them. */
export const lettered = (
  mark = (line: string): string => line,
  after: (letter: string, text: string) => string[] = () => [],
): string =>
  quiz((number, text, choices, right) => {
    const written = choices.map((choice, at) => `${'ABC'.charAt(at)}) ${choice}`);
    const marked = written.map((line, at) => (at === right ? mark(line) : line));
    return lines(`${number}. ${text}`, ...marked, ...after('ABC'.charAt(right), choices[right] ?? ''), '');
  });
