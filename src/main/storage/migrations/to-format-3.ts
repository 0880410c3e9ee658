import { PlanSchema } from '../../../engine/hosting/plan';
import { PrizeListSchema } from '../../../engine/hosting/prize-lists';
import { PackQuestionSchema } from '../../../engine/questions/packs/pack';
import type { Connection } from '../sql/connection';
import { partsOfPlan } from '../sql/host-plan';
import { parseAs } from '../sql/json';
import { firstStampOf, questionNamer } from './first-stamps';
import { moveClassListOutOfPlan } from './old-class-list';
import { moveAnswers } from './old-answers';
import { splitShowsIntoEvents } from './old-shows';
import { rekeySeenQuestions } from './seen-questions';
import { writeOutPracticeGames } from './old-practice/write-out';

const EDITABLE_TABLES = ['players', 'packs', 'pack_questions', 'prize_lists', 'host_plan'];

const liveView = (name: string, table: string, kind: string, id = 'item.id'): string => `
  CREATE VIEW ${name} AS SELECT item.rowid AS position, item.* FROM ${table} AS item WHERE NOT EXISTS (
    SELECT 1 FROM deletions WHERE deletions.kind = '${kind}' AND deletions.id = ${id} AND is_deleted
  );`;

const SQL = `
  ${EDITABLE_TABLES.map(
    (table) => `
      ALTER TABLE ${table} ADD stamp TEXT NOT NULL DEFAULT '[]';
      ALTER TABLE ${table} ADD setting_at INTEGER NOT NULL DEFAULT 0;`,
  ).join('')}
  ALTER TABLE games ADD is_practice INTEGER NOT NULL DEFAULT 0;
  UPDATE games SET is_practice = 1 WHERE NOT is_ranked AND CASE WHEN json_valid(game)
    THEN json_extract(game, '$.record.options.mode') IN ('adaptive', 'practice', 'pack-practice') END;
  CREATE INDEX past_games ON games (player_id, show, is_practice, place) WHERE state = 'finished';
  DROP TABLE stages;
  ALTER TABLE knowledge DROP is_due;
  CREATE TABLE deletions (
    kind TEXT NOT NULL, id TEXT NOT NULL, at INTEGER NOT NULL, is_deleted INTEGER NOT NULL, since INTEGER, class_id TEXT,
    PRIMARY KEY (kind, id)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE versions (id TEXT PRIMARY KEY, kind TEXT NOT NULL, item_id TEXT NOT NULL, value TEXT NOT NULL) STRICT;
  CREATE TABLE same_players (id TEXT PRIMARY KEY, player_id TEXT NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE show_doors (show_id TEXT PRIMARY KEY, at INTEGER NOT NULL, door TEXT NOT NULL) STRICT;
  CREATE TABLE latest_night (id INTEGER PRIMARY KEY CHECK (id = 1), night TEXT NOT NULL) STRICT;
  CREATE TABLE merged_revisions (writer TEXT PRIMARY KEY, number INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE quick_rounds (
    id TEXT PRIMARY KEY, player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    started_at INTEGER NOT NULL, choice TEXT NOT NULL, answered INTEGER NOT NULL, score INTEGER, round TEXT NOT NULL
  ) STRICT;
  CREATE INDEX latest_rounds ON quick_rounds (player_id, started_at);
  CREATE INDEX best_rounds ON quick_rounds (player_id, choice, score);
  CREATE TABLE quick_timings (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, key TEXT NOT NULL,
    at INTEGER NOT NULL, is_quick INTEGER NOT NULL,
    PRIMARY KEY (player_id, key, at)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE quiz_asked (id TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE classes (
    id TEXT PRIMARY KEY, class TEXT NOT NULL, lesson TEXT NOT NULL, stamp TEXT NOT NULL, setting_at INTEGER NOT NULL
  ) STRICT;
  ${liveView('live_classes', 'classes', 'class')}
  ${liveView('live_players', 'players', 'player')}
  ${liveView('live_packs', 'packs', 'pack')}
  ${liveView('live_questions', 'pack_questions', 'question', `item.pack_id || '/' || item.id`)}
  ${liveView('live_prize_lists', 'prize_lists', 'prizeList')}
  ${liveView('live_shows', 'hosted_games', 'show')}`;

interface Row {
  position: number;
  text: string;
}

/**
 * Stamps every row of a table. The stamps are dated with the database's revision, so that its version of a thing counts
 * as later than the version in any of its backups.
 */
function stampRows(db: Connection, table: string, column: string, valueOf: (text: string) => unknown): void {
  const at = db.revision?.number ?? 0;
  for (const { position, text } of db.all<Row>(`SELECT rowid AS position, ${column} AS text FROM ${table}`)) {
    const stamp = JSON.stringify(firstStampOf(valueOf(text) ?? text, at));
    db.run(`UPDATE ${table} SET stamp = ?, setting_at = ? WHERE rowid = ?`, stamp, at, position);
  }
}

function stampQuestions(db: Connection, { id, edition }: { id: string; edition: number }): void {
  const nameOf = questionNamer();
  const sql =
    'SELECT rowid AS position, question AS text FROM pack_questions WHERE pack_id = ? ORDER BY place, id';
  for (const { position, text } of db.all<Row>(sql, id)) {
    const question = parseAs(PackQuestionSchema, text);
    if (!question) continue;
    db.run(
      'UPDATE pack_questions SET id = ?, stamp = ?, setting_at = ? WHERE rowid = ?',
      ...[nameOf(question.text), JSON.stringify(firstStampOf(question, edition)), edition, position],
    );
  }
}

/** Adds stamps and Recently deleted, and converts the class list, hosted shows, seen questions and games of Practice. */
export function toFormat3(db: Connection, onProgress: (share: number) => void): void {
  splitShowsIntoEvents(db);
  rekeySeenQuestions(db);
  db.exec(SQL);
  writeOutPracticeGames(db, (share) => onProgress(share / 2));
  moveAnswers(db, (share) => onProgress((1 + share) / 2));
  stampRows(db, 'players', 'name', (name) => name);
  stampRows(db, 'packs', 'title', (title) => title);
  moveClassListOutOfPlan(db);
  stampRows(db, 'prize_lists', 'list', (text) => parseAs(PrizeListSchema, text));
  stampRows(db, 'host_plan', 'plan', (text) => {
    const plan = parseAs(PlanSchema, text);
    return plan && partsOfPlan(plan).value;
  });
  for (const pack of db.all<{ id: string; edition: number }>('SELECT id, edition FROM packs'))
    stampQuestions(db, pack);
}
