import { expect, test } from 'vitest';
import { Knowledge } from '../learning/knowledge';
import { randomStream } from '../random-stream';
import { factsFor } from './facts';
import { OFFERED_TABLES } from './limits';
import { nextFact } from './next-fact';

const factsOf = (multiply, divide = []) => factsFor({ from: 'tables', multiply, divide }, new Knowledge([]));

function keysAsked(facts, count, { seed = 1, misses = () => false, timings = new Map() } = {}) {
  const [stream, answers] = [randomStream(seed), []];
  return Array.from({ length: count }, (_, place) => {
    const { text, key, answer } = nextFact(facts, answers, timings, stream);
    answers.push({ fact: text, typed: misses(place) ? 0 : answer });
    return key;
  });
}

test('a choice has each of its facts once', () => {
  const choices = [[[7]], [[7, 8]], [[7], [7]], [OFFERED_TABLES, OFFERED_TABLES]];
  expect(choices.map((choice) => factsOf(...choice).length)).toEqual([12, 23, 24, 77 + 132]);
});

test('every fact is asked before any is asked again', () => {
  for (let seed = 0; seed < 20; seed++) {
    const keys = keysAsked(factsOf([7, 8]), 46, { seed });
    expect([new Set(keys.slice(0, 23)).size, new Set(keys.slice(23)).size]).toEqual([23, 23]);
  }
});

test('a miss comes back after three other facts, and nothing comes back sooner', () => {
  for (let seed = 0; seed < 50; seed++) {
    const chance = randomStream(seed);
    const missed = Array.from({ length: 40 }, () => chance.below(4) === 0);
    const keys = keysAsked(factsOf([], [7]), 44, { seed, misses: (place) => missed[place] });
    for (const [place, isMissed] of missed.entries()) {
      expect(keys.slice(place + 1, place + 4)).not.toContain(keys[place]);
      if (isMissed) expect(keys[place + 4]).toBe(keys[place]);
    }
  }
});

test('facts that earlier rounds have not timed come first', () => {
  const facts = factsOf(OFFERED_TABLES);
  const first = keysAsked(facts, 40);
  const timings = new Map(first.map((key) => [key, { timed: 1, quick: 1 }]));
  expect(new Set([...first, ...keysAsked(facts, 37, { timings })]).size).toBe(77);
});
