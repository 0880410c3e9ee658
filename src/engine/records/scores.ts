import * as v from 'valibot';
import { SHOW_IDS, type Show } from '../show-ids';
import { forEachShow, rulesOf } from '../shows';
import { BILL, isRankedBill, type Bill } from './double-bill';
import { CountSchema, IdSchema } from './id';
import {
  InstantSchema,
  kindOf,
  LocalDaySchema,
  type FinishedGame,
  type LocalDay,
  type SavedGame,
} from './saved-game';
import { codeNumberOf, packIn, tableOf, type Setup } from './setup';
import { TABLE_SIZE } from './table-size';

export const HighScoreSchema = v.object({
  gameId: IdSchema,
  table: v.string(),
  winnings: CountSchema,
  finishedAt: InstantSchema,
  playingMs: CountSchema,
  seed: v.number(),
  advised: v.boolean(),
  /** The edition of the pack that the game was played on. */
  edition: v.optional(v.number()),
});
export type HighScore = v.InferOutput<typeof HighScoreSchema>;

const TotalsSchema = v.object({
  games: CountSchema,
  /** How many of the games count towards `best` and `winnings`. */
  ranked: CountSchema,
  best: CountSchema,
  winnings: CountSchema,
});
export type Totals = v.InferOutput<typeof TotalsSchema>;

const NO_TOTALS: Totals = { games: 0, ranked: 0, best: 0, winnings: 0 };

/** One player's scores. They are all derived from the player's games, and are small enough to read at launch. */
export const ScoresSchema = v.object({
  id: IdSchema,
  top: v.array(HighScoreSchema),
  totals: v.object({
    ...forEachShow(() => v.optional(TotalsSchema, NO_TOTALS)),
    [BILL]: v.optional(TotalsSchema, NO_TOTALS),
  }),
  /** Each date on which a game was finished. */
  days: v.array(LocalDaySchema),
  challenges: v.array(
    v.object({
      ...LocalDaySchema.entries,
      show: v.picklist(SHOW_IDS),
      gameId: IdSchema,
      winnings: CountSchema,
    }),
  ),
});
export type Scores = v.InferOutput<typeof ScoresSchema>;

export const noScores = (playerId: string): Scores => ({
  id: playerId,
  top: [],
  totals: { ...forEachShow(() => NO_TOTALS), [BILL]: NO_TOTALS },
  days: [],
  challenges: [],
});

/** Ties go to the shorter playing time in a timed show, and then to the earlier game. */
function bestIn<Score extends HighScore>(scores: readonly Score[], table: string | null): Score[] {
  const isTimed = SHOW_IDS.some((show) => table?.startsWith(`${show}/`) && rulesOf(show).isTimed);
  return scores
    .filter((score) => score.table === table)
    .sort(
      (a, b) =>
        b.winnings - a.winnings || (isTimed && a.playingMs - b.playingMs) || a.finishedAt - b.finishedAt,
    )
    .slice(0, TABLE_SIZE);
}

export const topTen = <Score extends HighScore>(scores: readonly Score[], setup: Setup | Bill): Score[] =>
  bestIn(scores, setup === BILL ? BILL : tableOf(setup));

/** The table that a game can enter. Of a double bill, only the second half enters one. */
export function tableOfGame(game: SavedGame): string | null {
  if (!game.bill) return tableOf(game.record);
  return isRankedBill(game) ? BILL : null;
}

/** The totals and the list in the history that a game belongs to. A bill's first half has none, as its second stands for it. */
export function listOfGame({ bill, record }: SavedGame): Show | Bill | null {
  if (!bill) return record.show;
  return bill.half === 2 ? BILL : null;
}

/** The top ten of every table. */
export const topTens = <Score extends HighScore>(scores: readonly Score[]): Score[] =>
  [...new Set(scores.map(({ table }) => table))].sort().flatMap((table) => bestIn(scores, table));

/**
 * Whether a game counts towards a player's best and total winnings. A pack game does not, because anyone could write
 * three easy questions and win a million.
 */
export const countsInTotals = (game: SavedGame): boolean =>
  game.bill
    ? isRankedBill(game)
    : ['random', 'daily'].includes(kindOf(game)) && codeNumberOf(game.record) !== null;

export function withGame(scores: Scores, game: FinishedGame, day: LocalDay): Scores {
  const { id: gameId, origin, record, winnings, finishedAt, playingMs } = game;
  const { show, seed } = record;
  const days = scores.days.some(({ date }) => date === day.date) ? scores.days : [...scores.days, day];
  const list = listOfGame(game);
  if (!list) return { ...scores, days };
  const totals = { ...scores.totals[list], games: scores.totals[list].games + 1 };
  let { top, challenges } = scores;
  const table = tableOfGame(game);
  if (countsInTotals(game)) {
    totals.ranked += 1;
    totals.winnings += winnings;
    totals.best = Math.max(totals.best, winnings);
  }
  if (table && kindOf(game) === 'random') {
    const advised = rulesOf(show).wasAdvised(record.moves);
    const edition = packIn(record)?.edition;
    const score = {
      gameId,
      table,
      winnings,
      finishedAt,
      playingMs,
      seed,
      advised,
      ...(edition && { edition }),
    };
    top = [...top.filter((score) => score.table !== table), ...bestIn([...top, score], table)];
  }
  if (origin.kind === 'daily') {
    challenges = [...challenges, { date: origin.date, utcOffset: origin.utcOffset, show, gameId, winnings }];
  }
  return { id: scores.id, top, totals: { ...scores.totals, [list]: totals }, days, challenges };
}
