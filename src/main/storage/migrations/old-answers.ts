// Format 2's answers came only from solo games, and held only the text of the sum. This file moves them into the one table
// of answers, with their topics. Tallies and knowledge stay as they are, since they have counted these answers already.
import { mathsInSum, type AnyAnswer, type Maths } from '../../../engine/learning/answers';
import type { Moment } from '../../../engine/moment';
import { answersIn, packAnswersIn } from '../../../engine/records/answers';
import { isFinished } from '../../../engine/records/saved-game';
import { momentAt } from '../../clock';
import { putAnswer } from '../sql/answers';
import type { Connection } from '../sql/connection';
import { AnyGameSchema } from '../sql/games';
import { parseAs } from '../sql/json';

const SQL = `
  ALTER TABLE answers RENAME TO old_answers;
  CREATE TABLE answers (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, at INTEGER NOT NULL,
    source_id TEXT NOT NULL, turn INTEGER NOT NULL, source TEXT NOT NULL, class_id TEXT, date TEXT NOT NULL,
    topic TEXT NOT NULL, step INTEGER, question TEXT NOT NULL, wording TEXT,
    operation TEXT, kind TEXT, key TEXT, steps TEXT NOT NULL,
    is_right INTEGER NOT NULL, is_aided INTEGER NOT NULL,
    PRIMARY KEY (player_id, at, source_id, turn)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE practice_totals (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, week TEXT NOT NULL, topic TEXT NOT NULL,
    correct INTEGER NOT NULL, asked INTEGER NOT NULL,
    PRIMARY KEY (player_id, week, topic)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE counted_shows (
    id TEXT PRIMARY KEY, copy_id TEXT NOT NULL, digest TEXT NOT NULL, class_id TEXT,
    at INTEGER NOT NULL, date TEXT NOT NULL, week TEXT NOT NULL, sheet TEXT NOT NULL
  ) STRICT;
  CREATE INDEX shows_of_class ON counted_shows (class_id, week, at);
  CREATE TABLE show_totals (
    class_id TEXT NOT NULL, week TEXT NOT NULL, topic TEXT NOT NULL, show_id TEXT NOT NULL,
    correct INTEGER NOT NULL, asked INTEGER NOT NULL, team_correct INTEGER NOT NULL, team_asked INTEGER NOT NULL,
    people INTEGER NOT NULL,
    PRIMARY KEY (class_id, week, topic, show_id)
  ) STRICT, WITHOUT ROWID;
  ALTER TABLE knowledge ADD learned_at INTEGER;
  CREATE INDEX stars ON knowledge (player_id, kind, learned_in) WHERE kind = 'step' AND learned_in IS NOT NULL;`;

/** The index is made last, because building it at once is quicker than adding to it for each row. */
const LAST_SQL = `
  DROP TABLE old_answers;
  CREATE UNIQUE INDEX answers_of_source ON answers (source_id, turn, player_id);`;

/** In these modes, a sum's text tells its topic. A game in any other mode is replayed, which takes much longer. */
const PLAIN_MODES = ['classic', 'junior', 'standard', 'expert'];

/** `json_extract` throws on text that is not JSON, and only `CASE` guarantees that the check comes first. */
const MODE = `CASE WHEN json_valid(game) THEN json_extract(game, '$.record.options.mode') END`;

/** Converting this many games, or replaying this many, takes about a fifth of a second. */
const MANY = { games: 1000, replayed: 200 };

/** Whether converting the answers in a database of format 2 would take long enough to freeze the window. */
export function hasManyAnswers(db: Connection): boolean {
  const sql = `SELECT ${MODE} AS mode FROM games WHERE show = 'millionaire' LIMIT ?`;
  const games = db.all<{ mode: string }>(sql, MANY.games);
  return (
    games.length === MANY.games ||
    games.filter(({ mode }) => !PLAIN_MODES.includes(mode)).length >= MANY.replayed
  );
}

interface OldAnswer extends Moment {
  turn: number;
  question: string;
  is_right: number;
  is_aided: number;
}

interface OldGame {
  number: number;
  id: string;
  playerId: string;
  mode: string;
}

type Dated = [answer: AnyAnswer, when: Moment];

/** Sums repeat, so each is worked out once. The cache is emptied at this size, to limit the memory that it uses. */
const MOST_SUMS_HELD = 50_000;

function answersOf(db: Connection, { number, mode }: OldGame, sums: Map<string, Maths>): Dated[] {
  const sql = 'SELECT game FROM games WHERE number = ?';
  const game = PLAIN_MODES.includes(mode)
    ? undefined
    : parseAs(AnyGameSchema, db.get<{ game: string }>(sql, number)?.game);
  // Format 2 kept no answers to packs. They are dated as an import dates an answer that has no time.
  if (game && mode.startsWith('pack')) {
    const at = isFinished(game) ? game.finishedAt : game.startedAt;
    return packAnswersIn(game.record).map((answer) => [answer, momentAt(at + answer.turn)]);
  }
  const replayed = game ? answersIn(game.record) : [];
  const fromText = (text: string): Maths => {
    const name = `${mode === 'classic'} ${text}`;
    const maths = sums.get(name) ?? mathsInSum(text, mode !== 'classic');
    sums.set(name, maths);
    return maths;
  };
  return db.all<OldAnswer>('SELECT * FROM old_answers WHERE game_number = ?', number).map((old) => {
    const { text, operation, learnables } =
      replayed.find(({ turn }) => turn === old.turn) ?? fromText(old.question);
    return [
      {
        turn: old.turn,
        text,
        operation,
        learnables,
        isRight: old.is_right !== 0,
        isAided: old.is_aided !== 0,
      },
      old,
    ];
  });
}

/** Call this after the games of Practice have been written out, since it replays them. */
export function moveAnswers(db: Connection, onProgress: (share: number) => void): void {
  db.exec(SQL);
  // A salvaged database can have games whose player is lost. Merging those games stores their answers again.
  const games = db.all<OldGame>(
    `SELECT number, id, player_id AS playerId, coalesce(${MODE}, '') || '' AS mode FROM games
     WHERE show = 'millionaire' AND player_id IN (SELECT id FROM players) ORDER BY number`,
  );
  const sums = new Map<string, Maths>();
  for (const [done, game] of games.entries()) {
    onProgress(done / games.length);
    if (sums.size > MOST_SUMS_HELD) sums.clear();
    const source = { kind: 'game', id: game.id, playerId: game.playerId } as const;
    for (const [answer, when] of answersOf(db, game, sums)) putAnswer(db, source, answer, when);
  }
  db.exec(LAST_SQL);
}
