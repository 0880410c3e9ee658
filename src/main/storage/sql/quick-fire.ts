import { factWritten, keyOfChoice, type FactChoice } from '../../../engine/quick-fire/facts';
import { firstTryOf } from '../../../engine/quick-fire/first-try';
import { timedAnswersIn, TIMINGS_KEPT, type Timings } from '../../../engine/quick-fire/quickness';
import {
  markOf,
  RoundSchema,
  scoreForBest,
  type Round,
  type RoundAnswer,
} from '../../../engine/quick-fire/round';
import { addAnswer } from './answers';
import type { Connection } from './connection';
import { parseAs } from './json';
import { RunningTotals } from './running-totals';

function addTiming(db: Connection, playerId: string, answer: RoundAnswer): void {
  const { key } = factWritten(answer.fact);
  const isQuick = Number(markOf(answer) === 'quick');
  db.run('INSERT OR IGNORE INTO quick_timings VALUES (?, ?, ?, ?)', playerId, key, answer.at, isQuick);
  db.run(
    `DELETE FROM quick_timings WHERE player_id = ?1 AND key = ?2 AND at <= (
       SELECT at FROM quick_timings WHERE player_id = ?1 AND key = ?2 ORDER BY at DESC LIMIT 1 OFFSET ?3)`,
    ...[playerId, key, TIMINGS_KEPT],
  );
}

/**
 * Stores a round. A round is never resumed, so of two copies one always continues the other, and the longer is kept.
 * Returns how many of its answers were stored before, so that the caller can count the rest. Returns null if nothing
 * had to be written.
 */
export function putRound(db: Connection, round: Round): number | null {
  const { id, playerId, choice, startedAt, answers } = round;
  const row = db.get<{ answered: number; round: string }>('SELECT * FROM quick_rounds WHERE id = ?', id);
  const answered = row?.answered ?? 0;
  const stored = row && parseAs(RoundSchema, row.round);
  // A damaged copy is replaced.
  const addsNothing = stored && answers.length === answered && (stored.isFullMinute || !round.isFullMinute);
  if (addsNothing || answers.length < Math.max(1, answered)) return null;
  db.run(
    'REPLACE INTO quick_rounds VALUES (?, ?, ?, ?, ?, ?, ?)',
    ...[id, playerId, startedAt, keyOfChoice(choice), answers.length, scoreForBest(round)],
    JSON.stringify(round),
  );
  const added = answers.slice(answered);
  for (const answer of timedAnswersIn(answers)) if (added.includes(answer)) addTiming(db, playerId, answer);
  return answered;
}

export function findRound(db: Connection, id: string): Round | undefined {
  const row = db.get<{ round: string }>('SELECT round FROM quick_rounds WHERE id = ?', id);
  return row && parseAs(RoundSchema, row.round);
}

/** Adds some of a round's answers to the table of answers, and so to the player's tallies and knowledge. */
export function addRoundAnswers(
  db: Connection,
  { id, playerId, answers }: Round,
  isWanted: (answer: RoundAnswer, turn: number) => boolean,
  totals: RunningTotals,
): void {
  for (const [turn, answer] of answers.entries())
    if (isWanted(answer, turn))
      addAnswer(db, { kind: 'quick-fire', id, playerId }, firstTryOf(answer, turn), answer, totals);
}

/** Stores whatever is new in a round that is being played. Storing it twice changes nothing. */
export function saveRound(db: Connection, round: Round): void {
  const before = putRound(db, round);
  if (before === null) return;
  const totals = new RunningTotals(db);
  addRoundAnswers(db, round, (_answer, turn) => turn >= before, totals);
  totals.save();
}

export const bestOf = (db: Connection, playerId: string, choice: FactChoice): number | null =>
  db.get<{ best: number | null }>(
    'SELECT max(score) AS best FROM quick_rounds WHERE player_id = ? AND choice = ?',
    ...[playerId, keyOfChoice(choice)],
  )?.best ?? null;

export function latestChoiceOf(db: Connection, playerId: string): FactChoice | undefined {
  const sql = 'SELECT round FROM quick_rounds WHERE player_id = ? ORDER BY started_at DESC LIMIT 1';
  const row = db.get<{ round: string }>(sql, playerId);
  return row && parseAs(RoundSchema, row.round)?.choice;
}

export const timingsOf = (db: Connection, playerId: string): Timings =>
  new Map(
    db
      .all<{ key: string; timed: number; quick: number }>(
        'SELECT key, count(*) AS timed, sum(is_quick) AS quick FROM quick_timings WHERE player_id = ? GROUP BY key',
        playerId,
      )
      .map(({ key, ...counts }) => [key, counts]),
  );
