// Formats 1 and 2 stored only the plan of a game of Practice, and made its questions again on every replay. Format 3
// stores the questions. This folder keeps the two old planners, and runs each old game through its planner one last
// time.

import * as v from 'valibot';
import { MillionaireMoveSchema } from '../../../../engine/millionaire/moves';
import { storeQuestion } from '../../../../engine/questions/stored/stored-question';
import { parseJson } from '../../json-text';
import type { Connection } from '../../sql/connection';
import { PracticePlanSchema, practiceQuestions } from './first-release';
import { CourseSchema, writeOutAdaptive } from './format-2';

/** Only the fields that the planners read are checked here. The others are kept, and checked when the game is read. */
const OldGameSchema = v.looseObject({
  record: v.looseObject({
    show: v.literal('millionaire'),
    options: v.variant('mode', [
      v.object({ mode: v.literal('adaptive'), course: CourseSchema }),
      PracticePlanSchema,
    ]),
    seed: v.pipe(v.number(), v.integer()),
    moves: v.array(MillionaireMoveSchema),
  }),
});

/** Writes the questions into an old game of Practice. Any other value, even a damaged game, is returned as it is. */
export function withPracticeWrittenOut(game: unknown): unknown {
  const parsed = v.safeParse(OldGameSchema, game, { abortEarly: true });
  if (!parsed.success) return game;
  const { record } = parsed.output;
  const { options: old, seed, moves } = record;
  const options =
    old.mode === 'adaptive'
      ? writeOutAdaptive(old.course, seed, moves).options
      : { mode: old.mode, asked: practiceQuestions(old, seed).map(storeQuestion) };
  return { ...parsed.output, record: { ...record, options } };
}

/** `json_extract` throws on text that is not JSON, and only `CASE` guarantees that the check comes first. */
const IS_PRACTICE = `
  show = 'millionaire' AND NOT is_ranked AND
  CASE WHEN json_valid(game) THEN json_extract(game, '$.record.options.mode') IN ('adaptive', 'practice') END`;

/** Counts the games of Practice in a database of format 2, and stops counting at `most`. */
export const countPracticeGames = (db: Connection, most: number): number =>
  db.all(`SELECT 1 FROM games WHERE ${IS_PRACTICE} LIMIT ?`, most).length;

/** Converts the games in a database of format 2. It reads one game at a time, so a long history needs little memory. */
export function writeOutPracticeGames(db: Connection, onProgress: (share: number) => void): void {
  const rows = db.all<{ number: number }>(`SELECT number FROM games WHERE ${IS_PRACTICE}`);
  for (const [done, { number }] of rows.entries()) {
    onProgress(done / rows.length);
    const old = parseJson(
      db.get<{ game: string }>('SELECT game FROM games WHERE number = ?', number)?.game ?? '',
    );
    const game = withPracticeWrittenOut(old);
    if (game !== old) db.run('UPDATE games SET game = ? WHERE number = ?', JSON.stringify(game), number);
  }
}
