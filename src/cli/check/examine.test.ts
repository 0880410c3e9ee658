import { describe, expect, test } from 'vitest';
import { classicQuestions } from '../../engine/millionaire/classic';
import { examine } from './examine';
import { student } from './student.test-support';

const faultsOf = async (habits, options) => (await examine(student(habits), options)).faults;
const replacing = (from, to) => ({ edit: (output) => output.replaceAll(from, to) });
const netForJump = { net: (_, number) => number - 1 - ((number - 1) % 5) };
const oneSpace = replacing('  ', ' ');

async function expectOnly(kind, habits, words) {
  expect(await faultsOf(habits)).toMatchObject([{ kind, message: expect.stringContaining(words) }]);
}

describe('a correct program', () => {
  test.each([
    ['libc++', 'libc++'],
    ['msvc', 'libstdc++'],
    ['msvc-legacy', 'msvc-legacy'],
  ])('passes on %s, as %s', async (rng, reported) => {
    expect(await examine(student({ rng }))).toEqual({ rng: reported, faults: [] });
  });

  test('may end its lines with CRLF', async () => {
    expect(await faultsOf(replacing('\n', '\r\n'))).toEqual([]);
  });

  test('is sent every route, in valid replies only', async () => {
    const inputs = [];
    await examine((input, limit) => (inputs.push(input), student()(input, limit)));
    const routes = new Set();
    for (const input of inputs) {
      expect(input).toMatch(/^[1-9]\d*\n([A-Fa-f]\n){1,15}$/);
      const [seed, ...replies] = input.toUpperCase().trim().split('\n');
      expect(Number(seed)).toBeLessThan(2 ** 31);
      const questions = classicQuestions(Number(seed), 'libstdc++');
      const step = (reply, at) => ('EF'.includes(reply) ? reply : reply === questions[at].answer);
      routes.add(replies.map(step).join());
    }
    // With no jump: 15 misses, 15 withdrawals, a win and E at 15. Each jump has a win, and three endings a question.
    expect(routes.size).toBe(32 + 14 + 3 * 105);
    expect(new Set(inputs.join('').match(/[a-z]/gi)).size).toBe(12);
  });
});

describe('questions', () => {
  test.each([
    ['slot is drawn after the wrong choices', { slotLast: true }],
    ['not drawn again', { redraws: 0 }],
    ['drawn again only once', { redraws: 1 }],
    ['range 0..100', { lowestChoice: 0 }],
    ['the operator is not drawn as', { signs: '+*-/' }],
    ['drop the remainder', { divide: (x, y) => x / y }],
    ['drop the remainder', { divide: (x, y) => Math.round(x / y) }],
    ['not seeded with the seed', { seed: () => 42 }],
    ['no known stream', { seed: (entered) => entered + 7 }],
  ])('names the cause: %s', (words, habits) => expectOnly('questions', habits, words));

  test('requires the stream that is given', async () => {
    expect(await faultsOf({ rng: 'libc++' }, { rng: 'msvc' })).toMatchObject([
      { kind: 'questions', message: expect.stringContaining('uses the libc++ stream'), input: '1\nF\n' },
    ]);
  });
});

describe('rules', () => {
  test.each([
    ['After jumping question 5 and missing question 6, expected $0, got $8000.', netForJump],
    ['withdrawing at question 2, expected $0, got $1000.', { withdrawal: (_, number) => number - 1 }],
    ['After withdrawing at question 1, expected $0', { withdrawal: (_, number) => number }],
    ['After missing question 2, expected $0, got $1000.', { net: (highest) => highest }],
    ['typing E again at question 2', { mayJump: (_, number) => number < 15 }],
    ['typing E at question 15', { mayJump: (jumped) => !jumped }],
    ['After jumping question 14', { mayJump: (jumped, number) => !jumped && number < 14 }],
    ['lower-case', { read: (reply) => reply }],
    ['upper-case', { read: (reply) => (reply < 'a' ? '?' : reply.toUpperCase()) }],
    ['lower-case "e"', { read: (reply) => (reply === 'e' ? reply : reply.toUpperCase()) }],
    ['should be for $20000, not $25000', replacing('$20000', '$25000')],
    ['no congratulations', replacing(/Congrats.*\n/g, '')],
  ])('%s', (words, habits) => expectOnly('rules', habits, words));

  test('asking again for ever at the end of input is a fault of the rules, and no hang', async () => {
    expect(await faultsOf({ asksAgain: true })).toMatchObject([
      { kind: 'rules', input: '1\nE\nE\n' },
      { kind: 'rules', message: expect.stringContaining('E at question 15') },
    ]);
  });
});

test.each([
  ['expected "Final·answer:·Game·over!", got "Final·answer:·Game·Over!"', replacing('over', 'Over')],
  ['got "You·got·$0"', replacing(/(?<=\d)!/g, '')],
  ['with no final line break', { edit: (output) => output.trimEnd() }],
  ['On line 3', oneSpace],
  ['got "Final·answer:·Correct!"', replacing('Right', 'Correct')],
  ['expected "Final·answer:·Wrong!"', replacing('Wrong!\n', '')],
  ['$1,000', replacing(/(?<=\$\d+)(?=000\b)/g, ',')],
  ['\\u{1b}[2J', replacing('Right', '\x1b[2JRight')],
  ['got "Hello"', { edit: () => 'Hello\n' }],
])('format: %s', (words, habits) => expectOnly('format', habits, words));

describe('several slips', () => {
  let clock = 100;
  test.each([
    ['a known slip', { slotLast: true }],
    ['an unknown stream', { seed: (entered) => entered * 31 }],
    ['bad arithmetic', { divide: (x, y) => x / y, signs: '/*-+' }],
    ['questions that change on every run', { seed: () => clock++ }],
  ])('rules and format are judged despite %s', async (_, stream) => {
    expect(await faultsOf({ ...stream, ...oneSpace, ...netForJump })).toMatchObject([
      { kind: 'questions' },
      { kind: 'rules', message: 'After jumping question 5 and missing question 6, expected $0, got $8000.' },
      { kind: 'format' },
    ]);
  });

  test('a hang on one step hides nothing on the others', async () => {
    const hangsOn = (reply, number) => reply === 'F' && number > 1;
    expect(await faultsOf({ hangsOn, ...netForJump })).toMatchObject([{ kind: 'rules' }, { kind: 'run' }]);
  });
});

test('a program that always hangs is given seconds in all', async () => {
  let granted = 0;
  const hanging = student({ hangsOn: () => true });
  const { faults } = await examine((input, limit) => ((granted += limit), hanging(input, limit)));
  expect(faults).toMatchObject([{ kind: 'run', input: '1\nF\n' }]);
  expect(granted).toBeLessThanOrEqual(8000);
});
