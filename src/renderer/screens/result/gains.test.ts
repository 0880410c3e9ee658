import { expect, test } from 'vitest';
import { english } from '../../../messages/words';
import { headlineForGains, wordsForGains } from './gains';

const NOTHING = { stars: [], facts: [], movedUp: [], improved: [], newFacts: [], newBest: null };
const said = (gains) => wordsForGains({ ...NOTHING, ...gains }, '').map(({ words }) => english.say(words));

test('a game that gained nothing gets no praise', () => {
  expect([headlineForGains(NOTHING, undefined), said({})]).toEqual([null, []]);
});

test.each([
  [{ stars: ['halves'], facts: ['2 + 2'] }, 'chick', 'New badge: Chick!'],
  [{ stars: ['halves', 'doubles'], facts: ['2 + 2'] }, undefined, 'You earned 2 stars!'],
  [{ improved: ['7 × 8'], movedUp: ['halves'] }, undefined, 'You are getting stronger!'],
  [{ movedUp: ['halves'] }, undefined, 'You moved up!'],
])('the headline for %j and the badge %s is “%s”', (gains, badge, headline) => {
  expect(english.say(headlineForGains({ ...NOTHING, ...gains }, badge))).toBe(headline);
});

test('the four greatest gains are listed, and a long list becomes a number', () => {
  const [few, many] = [['7 × 8'], ['a', 'b', 'c', 'd']];
  expect(said({ stars: many, facts: few, improved: many, movedUp: many, newFacts: few })).toEqual([
    '4 new stars',
    'Now you know 7 × 8',
    'Better at a, and 3 more',
    '4 new steps reached',
  ]);
});
