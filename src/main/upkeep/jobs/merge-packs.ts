import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import {
  MOST_QUESTIONS,
  PackQuestionSchema,
  PackSchema,
  type Pack,
} from '../../../engine/questions/packs/pack';
import { distinctName } from '../../../engine/records/player';
import { CountSchema, IdSchema } from '../../../engine/records/id';
import { message, type Message } from '../../../messages/message';
import type { Connection } from '../../storage/sql/connection';
import { secondCopyId } from '../../storage/sql/games';
import { editFor, editPack, findPack, packList, packOf } from '../../storage/sql/packs';

const ExportedPackSchema = v.object({
  ...PackSchema.entries,
  id: IdSchema,
  edition: CountSchema,
  questions: v.array(v.unknown()),
});

/** False if it is here already. Another edition of a pack that is here comes in beside it, so that neither is lost. */
function addPack(db: Connection, id: string, edition: number, pack: Pack): boolean {
  const here = findPack(db, id);
  if (here && isDeepStrictEqual(packOf(here).questions, pack.questions)) return false;
  if (here) return addPack(db, secondCopyId(id), edition, pack);
  const others = packList(db).map(({ title }) => ({ name: title }));
  editPack(db, editFor(id, { ...pack, title: distinctName(pack.title, others) }), edition);
  return true;
}

export function mergePacks(db: Connection, items: unknown[]): { packs: number; leftOut: Message[] } {
  const merged = { packs: 0, leftOut: [] as Message[] };
  items.forEach((item, index) => {
    const parsed = v.safeParse(ExportedPackSchema, item);
    if (!parsed.success) return void merged.leftOut.push(message('leftOut.pack', { number: index + 1 }));
    const { id, edition, title, order } = parsed.output;
    if (parsed.output.questions.length > MOST_QUESTIONS)
      return void merged.leftOut.push(message('leftOut.longPack', { title, most: MOST_QUESTIONS }));
    const questions = parsed.output.questions.flatMap((question, place) => {
      const sound = v.safeParse(PackQuestionSchema, question);
      if (!sound.success) merged.leftOut.push(message('leftOut.question', { title, number: place + 1 }));
      return sound.success ? sound.output : [];
    });
    merged.packs += Number(addPack(db, id, edition, { title, order, questions }));
  });
  return merged;
}
