import type { Learnable } from '../../../engine/learning/answers';
import {
  isDue,
  Knowledge,
  StoredEntrySchema,
  needFor,
  type KnowledgeEntry,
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
  { kind, key }: Learnable,
): KnowledgeEntry | undefined => entriesIn(db.all(rowsWhere('kind = ? AND key = ?'), playerId, kind, key))[0];

/** `learnedIn` is the id of the game in which the entry first became known. Once it is stored, it never changes. */
export const putKnowledge = (
  db: Connection,
  playerId: string,
  met: Omit<KnowledgeEntry, 'wasKnown'>,
  learnedIn: string | null,
): void =>
  db.run(
    `INSERT INTO knowledge VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
     met = excluded.met, need = excluded.need, is_due = excluded.is_due, learned_in = coalesce(learned_in, excluded.learned_in)`,
    ...[playerId, met.kind, met.key, JSON.stringify(met), needFor(met), Number(isDue(met)), learnedIn],
  );

export function knowledgeOf(db: Connection, playerId: string): Knowledge {
  const worstQuestions = `${rowsWhere(`kind = 'question' AND need > 0`)} ORDER BY need DESC LIMIT ?`;
  return new Knowledge(
    entriesIn([
      ...db.all<Row>(rowsWhere(`kind IN ('step', 'fact')`), playerId),
      ...db.all<Row>(worstQuestions, playerId, MOST_QUESTIONS_READ),
    ]),
  );
}

/**
 * A player's knowledge of steps, and optionally of the facts that are due. Practice and the list of topics need no
 * more.
 */
export function knowledgeOfSteps(db: Connection, playerId: string, withDueFacts = false): Knowledge {
  const due = withDueFacts ? db.all<Row>(rowsWhere(`kind = 'fact' AND is_due`), playerId) : [];
  return new Knowledge(entriesIn([...db.all<Row>(rowsWhere(`kind = 'step'`), playerId), ...due]));
}

/** The steps and facts that were first known in a game. */
export const learnedIn = (
  db: Connection,
  { id, playerId }: { id: string; playerId: string },
): KnowledgeEntry[] =>
  entriesIn(db.all(rowsWhere(`kind IN ('step', 'fact') AND learned_in = ?`), playerId, id));
