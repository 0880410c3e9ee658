import { describe, expect, test } from 'vitest';
import { moneyBoardOf } from '../../engine/deal/money-board';
import { start as startDeal } from '../../engine/deal/rules';
import { deal } from '../../engine/deal/show';
import { start as startMillionaire } from '../../engine/millionaire/rules';
import { millionaire } from '../../engine/millionaire/show';
import { unwrap } from '../../engine/result';
import { instruction, mounted, prepareForBoards, press, textsOf, wait } from './boards.test-support';
import { DealController } from './deal/board/deal-controller.svelte';
import DealBoard from './deal/board/DealBoard.svelte';
import { tiersOf } from './deal/board/tiers';
import { MillionaireController } from './millionaire/board/millionaire-controller.svelte';
import MillionaireBoard from './millionaire/board/MillionaireBoard.svelte';

prepareForBoards();

describe('Millionaire', () => {
  const SHOW = [millionaire, MillionaireController, MillionaireBoard];
  // The right answers to this game's first questions are D, B and C.
  const CLASSIC = millionaire.start({ mode: 'classic', rng: 'libc++' }, 1);

  test('holds an answer longer higher up, reveals it, and moves on by itself', async () => {
    const seen = mounted(SHOW, CLASSIC);
    for (const [key, suspense] of [
      ['d', 740],
      ['b', 880],
    ]) {
      await press(key, 'Enter');
      await wait(suspense - 1);
      expect([instruction(), seen.isAwaiting]).toEqual([`${key.toUpperCase()} is locked in…`, false]);
      await wait(1);
      expect([instruction(), seen.announced]).toEqual(['Right!', 'Right!']);
      await wait(1800);
    }
    expect([instruction(), seen.isAwaiting]).toEqual(['Choose your answer to question 3', true]);
    expect(seen.cues.slice(0, 3)).toEqual(['select', 'lock', 'right']);
  });

  describe('a typed number', () => {
    const asking = (...choices) => ({
      ...millionaire.start({ mode: 'junior' }, 1),
      questions: Array(15).fill({
        ...millionaire.start({ mode: 'junior' }, 1).questions[0],
        choices,
        answer: 'A',
      }),
    });

    test.each([
      [['3', '1', '2', '12'], '1', 'B'],
      [['3', '1', '2', '12'], '12', 'D'],
      [['−5', '5', '15', '−15'], '-15', 'D'],
      [['0.5', '0.05', '5', '50'], '.05', 'B'],
      [['0.5', '0.05', '5', '50'], '0,5', 'A'],
      [['1/2', '3/4', '3', '3/8'], '3/4', 'B'],
      [['4%', '40%', '25%', '75%'], '40', 'B'],
    ])('among %j, %s plays %s', async (choices, typed, letter) => {
      const seen = mounted(SHOW, asking(...choices));
      await press(...typed, 'Enter');
      expect(seen.moves).toEqual([letter]);
    });

    test.each([
      ['English', ['5%', '55%', '50%', '1%'], ['5 Digit5', '% Digit5']],
      ['German', ['3/4', '3', '37', '1/2'], ['3 Digit3', '/ Digit7', '4 Digit4']],
      ['French', ['−4', '4', '64', '−6'], ['- Digit6', "' Digit4"]],
      ['French', ['6', '4', '64', '16'], ['- Digit6']],
    ])('on a %s keyboard, signs are signs among %j', async (_layout, choices, keys) => {
      const seen = mounted(SHOW, asking(...choices));
      for (const [key, code] of keys.map((each) => each.split(' ')))
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true }));
      await press('Enter');
      expect(seen.moves).toEqual(['A']);
    });

    test('never spends a lifeline, and says when it is no answer', async () => {
      const seen = mounted(SHOW, asking('7', '8', '9', '10'));
      for (const digit of '23') {
        await press(digit, 'Enter');
        expect(seen.announced).toBe(`${digit} is not one of the answers`);
      }
      await press('1', 'Enter');
      expect(seen.moves).toEqual([]);
    });

    test('waits for a slow second digit, and begins again after a whole number', async () => {
      mounted(SHOW, asking('2', '13', '14', '5'));
      const promptAfter = (key) => wait(3000).then(() => press(key).then(instruction));
      expect(await promptAfter('1')).toBe('1…');
      expect(await promptAfter('2')).toBe('12 is not one of the answers');
      expect(await promptAfter('5')).toBe('Is D your final answer?');
      expect(await promptAfter('2')).toBe('Is A your final answer?');
    });
  });

  test('skips a pause on Enter, which makes no move, and takes no answer meanwhile', async () => {
    const seen = mounted(SHOW, CLASSIC);
    await press('d', 'Enter', 'a', 'Enter', 'Enter', 'Enter');
    expect([instruction(), seen.moves]).toEqual(['Choose your answer to question 2', ['D']]);
  });

  test('at the Quick pace waits for nothing, and carries the verdict on', async () => {
    mounted(SHOW, CLASSIC, { isQuick: true });
    await press('d', 'Enter');
    expect(instruction()).toBe('Right! Choose your answer to question 2');
  });

  describe('a safety net', () => {
    const AT_THE_NET = CLASSIC.questions
      .slice(0, 4)
      .reduce((state, { answer }) => unwrap(millionaire.play(state, answer)), CLASSIC);
    const { answer } = CLASSIC.questions[4];
    const moment = () => textsOf('[data-testid="safety-net"]');

    test('is a moment that is seen and heard, can be skipped, and raises the tension', async () => {
      const seen = mounted(SHOW, AT_THE_NET);
      await press(answer, 'Enter', 'Enter');
      await wait(2000);
      expect([moment()[0], seen.cues.at(-1), seen.tension, seen.announced]).toEqual([
        'HK$8,000',
        'net',
        0,
        'Right! Safety net reached! Yours to keep, whatever happens: HK$8,000.',
      ]);
      await press('Enter');
      expect([moment(), seen.tension, seen.moves]).toEqual([[], 1, [answer]]);
    });

    test('is only mentioned at the Quick pace', async () => {
      const seen = mounted(SHOW, AT_THE_NET, { isQuick: true });
      await press(answer, 'Enter');
      expect([moment(), instruction()]).toEqual([
        [],
        'Right! Safety net reached! Choose your answer to question 6',
      ]);
      expect(seen.announced).toMatch(/^Right! Safety net reached! Question 6/);
    });
  });

  test('holds an ending until Continue, at any pace', async () => {
    const seen = mounted(SHOW, CLASSIC, { isQuick: true });
    await press('a', 'Enter');
    await wait(60_000);
    expect([seen.announced, seen.isFinished]).toEqual([
      'Not this time. The answer was D: 51. You got HK$0.',
      false,
    ]);
    await press('Enter');
    expect(seen.isFinished).toBe(true);
  });

  test('under a dialog takes no key, and stops the clock', async () => {
    const seen = mounted(SHOW, CLASSIC, { isCovered: true });
    await press('d', 'Enter');
    expect([seen.moves, seen.isAwaiting]).toEqual([[], false]);
  });

  test('draws any ladder, and a question in words with two choices', async () => {
    const ladder = [1, 2, 3].map((sweets) => ({ prize: sweets * 100, isSafetyNet: false }));
    const question = {
      kind: 'choice',
      key: 'whale',
      text: 'Is a whale a fish?',
      isSum: false,
      note: null,
      choices: ['Yes', 'No'],
      answer: 'B',
    };
    const seen = mounted(
      SHOW,
      startMillionaire({ ladder, lifelines: [], onMiss: 'end' }, Array(3).fill(question)),
      { isQuick: true },
    );
    expect([textsOf('h2'), textsOf('button .prose'), textsOf('.prize')]).toEqual([
      [question.text],
      ['Yes', 'No'],
      ['HK$1', 'HK$2', 'HK$3'],
    ]);
    expect(seen.announced).toBe('Question 1. Is a whale a fish? A: Yes. B: No');
    await press('a', 'c', 'Enter', 'b', 'Enter', 'b', 'Enter', 'b', 'Enter');
    expect([seen.moves, seen.announced]).toEqual([['B', 'B', 'B'], 'Right! You got HK$3.']);
  });
});

describe('Deal or No Deal', () => {
  const SHOW = [deal, DealController, DealBoard];
  const SWEETS = startDeal(moneyBoardOf(Array(7).fill(500)), 'tv', 1);

  test('opens a case, rings, and only then takes an answer', async () => {
    const seen = mounted(SHOW, SWEETS);
    await press('1', 'Enter', '2', 'Enter', 'Enter', '3', 'Enter');
    await wait(1499);
    expect(instruction()).toBe('Opening case 3…');
    await wait(1);
    await press('n');
    expect([instruction(), seen.announced, seen.cues.at(-1)]).toEqual([
      'Wait for the Banker…',
      'Case 3 held $5. The Banker is calling.',
      'phone',
    ]);
    expect(textsOf('blockquote')).toEqual([]);
    await wait(1510);
    await press('Enter');
    const line = 'Hello. I hear that you have a case to sell.';
    expect([seen.announced, textsOf('blockquote'), seen.moves]).toEqual([
      `Case 3 held $5. The Banker offers $5. The Banker says: ${line} Deal, or no deal?`,
      [line],
      [1, 2, 3],
    ]);
  });

  test('tightens under an offer, and lets go when the game is over', async () => {
    const seen = mounted(SHOW, SWEETS, { isQuick: true });
    const tensionAfter = (...keys) => press(...keys).then(() => seen.tension);
    expect(await tensionAfter('1', 'Enter', '2', 'Enter')).toBe(0);
    expect(await tensionAfter('3', 'Enter')).toBe(2);
    expect(await tensionAfter('n', 'Enter', '4', 'Enter', 'n', 'Enter')).toBe(1);
    expect(await tensionAfter('5', 'Enter')).toBe(3);
    expect(await tensionAfter('d', 'Enter')).toBe(null);
  });

  test('draws any board, and takes one tile of several equal ones', async () => {
    mounted(SHOW, SWEETS, { isQuick: true });
    await press('1', 'Enter', '2', 'Enter');
    expect([textsOf('.tile').length, textsOf('.gone').length, textsOf('[data-move]').length]).toEqual([
      7, 1, 5,
    ]);
    await press('8');
    expect(instruction()).toBe('Case 8 is not on stage. Choose a closed case, from 1 to 7');
  });

  test.each([
    [6, [3, 3]],
    [10, [5, 5]],
    [22, [5, 6, 6, 5]],
    [26, [6, 7, 7, 6]],
  ])('%i cases stand in rows of %j', (cases, lengths) => {
    expect(tiersOf(cases).map(({ length }) => length)).toEqual(lengths);
  });
});
