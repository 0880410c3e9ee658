import type { OpenPack, PackSummary, PictureCounts } from '../../../contract/packs';
import { isPackOfPairs, PackQuestionSchema, type Pack } from '../../../engine/questions/packs/pack';
import { message, type Message, type Value } from '../../../messages/message';
import type { Connection } from './connection';
import { parseAs } from './json';

export const packList = (db: Connection): PackSummary[] =>
  db
    .all<{ id: string; title: string; questions: number; bare: number; full: number }>(
      'SELECT id, title, questions, bare, complete AS "full" FROM live_packs ORDER BY number DESC',
    )
    .map(({ bare, full, ...pack }) => ({
      ...pack,
      playable: full + (isPackOfPairs({ bare, full }) ? bare : 0),
    }));

export const titleOfPack = (db: Connection, id: string | undefined): Value =>
  db.get<{ title: string }>('SELECT title FROM packs WHERE id = ?', id ?? '')?.title.trim() ||
  message('packs.untitled');

export const labelOfDamagedQuestion = (db: Connection, packId: string, place: number): Message =>
  message('item.questionNumber', {
    title: titleOfPack(db, packId),
    number:
      1 +
      (db.get<{ count: number }>(
        'SELECT count(*) AS count FROM live_questions WHERE pack_id = ? AND place < ?',
        packId,
        place,
      )?.count ?? 0),
  });

export function findPack(db: Connection, id: string): OpenPack | undefined {
  const pack = db.get<Omit<OpenPack, 'entries'>>(
    'SELECT id, title, "order", edition FROM live_packs WHERE id = ?',
    id,
  );
  if (!pack) return undefined;
  const entries = db
    .all<{ id: string; place: number; question: string }>(
      'SELECT id, place, question FROM live_questions WHERE pack_id = ? ORDER BY place, id',
      id,
    )
    .flatMap((row) => {
      const question = parseAs(PackQuestionSchema, row.question);
      if (!question) db.onUnreadable(labelOfDamagedQuestion(db, id, row.place));
      return question ? { ...row, question } : [];
    });
  return { ...pack, entries };
}

export const packOf = ({ title, order, entries }: OpenPack): Pack => ({
  title,
  order,
  questions: entries.map(({ question }) => question),
});

export const entriesOf = ({ questions }: Pack): OpenPack['entries'] =>
  questions.map((question, place) => ({ id: String(place), place, question }));

export const editionOf = (db: Connection, id: string): number | undefined =>
  db.get<{ edition: number }>('SELECT edition FROM live_packs WHERE id = ?', id)?.edition;

/**
 * Returns the ids of the packs that have the text in a question, its right answer or its picture's description. SQLite
 * ignores case only for A to Z.
 */
export const packsThatAsk = (db: Connection, text: string): string[] =>
  db
    .all<{ id: string }>(
      `SELECT id FROM live_packs WHERE EXISTS (
         SELECT 1 FROM live_questions WHERE pack_id = live_packs.id AND json_valid(question)
         AND instr(lower(concat_ws(
           ' ', question ->> 'text', question ->> 'right', question ->> 'unit', question ->> '$.picture.alt',
           (SELECT group_concat(value, ' ') FROM json_each(question, '$.items'))
         )), lower(?))
       )`,
      text,
    )
    .map(({ id }) => id);

/** What tells a stored question from others with the same text. For an order, `answer` is its first thing. */
export interface QuestionTraits {
  packId: string;
  text: string;
  answer: string | null;
  picture: string | null;
}

/** Finds the questions of every pack that have any of these texts. */
export const questionsThatAsk = (db: Connection, texts: string[]): QuestionTraits[] =>
  db.all(
    `SELECT pack_id AS packId, question ->> 'text' AS text, question ->> '$.picture.file' AS picture,
       question ->> iif(question ->> 'kind' = 'order', '$.items[0]', '$.right') AS answer
     FROM live_questions WHERE json_valid(question) AND question ->> 'text' IN (SELECT value FROM json_each(?))`,
    JSON.stringify(texts),
  );

/** The search for the word comes first, so that a pack with no pictures has none of its questions parsed. */
export const pictureCountsOf = (db: Connection, packId: string): PictureCounts =>
  db.get<PictureCounts>(
    `SELECT count(question -> 'picture') AS held,
       count(*) FILTER (WHERE question ->> 'needsPicture' AND question -> 'picture' IS NULL) AS lacking
     FROM live_questions WHERE pack_id = ? AND question LIKE '%picture":%' AND json_valid(question)`,
    packId,
  ) ?? { held: 0, lacking: 0 };

export const packKeysSeenBy = (db: Connection, playerId: string): Set<string> =>
  new Set(db.all<{ key: string }>('SELECT key FROM met WHERE player_id = ?', playerId).map(({ key }) => key));
