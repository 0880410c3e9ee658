import { expect, test } from 'vitest';
import { outline, read } from '../files.test-support';

const answer = (fraction, text) =>
  `<answer fraction="${fraction}"><text>${text}</text><feedback><text>Unread</text></feedback></answer>`;
const question = (type, text, ...rest) =>
  `<question type="${type}"><name><text>Unread</text></name>
   <questiontext format="html"><text>${text}</text></questiontext>${rest.join('')}</question>`;
const quiz = (...questions) =>
  `<?xml version="1.0"?>\n<quiz><question type="category"/>${questions.join('')}</quiz>`;

test('reads multichoice and truefalse, as plain text', async () => {
  const { format, pack, skipped, flagged } = await read(
    quiz(
      question(
        'multichoice',
        '<![CDATA[<p>Half of&nbsp;1?</p><p>H<sub>2</sub>O <img src="a.png"></p>]]>',
        '<generalfeedback format="html"><text>&lt;b&gt;Divide&lt;/b&gt; it.</text></generalfeedback>',
        answer(-100, '2'),
        answer('100.000', '\n 0.50 '),
        answer(25, 'x &lt; 1'),
      ),
      question('truefalse', 'Bats are birds.', answer(0, 'true'), answer(100, 'false')),
      question('truefalse', 'Ice floats.', answer(100, 'true')),
    ),
  );
  expect([format, skipped, flagged.map((note) => note.question)]).toEqual(['moodle-xml', [], [0]]);
  expect(pack.questions).toEqual([
    {
      text: 'Half of 1?\nH₂O',
      right: '0.50',
      wrong: ['2', 'x < 1'],
      needsPicture: true,
      explanation: 'Divide it.',
    },
    { text: 'Bats are birds.', right: 'false', wrong: ['true'], rightPlace: 1 },
    { text: 'Ice floats.', right: 'True', wrong: ['False'], rightPlace: 0 },
  ]);
});

test('the question at which a file is cut short is left out', async () => {
  const whole = question('multichoice', 'Who?', answer(100, 'Bees'), answer(0, 'Ants'));
  const file = quiz(whole, whole);
  expect(await outline(file.slice(0, file.lastIndexOf('nts')))).toEqual([
    'Who? | Bees | Ants',
    'Question 2: cutShort',
  ]);
});

test('lists every other kind', async () => {
  const file = quiz(
    question('multichoice', 'Two?', answer(50, 'a'), answer(50, 'b')),
    question('shortanswer', 'Typed?', answer(100, 'wax')),
    question('essay', 'Discuss.'),
    question('ddmarker', 'Drag.'),
  );
  expect(await outline(file)).toEqual([
    'Question 1: severalRight',
    'Question 2: typed',
    'Question 3: essay',
    'Question 4: otherKind',
  ]);
});
