import type { OpenPack, PackEdit, PackSummary } from '../../../contract/packs';
import { isOfPairs, PackQuestionSchema, readinessOf, type Pack } from '../../../engine/questions/packs/pack';
import type { Connection } from './connection';
import { parseAs } from './json';

export const packList = (db: Connection): PackSummary[] =>
  db
    .all<{ id: string; title: string; questions: number; bare: number; full: number }>(
      'SELECT id, title, questions, bare, complete AS "full" FROM packs ORDER BY number DESC',
    )
    .map(({ bare, full, ...pack }) => ({
      ...pack,
      playable: full + (isOfPairs({ bare, full }) ? bare : 0),
      isStarter: false,
    }));

/** False in a stand-in that knows of the pack, but lacks its questions. */
const isAllHere = (db: Connection, id: string): boolean =>
  db.get(
    'SELECT 1 FROM packs WHERE id = ? AND questions = (SELECT count(*) FROM pack_questions WHERE pack_id = packs.id)',
    id,
  ) !== undefined;

export function findPack(db: Connection, id: string): OpenPack | undefined {
  const pack = db.get<Omit<OpenPack, 'entries'>>(
    'SELECT id, title, "order", edition FROM packs WHERE id = ?',
    id,
  );
  if (!pack || !isAllHere(db, id)) return undefined;
  const entries = db
    .all<{ id: string; place: number; question: string }>(
      'SELECT id, place, question FROM pack_questions WHERE pack_id = ? ORDER BY place, id',
      id,
    )
    .flatMap((row) => {
      const question = parseAs(PackQuestionSchema, row.question);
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

/** The edit that makes a whole pack. */
export const editFor = (packId: string, pack: Pack): PackEdit => ({
  packId,
  title: pack.title,
  order: pack.order,
  put: entriesOf(pack),
});

/** Makes the pack if it is not there. A change to its questions makes a later edition, dated `now` if it can be. */
export function editPack(
  db: Connection,
  { packId, title, order, put = [], remove = [] }: PackEdit,
  now: number,
): void {
  db.run(
    `INSERT INTO packs (id, title, "order", edition, questions, bare, complete) VALUES (?, ?, ?, 0, 0, 0, 0)
     ON CONFLICT DO UPDATE SET title = excluded.title, "order" = coalesce(?, "order")`,
    ...[packId, title, order ?? 'keep', order ?? null],
  );
  if (put.length + remove.length === 0) return;
  const canCount = isAllHere(db, packId);
  for (const id of remove) db.run('DELETE FROM pack_questions WHERE pack_id = ? AND id = ?', packId, id);
  for (const { id, place, question } of put) {
    db.run(
      'REPLACE INTO pack_questions VALUES (?, ?, ?, ?, ?)',
      ...[packId, id, place, readinessOf(question), JSON.stringify(question)],
    );
  }
  db.run('UPDATE packs SET edition = max(edition + 1, ?) WHERE id = ?', now, packId);
  if (!canCount) return;
  db.run(
    `UPDATE packs SET (questions, bare, complete) = (
       SELECT count(*), count(*) FILTER (WHERE readiness = 'bare'), count(*) FILTER (WHERE readiness = 'full')
       FROM pack_questions WHERE pack_id = packs.id
     ) WHERE id = ?`,
    packId,
  );
}

export const editionOf = (db: Connection, id: string): number | undefined =>
  db.get<{ edition: number }>('SELECT edition FROM packs WHERE id = ?', id)?.edition;

export const deletePack = (db: Connection, id: string): void => db.run('DELETE FROM packs WHERE id = ?', id);

/** The ids of the packs with that text in a question or its right answer. Only English letters match in any case. */
export const packsThatAsk = (db: Connection, text: string): string[] =>
  db
    .all<{ id: string }>(
      `SELECT id FROM packs WHERE EXISTS (
         SELECT 1 FROM pack_questions WHERE pack_id = packs.id AND json_valid(question)
         AND instr(lower((question ->> 'text') || ' ' || (question ->> 'right')), lower(?))
       )`,
      text,
    )
    .map(({ id }) => id);

/** For each pack that asks any of these, how many of them it asks. */
export const packsThatShare = (db: Connection, texts: string[]): { id: string; shared: number }[] =>
  db.all(
    `SELECT pack_id AS id, count(DISTINCT question ->> 'text') AS shared FROM pack_questions
     WHERE json_valid(question) AND question ->> 'text' IN (SELECT value FROM json_each(?)) GROUP BY pack_id`,
    JSON.stringify(texts),
  );

export const textsMetBy = (db: Connection, playerId: string): Set<string> =>
  new Set(
    db.all<{ text: string }>('SELECT text FROM met WHERE player_id = ?', playerId).map(({ text }) => text),
  );
