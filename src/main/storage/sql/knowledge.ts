import * as v from 'valibot';
import type { Answer, Item } from '../../../engine/learning/answers';
import { isKnown, NEVER_ASKED, withAnswer } from '../../../engine/learning/history';
import { isDue, Knowledge, MetSchema, needFor, type Met } from '../../../engine/learning/knowledge';
import { IdSchema } from '../../../engine/records/id';
import { type Moment } from '../../../engine/records/saved-game';
import type { Connection } from './connection';
import { parseAs } from './json';

/** Steps and facts are few, but other questions have no end. Only their worst are ever shown. */
const MOST_QUESTIONS_READ = 10;

interface Row {
  met: string;
  learnedIn: string | null;
}

const rowsWhere = (condition: string): string =>
  `SELECT met, learned_in AS learnedIn FROM knowledge WHERE player_id = ? AND ${condition}`;

const metIn = (rows: Row[]): Met[] =>
  rows.flatMap(({ met, learnedIn }) => {
    const parsed = parseAs(MetSchema, met);
    return parsed ? { ...parsed, wasKnown: learnedIn !== null } : [];
  });

/** `learned_in` names the game in which it was first known, and is never cleared. */
export function countAnswer(
  db: Connection,
  { id, playerId }: { id: string; playerId: string },
  item: Item,
  answer: Answer,
  when: Moment,
): void {
  const [before] = metIn(db.all(rowsWhere('kind = ? AND key = ?'), playerId, item.kind, item.key));
  const met = { ...item, history: withAnswer(before?.history ?? NEVER_ASKED, answer, when) };
  db.run(
    `INSERT INTO knowledge VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
     met = excluded.met, need = excluded.need, is_due = excluded.is_due, learned_in = coalesce(learned_in, excluded.learned_in)`,
    ...[playerId, item.kind, item.key, JSON.stringify(met), needFor(met), Number(isDue(met))],
    isKnown(met.history) ? id : null,
  );
}

export function knowledgeOf(db: Connection, playerId: string): Knowledge {
  const worstQuestions = `${rowsWhere(`kind = 'question' AND need > 0`)} ORDER BY need DESC LIMIT ?`;
  return new Knowledge(
    metIn([
      ...db.all<Row>(rowsWhere(`kind IN ('step', 'fact')`), playerId),
      ...db.all<Row>(worstQuestions, playerId, MOST_QUESTIONS_READ),
    ]),
  );
}

/** With the facts that are due, if asked for. It is all that Practice and a list of topics need. */
export function knowledgeOfSteps(db: Connection, playerId: string, withDueFacts = false): Knowledge {
  const due = withDueFacts ? db.all<Row>(rowsWhere(`kind = 'fact' AND is_due`), playerId) : [];
  return new Knowledge(metIn([...db.all<Row>(rowsWhere(`kind = 'step'`), playerId), ...due]));
}

/** The steps and facts that were first known in a game. */
export const learnedIn = (db: Connection, { id, playerId }: { id: string; playerId: string }): Met[] =>
  metIn(db.all(rowsWhere(`kind IN ('step', 'fact') AND learned_in = ?`), playerId, id));

const StarSchema = v.object({ playerId: IdSchema, step: v.string(), gameId: IdSchema });

export const allStars = (db: Connection): v.InferOutput<typeof StarSchema>[] =>
  db.all(`
    SELECT player_id AS playerId, key AS step, learned_in AS gameId FROM players JOIN knowledge ON player_id = id
    WHERE kind = 'step' AND learned_in IS NOT NULL`);

/** Imported games come in another order than they were played in, which could otherwise cost a star. */
export function keepStars(db: Connection, stars: readonly unknown[]): void {
  for (const star of stars) {
    if (!v.is(StarSchema, star)) continue;
    const sql = `UPDATE knowledge SET learned_in = ? WHERE player_id = ? AND kind = 'step' AND key = ? AND learned_in IS NULL`;
    db.run(sql, star.gameId, star.playerId, star.step);
  }
}
