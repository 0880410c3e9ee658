import { expect, test } from 'vitest';
import { statusOf } from './status';
import { verdictOf } from './verdict';

const OPEN = { id: 'question-1', kind: 'question', isOpen: true };
const LOCKED = { ...OPEN, isOpen: false };
const QUESTION = { kind: 'number', choices: [], solution: null };
const VIEW = { screen: 'seated', stage: 'playing', prompt: OPEN, question: QUESTION };
const given = (delivery) => ({ given: { response: '7', delivery } });

test.each([
  ['do.number', {}, {}],
  ['status.sending', given('sending'), {}],
  ['status.held', given('held'), {}],
  ['status.sent', given('sent'), {}],
  ['do.send', { ...given('sent'), isEditing: true }, {}],
  ['link.lostWithAnswer', { ...given('sending'), status: 'lost' }, {}],
  ['link.lost', { ...given('sent'), status: 'lost' }, {}],
  ['status.locked', given('sent'), { prompt: LOCKED }],
  ['status.missed', {}, { prompt: LOCKED }],
  ['status.refused', { mishap: 'refused' }, { prompt: LOCKED }],
  ['status.refusedOpen', { mishap: 'refused' }, {}],
  ['do.read', {}, { prompt: null, question: { ...QUESTION, kind: 'choice' } }],
  ['watch.title', {}, { prompt: null }],
  [undefined, { status: 'lost' }, { screen: 'closed' }],
])('the status line says %s', (id, { isEditing = false, ...link }, view) => {
  expect(statusOf({ status: 'live', view: { ...VIEW, ...view }, ...link }, isEditing)?.id).toBe(id);
});

test.each([
  ['void', { isVoid: true, isRight: true }],
  ['right', { isRight: true, response: null }],
  ['wrong', { isRight: false, response: 'B' }],
  ['none', { isRight: false, response: 'none' }],
  ['shown', { isRight: null, response: null }],
  ['right', { isRight: null, response: 'A', prompt: { kind: 'audience' } }],
  ['wrong', { isRight: null, response: 'B', prompt: { kind: 'audience' } }],
])('the verdict is %s for %j', (verdict, view) => {
  expect(verdictOf({ question: { solution: { answer: 'A' } }, ...view })).toBe(verdict);
});
