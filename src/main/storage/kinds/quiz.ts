import * as v from 'valibot';
import { InstantSchema } from '../../../engine/records/saved-game';
import { askedOfQuiz } from '../sql/quiz';
import type { StoredKind } from './stored-kind';

const AskedSchema = v.object({ id: v.pipe(v.string(), v.maxLength(200)), at: InstantSchema });

/** When a question of the Quiz was last asked. It travels, so that a family's new computer goes on where the old one was. */
export const QUIZ_ASKED: StoredKind<v.InferOutput<typeof AskedSchema>> = {
  name: 'quizAsked',
  tables: ['quiz_asked'],
  schema: AskedSchema,
  read: (db) => askedOfQuiz(db).map((record) => ({ record })),
  merge: ({ db }, { id, at }) =>
    db.run(
      'INSERT INTO quiz_asked VALUES (?, ?) ON CONFLICT DO UPDATE SET at = excluded.at WHERE excluded.at > at',
      id,
      at,
    ),
  trash: null,
  replaceNames: null,
};
