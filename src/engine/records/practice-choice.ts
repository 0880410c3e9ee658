import * as v from 'valibot';
import { FORM_LEVELS, OPERATIONS, TABLES } from '../questions/syllabus';

/** What a player could choose for practice in the first release. It is still part of every stored player. */
export const PracticeChoiceSchema = v.object({
  level: v.picklist(FORM_LEVELS),
  operations: v.pipe(v.array(v.picklist(OPERATIONS)), v.nonEmpty()),
  /** If no table was chosen, multiplying and dividing followed the level. */
  tables: v.array(v.picklist(TABLES)),
});
