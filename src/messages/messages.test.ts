import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { en } from './en';
import { dateAt, dayOf, duration, money, percent, roughMoney } from './figures';
import { languageFor } from './languages';
import { mathsEn } from './maths-en';
import { listOf, message } from './message';
import { english, Words } from './words';

/** The names of a message's arguments and tags, and its text between them. */
function partsOf(text) {
  const parts = { names: [], text: '' };
  const visit = ({ type, value, options = {}, children = [] }) => {
    if (type === 0) parts.text += value;
    else if (value) parts.names.push(value);
    [...Object.values(options).flatMap((option) => option.value), ...children].forEach(visit);
  };
  new IntlMessageFormat(text, 'en').getAst().forEach(visit);
  return parts;
}

test('the pseudo-language keeps every argument, loses every plain letter, and is 40% longer', () => {
  const lengths = { english: 0, pseudo: 0 };
  for (const [id, text] of Object.entries({ ...en, ...mathsEn })) {
    const [original, pseudo] = [partsOf(text), partsOf(languageFor('en-XA').textOf(id))];
    expect([id, pseudo.names, pseudo.text.match(/[a-z]/gi)]).toEqual([id, original.names, null]);
    lengths.english += original.text.length;
    lengths.pseudo += pseudo.text.length;
  }
  expect(lengths.pseudo / lengths.english).toBeCloseTo(1.4, 1);
});

test.each([
  [money('millionaire', 1_000_000_00), 'HK$1,000,000'],
  [money('deal', 1), '$0.01'],
  [money('deal', 1234_50), '$1,234.50'],
  [roughMoney('deal', -1234_50.4), '−$1,235'],
  [roughMoney('deal', -0.2), '$0'],
  [percent(0.285), '28%'],
  [duration(67_000), '1:07'],
  [dayOf('2027-09-01'), '1 September'],
  [dateAt(new Date(2027, 8, 1).getTime()), '1 Sep 2027'],
  [message('players.games', { games: 1 }), '1 game'],
  [message('players.games', { games: 1200 }), '1,200 games'],
  [message('aid.removed', { letters: listOf(['A', 'C'], 'conjunction') }), '50:50 takes away A and C.'],
])('%j is %s', (value, text) => {
  expect(english.say(value)).toBe(text);
});

test('a user’s text stays text', () => {
  const name = "<money>{x}</money> '#";
  expect(english.partsOf(message('frame.playing', { name }))).toEqual([
    { text: 'Playing:', mark: 'unseen' },
    { text: name, mark: 'person' },
  ]);
});

test('sentences in a row are each closed, except the last', () => {
  const sentences = [message('verdict.right'), message('case.numbered', { number: 3 }), message('case.pick')];
  expect(english.sayAll(sentences)).toBe('Right! Case 3. Choose a case to be yours');
});

test('a language with no catalogue is English', () => {
  expect(new Words('tlh').t('action.play')).toBe('Play');
});
