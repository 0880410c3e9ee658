import { expect, test } from 'vitest';
import { lines, outline, read } from '../files.test-support';

test.each([
  ['// A comment {=no ~not}\n::Bees::Who makes\nhoney? {~Ants =Bees}', 'Who makes honey? | Bees | Ants'],
  ['$CATEGORY: farm\n\nCows eat {~=grass~fish} all day.', 'Cows eat _____ all day. | grass | fish'],
  ['Who?{\n\t~Ants#No.\n\n\t=Bees#Yes, 1+1=2.\n}', 'Who? | Bees | Ants'],
  [String.raw`A set\: \{1\}? {=a\=b ~\~c ~\#d\\}`, 'A set: {1}? | a=b | ~c | #d\\'],
  ['Which holds?{\n~1+1=3\n=1+1=2\n}', 'Which holds? | 1+1=2 | 1+1=3'],
  ['[html]<p>Is 10<sup>2</sup> &lt; 5?</p>{=<b>No</b> ~Never}', 'Is 10² < 5? | No | Never'],
  ['What does <br> do? {=<br> ~<hr>}', 'What does <br> do? | <br> | <hr>'],
  ['Which command? {=%load ~%50%%run ~%-10%load}', 'Which command? | %load | %run | load'],
  ['Which? {~%100%this ~that}', 'Which? | this | that'],
  ['It {1:MC:is~=was} cold.', 'It _____ cold. | was | is'],
  [
    String.raw`Is \(\frac{T}{2} \neq 0\)? {=Always ~Never}`,
    String.raw`Is \(\frac{T}{2} \neq 0\)? | Always | Never`,
  ],
  ['Ice floats.{T}', 'Ice floats. | True | False'],
  ['Legs on a bee? {=six =6}', 'Legs on a bee? | six'],
])('reads %j', async (text, question) => {
  expect(await outline(text)).toEqual([question]);
  expect((await read(text)).format).toBe('gift');
});

test('general feedback is the explanation, and true comes before false', async () => {
  expect((await read('Bats are birds.{FALSE#No.#Yes.####They have fur.}')).pack.questions).toEqual([
    {
      text: 'Bats are birds.',
      right: 'False',
      wrong: ['True'],
      rightPlace: 1,
      explanation: 'They have fur.',
    },
  ]);
});

test('each kind that cannot be played is listed by its line', async () => {
  const questions = [
    'Read this first.',
    'Describe a bee. {}',
    'Legs? {#six}',
    'Match. {=bee -> hive =ant -> hill}',
    'Two? {~%50%a ~%50%b ~c}',
    'None? {~a ~b}',
    'Typed? {=wax}',
    'A {=b ~c} and a {=d ~e}.',
    'Unclosed? {=a ~b',
    lines('::One::Who? {=Bees ~Ants}', '::Two::What? {=Ice ~Salt}'),
  ];
  const reasons = [
    'notQuestion',
    'essay',
    'notNumber',
    'matching',
    'severalRight',
    'noKey',
    'typed',
    'severalGaps',
    'unclosed',
  ];
  expect(await outline(questions.join('\n\n'))).toEqual([
    'Who? | Bees | Ants',
    'What? | Ice | Salt',
    ...reasons.map((reason, index) => `Line ${2 * index + 1}: ${reason}`),
  ]);
});
