// The trial plays each rule for dealing in many new games, to tell a good choice from good luck. Every rule plays the
// same games, so that the comparison is fair. All the games come from one random stream. Each game shuffles the board,
// takes the first case as its own, opens the others from the last, and then draws the Banker's mood for each round.
import { MOODS, offerFor, type Banker } from '../../deal/banker';
import { offerCountsOf, type MoneyBoard } from '../../deal/money-board';
import { meanOf } from '../../deal/odds';
import { dollars, type Cents } from '../../money';
import { randomStream } from '../../random-stream';
import { present } from '../../result';

export const TRIAL_GAMES = 1000;

/** A rule is the round whose offer it takes, counted from 1. Null never deals, and wins what its case holds. */
export type Rule = number | null;

/** An offer that a person made, with the expected value at the time. */
export interface PersonsOffer {
  amount: Cents;
  expected: number;
}

/** How a rule has done after some of the games. `counts` has the number of games in each band of prizes. */
export interface Progress {
  games: number;
  average: number;
  counts: number[];
}

const MOST_BANDS = 8;

/** The numbers of games at which the histogram is drawn while it builds up. It starts slowly, so that it can be followed. */
const CHECKPOINTS = [
  1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 40, 50, 75, 100, 150, 200, 250, 300, 400, 500, 600, 700, 800, 900,
].concat(TRIAL_GAMES);

/** 1, 2, 5, 10, 20, 50 and so on, in cents, to beyond the largest prize. */
const ROUND_AMOUNTS = Array.from({ length: 12 }, (_, power) =>
  [1, 2, 5].map((by) => by * 10 ** power),
).flat();

/**
 * A person cannot be asked a thousand times. So each game offers the share of the expected value that the person offered
 * in that round. It is held to the top prize, unless the person's own offer was higher.
 */
function likePersonsOffer({ amount, expected }: PersonsOffer, remaining: Cents[], top: Cents): Cents {
  if (expected === 0) return amount;
  return Math.min(Math.round((amount * meanOf(remaining)) / expected), Math.max(top, amount));
}

/** Gives what each rule wins in each game. */
export function playTrial(
  board: MoneyBoard,
  banker: Banker | readonly PersonsOffer[],
  rules: readonly Rule[],
  seed: number,
): Cents[][] {
  const [stream, closedAtOffer, top] = [randomStream(seed), offerCountsOf(board), Math.max(...board.amounts)];
  const games = Array.from({ length: TRIAL_GAMES }, () => ({
    cases: stream.shuffled(board.amounts),
    moods: closedAtOffer.map(() => stream.below(MOODS)),
  }));
  return rules.map((round) =>
    games.map(({ cases, moods }) => {
      if (round === null) return present(cases[0]);
      const remaining = cases.slice(0, closedAtOffer[round - 1]);
      return typeof banker === 'string'
        ? offerFor(board, banker, remaining, present(moods[round - 1]))
        : likePersonsOffer(present(banker[round - 1]), remaining, top);
    }),
  );
}

/**
 * Gives the amount at which each band of the histogram starts. The last band has no end. The bands are equally wide,
 * unless a few prizes dwarf the rest. Nearly every game would then fall in the first, so they widen as 1, 2, 5, 10 do.
 */
export function bandsOf({ amounts, precision }: MoneyBoard): Cents[] {
  const top = Math.max(...amounts);
  const edges = ROUND_AMOUNTS.filter((edge) => edge >= (precision === 1 ? 1 : dollars(1)));
  if (top > 3 * meanOf(amounts)) return [0, ...edges.filter((edge) => edge < top).slice(1 - MOST_BANDS)];
  const width = present(edges.find((edge) => edge * MOST_BANDS > top));
  return Array.from({ length: Math.floor(top / width) + 1 }, (_, band) => band * width);
}

export function progressOf(winnings: readonly Cents[], bands: readonly Cents[]): Progress[] {
  const counts = bands.map(() => 0);
  let sum = 0;
  return winnings.flatMap((won, game) => {
    const band = bands.findLastIndex((from) => won >= from);
    counts[band] = present(counts[band]) + 1;
    sum += won;
    const games = game + 1;
    return CHECKPOINTS.includes(games) ? { games, average: sum / games, counts: [...counts] } : [];
  });
}

/** Whether one rule's lead over another is more than chance would give: over two standard errors of the paired games. */
export function isClearlyAhead(winnings: readonly Cents[], others: readonly Cents[]): boolean {
  const leads = winnings.map((won, game) => won - present(others[game]));
  const lead = meanOf(leads);
  const variance = meanOf(leads.map((each) => (each - lead) ** 2));
  return lead > 2 * Math.sqrt(variance / leads.length);
}
