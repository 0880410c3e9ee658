// Tallies and knowledge are running counts, and a host can change a show's answers after they were counted, even days
// later. A star also depends on the order of the answers. So a player is wound back to just before the earliest answer
// that changes, and everything since is counted again in order of time.
//
// Only the facts and steps that were asked since then are touched. When a new answer is the player's latest, as it nearly
// always is, there is nothing to wind back.
import type { Answer, Learnable } from '../../../engine/learning/answers';
import { NEVER_ASKED, withAnswer, type History } from '../../../engine/learning/history';
import { answerIn, countAnswer, type AnswerRow } from './answers';
import type { Connection } from './connection';
import { forgetLearnedSince, resetKnowledge } from './knowledge';
import { RunningTotals } from './running-totals';

const MATHS_ANSWERS = 'SELECT * FROM answers WHERE player_id = ?1 AND operation IS NOT NULL';
const IN_ORDER = 'ORDER BY at, source_id, turn';

const mathsAnswerIn = (row: AnswerRow): Answer => answerIn(row) as Answer;
const nameOf = ({ kind, key }: Learnable): string => `${kind} ${key}`;

interface WoundBack {
  since: number;
  /** Everything that the player's answers since then had counted towards. */
  stale: Map<string, Learnable>;
}

/** Use an instance within one transaction: call `windBack` before changing any answer, and `finish` after the last. */
export class Recount {
  private readonly players = new Map<string, WoundBack>();
  /** The players who had answered something since the instant that they were wound back to. */
  private readonly withTakenBack = new Set<string>();

  constructor(private readonly db: Connection) {}

  /** Takes a player's answers from an instant on out of their totals. Those answers can then be changed freely. */
  windBack(playerId: string, since: number): void {
    const { db } = this;
    const { since: until = Number.MAX_SAFE_INTEGER, stale = new Map<string, Learnable>() } =
      this.players.get(playerId) ?? {};
    if (since >= until) return;
    this.players.set(playerId, { since, stale });
    for (const row of db.all<AnswerRow>(
      `${MATHS_ANSWERS} AND at >= ?2 AND at < ?3`,
      playerId,
      since,
      until,
    )) {
      db.run(
        'UPDATE tallies SET correct = correct - ?, asked = asked - 1 WHERE player_id = ? AND operation = ? AND date = ?',
        ...[row.is_right, playerId, row.operation, row.date],
      );
      for (const item of mathsAnswerIn(row).learnables) stale.set(nameOf(item), item);
      this.withTakenBack.add(playerId);
    }
  }

  finish(): void {
    const { db } = this;
    const totals = new RunningTotals(db);
    for (const [playerId, woundBack] of this.players) {
      const { since } = woundBack;
      if (this.withTakenBack.has(playerId)) this.restore(playerId, woundBack);
      for (const row of db.all<AnswerRow>(`${MATHS_ANSWERS} AND at >= ?2 ${IN_ORDER}`, playerId, since))
        countAnswer(db, { id: row.source_id, playerId }, mathsAnswerIn(row), row, totals);
    }
    totals.save();
    this.players.clear();
    this.withTakenBack.clear();
  }

  /** Puts a player's stale rows back as they were before `since`. */
  private restore(playerId: string, { since, stale }: WoundBack): void {
    const { db } = this;
    db.run('DELETE FROM tallies WHERE player_id = ? AND asked <= 0', playerId);
    forgetLearnedSince(db, playerId, since);
    // Reading `steps` is slow, so it is read only for an answer that is on a stale topic or has several steps.
    const sql = `${MATHS_ANSWERS} AND at < ?2 AND (
      key IN (SELECT value FROM json_each(?3)) OR
      (topic IN (SELECT value FROM json_each(?4)) OR instr(steps, ',')) AND
      EXISTS (SELECT 1 FROM json_each(steps) AS step WHERE step.value IN (SELECT value FROM json_each(?3)))
    ) ${IN_ORDER}`;
    const keys = JSON.stringify([...stale.values()].map(({ key }) => key));
    const topics = JSON.stringify([...stale.values()].flatMap(({ skill }) => skill?.topic ?? []));
    const before = new Map<string, Learnable & { history: History }>();
    for (const row of db.all<AnswerRow>(sql, playerId, since, keys, topics)) {
      const answer = mathsAnswerIn(row);
      for (const item of answer.learnables.filter((each) => stale.has(nameOf(each)))) {
        const history = withAnswer(before.get(nameOf(item))?.history ?? NEVER_ASKED, answer, row);
        before.set(nameOf(item), { ...item, history });
      }
    }
    for (const [name, item] of stale)
      resetKnowledge(db, playerId, before.get(name) ?? { ...item, history: NEVER_ASKED });
  }
}
