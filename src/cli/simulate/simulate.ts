// `primetime simulate` plays the same seeded games of Deal or No Deal with several simple strategies and with the
// advisor, and prints what each one wins. The engine does the playing, and this file formats the results.
import {
  advisorStrategy,
  BIG_WIN,
  compareStrategies,
  RULES_OF_THUMB,
  type Performance,
} from '../../engine/deal/advisor/simulation';
import { solveEveryGame } from '../../engine/deal/advisor/solver';
import type { Banker } from '../../engine/deal/banker';
import { formatMoney, formatRounded } from '../../engine/money';
import { toJson } from '../json';
import { progressBar } from '../progress-bar';
import { styled, print } from '../terminal';

const FULL_BAR = 50;

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

const tableRow = (name: string, ...figures: string[]): string =>
  name.padEnd(18) + figures.map((figure) => figure.padStart(18)).join('');

function printPerformances(performances: Performance[]): void {
  print(styled('bold', tableRow('Strategy', 'Mean', 'Median', `${formatMoney(BIG_WIN)} or more`)));
  for (const { name, mean, median, chanceOfBigWin } of performances) {
    print(tableRow(name, formatRounded(mean), formatRounded(median), percent(chanceOfBigWin)));
  }
  for (const { name, histogram } of performances) {
    print(`\n${styled('bold', name)}`);
    for (const { from, share } of histogram) {
      const bar = '#'.repeat(Math.round(share * FULL_BAR));
      print(`  from ${formatMoney(from).padStart(8)} ${percent(share).padStart(7)}  ${bar}`.trimEnd());
    }
  }
}

const inDollars = ({ name, mean, median, chanceOfBigWin, histogram }: Performance): object => ({
  name,
  mean: Math.round(mean) / 100,
  median: median / 100,
  chanceOf100000OrMore: chanceOfBigWin,
  histogram: histogram.map(({ from, share }) => ({ from: from / 100, share })),
});

export interface SimulateFlags {
  games: number;
  seed: number;
  banker: Banker;
  json?: boolean;
}

export function simulate({ json, ...setup }: SimulateFlags): void {
  const { games, seed, banker } = setup;
  const advisor = advisorStrategy(solveEveryGame(banker, progressBar('Solving')));
  const performances = compareStrategies([...RULES_OF_THUMB, advisor], setup, progressBar('Playing'));
  if (json) return print(toJson({ games, seed, banker, strategies: performances.map(inDollars) }));
  const played = games === 1 ? '1 game' : `${games.toLocaleString('en-US')} games`;
  print(`${played} against the ${banker} Banker, from seed ${seed}\n`);
  printPerformances(performances);
}
