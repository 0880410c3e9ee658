// The facts that Quick fire can ask, and which of them a player's choice stands for.

import * as v from 'valibot';
import type { Knowledge } from '../learning/knowledge';
import { weakestOf } from '../learning/weakest';
import { keyOf, over, textOf, times, valueOf, type Calculation } from '../questions/sums/expression';
import { TABLES } from '../questions/syllabus';
import { present } from '../result';
import { OFFERED_TABLES, TABLE_OPERATIONS, type TableOperation } from './limits';

export interface TableFact {
  sum: Calculation;
  text: string;
  /** 7 × 8 and 8 × 7 share a key. */
  key: string;
  answer: number;
  operation: TableOperation;
  /** The number that multiplies or divides. A product is in two tables, so it is listed under each. */
  table: number;
}

const TablesSchema = v.pipe(v.array(v.picklist(OFFERED_TABLES)), v.maxLength(OFFERED_TABLES.length));
export const FactChoiceSchema = v.variant('from', [
  v.object({ from: v.literal('tables'), multiply: TablesSchema, divide: TablesSchema }),
  v.object({ from: v.literal('needs') }),
]);
/** What a round is played on. */
export type FactChoice = v.InferOutput<typeof FactChoiceSchema>;

/** Each choice has its own personal best, which is stored under this key. The order of ticking makes no difference. */
export const keyOfChoice = (choice: FactChoice): string =>
  choice.from === 'needs'
    ? choice.from
    : TABLE_OPERATIONS.map((operation) => TABLES.filter((table) => choice[operation].includes(table))).join(
        '/',
      );

function factAt(operation: TableOperation, row: number, table: number): TableFact {
  const sum = operation === 'multiply' ? times(row, table) : over(row * table, table);
  return { sum, text: textOf(sum), key: keyOf(sum), answer: valueOf(sum), operation, table };
}

const ALL_FACTS = TABLE_OPERATIONS.flatMap((operation) =>
  TABLES.flatMap((table) => TABLES.map((row) => factAt(operation, row, table))),
);
const BY_TEXT = new Map(ALL_FACTS.map((fact) => [fact.text, fact]));
/** The last entry for a key wins, so a product is written with its larger table second. */
const BY_KEY = new Map(ALL_FACTS.map((fact) => [fact.key, fact]));

export const isTableFact = (text: string): boolean => BY_TEXT.has(text);
export const factWritten = (text: string): TableFact => present(BY_TEXT.get(text));

const onceEach = (facts: readonly TableFact[]): TableFact[] => [
  ...new Map(facts.map((fact) => [fact.key, fact])).values(),
];

/** A minute is too short to come back to more facts than this. */
const MOST_WEAK_FACTS = 12;
/** With fewer facts than this, a player could remember the last few answers instead of the facts. */
const FEWEST_FACTS = 8;

/** The table facts that need work, the greatest need first. */
export const weakFactsIn = (knowledge: Knowledge): TableFact[] =>
  weakestOf(knowledge)
    .flatMap(({ key }) => BY_KEY.get(key) ?? [])
    .slice(0, MOST_WEAK_FACTS);

/** The weak facts. If they are few, others from their tables are added, starting with the most often answered right. */
function weakFactsWithOthers(knowledge: Knowledge): TableFact[] {
  const weak = weakFactsIn(knowledge);
  const timesRight = ({ key }: TableFact): number => knowledge.historyOf(key).right;
  const others = ALL_FACTS.filter((fact) =>
    weak.some(({ operation, table }) => operation === fact.operation && table === fact.table),
  ).sort((a, b) => timesRight(b) - timesRight(a));
  return onceEach([...weak, ...others]).slice(0, Math.max(weak.length, FEWEST_FACTS));
}

export const factsFor = (choice: FactChoice, knowledge: Knowledge): TableFact[] =>
  choice.from === 'needs'
    ? weakFactsWithOthers(knowledge)
    : onceEach(ALL_FACTS.filter(({ operation, table }) => choice[operation].includes(table)));
