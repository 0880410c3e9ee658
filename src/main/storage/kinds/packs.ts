import * as v from 'valibot';
import type { Pack, PackQuestion } from '../../../engine/questions/packs/pack';
import { CountSchema, IdSchema } from '../../../engine/records/id';
import { present } from '../../../engine/result';
import { isErased, packIdIn } from '../sql/deletions';
import type { Item } from '../sql/items';
import { hasPack, PACKS, QUESTIONS, recount, removeQuestion } from '../sql/pack-edits';
import { itemKind, labelIn, mergeItem, numberDuplicateNames } from './item-kind';
import type { StoredKind } from './stored-kind';
import { eraseVersionsOf } from './versions';

export const PACK: StoredKind<Item<string, Pack['order']>> = {
  ...itemKind(PACKS),
  tables: ['packs'],
  trash: {
    labelOf: labelIn(PACKS),
    erase(db, id, now) {
      db.run('DELETE FROM packs WHERE id = ?', id);
      eraseVersionsOf(db, 'pack', id, now);
      const inside = [`${id}/`, `${id}0`];
      db.run('DELETE FROM versions WHERE id >= ? AND id < ?', ...inside);
      db.run(`DELETE FROM deletions WHERE kind IN ('question', 'version') AND id >= ? AND id < ?`, ...inside);
    },
    reconcile: (db, ids, now) =>
      numberDuplicateNames(db, PACKS, ids, now, {
        live: db.all('SELECT id, title AS name FROM live_packs'),
        renamed: (_old, title) => title,
      }),
  },
  replaceNames: null,
};

export const QUESTION: StoredKind<Item<PackQuestion, number>> = {
  ...itemKind(QUESTIONS),
  tables: ['pack_questions'],
  merge(context, question) {
    const [{ db }, id] = [context, present(packIdIn(question.id))];
    if (!hasPack(db, id)) {
      if (isErased(db, { kind: 'pack', id })) return;
      // The pack's own record is lost, so make a pack with no title to hold its questions.
      mergeItem(context, PACKS, { id, value: '', stamp: [], setting: 'keep', settingAt: 0 });
    }
    mergeItem(context, QUESTIONS, question);
  },
  trash: {
    labelOf: labelIn(QUESTIONS),
    erase(db, id, now) {
      removeQuestion(db, id);
      eraseVersionsOf(db, 'question', id, now);
    },
    reconcile: (db, ids) => new Set(ids.map(packIdIn)).forEach((packId) => recount(db, present(packId))),
  },
  replaceNames: null,
};

const EditionSchema = v.object({ id: IdSchema, edition: CountSchema });

/** A pack's edition is exported too, because each high score names the edition that it was won on. */
export const EDITION: StoredKind<v.InferOutput<typeof EditionSchema>> = {
  name: 'edition',
  tables: [],
  schema: EditionSchema,
  read: (db) => db.all('SELECT id, edition FROM packs').map((record) => ({ record })),
  merge: ({ db }, { id, edition }) =>
    db.run('UPDATE packs SET edition = max(edition, ?) WHERE id = ?', edition, id),
  trash: null,
  replaceNames: null,
};
