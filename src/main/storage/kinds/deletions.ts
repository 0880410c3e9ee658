import * as v from 'valibot';
import { TRASH_KINDS } from '../../../contract/data';
import { CountSchema, IdSchema } from '../../../engine/records/id';
import { allMarks } from '../sql/deletions';
import { ItemIdSchema } from '../sql/items';
import type { StoredKind } from './stored-kind';

const DeletionSchema = v.object({
  of: v.picklist(TRASH_KINDS),
  id: ItemIdSchema,
  at: CountSchema,
  isDeleted: v.boolean(),
  classId: v.optional(IdSchema),
});

/**
 * Deletions are exported, but erasing is not. On another computer, an erased thing goes to Recently deleted for the
 * usual number of days.
 */
export const DELETION: StoredKind<v.InferOutput<typeof DeletionSchema>> = {
  name: 'deletion',
  tables: ['deletions'],
  schema: DeletionSchema,
  read: (db) =>
    allMarks(db).map(({ kind, id, at, isDeleted, classId }) => ({
      record: { of: kind, id, at, isDeleted, ...(classId && { classId }) },
    })),
  merge: (context, { of: kind, id, ...mark }) =>
    context.takeMark({ kind, id: kind === 'player' ? context.playerIdFor(id) : id, ...mark }),
  trash: null,
  replaceNames: null,
};
