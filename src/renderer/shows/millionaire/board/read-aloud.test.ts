import { flushSync } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { millionaire } from '../../../../engine/millionaire/show';
import { LETTERS } from '../../../../engine/questions/question';
import { duckMusic } from '../../../sound/play';
import { Reader } from '../../../sound/reader.svelte';
import { voices } from '../../../sound/voices.svelte';
import { setLanguage } from '../../../words/words.svelte';
import { instruction, mounted, prepareForBoards, press, wait } from '../../boards.test-support';
import { MillionaireController } from './millionaire-controller.svelte';
import MillionaireBoard from './MillionaireBoard.svelte';

vi.mock('../../../sound/play', { spy: true });
prepareForBoards();

/** Stands in for the system's speech, which the test DOM lacks. A sentence lasts until the test finishes it. */
class System extends EventTarget {
  voices = [];
  saying = null;
  getVoices = () => this.voices;
  speak = (utterance) => (this.saying = utterance);
  cancel = () => this.end('onerror');
  end(handler) {
    const { saying } = this;
    this.saying = null;
    saying?.[handler]();
    return saying?.text;
  }
  install(...languages) {
    this.voices = languages.map((lang) => ({ name: lang, lang, localService: true }));
    this.dispatchEvent(new Event('voiceschanged'));
    flushSync();
  }
}
const system = new System();
vi.stubGlobal('speechSynthesis', system);
vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
  this.text = text;
});

const heard = () => (system.saying ? [system.end('onend'), ...heard()] : []);
const isMusicLow = () => vi.mocked(duckMusic).mock.lastCall[0];
const repeatButton = () => document.querySelector('[aria-keyshortcuts=R]');

const switches = new SvelteSet();
function play(state, pace = { isQuick: true }, guest = undefined) {
  function Controller(connection, presentation) {
    return new MillionaireController(
      connection,
      presentation,
      new Reader(() => !switches.has('muted'), true),
      guest,
    );
  }
  return mounted([millionaire, Controller, MillionaireBoard], state, pace);
}

const STARTER = millionaire.start({ mode: 'starter' }, 1);
const [FIRST] = STARTER.questions;
const WITH_SECOND_TRIES = { ...STARTER, format: { ...STARTER.format, onMiss: 'try-again' } };
const [WRONG, ALSO_WRONG] = LETTERS.filter((letter) => letter !== FIRST.answer);

beforeEach(async () => {
  switches.clear();
  await setLanguage({ locale: 'en', moneySign: 'HK$' });
  voices.ask();
  system.install('en-GB', 'es', 'yue', 'zh-CN');
});

/** A question with fixed words, so that this file does not change when a working is reworded. */
const SUM = {
  ...FIRST,
  text: '3 + 2',
  choices: ['4', '6', '1', '7'].with(LETTERS.indexOf(FIRST.answer), '5'),
  working: {
    ...FIRST.working,
    method: { id: 'maths.ask.double', values: { number: 2 } },
    lines: ['4 + 1 = 5'],
  },
};
const withSums = (state) => ({ ...state, questions: state.questions.map(() => SUM) });

test.each([
  [
    'en',
    'What is 3 plus 2? | Is it 4, or 6, or 5, or 7?',
    'Not quite. Have another go. | Here is a hint. | Double 2 | What is 3 plus 2? | Is it 6, or 5, or 7?',
    'Not this time. The answer was 5. | Double 2 | 4 plus 1 equals 5',
  ],
  [
    'es',
    '¿Cuánto es 3 más 2? | ¿Es 4, o 6, o 5, o 7?',
    'Casi. Inténtalo otra vez. | Escucha una pista. | El doble de 2 | ¿Cuánto es 3 más 2? | ¿Es 6, o 5, o 7?',
    'Esta vez no. La respuesta era 5. | El doble de 2 | 4 más 1 es igual a 5',
  ],
  [
    'zh-Hans',
    '三加二是多少？ | 是四，还是六，还是五，还是七？',
    '还差一点，再试一次。 | 给你一个提示。 | 二的两倍 | 三加二是多少？ | 是六，还是五，还是七？',
    '这次没答对。答案是五。 | 二的两倍 | 四加一等于五',
  ],
  [
    'zh-Hant-HK',
    '三加二是多少？ | 是四，還是六，還是五，還是七？',
    '還差一點，再試一次。 | 給你一個提示。 | 二的兩倍 | 三加二是多少？ | 是六，還是五，還是七？',
    '這次未答對。答案是五。 | 二的兩倍 | 四加一等於五',
  ],
])('a question, its hint and its working are read in %s', async (locale, question, hint, working) => {
  await setLanguage({ locale, moneySign: 'HK$' });
  play(withSums(WITH_SECOND_TRIES));
  expect(heard().join(' | ')).toBe(question);
  await press(WRONG, 'Enter');
  expect(heard().join(' | ')).toBe(hint);
  await press(ALSO_WRONG, 'Enter');
  expect(heard().join(' | ')).toBe(working);
});

test.each([{ isQuick: true }, { isQuick: false }])(
  'with %j, the next question waits for the verdict',
  async (pace) => {
    play(withSums(STARTER), pace);
    await press(FIRST.answer, 'Enter');
    await wait(3000);
    expect(instruction()).toContain('question 2');
    expect(heard()).toEqual(['Right!', 'What is 3 plus 2?', expect.stringMatching(/^Is it/)]);
  },
);

describe('the host', () => {
  const SHOW = withSums(millionaire.start({ mode: 'standard' }, 1));
  const guest = (name) => ({ name, gameId: '', isSmallChild: false });

  test('speaks before the question, gives the verdict, and is left out of a repeat', async () => {
    play(SHOW, { isQuick: false }, guest('Ana'));
    expect(heard().slice(0, 3)).toEqual([
      expect.stringContaining('Ana'),
      'Here is your first question.',
      'What is 3 plus 2?',
    ]);
    await press(FIRST.answer, 'Enter', 'Enter', 'Enter');
    expect(heard().slice(0, 3)).toEqual([
      'Yes! Well done.',
      expect.stringContaining('2000'),
      'What is 3 plus 2?',
    ]);
    await press('r');
    expect(heard()[0]).toBe('What is 3 plus 2?');
  });

  test('leaves out a name that the voice cannot read, and still asks the question', () => {
    play(SHOW, { isQuick: false }, guest('小明'));
    expect(heard().slice(0, 2)).toEqual(['Here is your first question.', 'What is 3 plus 2?']);
  });
});

test('going on from a miss finishes the verdict, and drops the working', async () => {
  play(withSums({ ...STARTER, format: { ...STARTER.format, onMiss: 'play-on' } }));
  await press(WRONG, 'Enter', 'Enter');
  expect(heard().slice(0, 2)).toEqual(['Not this time. The answer was 5.', 'What is 3 plus 2?']);
});

test('the button and its key repeat the question, without the choices that 50:50 took', async () => {
  play(withSums(STARTER));
  const first = heard();
  repeatButton().click();
  await press('r');
  expect(heard()).toEqual(first);
  await press('h', 'Enter', 'r');
  expect(heard()).toEqual([first[0], expect.stringMatching(/^Is it \d, or \d\?$/)]);
});

test('muting stops the voice, and unmuting reads the question again', () => {
  play(withSums(STARTER));
  switches.add('muted');
  flushSync();
  expect([system.saying, repeatButton(), isMusicLow()]).toEqual([null, null, false]);
  switches.clear();
  flushSync();
  expect(heard()[0]).toBe('What is 3 plus 2?');
});

test.each([
  ['ends', heard],
  ['fails', () => [system.end('onerror'), system.end('onerror')]],
  ['never reports back', () => wait(60_000)],
])('the music is low under the voice, and comes back when the voice %s', async (_, finish) => {
  play(withSums(STARTER));
  expect(isMusicLow()).toBe(true);
  await finish();
  expect(isMusicLow()).toBe(false);
});

test('with no voice for the language the game is silent and plays on, until one arrives', async () => {
  system.install('es');
  play(withSums(STARTER));
  await press('r', FIRST.answer, 'Enter');
  expect([heard(), repeatButton(), voices.isMissing]).toEqual([[], null, true]);
  expect(instruction()).toContain('question 2');
  system.install('es', 'en-GB');
  expect([system.saying.voice.lang, heard()[0], voices.isMissing]).toEqual([
    'en-GB',
    'What is 3 plus 2?',
    false,
  ]);
});

test.each([
  ['Which is a mammal?', ['Which is a mammal?', 'A: Cat', 'B: Cod']],
  ['哪一種是哺乳類？', []],
])('an English voice reads a pack’s “%s” as %j', (text, said) => {
  const question = { ...FIRST, text, isSum: false, choices: ['Cat', 'Cod'], answer: 'A' };
  play({ ...STARTER, questions: STARTER.questions.with(0, question) });
  expect(heard()).toEqual(said);
});
