import { describe, expect, test } from 'vitest';
import { classicQuestions } from '../../engine/questions/classic';
import { testProgram } from './test-program';
import { fakeSolution } from './fake-solution.test-support';

const faultsOf = async (behaviour, options) => (await testProgram(fakeSolution(behaviour), options)).faults;
const replacing = (from, to) => ({ edit: (output) => output.replaceAll(from, to) });
const netForJump = { net: (_, number) => number - 1 - ((number - 1) % 5) };
const oneSpace = replacing('  ', ' ');

async function expectOnly(kind, behaviour, words) {
  expect(await faultsOf(behaviour)).toMatchObject([{ kind, message: expect.stringContaining(words) }]);
}

describe('a correct program', () => {
  test.each([
    ['libc++', 'libc++'],
    ['msvc', 'libstdc++'],
    ['msvc-legacy', 'msvc-legacy'],
  ])('passes on %s, as %s', async (rng, reported) => {
    expect(await testProgram(fakeSolution({ rng }))).toEqual({ rng: reported, faults: [] });
  });

  test('may end its lines with CRLF', async () => {
    expect(await faultsOf(replacing('\n', '\r\n'))).toEqual([]);
  });

  test('is sent every route, in valid replies only', async () => {
    const inputs = [];
    await testProgram((input, limit) => (inputs.push(input), fakeSolution()(input, limit)));
    const routes = new Set();
    for (const input of inputs) {
      expect(input).toMatch(/^[1-9]\d*\n([A-Fa-f]\n){1,15}$/);
      const [seed, ...replies] = input.toUpperCase().trim().split('\n');
      expect(Number(seed)).toBeLessThan(2 ** 31);
      const questions = classicQuestions(Number(seed), 'libstdc++');
      const action = (reply, at) => ('EF'.includes(reply) ? reply : reply === questions[at].answer);
      routes.add(replies.map(action).join());
    }
    // With no jump: 15 misses, 15 withdrawals, a win and E at 15. Each jump has a win, and three endings a question.
    expect(routes.size).toBe(32 + 14 + 3 * 105);
    expect(new Set(inputs.join('').match(/[a-z]/gi)).size).toBe(12);
  });
});

describe('questions', () => {
  test.each([
    ['slot is drawn after the wrong choices', { slotLast: true }],
    [
      "before them; also, a wrong choice is drawn for the right choice's slot",
      { slotLast: true, drawsFour: true },
    ],
    [
      'before them; also, the wrong choices are drawn from the range 0..100',
      { slotLast: true, lowestChoice: 0 },
    ],
    ['not drawn again', { redraws: 0 }],
    ['drawn again only once', { redraws: 1 }],
    ['range 0..100', { lowestChoice: 0 }],
    ['the operator is not drawn as', { signs: '+*-/' }],
    ['drop the remainder', { divide: (x, y) => x / y }],
    ['drop the remainder', { divide: (x, y) => Math.round(x / y) }],
    ['not seeded with the seed', { seed: () => 42 }],
    ['no known stream', { seed: (entered) => entered + 7 }],
  ])('names the cause: %s', (words, behaviour) => expectOnly('questions', behaviour, words));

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
    ['expected $1000000, got $60000 and no congratulations', replacing(/1000000!\nCongrats.*/g, '60000!')],
    ['expected $1000000, got $60000.', replacing('got $1000000', 'got $60000')],
    [
      'After missing question 5, expected $0, got $8000.',
      { net: (_, number) => Math.min(10, number - (number % 5)) },
    ],
    ['After missing question 1, expected $0, got $1000.', { net: (_, number) => number }],
    [
      'withdrawing at question 2, expected $1000, got $0.',
      { withdrawal: (highest) => highest - (highest % 5) },
    ],
    [
      'withdrawing at question 2, expected $1000, got $0.',
      { withdrawal: (highest) => Math.max(0, highest - 1) },
    ],
    ['Question 1 should be for $1000, not $10001', replacing(/(?<=\(\$\d+)(?=[#)])/g, '1')],
    ['no congratulations', replacing(/Congrats.*\n/g, '')],
  ])('%s', (words, behaviour) => expectOnly('rules', behaviour, words));

  test('asking again for ever at the end of input is a fault of the rules, and no hang', async () => {
    expect(await faultsOf({ asksAgain: true })).toMatchObject([
      { kind: 'rules', input: '1\nE\nE\n' },
      { kind: 'rules', message: expect.stringContaining('E at question 15') },
    ]);
  });
});

test.each([
  ['On line 6, expected "Game·over!", got "Game·Over!".', replacing('over', 'Over')],
  ['got "You·got·$0"', replacing(/(?<=\d)!/g, '')],
  ['with no final line break', replacing(/(?<=\$0!)\n/g, '')],
  ['On line 4', oneSpace],
  ['On line 4', replacing('  ', '\n')],
  ['On line 4', replacing(/(?<=[A-F])\./g, ')')],
  ['On line 6, expected "Right!", got "Correct!"', replacing('Right', 'Correct')],
  ['expected "Wrong!", got "Not·right!"', replacing('Wrong!', 'Not right!')],
  ['expected "Right!", got "Right!Question·2·($2000):"', replacing('Right!\n', 'Right!')],
  ['On line 6, expected "Wrong!", got "Game·over!"', replacing('Wrong!\n', '')],
  ['On line 5, expected "Final·answer:·F", got "Your·choice?·F"', replacing('Final answer:', 'Your choice?')],
  ['On line 5, expected "Final·answer:·F", got "F"', replacing('Final answer: ', '')],
  ['On line 1, expected "Enter·seed:·1", got "Enter·seed:1"', replacing('seed: ', 'seed:')],
  ['On line 1, expected "Enter·seed:·1", got "Welcome!"', replacing('Enter', 'Welcome!\nEnter')],
  ['On line 2, expected "Question·1·($1000):", got an empty line', replacing('Question', '\nQuestion')],
  ['expected the end of the output, got "Bye"', replacing(/(?<=\$0!\n)/g, 'Bye\n')],
  ['expected "Question·5·($8000#):"', replacing('#', '')],
  ['got "Question·0·($1000):"', replacing(/(?<=Question )\d+/g, (number) => number - 1)],
  ['$1,000', replacing(/(?<=\$\d+)(?=000\b)/g, ',')],
  ['got "\\u{1b}[2JRight!"', replacing('Right', '\x1b[2JRight')],
  ['got "Hello". No question can be read, so no rule was checked.', { edit: () => 'Hello\n' }],
  ['On line 1, expected "Enter·seed:·1", got the end of the output', { edit: () => '' }],
])('format: %s', (words, behaviour) => expectOnly('format', behaviour, words));

describe('no fault hides behind another of its kind', () => {
  const editing = (...edits) => ({
    edit: (output) => edits.reduce((text, edit) => text.replace(...edit), output),
  });
  const lateNets = (highest, number, jumped) => {
    const net = highest - (highest % 5);
    return jumped && [6, 11].includes(number) ? Math.min(net, number - 6) : net;
  };
  test.each([
    [
      { net: lateNets },
      ['missing question 6, expected $8000, got $0.', 'missing question 11, expected $60000, got $8000.'],
    ],
    [
      editing([/got \$8000!/, 'got $800!'], [/got \$60000!/, 'got $6000!']),
      [
        'missing question 6, expected $8000',
        'withdrawing at question 6, expected $8000',
        'missing question 11, expected $60000',
        'withdrawing at question 11, expected $60000',
      ],
    ],
    [
      editing([/\$3000\b/g, '$3500'], [/\$80000/g, '$85000']),
      ['Question 3 should be', 'Question 11 should be'],
    ],
    [
      { ...netForJump, ...editing([/(?<=got \$(?!1000000)\d+!\n)/, 'Congrats! You are a millionaire!\n']) },
      ['it congratulated a millionaire', 'expected $0, got $8000.'],
    ],
    [
      editing([/(?<=got \$(?!1000000)\d+!)\n/, ''], ['Wrong!\n', ''], ['millionaire', 'milionaire']),
      ['got "You·got·$0!" with no final line break', 'expected "Wrong!"', 'milionaire'],
    ],
    [editing([/\):/g, ')'], [/#/g, '']), ['got "Question·1·($1000)"', 'got "Question·5·($8000)"']],
    [editing([/Right!/g, 'Right'], ['over!', 'over']), ['got "Game·over"', 'got "Right"']],
  ])('%#', async (behaviour, words) => {
    const messages = (await faultsOf(behaviour)).map(({ message }) => message);
    expect(messages).toHaveLength(words.length);
    expect(messages).toEqual(expect.arrayContaining(words.map((part) => expect.stringContaining(part))));
  });
});

describe('no fault of format hides a wrong payout', () => {
  const mispaying = {
    ...netForJump,
    winsByJump: true,
    withdrawal: (highest, number) => (number === 12 ? 1 : highest),
  };
  test.each([
    ['no "Wrong!"', replacing('Wrong!\n', '')],
    ['no verdicts at all', replacing(/(Right|Wrong)!\n/g, '')],
    ['"Not right!"', replacing('Wrong!', 'Not right!')],
    ['the prompt in a verdict', replacing('Wrong!', 'Your final answer is wrong!')],
    ['"Wrong!" at every ending', replacing(/(Wrong!\n)?Game over/g, 'Wrong!\nGame over')],
    ['"Right!" after a jump', replacing(/(?<=answer: )Question/g, 'Right!\nQuestion')],
    ['a word before each choice', replacing(/\b(?=[A-D]\. )/g, 'Option ')],
    ['a number after the payout', replacing(/You got (\S+)/g, 'You win $1 Thanks for playing 15 questions')],
  ])('%s', async (_, format) => {
    const messages = (await faultsOf({ ...mispaying, ...format })).map(({ message }) => message);
    expect(messages).toEqual(
      expect.arrayContaining([
        'After jumping question 5 and missing question 6, expected $0, got $8000.',
        'After withdrawing at question 12, expected $80000, got $1000.',
        'After typing E at question 15, expected $60000, got $1000000.',
      ]),
    );
  });

  test('a win by E at question 15 and a missing "Wrong!" are two faults', async () => {
    expect(await faultsOf({ winsByJump: true, ...replacing('Wrong!\n', '') })).toMatchObject([
      { kind: 'rules', message: 'After typing E at question 15, expected $60000, got $1000000.' },
      { kind: 'format', message: expect.stringContaining('expected "Wrong!"') },
    ]);
  });

  test('nor does a wrong payout for a miss hide another for E', async () => {
    const faults = await faultsOf({ winsByJump: true, net: (highest) => highest });
    expect(faults.map(({ message }) => message)).toEqual([
      'After missing question 2, expected $0, got $1000.',
      'After typing E at question 15, expected $60000, got $1000000.',
    ]);
  });
});

describe('several faults', () => {
  let clock = 100;
  test.each([
    ['a known misdraw', { slotLast: true }],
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

  test('a hang on one action hides nothing on the others', async () => {
    const hangsOn = (reply, number) => reply === 'F' && number > 1;
    expect(await faultsOf({ hangsOn, ...netForJump })).toMatchObject([{ kind: 'rules' }, { kind: 'run' }]);
  });
});

test('a program that always hangs is given seconds in all', async () => {
  let granted = 0;
  const hanging = fakeSolution({ hangsOn: () => true });
  const { faults } = await testProgram((input, limit) => ((granted += limit), hanging(input, limit)));
  expect(faults).toMatchObject([{ kind: 'run', input: '1\nF\n' }]);
  expect(granted).toBeLessThanOrEqual(8000);
});
