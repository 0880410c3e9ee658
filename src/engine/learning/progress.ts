import { replay } from '../game';
import { modeOf } from '../millionaire/modes';
import type { MillionaireMove } from '../millionaire/moves';
import type { MillionaireOptions } from '../millionaire/options';
import { aidsAt, outcomesOf, start } from '../millionaire/rules';
import { millionaire } from '../millionaire/show';
import {
  calculationsIn,
  keyOf,
  tableCellOf,
  textOf,
  type Calculation,
} from '../questions/arithmetic/expression';
import { parseFact } from '../questions/arithmetic/fact';
import { OPERATIONS, TABLES, type Operation } from '../questions/arithmetic/syllabus';
import { present } from '../result';

export interface Tally {
  right: number;
  asked: number;
}

export interface Progress {
  /** `[a - 1][b - 1]`. A product and its divisions count for both of its cells. */
  tables: Tally[][];
  /** A question of several steps counts for each operation in it. */
  accuracy: { operation: Operation; days: ({ date: string } & Tally)[] }[];
  /** The worst first. */
  weakest: ({ fact: string } & Tally)[];
  /** Missed facts that practice should bring back, the most pressing first. */
  due: string[];
}

export interface DatedGame {
  record: { options: MillionaireOptions; seed: number; moves: readonly MillionaireMove[] };
  /** Local, as YYYY-MM-DD. */
  date: string;
}

interface Answer {
  fact: Calculation;
  date: string;
  isRight: boolean;
  isAided: boolean;
  isExplained: boolean;
}

const WEAKEST = 8;
const DAYS_TO_LEARN = 2;

function answersIn({ record, date }: DatedGame): Answer[] {
  const mode = modeOf(record.options);
  // Drawing is the slow part, and most games end early. No game reaches more questions than it has moves.
  const begun = start(mode.format, mode.draw(record.seed, record.moves.length));
  const state = replay({ ...millionaire, start: () => begun }, record);
  if (!state.ok) return [];
  return outcomesOf(state.value).flatMap((outcome, index) => {
    const { text, isSum, explanation } = present(state.value.questions[index]);
    const fact = isSum && parseFact(text);
    if (!fact || (outcome !== 'right' && outcome !== 'wrong')) return [];
    const isAided = aidsAt(state.value, index).length > 0;
    return [{ fact, date, isRight: outcome === 'right', isAided, isExplained: explanation !== undefined }];
  });
}

function grouped(answers: readonly Answer[], keyFor: (answer: Answer) => string): Map<string, Answer[]> {
  const groups = new Map<string, Answer[]>();
  for (const answer of answers) {
    const key = keyFor(answer);
    const group = groups.get(key) ?? [];
    group.push(answer);
    groups.set(key, group);
  }
  return groups;
}

const tallyOf = (answers: readonly Answer[] = []): Tally => ({
  right: answers.filter((answer) => answer.isRight).length,
  asked: answers.length,
});

function tablesOf(answers: readonly Answer[]): Progress['tables'] {
  const cellName = (cell: number[] | null): string => String(cell?.toSorted((a, b) => a - b));
  const cells = grouped(answers, ({ fact }) => cellName(tableCellOf(fact)));
  return TABLES.map((row) => TABLES.map((column) => tallyOf(cells.get(cellName([row, column])))));
}

function accuracyOf(answers: readonly Answer[]): Progress['accuracy'] {
  return OPERATIONS.map((operation) => {
    const using = answers.filter(({ fact }) =>
      calculationsIn(fact).some((calculation) => calculation.operation === operation),
    );
    const days = [...grouped(using, ({ date }) => date)].map(([date, day]) => ({ date, ...tallyOf(day) }));
    return { operation, days: days.sort((a, b) => a.date.localeCompare(b.date)) };
  });
}

/** Every fact that was ever missed, the latest miss first, with the days on which it has been known since. */
function missedFacts(answers: readonly Answer[]): ({ fact: string; daysKnown: number } & Tally)[] {
  const histories = grouped(answers, ({ fact }) => keyOf(fact));
  const misses = answers.filter((answer) => !answer.isRight).reverse();
  return [...new Set(misses.map(({ fact }) => keyOf(fact)))].map((key) => {
    const history = present(histories.get(key));
    const [miss, ...since] = history.slice(history.findLastIndex((answer) => !answer.isRight));
    const days = new Set(since.filter((answer) => !answer.isAided).map((answer) => answer.date));
    return { fact: textOf(present(miss).fact), daysKnown: days.size, ...tallyOf(history) };
  });
}

/** Takes one player's games, the earliest first. A sum with no working, as in Classic, is only tallied. */
export function progressOf(games: readonly DatedGame[]): Progress {
  const answers = games.flatMap(answersIn);
  const missed = missedFacts(answers.filter((answer) => answer.isExplained));
  return {
    tables: tablesOf(answers),
    accuracy: accuracyOf(answers),
    weakest: missed
      .toSorted((a, b) => a.right / a.asked - b.right / b.asked || b.asked - a.asked)
      .slice(0, WEAKEST)
      .map(({ fact, right, asked }) => ({ fact, right, asked })),
    due: missed
      .filter(({ daysKnown }) => daysKnown < DAYS_TO_LEARN)
      .sort((a, b) => a.daysKnown - b.daysKnown)
      .map(({ fact }) => fact),
  };
}
