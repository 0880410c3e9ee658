// A double bill is two saved games: Millionaire, and then Deal or No Deal on a board made from its prize. Each is played,
// stored and merged like any other game. The second half holds a copy of the first, so it tells the whole story by
// itself, and it alone stands for the bill in the history and the scores.

import * as v from 'valibot';
import { stakeFor } from '../deal/staked-board';
import type { Cents } from '../money';
import { CountSchema, IdSchema } from './id';
import { levelOf, quizOf, type Remembered } from './player';
import { GameRecordSchema, winningsOf, type GameRecord } from './record';
import { latestOf, type Setup } from './setup';

/** The name of the double bill's top ten, its totals and its list in the history. */
export const BILL = 'bill';
export type Bill = typeof BILL;

export const BillPartSchema = v.variant('half', [
  v.object({ half: v.literal(1) }),
  v.object({
    half: v.literal(2),
    first: v.object({
      id: IdSchema,
      record: GameRecordSchema,
      winnings: CountSchema,
      playingMs: CountSchema,
    }),
  }),
]);
export type BillPart = v.InferOutput<typeof BillPartSchema>;

interface Half {
  record: GameRecord;
  bill?: BillPart;
}

/** A bill opens with the player's own Quiz if they last chose it, and otherwise with sums at their level. */
export const firstSetupFor = (remembered: Remembered): Setup =>
  latestOf({
    show: 'millionaire',
    options: remembered.playsQuiz ? quizOf(remembered) : { mode: levelOf(remembered) },
  });

export const secondSetupFor = (prize: Cents): Setup => ({
  show: 'deal',
  options: { banker: 'tv', board: { stake: stakeFor(prize) } },
});

/** The record of Millionaire, given either half. */
export const firstRecordOf = ({ record, bill }: Half): GameRecord =>
  bill?.half === 2 ? bill.first.record : record;

/** Whether this game's winnings go into the bill's top ten. Those of a short bill do not. */
export function isRankedBill(game: Half): boolean {
  const { options } = firstRecordOf(game);
  return game.bill?.half === 2 && !('short' in options && options.short);
}

/** Whether a half is of the right show, and a second half's board is the one that its first half won. */
export function isSoundHalf({ record, bill }: Half): boolean {
  if (bill?.half !== 2) return !bill || record.show === 'millionaire';
  const won = winningsOf(bill.first.record);
  return (
    bill.first.record.show === 'millionaire' &&
    won.ok &&
    won.value === bill.first.winnings &&
    JSON.stringify(record.options) === JSON.stringify(secondSetupFor(won.value).options)
  );
}
