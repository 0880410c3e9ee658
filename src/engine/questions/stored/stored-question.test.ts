import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { phrasesEn } from '../../../messages/phrases-en';
import { aloud } from '../../../messages/message';
import { english } from '../../../messages/words';
import { levelQuestions } from '../levels/questions';
import { FORM_LEVELS } from '../syllabus';
import { topicQuestions } from '../topics/questions';
import { TOPIC_IDS } from '../topics/table';
import { STORED_PHRASES } from './stored-phrase';
import { restoreQuestion, StoredQuestionSchema, storeQuestion } from './stored-question';

test('every question of a topic or a level is read back as it was asked', () => {
  const questions = Array.from({ length: 12 }, (_, seed) => [
    ...TOPIC_IDS.flatMap((topic) => topicQuestions([topic], seed)),
    ...FORM_LEVELS.flatMap((level) => levelQuestions(level, seed)),
  ]).flat();
  for (const question of questions) {
    const stored = v.parse(StoredQuestionSchema, JSON.parse(JSON.stringify(storeQuestion(question))));
    expect(restoreQuestion(stored)).toEqual(question);
  }
}, 60_000);

test('the phrases that can be stored are those of the catalogue, with the values that it needs', () => {
  const valuesIn = (text) => [...new Set([...text.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => name))].sort();
  // The name of a topic is looked up from its id, so no question stores it.
  const catalogue = Object.entries(phrasesEn).filter(([id]) => !id.startsWith('maths.topic.'));
  expect(Object.fromEntries(STORED_PHRASES)).toEqual(
    Object.fromEntries(catalogue.map(([id, text]) => [id, valuesIn(text)])),
  );
});

test('no released phrase has been removed, renamed or given other values', () => {
  // Stored games hold these phrases, so this digest must never change. Add new phrases after all the others.
  const released = [...STORED_PHRASES].slice(0, 414);
  expect(
    createHash('sha256').update(JSON.stringify(released)).digest('hex').slice(0, 16),
  ).toMatchInlineSnapshot(`"ded63bef3375cf79"`);
});

test('a phrase with odd values of the allowed types can still be put into words', () => {
  for (const odd of ['', '{x', `0.${'1'.repeat(20)}`, '9'.repeat(200), -9e15, { id: 'maths.undo' }]) {
    for (const [id, names] of STORED_PHRASES) {
      const phrase = { id, values: Object.fromEntries(names.map((name) => [name, odd])) };
      expect(() => [english.maths(phrase), english.say(aloud(phrase))]).not.toThrow();
    }
  }
});

const SOUND = storeQuestion(topicQuestions(['times-7'], 1)[0]);
const withWorking = (change) => ({ working: { ...SOUND.working, ...change } });
const nested = (depth) => (depth === 0 ? 1 : { id: 'maths.thatIs', values: { groups: nested(depth - 1) } });

test.each([
  ['an unknown phrase', withWorking({ method: { id: 'maths.nonsense' } })],
  ['a message that is not maths', { wording: { id: 'game.over' } }],
  ['a phrase without its values', withWorking({ lines: [{ id: 'maths.doubleIs', values: { number: 2 } }] })],
  ['a null value', withWorking({ method: { id: 'maths.useDouble', values: { number: null } } })],
  ['phrases that are nested too deeply', { wording: nested(50) }],
  ['too many lines', withWorking({ lines: Array(1000).fill('1 + 1 = 2') })],
  ['too many decimal places', { text: `0.${'1'.repeat(21)}` }],
  ['a huge choice', { choices: ['1', '2', '3', '4'.repeat(1000)] }],
  ['a huge array', withWorking({ diagram: { kind: 'array', columns: 1e6, bands: [1e6], taken: 0 } })],
  ['an array with no rows', withWorking({ diagram: { kind: 'array', columns: 2, bands: [], taken: 0 } })],
  ['a huge bar', withWorking({ diagram: { kind: 'bars', bars: [{ parts: 1e9, shaded: 1 }] } })],
  ['a huge number line', withWorking({ diagram: { kind: 'line', stops: Array(1e4).fill(1) } })],
  [
    'a division by zero',
    withWorking({ diagram: { kind: 'written', sums: [{ operation: 'divide', left: 4, right: 0 }] } }),
  ],
  [
    'columns that go below zero',
    withWorking({ diagram: { kind: 'written', sums: [{ operation: 'subtract', left: 4, right: 9 }] } }),
  ],
  ['a huge chart', withWorking({ diagram: { kind: 'chart', rows: [{ number: '9'.repeat(99) }] } })],
  ['an unknown diagram', withWorking({ diagram: { kind: 'pie' } })],
  ['an answer that is not a choice', { choices: ['1', '2'], answer: 'D' }],
  ['a 50:50 that removes the answer', { hints: { ...SOUND.hints, removed: [SOUND.answer] } }],
  ['no votes', { hints: { ...SOUND.hints, votes: [] } }],
  ['an unknown topic', { teaches: { topic: 'alchemy', step: 0 } }],
  ['an unknown step', { teaches: { topic: 'times-7', step: 3 } }],
])('a question with %s is refused', (_name, change) => {
  expect([SOUND, { ...SOUND, ...change }].map((each) => v.is(StoredQuestionSchema, each))).toEqual([
    true,
    false,
  ]);
});
