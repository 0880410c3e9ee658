import * as v from 'valibot';
import { tableOf } from './names';
import { SHOWS, type Table } from './record';
import {
  CountSchema,
  IdSchema,
  InstantSchema,
  kindOf,
  LocalDaySchema,
  type FinishedGame,
} from './saved-game';

const TABLE_SIZE = 10;

const HighScoreSchema = v.object({
  gameId: IdSchema,
  table: v.string(),
  winnings: CountSchema,
  finishedAt: InstantSchema,
  playingMs: CountSchema,
  seed: v.number(),
  advised: v.boolean(),
});
export type HighScore = v.InferOutput<typeof HighScoreSchema>;

const TotalsSchema = v.object({
  games: CountSchema,
  ranked: CountSchema,
  best: CountSchema,
  winnings: CountSchema,
});
export type Totals = v.InferOutput<typeof TotalsSchema>;

/** One player's standing: small enough to read at launch, and all derived from their history. */
export const ScoresSchema = v.object({
  id: IdSchema,
  top: v.array(HighScoreSchema),
  totals: v.object({ millionaire: TotalsSchema, deal: TotalsSchema }),
  challenges: v.array(
    v.object({ ...LocalDaySchema.entries, show: v.picklist(SHOWS), gameId: IdSchema, winnings: CountSchema }),
  ),
});
export type Scores = v.InferOutput<typeof ScoresSchema>;

const NO_TOTALS: Totals = { games: 0, ranked: 0, best: 0, winnings: 0 };

export const noScores = (playerId: string): Scores => ({
  id: playerId,
  top: [],
  totals: { millionaire: NO_TOTALS, deal: NO_TOTALS },
  challenges: [],
});

/** Millionaire ties go to the shorter playing time, and Deal ties to the earlier game. */
export function topTen<Score extends HighScore>(scores: readonly Score[], table: Table): Score[] {
  const isTimed = table.startsWith('millionaire');
  return scores
    .filter((score) => score.table === table)
    .sort(
      (a, b) =>
        b.winnings - a.winnings || (isTimed && a.playingMs - b.playingMs) || a.finishedAt - b.finishedAt,
    )
    .slice(0, TABLE_SIZE);
}

export function withGame(scores: Scores, game: FinishedGame): Scores {
  const { id: gameId, origin, record, winnings, finishedAt, playingMs } = game;
  const { show, seed } = record;
  const totals = { ...scores.totals[show], games: scores.totals[show].games + 1 };
  let { top, challenges } = scores;
  if (kindOf(game) === 'random') {
    totals.ranked += 1;
    totals.winnings += winnings;
    totals.best = Math.max(totals.best, winnings);
    const table = tableOf(record);
    const advised = record.moves.some((move) => move === 'advisor');
    top = [
      ...top.filter((score) => score.table !== table),
      ...topTen([...top, { gameId, table, winnings, finishedAt, playingMs, seed, advised }], table),
    ];
  }
  if (origin.kind === 'daily') {
    challenges = [...challenges, { date: origin.date, utcOffset: origin.utcOffset, show, gameId, winnings }];
  }
  return { id: scores.id, top, totals: { ...scores.totals, [show]: totals }, challenges };
}
