import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameCode, parseGameCode } from './game-code';
import { RNG_NAMES } from '../random-stream';
import { newRecord } from './record';
import { STANDARD_SETUPS, tableOf } from './setup';

const SETUPS = [
  ...['tv', 'classic'].map((banker) => ({ show: 'deal', options: { banker } })),
  ...RNG_NAMES.map((rng) => ({ show: 'millionaire', options: { mode: 'classic', rng } })),
  ...['junior', 'standard', 'expert'].map((mode) => ({ show: 'millionaire', options: { mode } })),
];
const records = fc.tuple(fc.constantFrom(...SETUPS), fc.nat(2 ** 32 - 1)).map((args) => newRecord(...args));

test('a code gives back its game, however it is typed', () => {
  fc.assert(
    fc.property(records, (record) => {
      const code = gameCode(record);
      for (const typed of [
        code,
        ` ${[...code.toLowerCase().replaceAll('-', '')].join(' ')}\n`,
        code.replaceAll('0', 'O').replaceAll('1', 'l').replaceAll('-', '–'),
        `Primetime: Millionaire\nI got HK$1,000\nGame code: ${code}`,
        `"${code}"`,
        `“${code}”`,
        `Code: ${code}`,
        `${code}.`,
        `try code ${code.replaceAll('-', ' ')}, then tell me what you got`,
        `遊戲代碼：「${code}」。`,
      ]) {
        expect(parseGameCode(typed)).toEqual({ ok: true, value: record });
      }
    }),
    { seed: 1 },
  );
});

test('every wrong, swapped, missing or extra character is refused', () => {
  fc.assert(
    fc.property(records, (record) => {
      const code = [...gameCode(record).replaceAll('-', '')];
      const slips = code.flatMap((character, at) => [
        ...[...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ!'].map((other) => code.with(at, other)),
        ...code.map((other, otherAt) => code.with(at, other).with(otherAt, character)),
        code.toSpliced(at, 1),
        code.toSpliced(at, 0, character),
      ]);
      const accepted = slips.map((slip) => slip.join('')).filter((slip) => parseGameCode(slip).ok);
      expect(new Set(accepted)).toEqual(new Set([code.join('')]));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a negative seed has the code of the same game', () => {
  expect(parseGameCode(gameCode(newRecord(SETUPS[0], -1))).value.seed).toBe(2 ** 32 - 1);
});

test('a code from later rules is refused', () => {
  expect(parseGameCode(gameCode({ ...newRecord(SETUPS[0], 1), rules: 2 })).reason.id).toBe(
    'code.fromNewerRelease',
  );
});

test('a game keeps its code', () => {
  expect(SETUPS.map((setup) => gameCode(newRecord(setup, 20_261_225)))).toMatchInlineSnapshot(`
    [
      "040K-AAB9-03A7",
      "140K-AAB9-GSF1",
      "240K-AAB9-Q11C",
      "340K-AAB9-7V4A",
      "440K-AAB9-RHXP",
      "540K-AAB9-8BRG",
      "640K-AAB9-FKPX",
      "740K-AAB9-Z9KV",
      "840K-AAB9-7G42",
    ]
  `);
});

test.each([
  ['Code: "840K-AAB9-7G43".', 'code.mistyped'],
  ['Code: 840K-AAB9-7G4', 'code.wrongLength'],
  ['Primetime: Deal or No Deal, TV Banker\nChallenge of 2027-03-01', 'code.wrongLength'],
])('%j is refused with its cause', (typed, cause) => {
  expect(parseGameCode(typed).reason.id).toBe(cause);
});

test('no two setups share a code, and every one fits in five bits', () => {
  const codes = STANDARD_SETUPS.map(({ code }) => code);
  expect([...new Set(codes)].filter((code) => code < 32)).toEqual(codes);
});

test.each([
  { show: 'millionaire', options: { mode: 'standard', ladder: [{ prize: 100, isSafetyNet: false }] } },
  { show: 'deal', options: { banker: 'tv', amounts: [1, 2, 3, 4, 5, 6] } },
])('a $show game with anything of its own has no code, and no score table', (setup) => {
  expect([gameCode(newRecord(setup, 1)), tableOf(setup)]).toEqual([null, null]);
});
