// The questions of a hosted Millionaire, from its options and its seed. Do not change what a seed gives: stored shows
// replay through this file.
import { modeOf } from '../millionaire/modes';
import { FULL_GAME, type Question } from '../questions/question';
import { topicQuestions } from '../questions/topics/questions';
import { present } from '../result';
import { rungsIn } from './ladder';
import { numbersUpTo } from './modes/mode';
import type { QuizOptions } from './options';

/** A long show on a level looks through at most this many solo games for a question that it has not asked. */
const MOST_GAMES_DRAWN = 24;

/** Evenly spaced indexes, so that a show of any length runs from easy to hard. */
const spreadOver = (total: number, count: number): number[] =>
  numbersUpTo(count).map((place) => Math.floor(((place + 0.5) * total) / count));

/** A level has 15 rungs of difficulty. A longer show asks several questions from each, drawn from further seeds. */
function longGame(draw: (game: number) => Question[], count: number): Question[] {
  const games: Question[][] = [];
  const asked = new Set<string>();
  return spreadOver(FULL_GAME, count).map((rung) => {
    const questionIn = (game: number): Question => present((games[game] ??= draw(game))[rung]);
    const question = questionIn(
      numbersUpTo(MOST_GAMES_DRAWN).find((game) => !asked.has(questionIn(game).key)) ?? 0,
    );
    asked.add(question.key);
    return question;
  });
}

function allQuestionsOf({ source, ladder, length }: QuizOptions, seed: number): Question[] {
  if (source.mode === 'topics' && length) return topicQuestions(source.topics, seed, length);
  const count = length ?? rungsIn(ladder);
  const draw = (game: number): Question[] => modeOf(source).draw(seed + game, FULL_GAME);
  if (source.mode !== 'pack' && count > FULL_GAME) return longGame(draw, count);
  const all = draw(0);
  return spreadOver(all.length, Math.min(all.length, count)).map((index) => present(all[index]));
}

export const questionsOf = (options: QuizOptions, seed: number): Question[] =>
  allQuestionsOf(options, seed).filter((_, place) => options.only?.includes(place) ?? true);
