import { present } from '../../result';
import { LETTERS, type ChoiceQuestion } from '../question';
import { starterQuestions, topicQuestions } from './questions';

const GAMES = 200;

/** Draws games on a topic, on several topics joined by commas, or at `starter`. */
export const drawGames = (source: string, firstSeed = 0, count = GAMES): ChoiceQuestion[][] =>
  Array.from({ length: count }, (_, index) => firstSeed + index * 7919).map((seed) =>
    source === 'starter' ? starterQuestions(seed) : topicQuestions(source.split(','), seed),
  );

/** Remembers what a function gives for each text. */
export function remembering<T>(compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => results.get(text) ?? present(results.set(text, compute(text)).get(text));
}

export const rightOf = ({ choices, answer }: ChoiceQuestion): string =>
  present(choices[LETTERS.indexOf(answer)]);

export const distinctBy = <T>(items: readonly T[], keyOf: (item: T) => string): T[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];
