// The one table of answers. It has every first try by a known person: in a solo game, in Quick fire or in a hosted show.
//
// A row holds everything that its answer counts towards. So a player's tallies and knowledge can be counted again from
// these rows alone, with no game replayed: see `recount.ts`.
import {
  learnableOfStep,
  skillWithKey,
  type Answer,
  type AnyAnswer,
  type Asked,
  type Learnable,
} from '../../../engine/learning/answers';
import { packTitleIn, subjectOfAsked, type Subject } from '../../../engine/learning/subjects';
import { weekOf, type Moment } from '../../../engine/moment';
import type { Phrase } from '../../../engine/questions/phrase';
import { parseJson } from '../json-text';
import type { Connection } from './connection';
import type { RunningTotals } from './running-totals';

/** Whose answer it is, and the game, round or show in which it was given. */
export interface AnswerSource {
  kind: 'game' | 'quick-fire' | 'show';
  id: string;
  playerId: string;
  /** The class that a show was for. */
  classId?: string;
}

export interface AnswerRow extends Moment {
  player_id: string;
  source: AnswerSource['kind'];
  source_id: string;
  turn: number;
  class_id: string | null;
  topic: Subject;
  /** The step of `topic` in which to practise it. */
  step: number | null;
  question: string;
  /** A `Phrase` as JSON, for a sum that is shown in words. */
  wording: string | null;
  /** It is null for a question from a pack, which does not count in Progress. */
  operation: Answer['operation'] | null;
  /** The kind and key of the question's own row in `knowledge`, if it has one. */
  kind: Learnable['kind'] | null;
  key: string | null;
  /** The keys of the steps that it counts towards, as a JSON array. */
  steps: string;
  is_right: number;
  is_aided: number;
}

/** The values of the columns from `topic` to `steps`. */
function columnsOf(asked: Asked): (string | number | null)[] {
  const [operation, learnables] = 'pack' in asked ? [null, []] : [asked.operation, asked.learnables];
  const itself = learnables.find(({ kind }) => kind !== 'step');
  return [
    subjectOfAsked(asked),
    learnables[0]?.skill?.step ?? null,
    asked.text,
    typeof itself?.shown === 'object' ? JSON.stringify(itself.shown) : null,
    operation,
    itself?.kind ?? null,
    itself?.key ?? null,
    JSON.stringify(learnables.filter(({ kind }) => kind === 'step').map(({ key }) => key)),
  ];
}

export function answerIn(row: AnswerRow): AnyAnswer {
  const { turn, topic, step, question: text, wording, operation, kind, key } = row;
  const given = { turn, text, isRight: row.is_right !== 0, isAided: row.is_aided !== 0 };
  if (operation === null) return { ...given, pack: packTitleIn(topic) ?? '' };
  const shown = (wording === null ? undefined : (parseJson(wording) as Phrase | undefined)) ?? text;
  const itself =
    kind && key !== null ? [{ kind, key, shown, skill: step === null ? null : { topic, step } }] : [];
  const steps = (JSON.parse(row.steps) as string[]).map(skillWithKey).map(learnableOfStep);
  return { ...given, operation, learnables: [...itself, ...steps] };
}

/** Stores an answer without counting it in Progress. Returns false if it was stored already. */
export function putAnswer(db: Connection, source: AnswerSource, answer: AnyAnswer, when: Moment): boolean {
  const { kind, id, playerId, classId = null } = source;
  const isRight = Number(answer.isRight);
  const isNew = db.tryRun(
    'INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
    ...[playerId, when.at, id, answer.turn, kind, classId, when.date],
    ...columnsOf(answer),
    ...[isRight, Number(answer.isAided)],
  );
  // Only a show's answers are ever taken back, and each show keeps totals of its own.
  if (isNew && kind !== 'show')
    db.run(
      `INSERT INTO practice_totals VALUES (?, ?, ?, ?, 1)
       ON CONFLICT DO UPDATE SET correct = correct + excluded.correct, asked = asked + 1`,
      ...[playerId, weekOf(when.date), subjectOfAsked(answer), isRight],
    );
  return isNew;
}

/** Adds an answer to the player's tallies and knowledge. */
export function countAnswer(
  db: Connection,
  source: Pick<AnswerSource, 'id' | 'playerId'>,
  answer: Answer,
  when: Moment,
  totals: RunningTotals,
): void {
  const { isRight, operation } = answer;
  db.run(
    `INSERT INTO tallies VALUES (?, ?, ?, ?, 1)
     ON CONFLICT DO UPDATE SET correct = correct + excluded.correct, asked = asked + 1`,
    ...[source.playerId, operation, when.date, Number(isRight)],
  );
  totals.countAnswer(source, answer, when);
}

/** Stores an answer, and counts it in Progress if it is maths. Storing it again changes nothing. */
export function addAnswer(
  db: Connection,
  source: AnswerSource,
  answer: AnyAnswer,
  when: Moment,
  totals: RunningTotals,
): void {
  if (putAnswer(db, source, answer, when) && 'operation' in answer)
    countAnswer(db, source, answer, when, totals);
}

/** How many first tries of a game are stored. */
export const countAnswersIn = (db: Connection, gameId: string): number =>
  db.get<{ count: number }>('SELECT count(*) AS count FROM answers WHERE source_id = ?', gameId)?.count ?? 0;
