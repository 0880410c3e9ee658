import { describe, expect, onTestFinished, test } from 'vitest';
import { millionaire } from '../../../../../engine/millionaire/show';
import { packQuestions } from '../../../../../engine/questions/packs/questions';
import { setLanguage } from '../../../../words/words.svelte';
import { instruction, mounted, prepareForBoards, press, textsOf, wait } from '../../../boards.test-support';
import { MillionaireController } from '../millionaire-controller.svelte';
import MillionaireBoard from '../MillionaireBoard.svelte';

prepareForBoards();

function asking(written) {
  const questions = packQuestions(Array(15).fill({ text: 'Well?', right: '', wrong: [], ...written }), 1);
  const state = { ...millionaire.start({ mode: 'junior' }, 1), questions };
  return [mounted([millionaire, MillionaireController, MillionaireBoard], state), questions[0]];
}

describe('a number', () => {
  const SPEED = { kind: 'number', right: '25', unit: 'm/s' };

  test.each([
    ['-0,5', '-0.5'],
    ['1,500', '1500'],
    ['1 3/4', '7/4'],
    ['－１２。５', '-12.5'],
    ['١٢٫٥', '12.5'],
    ['3ft', '3'],
    ['12hours', '12'],
  ])('typed as %s is played as %s', async (typed, move) => {
    const [seen] = asking(SPEED);
    await press(...typed, 'Enter');
    expect(seen.moves).toEqual([move]);
  });

  test.each([
    ['German', ['3 Digit3', '/ Digit7', '4 Digit4'], '3/4'],
    ['French', ['- Digit6', "' Digit4", '- Digit6'], '-46'],
    ['Russian', ['1 Numpad1', 'ю Period', '5 Digit5'], '1.5'],
  ])('is typed on a %s keyboard', async (_layout, keys, move) => {
    const [seen] = asking(SPEED);
    for (const [key, code] of keys.map((each) => each.split(' ')))
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true }));
    await press('Enter');
    expect(seen.moves).toEqual([move]);
  });

  test('in Spain, a point shows as the comma that it stands for', async () => {
    await setLanguage({ locale: 'es', moneySign: '$' });
    onTestFinished(() => setLanguage({ locale: 'en', moneySign: 'HK$' }));
    const [seen] = asking(SPEED);
    await press(...'1.500');
    expect([textsOf('.digits'), instruction()]).toEqual([['1,500'], '¿1,500 m/s es tu respuesta final?']);
    await press('Enter');
    expect(seen.moves).toEqual(['1.500']);
  });

  test.each(['-', '1/0', '1..2', '5-'])(
    '%s says that it is none, costs nothing, and Esc clears it',
    async (typed) => {
      const [seen] = asking(SPEED);
      await press(...typed, 'Enter');
      expect(instruction()).toContain('is not a number');
      await press('Escape', 'ArrowDown', 'Enter');
      expect([instruction(), seen.moves]).toEqual(['Type your answer to question 1', []]);
    },
  );

  test('a digit replaces a selected lifeline, and each turn starts empty', async () => {
    const [seen] = asking(SPEED);
    await press('h', '2', '5', 'Enter');
    expect(instruction()).toBe('25 m/s is locked in…');
    await wait(5000);
    await press('Enter');
    expect([seen.moves, textsOf('.digits')]).toEqual([['25'], ['?']]);
  });

  test.each([
    ['', '25'],
    ['$', '$25'],
    ['m/s', '25 m/s'],
  ])('with the unit “%s” is announced as %s', async (unit, said) => {
    const [seen] = asking({ ...SPEED, unit });
    await press('1', 'Enter', 'Enter');
    expect(seen.announced).toContain(`The answer was ${said}.`);
  });

  test('the range and the friend’s tip are shown and announced, with the unit', async () => {
    const [seen, { hints }] = asking(SPEED);
    await press('h');
    expect(instruction()).toBe('Show two numbers that the answer lies between?');
    await press('Enter');
    const range = `It is from ${hints.range[0]} to ${hints.range[1]} m/s`;
    expect([seen.announced, textsOf('.notes')]).toEqual([range, [range]]);
    await press('p', 'Enter');
    for (const said of [seen.announced, textsOf('.call')[0]])
      expect(said).toContain(`${hints.tip.values.letter} m/s`);
  });
});

describe('an order', () => {
  const THREE = { kind: 'order', items: ['Egg', 'Chick', 'Hen'] };

  test.each([
    [['c', 'a', 'b'], 'CAB'],
    [['c', 'c', 'a', 'Backspace', 'b', 'a'], 'CBA'],
    [['c', 'a', 'Escape', 'b', 'a', 'd', 'c'], 'BAC'],
    [['ArrowDown', 'ArrowDown'], 'BAC'],
    [['c', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft'], 'ACB'],
    [['c', 'a', 'b', 'e', 'Escape'], 'CAB'],
  ])('%j plays %s', async (keys, move) => {
    const [seen] = asking(THREE);
    await press(...keys, 'Enter');
    expect(seen.moves).toEqual([move]);
  });

  test('cannot be locked in until every thing has a place', async () => {
    const [seen] = asking(THREE);
    await press('Enter', 'b', 'Enter');
    expect([instruction(), seen.moves]).toEqual(['Give every one a place first', []]);
  });

  test('the thing that the lifeline placed stays first', async () => {
    const [seen, { answer }] = asking(THREE);
    await press('h', 'Enter', 'Backspace', answer[1], 'ArrowUp', answer[1], answer[2], 'Enter');
    expect(seen.moves).toEqual(['fifty-fifty', answer]);
  });
});
