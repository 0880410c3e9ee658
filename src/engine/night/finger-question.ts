// Fastest Finger for people who share one screen. Each player gets four things to put in order, drawn for them alone, so
// watching another player's question is no help. Each level's question should take a player of that level about as long.

import { fourSmallSums, smallestFirst } from '../hosting/fastest-finger';
import { numbersUpTo } from '../hosting/modes/mode';
import { ladderOf } from '../millionaire/format';
import { start } from '../millionaire/rules';
import { currentOf, type CurrentQuestion } from '../millionaire/view';
import { LETTERS, type Question } from '../questions/question';
import { randomStream, type RandomStream } from '../random-stream';
import { MOST_PLAYERS, type NightLevel } from './choices';
import type { Night, Turn } from './night';

const LARGEST_FOR_STARTER = 10;

/** Draws four things with different values. They never start in their right order, or doing nothing would win. */
function fourOf(things: readonly { text: string; value: number }[], stream: RandomStream): Question {
  const distinct = new Map(stream.shuffled(things).map((thing) => [thing.value, thing]));
  const four = [...distinct.values()].slice(0, LETTERS.length);
  if (four.toSorted((a, b) => a.value - b.value).every((thing, place) => thing === four[place]))
    four.reverse();
  return smallestFirst(
    four.map(({ text }) => text),
    four.map(({ value }) => value),
  );
}

const between = (from: number, to: number): number[] => numbersUpTo(to - from + 1).map((each) => from + each);

const NUMBERS = between(1, LARGEST_FOR_STARTER).map((value) => ({ text: String(value), value }));

const productsOf = (firsts: number[], seconds: number[]): { text: string; value: number }[] =>
  firsts.flatMap((first) =>
    seconds.map((second) => ({ text: `${first} × ${second}`, value: first * second })),
  );

function questionAt(level: NightLevel, stream: RandomStream): Question {
  if (level === 'starter') return fourOf(NUMBERS, stream);
  if (level === 'junior' || level === 'quiz-children') return fourSmallSums(stream);
  if (level === 'standard') return fourOf(productsOf(between(2, 6), between(3, 9)), stream);
  return fourOf(productsOf(between(6, 9), between(6, 13)), stream);
}

/** The question that a player was shown last. */
export const fingerQuestionOf = ({ seed }: Night, { level, position, fingersAsked }: Turn): Question =>
  questionAt(level, randomStream(seed + fingersAsked * MOST_PLAYERS + position));

/** The question as the player may see it, without its answer. */
export const shownQuestionOf = (question: Question): CurrentQuestion =>
  currentOf(start({ ladder: ladderOf(1), lifelines: [], onMiss: 'play-on' }, [question]));
