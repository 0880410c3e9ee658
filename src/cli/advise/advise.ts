// `primetime advise` runs the engine's Deal or No Deal solver on a board that the user types. It prints the lowest
// offer worth taking, and judges an offer if one is given. Amounts are typed and printed in dollars, but held in cents.
import type { Command } from 'commander';
import { adviceOn } from '../../engine/deal/advisor/advice';
import { attitudeOf, type Attitude } from '../../engine/deal/advisor/position';
import { solve } from '../../engine/deal/advisor/solver';
import type { Banker } from '../../engine/deal/banker';
import { oddsOf } from '../../engine/deal/odds';
import { formatMoney, type Cents } from '../../engine/money';
import { present } from '../../engine/result';
import { toJson } from '../json';
import { styled, print } from '../terminal';
import { checkPosition } from './check-position';

export interface AdviseFlags extends Partial<Attitude> {
  amounts: Cents[];
  banker: Banker;
  offer?: Cents;
  json?: boolean;
}

const percent = (share: number | null): string => `${Math.round(present(share) * 100)}%`;

export function advise({ offer, json, ...flags }: AdviseFlags, command: Command): void {
  const position = { ...attitudeOf('balanced'), ...flags };
  const { amounts, banker, risk, wealth } = position;
  const checked = checkPosition(position);
  if (!checked.ok) command.error(`error: ${checked.reason}`);
  const solution = solve(position);
  const threshold = solution.threshold(amounts);
  const { mean, median, offerShare, chanceCaseBeatsOffer } = oddsOf(amounts, offer ?? null);
  const advice = offer === undefined ? null : adviceOn(solution, amounts, offer);

  if (json) {
    const figures = {
      mean: mean / 100,
      median: median / 100,
      threshold: Math.round(threshold * 100) / 10_000,
    };
    const judgement = advice && { verdict: advice.verdict, offerShare, chanceCaseBeatsOffer };
    return print(toJson({ ...figures, ...judgement }));
  }
  print(
    `${amounts.length} amounts, the ${banker} Banker, risk aversion ${risk}, wealth ${formatMoney(wealth)}\n`,
  );
  print(`Mean       ${formatMoney(mean)}`);
  print(`Median     ${formatMoney(median)}`);
  print(`Threshold  ${formatMoney(Math.ceil(threshold))}, the lowest offer worth taking`);
  if (!advice) return;
  print(`Offer      ${formatMoney(advice.offer)}, ${percent(offerShare)} of the mean\n`);
  const verdict = styled('bold', advice.verdict === 'deal' ? 'Deal.' : 'No deal.');
  print(`${verdict} The chance that your case beats the offer is ${percent(chanceCaseBeatsOffer)}.`);
}
