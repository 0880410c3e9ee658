// A row of `counted_shows` is a show as it was last counted: who sat where, and how each seat did on each question. Counting
// compares the show with this row to find what has changed, and a class's report reads it in place of a replay.
import * as v from 'valibot';
import { totalOf, type Tally } from '../../../engine/learning/history';
import type { Moment } from '../../../engine/moment';
import type { Phrase } from '../../../engine/questions/phrase';
import type { Connection } from './connection';
import { parseAs } from './json';

/** The characters of a question's `results`. */
export const RIGHT = '1';
export const WRONG = '0';
export const NOT_COUNTED = '-';

const IdsSchema = v.array(v.string());

const SheetSchema = v.object({
  seats: v.array(v.object({ isTeam: v.boolean(), playerIds: IdsSchema })),
  presentIds: IdsSchema,
  absentIds: IdsSchema,
  /** For each seat, the stored player whose own answers it gives. */
  owners: v.array(v.nullable(v.string())),
  questions: v.array(
    v.object({
      /** A digest of the question, and of whether it had help. */
      identity: v.string(),
      subject: v.string(),
      name: v.union([v.string(), v.custom<Phrase>((name) => v.is(v.object({ id: v.string() }), name))]),
      /** A character for each seat, up to the last one that counts. */
      results: v.string(),
    }),
  ),
});
export type Sheet = v.InferOutput<typeof SheetSchema>;

/** How one seat did on some questions. */
export function tallyAt(questions: Sheet['questions'], position: number): Tally {
  const given = questions.map(({ results }) => results[position]);
  const right = given.filter((result) => result === RIGHT).length;
  return { right, asked: right + given.filter((result) => result === WRONG).length };
}

export interface CountedShow extends Moment {
  /** The id that all copies of the show began with. */
  id: string;
  /** The id and the digest of the copy that was counted. */
  copyId: string;
  digest: string;
  classId: string | null;
  week: string;
  /** It is undefined if the row is damaged. */
  sheet: Sheet | undefined;
}

type Row = Omit<CountedShow, 'sheet'> & { sheet: string };
const SELECT =
  'SELECT id, copy_id AS copyId, digest, class_id AS classId, at, date, week, sheet FROM counted_shows';
const countedIn = (row: Row): CountedShow => ({ ...row, sheet: parseAs(SheetSchema, row.sheet) });

export const findCountedShow = (db: Connection, id: string): CountedShow | undefined =>
  db.all<Row>(`${SELECT} WHERE id = ?`, id).map(countedIn)[0];

/** A class's latest shows in some weeks, the latest first. */
export const countedShowsOf = (
  db: Connection,
  classId: string,
  [firstWeek, lastWeek]: readonly [string, string],
  most: number,
): CountedShow[] =>
  db
    .all<Row>(
      `${SELECT} WHERE class_id = ? AND week BETWEEN ? AND ? ORDER BY week DESC, at DESC LIMIT ?`,
      ...[classId, firstWeek, lastWeek, most],
    )
    .map(countedIn);

export function removeCountedShow(db: Connection, { id, classId, week }: CountedShow): void {
  db.run('DELETE FROM show_totals WHERE class_id = ? AND week = ? AND show_id = ?', classId, week, id);
  db.run('DELETE FROM counted_shows WHERE id = ?', id);
}

/** Stores a show's row, and its totals for its class. Any earlier row must have been removed. */
export function addCountedShow(db: Connection, show: CountedShow & { sheet: Sheet }): void {
  const { id, copyId, digest, classId, at, date, week, sheet } = show;
  db.run(
    'INSERT INTO counted_shows VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
    ...[id, copyId, digest, classId, at, date, week, JSON.stringify(sheet)],
  );
  if (classId === null) return;
  for (const [subject, questions] of Map.groupBy(sheet.questions, (question) => question.subject)) {
    const seats = sheet.seats
      .map((seat, position) => ({ ...seat, ...tallyAt(questions, position) }))
      .filter(({ asked }) => asked > 0);
    if (seats.length === 0) continue;
    const own = totalOf(seats.filter(({ isTeam }) => !isTeam));
    const teams = totalOf(seats.filter(({ isTeam }) => isTeam));
    const people = seats.reduce((count, { playerIds }) => count + Math.max(1, playerIds.length), 0);
    db.run(
      'INSERT INTO show_totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)',
      ...[classId, week, subject, id, own.right, own.asked, teams.right, teams.asked, people],
    );
  }
}
