import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { after, NEXT, QUIZ, started, seatView } from '../../engine/hosting/hosted.test-support';
import { wordsIn } from '../../messages/translations';
import { english } from '../../messages/words';
import { phoneQuestionOf } from './phone-question';

const elementsIn = (html) => DomUtils.findAll(() => true, parseDocument(html).children);
const textIn = (html) => DomUtils.textContent(parseDocument(html)).replaceAll('\u00a0', ' ');

/** The first question of a show, at each step up to its reveal. */
function stepsOf(options, words = english) {
  let state = started(options, 2);
  const steps = [phoneQuestionOf(seatView(state, '1'), words)];
  while (!steps.at(-1)?.solution) {
    state = after(state, NEXT);
    steps.push(phoneQuestionOf(seatView(state, '1'), words));
  }
  return steps.filter(Boolean);
}

const packOf = (question) => ({
  ...QUIZ,
  source: {
    mode: 'pack',
    packId: 'p',
    drawn: { title: 'P', edition: 1, questions: Array(3).fill(question) },
  },
});
const revealed = (question, words = english) => stepsOf(packOf(question), words).at(-1);

const SUM = {
  kind: 'choice',
  number: 1,
  text: '3/4 + 1/4',
  isSum: true,
  note: null,
  choices: [
    { letter: 'A', text: '1' },
    { letter: 'B', text: '0.5' },
  ],
  help: { removed: [] },
};
const shown = (fields, words = english) =>
  phoneQuestionOf({ question: { ...SUM, ...fields }, solution: null }, words);

test('with no question there is nothing to show', () => {
  expect(phoneQuestionOf({ question: null, solution: null }, english)).toBeNull();
});

test('a sum has no choices while it is read, and no solution before the reveal', () => {
  const steps = stepsOf(QUIZ);
  const { choices, solution, text } = steps.at(-1);
  expect(steps[0].choices).toEqual([]);
  expect(steps.slice(0, -1).map((step) => step.solution)).toEqual([null, null, null]);
  expect(textIn(text)).toMatch(/^\d+ . \d+ = \?$/);
  expect(solution.text).toBe(choices.find(({ letter }) => letter === solution.answer).text);
  expect(textIn(solution.working.join(' '))).toContain(solution.text);
});

test.each(['<b>x</b>', '=1+1', '<img src=x onerror=alert(1)>', 'a style="color:red"', '&amp;'])(
  '%s stays text wherever a person can write it',
  (typed) => {
    const choice = revealed({ text: typed, right: typed, wrong: ['No'], explanation: typed });
    const number = revealed({ kind: 'number', text: 'Q', right: '2', wrong: [], unit: typed });
    const { text, solution, choices } = choice;
    const right = choices.find(({ letter }) => letter === solution.answer);
    for (const html of [text, right.text, solution.text, ...solution.working, number.unit.text]) {
      expect(textIn(html)).toBe(typed);
      expect(elementsIn(html).map(({ name }) => name)).toEqual(['span', 'bdi']);
    }
    expect(textIn(number.solution.text)).toBe(`2 ${typed}`);
  },
);

test('LaTeX becomes MathML with no style attribute, and bad LaTeX stays as it was typed', () => {
  const latex = String.raw`\(\boxed{\frac{1}{2}} \color{red} x \begin{matrix}1&2\end{matrix} \text{a style="b"}\)`;
  const { text } = shown({ isSum: false, text: latex });
  const attributes = elementsIn(text).flatMap(({ attribs }) => Object.keys(attribs));
  expect(text).toContain('<mfrac>');
  expect(attributes).toContain('data-style');
  expect(attributes).not.toContain('style');
  expect(textIn(text)).toContain('a style="b"');
  expect(textIn(shown({ isSum: false, text: String.raw`\(\nope{<b>}\)` }).text)).toBe(
    String.raw`\(\nope{<b>}\)`,
  );
});

test('a fraction is stacked for the eye, and put into words for a screen reader', () => {
  const { text } = shown({});
  expect(text).toContain('<span class="fraction"><span>3</span><span>4</span></span>');
  expect(text).toMatch(/class="unseen">3 quarters/);
});

test('numbers are written in the show’s language', async () => {
  const spanish = await wordsIn({ locale: 'es', moneySign: '€' });
  const number = { kind: 'number', text: 'Q', right: '2.5', wrong: [], tolerance: '0.1', unit: 'm/s' };
  const { solution, notes, unit } = revealed(number, spanish);
  expect(textIn(solution.text)).toBe('2,5 ± 0,1 m/s');
  expect(notes).toEqual([expect.stringContaining('0,1')]);
  expect([textIn(unit.text), unit.place]).toEqual(['m/s', 'after']);
  expect(shown({}, spanish).choices[1].text).toBe('0,5');
});

test('an order’s solution names its things from first to last', () => {
  const order = { kind: 'order', text: 'Q', right: '', wrong: [], items: ['Ant', 'Cat', 'Cow'] };
  expect(textIn(revealed(order).solution.text)).toBe('Ant → Cat → Cow');
});

test('what 50:50 has shown is passed on', () => {
  const range = { kind: 'number', choices: [], unit: '', tolerance: '0', help: { range: ['10', '20'] } };
  expect(shown({ help: { removed: ['B'] } }).choices.map(({ isRemoved }) => isRemoved)).toEqual([
    false,
    true,
  ]);
  expect(shown(range).notes).toEqual(['It is from 10 to 20']);
  expect(shown({ kind: 'order', help: { removed: [], first: 'B' } }).first).toBe('B');
});

test('a diagram is named, and is drawn with no style attribute', () => {
  const [{ diagram }] = stepsOf({ ...QUIZ, source: { mode: 'topics', topics: ['time'] } });
  const [svg, ...shapes] = elementsIn(diagram);
  expect(svg.attribs).toMatchObject({
    class: 'diagram',
    role: 'img',
    'aria-label': expect.stringMatching(/clock/i),
  });
  expect(shapes.length).toBeGreaterThan(12);
  expect(diagram).not.toContain('style');
});
