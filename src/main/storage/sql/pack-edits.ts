// Writes packs and their questions. The queries that read them are in packs.ts.
import * as v from 'valibot';
import type { PackEntry, PackEdit } from '../../../contract/packs';
import {
  itemsOf,
  MOST_CHOICES,
  PackQuestionSchema,
  PackSchema,
  readinessOf,
  type Pack,
  type PackQuestion,
} from '../../../engine/questions/packs/pack';
import { CountSchema, IdSchema } from '../../../engine/records/id';
import { message } from '../../../messages/message';
import { parseJson } from '../json-text';
import type { Connection } from './connection';
import { isDeleted, markDeleted, markErased, markRestored, packIdIn } from './deletions';
import {
  editItem,
  findItem,
  ItemIdSchema,
  itemSchema,
  keepVersion,
  stampsIn,
  withEditedFields,
  type ItemTable,
  type StampColumns,
} from './items';
import { isSame } from './json';
import { labelOfDamagedQuestion, titleOfPack } from './packs';

/** An edit to a pack. Only main can set `isNew`, so an editor that is out of date cannot bring an erased pack back. */
export type PackChange = PackEdit & { isNew?: true };

type PackRow = StampColumns & { id: string; title: string; order: string };
type QuestionRow = StampColumns & { pack_id: string; id: string; place: number; question: string };

const LONGEST_LABEL = 80;

const shortened = (text: string): string =>
  [...text.slice(0, 2 * LONGEST_LABEL)].slice(0, LONGEST_LABEL).join('');

export const PACKS: ItemTable<string, Pack['order']> = {
  kind: 'pack',
  schema: itemSchema(IdSchema, PackSchema.entries.title, v.fallback(PackSchema.entries.order, 'keep')),
  rows: (db, id) =>
    (id === undefined
      ? db.all<PackRow>('SELECT * FROM packs ORDER BY number')
      : db.all<PackRow>('SELECT * FROM packs WHERE id = ?', id)
    ).map((row) => ({ id: row.id, value: row.title, setting: row.order, ...stampsIn(row) })),
  put: (db, { id, value, stamp, setting, settingAt }) =>
    db.run(
      `INSERT INTO packs VALUES (NULL, ?, ?, ?, 0, 0, 0, 0, ?, ?) ON CONFLICT DO UPDATE SET
       title = excluded.title, "order" = excluded."order", stamp = excluded.stamp, setting_at = excluded.setting_at`,
      ...[id, value, setting, JSON.stringify(stamp), settingAt],
    ),
  labelOf: (_db, { value }) => message('item.pack', { title: value.trim() || message('packs.untitled') }),
  labelOfDamaged: (db, { id }) => message('item.pack', { title: titleOfPack(db, id) }),
  isBlank: (title) => !title.trim(),
};

/** Questions as items. A question's setting is its place in the pack. */
export const QUESTIONS: ItemTable<PackQuestion, number> = {
  kind: 'question',
  schema: itemSchema(v.pipe(ItemIdSchema, v.includes('/')), PackQuestionSchema, CountSchema),
  rows: (db, id) =>
    (id === undefined
      ? db.each<QuestionRow>('SELECT * FROM pack_questions')
      : db
          .all<QuestionRow>('SELECT * FROM pack_questions WHERE pack_id = ? AND id = ?', ...id.split('/'))
          .values()
    ).map((row) => ({
      id: `${row.pack_id}/${row.id}`,
      value: parseJson(row.question),
      setting: row.place,
      ...stampsIn(row),
    })),
  put: (db, { id, value, stamp, setting, settingAt }) =>
    db.run(
      'REPLACE INTO pack_questions VALUES (?, ?, ?, ?, ?, ?, ?)',
      ...[
        ...id.split('/'),
        setting,
        readinessOf(value),
        JSON.stringify(value),
        JSON.stringify(stamp),
        settingAt,
      ],
    ),
  labelOf: (db, { id, value }) =>
    message('item.question', {
      title: titleOfPack(db, packIdIn(id)),
      text: shortened(value.text),
      answer: shortened(value.kind === 'order' ? itemsOf(value).join(' → ') : value.right),
    }),
  labelOfDamaged: (db, { id, setting }) => labelOfDamagedQuestion(db, packIdIn(id) ?? '', Number(setting)),
  isBlank: ({ text, right, wrong, items = [], unit, tolerance, picture, explanation }) =>
    !picture && ![text, right, ...wrong, ...items, unit, tolerance, explanation].join('').trim(),
};

export const hasPack = (db: Connection, id: string): boolean =>
  db.get('SELECT 1 FROM packs WHERE id = ?', id) !== undefined;

export const removeQuestion = (db: Connection, id: string): void =>
  db.run('DELETE FROM pack_questions WHERE pack_id = ? AND id = ?', ...id.split('/'));

/** Updates the counts of questions that a pack stores, so that listing the packs need not read any question. */
export const recount = (db: Connection, packId: string): void =>
  db.run(
    `UPDATE packs SET (questions, bare, complete) = (
       SELECT count(*), count(*) FILTER (WHERE readiness = 'bare'), count(*) FILTER (WHERE readiness = 'full')
       FROM live_questions WHERE pack_id = packs.id
     ) WHERE id = ?`,
    packId,
  );

/**
 * Groups a question's three answer fields into one, because they only make sense together and must be merged together.
 */
const fieldsOf = ({
  right,
  wrong,
  rightPlace,
  ...others
}: PackQuestion): Omit<PackQuestion, 'right' | 'wrong'> & {
  answers: Pick<PackQuestion, 'right' | 'wrong' | 'rightPlace'>;
} => ({ ...others, answers: { right, wrong, rightPlace } });

const choicesOf = ({ right, wrong }: PackQuestion): string[] => [right, ...wrong];

/**
 * If the edit only retyped or added one choice, applies it to the stored choices, whichever of them is ticked now.
 * Returns null for any other edit.
 */
function withRetypedChoice(
  stored: PackQuestion,
  was: PackQuestion,
  typed: PackQuestion,
): PackQuestion | null {
  const [choices, before, after] = [choicesOf(stored), choicesOf(was), choicesOf(typed)];
  const [slot, ...others] = [...after.keys()].filter((index) => before[index] !== after[index]);
  if (slot === undefined || others.length > 0 || after.length < before.length) return null;
  const [old, text = ''] = [before[slot], after[slot]];
  const at = old === undefined ? choices.length : choices.indexOf(old);
  if (at < 0 || at >= MOST_CHOICES) return null;
  const [right = '', ...wrong] = choices.toSpliced(at, 1, text);
  return { ...stored, right, wrong };
}

function withEdit(
  stored: PackQuestion,
  was: PackQuestion,
  typed: PackQuestion,
): { edited: PackQuestion; overwrites: boolean } {
  if (isSame(stored, was)) return { edited: typed, overwrites: false };
  const hasOtherAnswers = !isSame(fieldsOf(stored).answers, fieldsOf(was).answers);
  const retyped = hasOtherAnswers ? withRetypedChoice(stored, was, typed) : null;
  const { edited, overwrites } = withEditedFields(fieldsOf(stored), fieldsOf(was), fieldsOf(typed));
  const { answers, ...others } = edited;
  return retyped
    ? { edited: { ...others, ...fieldsOf(retyped).answers }, overwrites: false }
    : { edited: { ...others, ...answers }, overwrites };
}

/** Stores one question. Returns whether the pack's counts may have changed. */
function putEntry(
  db: Connection,
  id: string,
  entry: PackEntry,
  was: PackEntry | undefined,
  now: number,
): boolean {
  const stored = findItem(db, QUESTIONS, id);
  if (!was || !stored) {
    if (was && isDeleted(db, { kind: 'question', id })) return false;
    // The question is new, or the editor's Undo is bringing it back.
    markRestored(db, { kind: 'question', id }, now);
    editItem(db, QUESTIONS, stored, { id, value: entry.question, setting: entry.place }, now);
    return true;
  }
  const { edited, overwrites } = withEdit(stored.value, was.question, entry.question);
  if (overwrites) keepVersion(db, QUESTIONS, stored, now);
  editItem(
    db,
    QUESTIONS,
    stored,
    { id, value: edited, setting: entry.place === was.place ? stored.setting : entry.place },
    now,
  );
  return readinessOf(edited) !== readinessOf(stored.value);
}

function removeEntry(db: Connection, id: string, now: number): void {
  const stored = findItem(db, QUESTIONS, id);
  if (stored && !QUESTIONS.isBlank?.(stored.value)) return markDeleted(db, { kind: 'question', id }, now);
  removeQuestion(db, id);
  markErased(db, { kind: 'question', id }, now);
}

/**
 * Stores an edit to a pack. An edit to a deleted pack is kept with it in Recently deleted. Changing questions raises
 * the edition.
 */
export function storePackEdit(db: Connection, change: PackChange, now: number): void {
  const { packId, isNew, title, order, put = [], was = [], remove = [] } = change;
  const stored = findItem(db, PACKS, packId);
  if (!stored && !isNew) return;
  if (title !== undefined || order !== undefined) {
    const pack = {
      id: packId,
      value: title ?? stored?.value ?? '',
      setting: order ?? stored?.setting ?? 'keep',
    };
    editItem(db, PACKS, stored, pack, now);
  }
  if (put.length + remove.length === 0) return;
  const earlier = new Map(was.map((entry) => [entry.id, entry]));
  for (const id of remove) removeEntry(db, `${packId}/${id}`, now);
  const counted = put.filter((entry) =>
    putEntry(db, `${packId}/${entry.id}`, entry, earlier.get(entry.id), now),
  );
  db.run('UPDATE packs SET edition = max(edition + 1, ?) WHERE id = ?', now, packId);
  if (counted.length + remove.length > 0) recount(db, packId);
}
