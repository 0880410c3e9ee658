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

/** `learnedIn` is the id of the game in which the entry first became known. Once it is stored, it never changes. */
export const putKnowledge = (
  db: Connection,
  playerId: string,
  met: Omit<KnowledgeEntry, 'wasKnown'>,
  learnedIn: string | null,
): void =>
  db.run(
    `INSERT INTO knowledge VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
     met = excluded.met, need = excluded.need, learned_in = coalesce(learned_in, excluded.learned_in)`,
    ...[playerId, met.kind, met.key, JSON.stringify(met), needFor(met), learnedIn],
  );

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
