import Fraction from 'fraction.js';
import type { Debrief, Outcome } from '../../../../engine/hosting/debrief/debrief';
import { TRIAL_GAMES } from '../../../../engine/hosting/debrief/trial';
import { MOST_TEAMS } from '../../../../engine/hosting/limits';
import type { DebriefStep } from '../../../../engine/hosting/modes/shared-case-lesson';
import type { CasesScene } from '../../../../engine/hosting/modes/shared-case-view';
import type { SeatLabel } from '../../../../engine/hosting/seat';
import type { Cents } from '../../../../engine/money';
import type { Prize } from '../../../../engine/prize';
import { groupName } from '../../../../messages/debrief';
import { amountIn } from '../../../../messages/figures';
import { message, type Message, type Value } from '../../../../messages/message';
import { responseName } from '../../teams/words';

export function stepTitle({ trial }: Debrief, step: DebriefStep): Message {
  if (step === 'answer') return message('room.whoDidBest');
  if (step === 'trial') return message('debrief.title.trial', { games: TRIAL_GAMES });
  return message(step === 'offers' && !trial ? 'debrief.title.hiddenOffers' : `debrief.title.${step}`);
}

const seatsIn = (outcomes: readonly Outcome[]): number => outcomes.reduce((sum, { count }) => sum + count, 0);

/** Says how many kept the case, and how many deals beat it. Prizes with secret values are not compared. */
export function caseHeadlines({ outcomes, ourCase, trial }: Debrief): Message[] {
  const kept = outcomes.filter(({ decision }) => decision === 'keep');
  const dealt = outcomes.filter(({ decision }) => decision === 'deal');
  const better = dealt.filter(({ took }) => (took.amount ?? 0) > (ourCase.amount ?? 0));
  const who = outcomes.some(({ teams }) => teams.length > 0) ? 'teams' : 'pupils';
  const lines = [message(`debrief.kept.${who}`, { count: seatsIn(kept) })];
  if (trial && dealt.length > 0)
    lines.push(message('debrief.dealsAhead', { count: seatsIn(better), deals: seatsIn(dealt) }));
  return lines;
}

/** An offer that is the best later one for some neighbouring rows, of which `first` is counted from 0. */
export interface LaterOffer {
  offer: Prize;
  first: number;
  rows: number;
}

/** Rows with the same best later offer share it, so that the amount is written once. */
export function laterOffers(outcomes: readonly Outcome[]): LaterOffer[] {
  const runs: LaterOffer[] = [];
  for (const [row, { bestLaterOffer: offer }] of outcomes.entries()) {
    if (!offer) continue;
    const last = runs.at(-1);
    const isNext = last !== undefined && last.first + last.rows === row;
    if (isNext && last.offer.amount === offer.amount && last.offer.words === offer.words) last.rows++;
    else runs.push({ offer, first: row, rows: 1 });
  }
  return runs;
}

export const amountsLeft = ({ tiles }: CasesScene): Cents[] =>
  tiles.flatMap(({ amount, isGone }) => (isGone ? [] : (amount ?? [])));

export interface Chance {
  caption: Message;
  /** The amount that a case has to beat. */
  bar: number;
  above: number;
  count: number;
  /** The fraction as it is counted, and then in its lowest terms if that is another fraction. */
  fractions: [top: number, bottom: number][];
  percent: Message;
  /** Whether the percentage is exact, with its one decimal place. */
  isExact: boolean;
}

/** The chance that the shared case beats the offer. With no offer waiting, it is the chance that it beats the mean. */
export function chanceIn(scene: CasesScene, mean: number): Chance {
  const offer = scene.phase === 'offer' ? (scene.offers.at(-1)?.amount ?? null) : null;
  const [amounts, bar] = [amountsLeft(scene), offer ?? mean];
  const [above, count] = [amounts.filter((amount) => amount > bar).length, amounts.length];
  const lowest = new Fraction(above, count);
  const fractions: Chance['fractions'] = [[above, count]];
  if (lowest.d > 1 && lowest.d < count) fractions.push([Number(lowest.n), Number(lowest.d)]);
  return {
    caption:
      offer === null
        ? message('working.beatsMean')
        : message('working.beatsOffer', { offer: amountIn(scene.unit, offer) }),
    bar,
    above,
    count,
    fractions,
    percent: message('working.percent', { share: above / count }),
    isExact: (above * 1000) % count === 0,
  };
}

export const chanceAloud = ({ above, count, percent }: Chance): Message =>
  message('working.chanceAloud', { above, count, percent });

/** A typed number of four digits is written as a year is. An estimate is an amount, so it is grouped like the tiles. */
export const estimateName: typeof responseName = (estimate) =>
  /^\d{4}$/.test(estimate) ? message('working.amount', { amount: Number(estimate) }) : responseName(estimate);

/** More individuals than there can be teams are counted, because their names would be too small to read. */
export const nearestNames = (seats: readonly SeatLabel[]): Value =>
  groupName({ teams: seats.length > MOST_TEAMS ? [] : [...seats], count: seats.length });
