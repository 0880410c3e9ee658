// Keeps the table of answers in step with the hosted shows. Counting a show states no difference: it looks at the show as it
// is stored now, and changes whatever disagrees. So one function serves a move, an Undo, a repair, an import, a deletion
// and a restore, and running it twice changes nothing.
import { answeredQuestionsIn, isOnePerson, type AnsweredQuestion } from '../../../engine/hosting/answers';
import { replayHosted } from '../../../engine/hosting/rules';
import type { HostedState } from '../../../engine/hosting/state';
import type { Person } from '../../../engine/hosting/seat';
import { nameOfAsked, subjectOfAsked } from '../../../engine/learning/subjects';
import { weekOf } from '../../../engine/moment';
import { momentAt } from '../../clock';
import { putAnswer, type AnswerRow } from './answers';
import type { Connection } from './connection';
import {
  addCountedShow,
  findCountedShow,
  NOT_COUNTED,
  removeCountedShow,
  RIGHT,
  WRONG,
  type CountedShow,
  type Sheet,
} from './counted-shows';
import { digestOf, isSame } from './json';
import { hasPlayer } from './players';
import { Recount } from './recount';
import { firstIdOf, readShow, type ShowRow } from './shows';

/** A state that the caller has at hand, with the digest of its events. It saves a replay. */
export interface KnownState {
  state: HostedState;
  digest: string;
}

type Counted = CountedShow & { sheet: Sheet };

/** Copies that diverged are one lesson, so only one counts: the one that was played or repaired last. */
const copyToCount = (db: Connection, firstId: string): ShowRow | undefined =>
  db.get(
    `SELECT * FROM live_shows WHERE id = ?1 OR (id > ?1 || '_' AND id < ?1 || '_g')
     ORDER BY played_at DESC, event_count DESC, id LIMIT 1`,
    firstId,
  );

function stateOf(db: Connection, row: ShowRow): HostedState | undefined {
  const game = readShow(db, row);
  const replayed = game && replayHosted(game.record);
  return replayed?.ok ? replayed.value : undefined;
}

/** An erased player owns no seat. A player who has two seats, as two players who were later said to be one can, counts in the first. */
function ownersOf(db: Connection, seats: Sheet['seats']): Sheet['owners'] {
  const ids = seats.map(({ isTeam, playerIds: [id] }) => (!isTeam && id && hasPlayer(db, id) ? id : null));
  return ids.map((id, position) => (ids.indexOf(id) === position ? id : null));
}

const idsOf = (people: readonly Person[]): string[] => people.flatMap(({ playerId }) => playerId ?? []);

function sheetOf(db: Connection, state: HostedState, questions: AnsweredQuestion[]): Sheet {
  const seats = state.seats.map((seat) =>
    isOnePerson(state, seat)
      ? { isTeam: false, playerIds: idsOf([seat]) }
      : { isTeam: true, playerIds: idsOf(seat.members) },
  );
  return {
    seats,
    presentIds: idsOf(state.record.pupils),
    absentIds: idsOf(state.record.absent ?? []),
    owners: ownersOf(db, seats),
    questions: questions.map(({ key, asked, isAided, results }) => ({
      identity: digestOf([key, asked.text, isAided]),
      subject: subjectOfAsked(asked),
      name: nameOfAsked(asked),
      results: results
        .slice(0, results.findLastIndex((isRight) => isRight !== null) + 1)
        .map((isRight) => (isRight === null ? NOT_COUNTED : isRight ? RIGHT : WRONG))
        .join(''),
    })),
  };
}

type StoredAnswer = Pick<AnswerRow, 'player_id' | 'at' | 'turn' | 'operation' | 'is_right'>;
const STORED = 'SELECT player_id, at, turn, operation, is_right FROM answers WHERE source_id = ?';

function removeAnswer(db: Connection, showId: string, row: StoredAnswer, recount: Recount): void {
  if (row.operation !== null) recount.windBack(row.player_id, row.at);
  db.run(
    'DELETE FROM answers WHERE source_id = ? AND turn = ? AND player_id = ?',
    showId,
    row.turn,
    row.player_id,
  );
}

/** Makes the stored answers to one question agree with the show. `isSameQuestion` says whether those that agree can stay. */
function updateAnswers(
  db: Connection,
  show: Counted,
  { turn, isSameQuestion }: { turn: number; isSameQuestion: boolean },
  { asked, isAided, results }: AnsweredQuestion,
  recount: Recount,
): void {
  const missing = new Map<string, boolean>();
  for (const [position, playerId] of show.sheet.owners.entries()) {
    const isRight = results[position] ?? null;
    if (playerId !== null && isRight !== null) missing.set(playerId, isRight);
  }
  for (const row of db.all<StoredAnswer>(`${STORED} AND turn = ?`, show.id, turn)) {
    if (isSameQuestion && missing.get(row.player_id) === (row.is_right !== 0)) missing.delete(row.player_id);
    else removeAnswer(db, show.id, row, recount);
  }
  // Events have no times. The show's start, and a millisecond a question, puts the answers in order on every computer.
  const when = { at: show.at + turn, date: show.date };
  for (const [playerId, isRight] of missing) {
    if ('operation' in asked) recount.windBack(playerId, when.at);
    const source = { kind: 'show', id: show.id, playerId, classId: show.classId ?? undefined } as const;
    putAnswer(db, source, { ...asked, turn, isRight, isAided }, when);
  }
}

/** Brings one show's answers up to date. The caller finishes `recount`, so that several shows can share one. */
export function updateShowAnswers(db: Connection, anyId: string, recount: Recount, known?: KnownState): void {
  const id = firstIdOf(anyId);
  const [row, before] = [copyToCount(db, id), findCountedShow(db, id)];
  const isSameCopy = row && row.id === before?.copyId && row.digest === before.digest;
  if (isSameCopy && before.sheet && isSame(before.sheet.owners, ownersOf(db, before.sheet.seats))) return;

  const state = row && (row.digest === known?.digest ? known.state : stateOf(db, row));
  const questions = state ? answeredQuestionsIn(state) : [];
  for (const stored of db.all<StoredAnswer>(`${STORED} AND turn >= ?`, id, questions.length))
    removeAnswer(db, id, stored, recount);
  if (before) removeCountedShow(db, before);
  if (!row || !state) return;

  // The date is kept from the first count, in case the computer has since moved to another time zone.
  const { at, date } = before ?? momentAt(state.record.startedAt);
  const [classId, sheet] = [state.record.schoolClass?.id ?? null, sheetOf(db, state, questions)];
  const show = { id, copyId: row.id, digest: row.digest, classId, at, date, week: weekOf(date), sheet };
  const hasSameOwners = before?.sheet?.owners.every((owner, position) => owner === sheet.owners[position]);
  for (const [turn, question] of questions.entries()) {
    const [was, now] = [before?.sheet?.questions[turn], sheet.questions[turn]];
    const isSameQuestion = was?.identity === now?.identity;
    if (!isSameQuestion || !hasSameOwners || was?.results !== now?.results)
      updateAnswers(db, show, { turn, isSameQuestion }, question, recount);
  }
  const isAnyonesShow = classId !== null || sheet.seats.some(({ playerIds }) => playerIds.length > 0);
  if (isAnyonesShow && sheet.questions.some(({ results }) => results !== '')) addCountedShow(db, show);
}

/** Makes Progress and the class's totals agree with a show, after anything that may have changed it. */
export function countShow(db: Connection, id: string, known?: KnownState): void {
  const recount = new Recount(db);
  updateShowAnswers(db, id, recount, known);
  recount.finish();
}
