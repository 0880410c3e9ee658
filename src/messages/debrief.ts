// Puts the debrief of a hosted Deal or No Deal into words, for the room's screen and for the report's files.
import type { Debrief, Group, Outcome, Trial, TriedRule } from '../engine/hosting/debrief/debrief';
import { TRIAL_GAMES, type Rule } from '../engine/hosting/debrief/trial';
import { roughly, type Cents } from '../engine/money';
import type { Prize, Unit } from '../engine/prize';
import { present } from '../engine/result';
import { amountIn, prizeName } from './figures';
import { listOf, message, type Message, type Value } from './message';

export const ruleName = (round: Rule): Message =>
  round === null ? message('debrief.neverDeal') : message('debrief.dealInRound', { round });

export const choiceName = ({ decision, round }: Outcome): Message =>
  decision === 'deal' ? ruleName(round) : message(`debrief.${decision}`);

export const averageIn = (unit: Unit, average: number): Message => amountIn(unit, roughly(average));

const joined = (groups: readonly Group[]): Group => ({
  teams: groups.flatMap(({ teams }) => teams),
  count: groups.reduce((sum, { count }) => sum + count, 0),
});

/** Teams are named, and individuals are counted. */
export function groupName({ teams, count }: Group): Value {
  if (count === 0) return message('debrief.nobody');
  const names = teams.map(({ name }) => name);
  return names.length > 0 ? listOf(names, 'conjunction') : message('debrief.pupils', { count });
}

/** Says what had to be assumed about the rounds that were never played. */
function notesOnRounds({ rounds, isBankerPerson, trial }: Debrief): Message[] {
  if (!trial) return [message('debrief.hiddenValues')];
  const unplayed = rounds.find(({ wasMade }) => !wasMade);
  if (!unplayed) return [];
  const assumed = message('debrief.assumed', { round: unplayed.round });
  return isBankerPerson ? [assumed, message('debrief.assumedBanker')] : [assumed];
}

export const notesOnTrial = ({ isBankerPerson }: Debrief): Message[] => [
  message(isBankerPerson ? 'debrief.personsTrial' : 'debrief.sameGames'),
];

/** One part of the answer: a heading, whom it is about, and why. */
export interface Finding {
  about: 'choice' | 'luck';
  title: Message;
  who: Group | null;
  sentences: Message[];
}

/**
 * Gives credit to a good choice that the averages pass over. A rule is tried on all sorts of offers, but today's may have
 * been a generous one. And the highest average can come from a few huge wins, while another rule usually wins more.
 */
function creditTo(others: readonly TriedRule[], top: TriedRule, { rounds }: Debrief): Message[] {
  const fair = rounds.filter(
    ({ round, offer, expected }) =>
      others.some((rule) => rule.round === round) && present(offer.amount) >= present(expected),
  );
  if (fair.length > 0) return [message('debrief.fairDeal', { who: groupName(joined(fair)) })];
  const [steady] = others.toSorted((a, b) => b.gamesAhead - a.gamesAhead);
  if (!steady || steady.gamesAhead <= TRIAL_GAMES / 2) return [];
  const [rule, other] = [ruleName(steady.round), ruleName(top.round)];
  return [message('debrief.steady', { rule, other, count: steady.gamesAhead, games: TRIAL_GAMES })];
}

function choiceFinding(debrief: Debrief, { rules }: Trial): Finding {
  const followed = rules.filter(({ count }) => count > 0).sort((a, b) => b.average - a.average);
  const [best, others] = [followed.filter(({ isBest }) => isBest), followed.filter(({ isBest }) => !isBest)];
  const [top, who] = [present(best[0]), joined(best)];
  const figuresOf = ({ round, average }: TriedRule): Record<'rule' | 'average', Value> => ({
    rule: ruleName(round),
    average: averageIn(debrief.unit, average),
  });
  if (followed.length === 1) {
    const other = present(rules.find(({ count }) => count === 0));
    const sentences = [
      message('debrief.oneRule', figuresOf(top)),
      message('debrief.otherRule', figuresOf(other)),
    ];
    return { about: 'choice', title: message('debrief.ourChoice'), who, sentences };
  }
  const finding = { about: 'choice', title: message('debrief.bestChoice') } as const;
  if (others.length === 0) return { ...finding, who: null, sentences: [message('debrief.allAsGood')] };
  const names = best.map(({ round }) => message('debrief.quoted', { rule: ruleName(round) }));
  const verdict =
    best.length === 1
      ? message('debrief.best', { who: groupName(who), ...figuresOf(top) })
      : message('debrief.jointBest', { who: groupName(who), rules: listOf(names, 'conjunction') });
  return { ...finding, who, sentences: [verdict, ...creditTo(others, top, debrief)] };
}

function luckFinding({ unit, outcomes }: Debrief, { rules }: Trial): Finding {
  const ruleOf = ({ decision, round }: Outcome): TriedRule =>
    present(rules.find((rule) => rule.round === (decision === 'deal' ? round : null)));
  const most = Math.max(...outcomes.map(({ took }) => present(took.amount)));
  const winners = outcomes.filter(({ took }) => took.amount === most);
  const [first, who] = [present(winners[0]), joined(winners)];
  const prize = prizeName(unit, first.took);
  const finding = { about: 'luck', title: message('debrief.today') } as const;
  const followed = rules.filter(({ count }) => count > 0);
  if (winners.length === outcomes.length) {
    const average = roughly(ruleOf(first).average);
    const luck = followed.length > 1 || most === average ? 'even' : most > average ? 'good' : 'bad';
    return { ...finding, who: null, sentences: [message(`debrief.luck.${luck}`, { prize })] };
  }
  const wonMost = message('debrief.wonMost', { who: groupName(who), prize });
  const why = followed.every(({ isBest }) => isBest)
    ? 'onlyLuck'
    : winners.some((outcome) => ruleOf(outcome).isBest)
      ? 'paidOff'
      : 'lucky';
  return { ...finding, who, sentences: [wonMost, message(`debrief.${why}`)] };
}

/** The answer to "Who made the best choice?". It keeps the choice apart from the luck, and names no loser. */
export function findingsOf(debrief: Debrief): Finding[] {
  const { unit, trial, ourCase } = debrief;
  if (trial) return [choiceFinding(debrief, trial), luckFinding(debrief, trial)];
  const held = message('debrief.hiddenLuck', { prize: prizeName(unit, ourCase) });
  return [
    {
      about: 'choice',
      title: message('debrief.bestChoice'),
      who: null,
      sentences: [message('debrief.hiddenAnswer')],
    },
    { about: 'luck', title: message('debrief.today'), who: null, sentences: [held] },
  ];
}

export const debriefAnswer = (debrief: Debrief): Message[] =>
  findingsOf(debrief).flatMap(({ sentences }) => sentences);

function bandName(unit: Unit, bands: readonly Cents[], band: number): Message {
  const [least, next] = [amountIn(unit, present(bands[band])), bands[band + 1]];
  return next === undefined
    ? message('debrief.lastBand', { least })
    : message('debrief.band', { least, next: amountIn(unit, next) });
}

/** A prize stays a prize in a table, so that a spreadsheet can hold its amount as a number. */
export type DebriefCell = Value | Prize | null;

export const isPrizeCell = (cell: DebriefCell): cell is Prize =>
  typeof cell === 'object' && cell !== null && 'amount' in cell;

export interface DebriefTable {
  title: Message;
  head: Value[];
  rows: DebriefCell[][];
  notes: Message[];
}

export const roundsTable = (debrief: Debrief): DebriefTable => ({
  title: message(debrief.trial ? 'debrief.title.offers' : 'debrief.title.hiddenOffers'),
  head: (['debrief.round', 'debrief.offer', 'odds.expected', 'debrief.whoDealt'] as const).map((id) =>
    message(id),
  ),
  rows: debrief.rounds.map(({ round, offer, expected, ...group }) => [
    round,
    offer,
    expected === null ? null : { amount: roughly(expected) },
    group.count > 0 ? groupName(group) : null,
  ]),
  notes: notesOnRounds(debrief),
});

export const outcomesTable = (debrief: Debrief): DebriefTable => ({
  title: message('debrief.title.outcomes'),
  head: (['who', 'choice', 'took', 'nextOffer', 'bestLaterOffer', 'ourCase'] as const).map((column) =>
    message(`debrief.column.${column}`),
  ),
  rows: debrief.outcomes.map((outcome) => {
    const { took, nextOffer, bestLaterOffer } = outcome;
    return [groupName(outcome), choiceName(outcome), took, nextOffer, bestLaterOffer, debrief.ourCase];
  }),
  notes: notesOnRounds(debrief),
});

export const trialTable = (debrief: Debrief, { bands, rules }: Trial): DebriefTable => ({
  title: message('debrief.title.trial', { games: TRIAL_GAMES }),
  head: [
    message('debrief.rule'),
    message('debrief.column.who'),
    message('debrief.average'),
    ...bands.map((_, band) => bandName(debrief.unit, bands, band)),
  ],
  rows: rules.map((rule) => [
    ruleName(rule.round),
    groupName(rule),
    { amount: roughly(rule.average) },
    ...rule.counts,
  ]),
  notes: notesOnTrial(debrief),
});

export const debriefTables = (debrief: Debrief): DebriefTable[] => [
  roundsTable(debrief),
  outcomesTable(debrief),
  ...(debrief.trial ? [trialTable(debrief, debrief.trial)] : []),
];
