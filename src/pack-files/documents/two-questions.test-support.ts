import { lines } from '../files.test-support';

export const BOTH = ['Who makes honey? | Bees | Ants | Moths', 'What is ice? | Water | Salt | Glass'];

/** Writes a quiz of the two questions, using a function that gives each one's lines. */
export const quiz = (
  write: (number: number, text: string, choices: string[], right: number) => string,
): string =>
  lines(
    write(1, 'Who makes honey?', ['Ants', 'Bees', 'Moths'], 1),
    write(2, 'What is ice?', ['Salt', 'Glass', 'Water'], 2),
  );

/**
 * Writes the quiz with lettered choices. `mark` changes the right choice's line, and `after` gives the lines after the
 * choices.
 */
export const lettered = (
  mark = (line: string): string => line,
  after: (letter: string, text: string) => string[] = () => [],
): string =>
  quiz((number, text, choices, right) => {
    const written = choices.map((choice, at) => `${'ABC'.charAt(at)}) ${choice}`);
    const marked = written.map((line, at) => (at === right ? mark(line) : line));
    return lines(`${number}. ${text}`, ...marked, ...after('ABC'.charAt(right), choices[right] ?? ''), '');
  });
