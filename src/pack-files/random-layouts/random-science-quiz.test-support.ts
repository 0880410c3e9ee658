// Writes a quiz that has pictures, numbers and orders among its multiple-choice questions, in a random layout.

import { randomStream, type RandomStream } from '../../engine/random-stream';
import { htmlOf, markdownOf, wordOf } from '../documents/illustrated.test-support';
import type { Contents } from '../reading';
import { chance, LABELS, LETTERS, WORDS, wordsOf } from './random-quiz.test-support';

export interface KnownAnswer {
  text: string;
  /** The right choice, a number and its unit, or the things in their order. */
  answer: string;
  picture?: number;
}

const PLACES = [
  'in the line',
  'floating',
  'above the choices',
  'after the choices',
  'after the key',
  'before',
] as const;
const LOGO = 99;

function answerOf(random: RandomStream): {
  ask: string;
  choices: string[];
  key: string;
  answer: string;
  unit?: string;
} {
  const kind = random.pick(['choice', 'choice', 'choice', 'number', 'number', 'order']);
  if (kind === 'number') {
    const value = random.pick([
      `${1 + random.below(4)}`,
      `${random.below(500)}`,
      `${1 + random.below(9)}.5`,
      '-7',
      '3/4',
    ]);
    const unit = random.pick(['', '', 'm/s', 'A', 'kg', '°C']);
    const answer = `${value} ${unit}`.trim();
    return { ask: 'How much is', choices: [], key: answer, answer, unit };
  }
  const choices = random
    .shuffled(random.pick([WORDS, ['1', '2', '3', '4', '12', '25']]))
    .slice(0, 3 + random.below(2));
  const order = random.shuffled([...choices.keys()]).slice(0, kind === 'order' ? undefined : 1);
  return {
    ask: kind === 'order' ? 'Can you put in order' : 'Which goes with',
    choices,
    key: order.map((place) => LETTERS[place]).join(random.pick([', ', ' → '])),
    answer: order.map((place) => choices[place]).join(' '),
  };
}

export function randomScienceQuiz(seed: number): {
  contents: Contents;
  lines: string[];
  questions: KnownAnswer[];
} {
  const random = randomStream(seed);
  const write = random.pick([wordOf, markdownOf, htmlOf]);
  // A person who puts pictures in different places is understood only if the questions point at them.
  const isMixed = chance(random, 15);
  const usualPlace = random.pick(PLACES);
  const [illustrated, pointing] = [random.pick([0, 30, 60, 100]), isMixed ? 100 : random.pick([0, 50, 100])];
  const [hasCaptions, hasBlanks, isKeyedAtEnd] = [chance(random, 25), chance(random, 30), chance(random, 50)];
  const [label, stop, gap] = [random.pick(LABELS), random.pick(['.', ')']), random.pick([[''], []])];
  const questions: KnownAnswer[] = [];
  const keys: string[] = [];

  const body = Array.from({ length: random.pick([2, 3, 5, 8, 12]) }, (_, at) => at + 1).flatMap((number) => {
    const { ask, choices, key, answer, unit } = answerOf(random);
    const picture = chance(random, illustrated) ? number : undefined;
    const place = picture && (isMixed ? random.pick(PLACES) : usualPlace);
    const points = picture && chance(random, pointing);
    const pointer =
      hasCaptions && place !== 'floating' && place !== 'in the line' ? `Figure ${number}` : 'the diagram';
    const text = `${points ? `Look at ${pointer}. ` : ''}${ask} ${wordsOf(random, 3)} in part ${number}?`;
    const figureIf = (wanted: typeof place): string[] =>
      place === wanted ? [`{${number}}`, ...(hasCaptions ? [`Figure ${number}`] : [])] : [];
    questions.push({ text, answer, picture });
    keys.push(`${number}${stop} ${key}`);
    return [
      ...figureIf('before'),
      `${number}${stop} ${text}${place === 'in the line' ? ` {${number}}` : place === 'floating' ? `{~${number}}` : ''}`,
      ...figureIf('above the choices'),
      ...choices.map((choice, index) => label(index) + choice),
      ...(hasBlanks && unit ? [`________ ${unit}`] : []),
      ...figureIf('after the choices'),
      ...(isKeyedAtEnd ? [] : [`Answer: ${key}`]),
      ...figureIf('after the key'),
      ...gap,
    ];
  });
  const top = random.pick([[], ['# Science'], [`{${LOGO}}`, '# Science'], [`{${LOGO}}`, 'Hill School', '']]);
  const ending = isKeyedAtEnd ? ['', 'Answers', ...(chance(random, 25) ? [keys.join('   ')] : keys)] : [];
  const lines = [...top, ...body, ...ending];
  return { contents: write(lines), lines, questions };
}
