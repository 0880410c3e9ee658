import {
  advisorStrategy,
  BIG_WIN,
  compareStrategies,
  RULES_OF_THUMB,
  type Outcome,
} from '../../engine/advisor/simulation';
import { solveEveryGame } from '../../engine/advisor/solver';
import type { Banker } from '../../engine/deal/banker';
import { formatMoney } from '../../engine/money';
import { showProgress } from '../progress-bar';
import { paint, print } from '../terminal';

const FULL_BAR = 50;

/** Redraws only when the percentage changes, because a terminal is slower than a game. */
function progress(label: string): (share: number) => void {
  let shown = -1;
  return (share) => {
    const done = Math.floor(share * 100);
    if (done !== shown) showProgress(label, done, 100);
    shown = done;
  };
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

const tableRow = (name: string, ...figures: string[]): string =>
  name.padEnd(18) + figures.map((figure) => figure.padStart(18)).join('');

function printOutcomes(outcomes: Outcome[]): void {
  print(paint('bold', tableRow('Strategy', 'Mean', 'Median', `${formatMoney(BIG_WIN)} or more`)));
  for (const { name, mean, median, chanceOfBigWin } of outcomes) {
    const money = [mean, median].map((amount) =>
      formatMoney(amount < 10_000 ? amount : Math.round(amount / 100) * 100),
    );
    print(tableRow(name, ...money, percent(chanceOfBigWin)));
  }
  for (const { name, histogram } of outcomes) {
    print(`\n${paint('bold', name)}`);
    for (const { from, share } of histogram) {
      const bar = '#'.repeat(Math.round(share * FULL_BAR));
      print(`  from ${formatMoney(from).padStart(8)} ${percent(share).padStart(7)}  ${bar}`.trimEnd());
    }
  }
}

const inDollars = ({ name, mean, median, chanceOfBigWin, histogram }: Outcome): object => ({
  name,
  mean: Math.round(mean) / 100,
  median: median / 100,
  chanceOf100000OrMore: chanceOfBigWin,
  histogram: histogram.map(({ from, share }) => ({ from: from / 100, share })),
});

export function simulate({
  json,
  ...setup
}: {
  games: number;
  seed: number;
  banker: Banker;
  json?: boolean;
}): void {
  const { games, seed, banker } = setup;
  const advisor = advisorStrategy(solveEveryGame(banker, progress('Solving')));
  const outcomes = compareStrategies([...RULES_OF_THUMB, advisor], setup, progress('Playing'));
  if (json)
    return print(JSON.stringify({ games, seed, banker, strategies: outcomes.map(inDollars) }, null, 2));
  const played = games === 1 ? '1 game' : `${games.toLocaleString('en-US')} games`;
  print(`${played} against the ${banker} Banker, from seed ${seed}\n`);
  printOutcomes(outcomes);
}
