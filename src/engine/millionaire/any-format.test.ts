import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawHints } from '../questions/hints';
import { LETTERS } from '../questions/question';
import { randomStream } from '../random-stream';
import { unwrap } from '../result';
import { LIFELINES } from './moves';
import { MILLIONAIRE_MOVES } from './moves.test-support';
import { play, start } from './rules';
import { view } from './view';

const questions = fc
  .record({
    text: fc.oneof(fc.string({ unit: 'grapheme' }), fc.constant('7 × 8')),
    choices: fc.array(fc.string(), { minLength: 2, maxLength: 4 }),
    pick: fc.nat(999),
    hasHints: fc.boolean(),
  })
  .map(({ text, choices, pick, hasHints }) => {
    const question = {
      kind: 'choice',
      key: text,
      text,
      isSum: text === '7 × 8',
      note: null,
      choices,
      answer: LETTERS[pick % choices.length],
    };
    const hints = { ...drawHints(question, pick % 20, randomStream(pick)), tip: { id: 'tip.addOne' } };
    return hasHints ? { ...question, hints } : question;
  });

const games = fc
  .record({
    rungs: fc.array(fc.tuple(fc.integer({ min: 1, max: 1e6 }), fc.boolean(), questions), {
      minLength: 3,
      maxLength: 15,
      size: 'max',
    }),
    lifelines: fc.subarray([...LIFELINES]),
    onMiss: fc.constantFrom('end', 'play-on'),
  })
  .map(({ rungs, ...format }) => {
    let prize = 0;
    const ladder = rungs.map(([rise, isSafetyNet]) => ({ prize: (prize += rise), isSafetyNet }));
    return start(
      { ladder, ...format },
      rungs.map(([, , question]) => question),
    );
  });

/** Checks every turn of random legal games. Their player is right often enough to get far up the ladder. */
function forEveryTurn(check) {
  const property = fc.property(games, fc.infiniteStream(fc.nat(999)), (state, picks) => {
    for (let moves = 0; ; moves++) {
      const shown = view(state);
      check({ state, shown, moves, question: state.questions[shown.past.length] });
      if (shown.ending) return;
      const pick = picks.next().value;
      const { answer } = state.questions[shown.past.length];
      state = unwrap(
        play(state, pick % 4 > 0 ? answer : shown.legalMoves[(pick >> 2) % shown.legalMoves.length]),
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
}

test('exactly the legal moves are taken, and the game ends within its ladder', () => {
  forEveryTurn(({ state, shown, moves }) => {
    const taken = MILLIONAIRE_MOVES.filter((move) => play(state, move).ok);
    expect(new Set(taken)).toEqual(new Set(shown.legalMoves));
    expect(taken.length === 0).toBe(shown.ending !== null);
    expect(moves).toBeLessThanOrEqual(state.format.ladder.length + 3);
  });
});

test('a question offers its own choices, and only the lifelines that can help with it', () => {
  forEveryTurn(({ state, shown: { current, legalMoves }, question }) => {
    if (!current) return;
    const letters = legalMoves.filter((move) => LETTERS.includes(move));
    expect(current.choices.map(({ text }) => text)).toEqual(question.choices);
    expect(letters).toContain(question.answer);
    expect(letters).toHaveLength(current.help.removed.length > 0 ? 2 : question.choices.length);
    const barred = [
      ...LIFELINES.filter((lifeline) => !state.format.lifelines.includes(lifeline)),
      ...(current.number === state.format.ladder.length ? ['jump'] : []),
      ...(question.choices.length === 2 ? ['fifty-fifty'] : []),
      ...(question.hints ? [] : ['fifty-fifty', 'audience', 'friend']),
    ];
    expect(legalMoves.filter((move) => barred.includes(move))).toEqual([]);
    if (!current.help.audience) return;
    expect(current.help.audience).toHaveLength(question.choices.length);
    expect(current.help.audience.reduce((sum, share) => sum + share)).toBe(100);
  });
});

test('a game pays what walking up its ladder by hand gives', () => {
  const kinds = new Set();
  forEveryTurn(({ state: { format }, shown: { ending, past } }) => {
    if (!ending) return;
    let [bank, net, netPassed] = [0, 0, 0];
    for (const [index, { outcome }] of past.entries()) {
      const { prize, isSafetyNet } = format.ladder[index];
      if (isSafetyNet) netPassed = prize;
      if (outcome === 'right') [bank, net] = [prize, netPassed];
    }
    const fell = past.at(-1).outcome === 'wrong' && format.onMiss === 'end';
    expect(ending.winnings).toBe(fell ? net : bank);
    kinds.add(ending.kind);
  });
  expect(kinds.size).toBe(4);
});

test('no view shows the answer, or a later question', () => {
  forEveryTurn(({ state, shown, question }) => {
    if (shown.ending) return;
    const disguised = { ...question, answer: question.answer === 'A' ? 'B' : 'A' };
    expect(
      view({ ...state, questions: [...state.questions.slice(0, shown.past.length), disguised] }),
    ).toEqual(shown);
  });
});
