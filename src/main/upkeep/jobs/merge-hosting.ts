import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { PlanSchema } from '../../../engine/hosting/plan';
import { PrizeListSchema, type PrizeList } from '../../../engine/hosting/prize-lists';
import { HostedGameSchema } from '../../../engine/hosting/record';
import { isOver, replayHosted } from '../../../engine/hosting/rules';
import { distinctName } from '../../../engine/records/player';
import { message, type Message } from '../../../messages/message';
import type { Connection } from '../../storage/sql/connection';
import { secondCopyId } from '../../storage/sql/games';
import {
  findHosted,
  findPlan,
  prizeLists,
  putHosted,
  putPlan,
  putPrizeList,
} from '../../storage/sql/hosting';

/** Another version of one that is here comes in beside it, so that neither is lost. */
function addList(db: Connection, list: PrizeList): boolean {
  const all = prizeLists(db);
  const here = all.find(({ id }) => id === list.id);
  if (here && isDeepStrictEqual({ ...here, name: list.name }, list)) return false;
  if (here) return addList(db, { ...list, id: secondCopyId(list.id) });
  const others = all.filter(({ kind }) => kind === list.kind);
  putPrizeList(db, { ...list, name: distinctName(list.name, others) });
  return true;
}

/** Undo can shorten a game, so of two copies it is the later that is kept, and not the longer. */
function addGame(db: Connection, item: unknown): 'added' | 'same' | 'unsound' {
  const parsed = v.safeParse(HostedGameSchema, item);
  const state = parsed.success ? replayHosted(parsed.output.record) : null;
  if (!parsed.success || !state?.ok) return 'unsound';
  const game = parsed.output;
  if (game.playedAt <= (findHosted(db, game.id)?.playedAt ?? -1)) return 'same';
  putHosted(db, game, isOver(state.value));
  return 'added';
}

export function mergeHosting(
  db: Connection,
  data: { hosted: unknown[]; prizeLists: unknown[]; plan?: unknown },
): { hosted: number; prizeLists: number; leftOut: Message[] } {
  const merged = { hosted: 0, prizeLists: 0, leftOut: [] as Message[] };
  data.prizeLists.forEach((item, index) => {
    const list = v.safeParse(PrizeListSchema, item);
    if (list.success) merged.prizeLists += Number(addList(db, list.output));
    else merged.leftOut.push(message('leftOut.prizes', { number: index + 1 }));
  });
  data.hosted.forEach((item, index) => {
    const outcome = addGame(db, item);
    if (outcome === 'unsound') merged.leftOut.push(message('leftOut.hosted', { number: index + 1 }));
    merged.hosted += Number(outcome === 'added');
  });
  const plan = v.safeParse(PlanSchema, data.plan);
  if (plan.success && !findPlan(db)) putPlan(db, plan.output);
  return merged;
}
