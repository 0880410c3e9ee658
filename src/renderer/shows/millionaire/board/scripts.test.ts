import { afterAll, describe, expect, test } from 'vitest';
import { millionaire } from '../../../../engine/millionaire/show';
import { currentOf, pastAt } from '../../../../engine/millionaire/view';
import { LEVELS } from '../../../../engine/questions/syllabus';
import { TOPIC_IDS } from '../../../../engine/questions/topics/table';
import { speechOf } from '../../../../messages/speech/speech';
import { currentWords, setLanguage } from '../../../words/words.svelte';
import { questionScript, verdictScript } from './scripts';

const SETUPS = [
  ...LEVELS.map((mode) => ({ mode })),
  { mode: 'classic', rng: 'libc++' },
  ...TOPIC_IDS.map((id) => ({ mode: 'topics', topics: [id] })),
];

/** Every question of two games on each setup, both as it is asked and after it has been jumped. */
const QUESTIONS = SETUPS.flatMap((options) => [1, 2].map((seed) => millionaire.start(options, seed))).flatMap(
  (state) =>
    state.questions.map((question) => {
      const alone = { ...state, questions: state.questions.with(0, question) };
      return { asked: currentOf(alone), past: pastAt({ ...alone, replies: ['jump'] }, 0) };
    }),
);

/** Anything but letters, digits and a sentence's punctuation; a mark inside a number; a blank; or a unit's symbol. */
const NOTATION =
  /[^\p{L}\d\s.,:;?!¿¡’“”«»()\-，。：；、？！「」（）]|\d[.,:]\d|(^|\s)[?-]|[零一二三四五六七八九十\d] ?(mm|cm|km|kg|ml|min|[mglhprc])(?!\p{sc=Latin})|[ºª]|\([^\p{L}]*\)/u;

afterAll(() => setLanguage({ locale: 'en', moneySign: '$' }));

describe.each([
  ['en', '£'],
  ['es', '€'],
  ['zh-Hant-HK', 'HK$'],
  ['zh-Hans', '¥'],
])('in %s', (locale, moneySign) => {
  test('no question, choice or working of any level or topic leaves a symbol for the voice', async () => {
    await setLanguage({ locale, moneySign });
    const saidOf = (lines) =>
      [...new Map(lines.map((line) => [JSON.stringify(line), line])).values()].map((line) =>
        speechOf(line, currentWords()),
      );
    const scripts = QUESTIONS.map(({ asked, past }) => [questionScript(asked), verdictScript(past, {})]);
    const questions = saidOf(scripts.map(([{ lines }]) => lines[0]));
    const rest = saidOf(
      scripts.flatMap(([asking, { verdict, lines }]) => [...asking.lines.slice(1), verdict, ...lines]),
    );
    expect(questions.length).toBeGreaterThan(SETUPS.length * 10);
    expect(questions.filter((text) => !/[?？]/.test(text))).toEqual([]);
    expect([...questions, ...rest].filter((text) => NOTATION.test(text))).toEqual([]);
  });
});
