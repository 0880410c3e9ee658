// The table of every kind of stored thing. Export, import, backups, salvage and erasing all work from it, so a new
// table in the database needs only an entry here, and a name in `StoredKindName`. table.test.ts fails without them.
import type { TrashKind } from '../../../contract/data';
import { present } from '../../../engine/result';
import type { Connection } from '../sql/connection';
import { CLASS } from './classes';
import { DELETION } from './deletions';
import { GAME, STAR } from './games';
import { HOST_PLAN, PRIZE_LIST } from './hosting';
import type { TrashRules, StoredKind, StoredKindName, RawRecord } from './stored-kind';
import { EDITION, PACK, QUESTION } from './packs';
import { PLAYER, SAME_PLAYER } from './players';
import { QUICK_ROUND } from './quick-fire';
import { QUIZ_ASKED } from './quiz';
import { SHOW } from './shows';
import { VERSION } from './versions';

/** The kinds are in the order of merging: each comes after the kinds that it refers to. */
export const STORED_KINDS: Record<StoredKindName, StoredKind> = {
  samePlayer: SAME_PLAYER,
  deletion: DELETION,
  player: PLAYER,
  class: CLASS,
  pack: PACK,
  question: QUESTION,
  edition: EDITION,
  prizeList: PRIZE_LIST,
  plan: HOST_PLAN,
  version: VERSION,
  show: SHOW,
  quickRound: QUICK_ROUND,
  game: GAME,
  star: STAR,
  quizAsked: QUIZ_ASKED,
};

export const trashRulesOf = (kind: TrashKind): TrashRules => present(STORED_KINDS[kind].trash);

export function* recordsIn(db: Connection): Generator<RawRecord & { kind: StoredKindName }> {
  for (const kind of Object.values(STORED_KINDS))
    for (const stored of kind.read(db)) yield { kind: kind.name, ...stored };
}

/** A rough count for progress bars. It counts only the tables that grow large, and is never 0. */
export const countRecords = (db: Connection): number =>
  ['games', 'quick_rounds', 'pack_questions', 'hosted_games'].reduce(
    (sum, table) => sum + (db.get<{ count: number }>(`SELECT count(*) AS count FROM ${table}`)?.count ?? 0),
    1,
  );
