// The questions of a hosted Millionaire, from its options and its seed. Do not change what a seed gives: stored shows
// replay through this file.
import { modeOf } from '../millionaire/modes';
import { FULL_GAME, type Question } from '../questions/question';
import { topicQuestions } from '../questions/topics/questions';
import { present } from '../result';
import { rungsIn } from './ladder';
import { MOST_HOSTED_QUESTIONS } from './limits';
import { numbersUpTo } from './modes/mode';
import type { QuizOptions } from './options';

/** A long show on a level looks through at most this many solo games for a question that it has not asked. */
const MOST_GAMES_DRAWN = 24;
/** A show on topics gives up sooner, because one times table has only twelve facts. */
const MOST_TOPIC_GAMES = 4;

/** Each contestant's seed is this far from the last one's, so that their questions are not drawn from the same games. */
const SEEDS_APART = 1000;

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

/** A topic's steps share some facts. In front of a class a repeat looks like a fault, so it gives way to another from its step. */
function topicShow(topics: readonly string[], seed: number, count: number): Question[] {
  const [drawn, games] = [topicQuestions(topics, seed, count), [] as Question[][]];
  const taken = new Set(drawn.map(({ key }) => key));
  return drawn.map((question, place) => {
    if (drawn.findIndex(({ key }) => key === question.key) === place) return question;
    const { topic, step } = present(question.teaches);
    for (const game of numbersUpTo(MOST_TOPIC_GAMES)) {
      const other = (games[game] ??= topicQuestions(topics, seed + game + 1, count)).find(
        ({ key, teaches }) => teaches?.topic === topic && teaches.step === step && !taken.has(key),
      );
      if (!other) continue;
      taken.add(other.key);
      return other;
    }
    return question;
  });
}

function allQuestionsOf({ source, ladder, length }: QuizOptions, seed: number): Question[] {
  if (source.mode === 'topics' && length) return topicShow(source.topics, seed, length);
  const count = length ?? rungsIn(ladder);
  const draw = (game: number): Question[] => modeOf(source).draw(seed + game, FULL_GAME);
  const isDrawn = 'drawn' in source || 'questions' in source;
  if (!isDrawn && count > FULL_GAME) return longGame(draw, count);
  const all = draw(0);
  return spreadOver(all.length, Math.min(all.length, count)).map((index) => present(all[index]));
}

/** In the hot seat, each contestant has a run of questions. The first run is number 0, and has the show's own seed. */
export const seedOfRun = (seed: number, run: number): number => seed + run * SEEDS_APART;

/** Names a question of any run, for the option `only`. */
export const indexInRun = (run: number, place: number): number => run * MOST_HOSTED_QUESTIONS + place;

export function questionsOf(options: QuizOptions, seed: number): Question[] {
  if (!options.only) return allQuestionsOf(options, seed);
  const runs = new Map<number, Question[]>();
  return [...new Set(options.only)].slice(0, MOST_HOSTED_QUESTIONS).flatMap((index) => {
    const run = Math.floor(index / MOST_HOSTED_QUESTIONS);
    const questions = runs.get(run) ?? allQuestionsOf(options, seedOfRun(seed, run));
    runs.set(run, questions);
    return questions[index % MOST_HOSTED_QUESTIONS] ?? [];
  });
}
