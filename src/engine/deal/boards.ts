import * as v from 'valibot';
import { dollars } from '../money';
import {
  AmountSchema,
  OwnUnitSchema,
  ShortTextSchema,
  ValuedPrizeSchema,
  type PrizesName,
  type Unit,
} from '../prize';
import { AMOUNTS, moneyBoardOf, STANDARD_BOARD, type MoneyBoard } from './money-board';
import { stakedBoard } from './staked-board';

export const FEWEST_CASES = 6;
export const MOST_CASES = AMOUNTS.length;

export const OwnBoardSchema = v.object({
  name: ShortTextSchema,
  unit: OwnUnitSchema,
  prizes: v.pipe(v.array(ValuedPrizeSchema), v.minLength(FEWEST_CASES), v.maxLength(MOST_CASES)),
  /** Whether the values of the prizes in words are hidden from the players. */
  hidesValues: v.boolean(),
});
export type OwnBoard = v.InferOutput<typeof OwnBoardSchema>;

export const BUILT_IN_BOARDS = ['us', 'uk', 'quick'] as const;

/** The board of a double bill. */
const StakeSchema = v.object({ stake: AmountSchema });

export const BoardChoiceSchema = v.union([
  v.picklist([...BUILT_IN_BOARDS, 'ten']),
  OwnBoardSchema,
  StakeSchema,
]);
export type BoardChoice = v.InferOutput<typeof BoardChoiceSchema>;

const UK_AMOUNTS = [
  0.01, 0.1, 0.5, 1, 5, 10, 50, 100, 250, 500, 750, 1000, 3000, 5000, 10_000, 15_000, 20_000, 35_000, 50_000,
  75_000, 100_000, 250_000,
];
const QUICK_AMOUNTS = [1, 5, 10, 25, 50, 100, 250, 500, 750, 1000];
/** The board of a short night. It keeps the standard board's top prize, and its Banker rounds as on television. */
const TEN_AMOUNTS = [1, 10, 100, 1000, 10_000, 25_000, 50_000, 100_000, 500_000, 1_000_000];

const boardIn = (unit: Unit, amounts: number[]): MoneyBoard => ({
  ...moneyBoardOf(amounts.map(dollars)),
  unit,
});

export const BOARDS = {
  us: STANDARD_BOARD,
  uk: boardIn({ one: '£', other: '£' }, UK_AMOUNTS),
  quick: boardIn({ id: 'unit.points' }, QUICK_AMOUNTS),
  ten: { ...STANDARD_BOARD, amounts: TEN_AMOUNTS.map(dollars), hasAdvisor: false },
};

export function boardOf(choice: BoardChoice = 'us'): MoneyBoard {
  if (typeof choice === 'string') return BOARDS[choice];
  if ('stake' in choice) return stakedBoard(choice.stake);
  const prizes = choice.prizes.toSorted((a, b) => a.amount - b.amount);
  return {
    ...moneyBoardOf(prizes.map(({ amount }) => amount)),
    unit: choice.unit,
    words: prizes.map(({ words }) => words),
    hidesValues: choice.hidesValues && prizes.some(({ words }) => words),
  };
}

export const nameOfBoard = (choice: BoardChoice): PrizesName =>
  typeof choice === 'string'
    ? { id: `board.${choice}` }
    : 'stake' in choice
      ? { id: 'bill.name' }
      : choice.name;
