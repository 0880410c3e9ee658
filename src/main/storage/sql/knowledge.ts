import type { Learnable } from '../../../engine/learning/answers';
import {
  Knowledge,
  StoredEntrySchema,
  needFor,
  type KnowledgeEntry,
  type OtherFacts,
} from '../../../engine/learning/knowledge';
import type { Connection } from './connection';
import { parseAs } from './json';

/**
 * There are few steps and facts, but no limit to other questions. Only the weakest are shown, so only those are read.
 */
const MOST_QUESTIONS_READ = 10;

interface Row {
  met: string;
  learnedIn: string | null;
}

const rowsWhere = (condition: string): string =>
  `SELECT met, learned_in AS learnedIn FROM knowledge WHERE player_id = ? AND ${condition}`;

const entriesIn = (rows: Row[]): KnowledgeEntry[] =>
  rows.flatMap(({ met, learnedIn }) => {
    const parsed = parseAs(StoredEntrySchema, met);
    return parsed ? { ...parsed, wasKnown: learnedIn !== null } : [];
  });

export const findKnowledge = (
  db: Connection,
  playerId: string,
  { kind, key }: Pick<Learnable, 'kind' | 'key'>,
): KnowledgeEntry | undefined => entriesIn(db.all(rowsWhere('kind = ? AND key = ?'), playerId, kind, key))[0];

/** The game, round or show in which something first became known. An earlier release did not keep the time. */
export interface Learned {
  sourceId: string;
  at: number | null;
}

/** A row that already says when it was learned keeps that. */
export const putKnowledge = (
  db: Connection,
  playerId: string,
  met: Omit<KnowledgeEntry, 'wasKnown'>,
  learned: Learned | null,
): void =>
  db.run(
    `INSERT INTO knowledge VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
     met = excluded.met, need = excluded.need, learned_in = coalesce(learned_in, excluded.learned_in),
     learned_at = iif(learned_in IS NULL, excluded.learned_at, learned_at)`,
    ...[
      playerId,
      met.kind,
      met.key,
      JSON.stringify(met),
      needFor(met),
      learned?.sourceId ?? null,
      learned?.at ?? null,
    ],
  );

/** Takes back what a player learned from an instant on, so that their answers since then can be counted again. */
export function forgetLearnedSince(db: Connection, playerId: string, since: number): void {
  const forgotten = db.all<{ met: string }>(
    'UPDATE knowledge SET learned_in = NULL, learned_at = NULL WHERE player_id = ? AND learned_at >= ? RETURNING met',
    ...[playerId, since],
  );
  // A step of one table can earn its star from the facts of another, and then has a row only for that star.
  for (const entry of forgotten.flatMap(({ met }) => parseAs(StoredEntrySchema, met) ?? []))
    if (entry.history.asked === 0) resetKnowledge(db, playerId, entry);
}

/** Puts an entry back to an earlier history. An entry with no answer and no star left is removed. */
export function resetKnowledge(
  db: Connection,
  playerId: string,
  met: Omit<KnowledgeEntry, 'wasKnown'>,
): void {
  const sql = 'DELETE FROM knowledge WHERE player_id = ? AND kind = ? AND key = ? AND learned_in IS NULL';
  if (met.history.asked > 0 || !db.tryRun(sql, playerId, met.kind, met.key))
    putKnowledge(db, playerId, met, null);
}

/** Fetches the rows now, so that it needs no transaction later, and parses each when it is first wanted. */
function otherFactsOf(db: Connection, playerId: string): OtherFacts {
  const sql = `SELECT key, met, learned_in AS learnedIn FROM knowledge WHERE player_id = ? AND kind = 'fact' AND need = 0`;
  const rows = new Map(db.all<Row & { key: string }>(sql, playerId).map((row) => [row.key, row]));
  const parsed = new Map<string, KnowledgeEntry | undefined>();
  return {
    has: (key) => rows.has(key),
    get(key) {
      const row = rows.get(key);
      if (row && !parsed.has(key)) parsed.set(key, entriesIn([row])[0]);
      return parsed.get(key);
    },
  };
}

export function knowledgeOf(db: Connection, playerId: string): Knowledge {
  const worstQuestions = `${rowsWhere(`kind = 'question' AND need > 0`)} ORDER BY need DESC LIMIT ?`;
  const listed = entriesIn([
    ...db.all<Row>(rowsWhere(`kind = 'step'`), playerId),
    ...db.all<Row>(rowsWhere(`kind = 'fact' AND need > 0`), playerId),
    ...db.all<Row>(worstQuestions, playerId, MOST_QUESTIONS_READ),
  ]);
  return new Knowledge(listed, otherFactsOf(db, playerId));
}

/** A player's knowledge of steps alone. The list of topics needs no more. */
export const knowledgeOfSteps = (db: Connection, playerId: string): Knowledge =>
  new Knowledge(entriesIn(db.all<Row>(rowsWhere(`kind = 'step'`), playerId)));

/** The steps and facts that were first known in a game. */
export const learnedIn = (
  db: Connection,
  { id, playerId }: { id: string; playerId: string },
): KnowledgeEntry[] =>
  entriesIn(db.all(rowsWhere(`kind IN ('step', 'fact') AND learned_in = ?`), playerId, id));
