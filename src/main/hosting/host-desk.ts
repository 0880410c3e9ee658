import { randomUUID } from 'node:crypto';
import type { HostLobby, PastHostedPage } from '../../contract/hosting';
import { USUAL_PLAN, type Plan } from '../../engine/hosting/plan';
import { parsePrizeList, type PrizeDraft, type PrizeList } from '../../engine/hosting/prize-lists';
import { parseName } from '../../engine/records/player';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import {
  countHosted,
  deleteHosted,
  deletePrizeList,
  findHosted,
  findPlan,
  hostedGames,
  prizeLists,
  putPlan,
  putPrizeList,
  unfinishedHosted,
} from '../storage/sql/hosting';
import type { Storage } from '../storage/storage';
import { pastOf } from './headings';

const PAGE_SIZE = 10;

/** What a host keeps between games: their set-up, their boards and ladders, and their past games. */
export class HostDesk {
  constructor(private readonly storage: Storage) {}

  get lists(): PrizeList[] {
    return this.storage.database.read(prizeLists);
  }

  get lobby(): HostLobby {
    const { database } = this.storage;
    const latest = database.read((db) => findHosted(db, unfinishedHosted(db)?.id ?? ''));
    return {
      plan: database.read(findPlan) ?? USUAL_PLAN,
      lists: this.lists,
      unfinished: latest ? pastOf(latest) : null,
    };
  }

  remember(plan: Plan): void {
    this.storage.database.write((db) => putPlan(db, plan));
  }

  /** With no id it is a new one. */
  saveList(draft: PrizeDraft, id: string = randomUUID()): Result<PrizeList, Message> {
    const others = this.lists.filter((list) => list.kind === draft.kind && list.id !== id);
    const name = parseName(draft.name, others);
    if (!name.ok) return refuse(name.reason.id === 'name.taken' ? message('prizes.nameTaken') : name.reason);
    return andThen(parsePrizeList({ ...draft, name: name.value }, id), (list) => {
      this.storage.database.write((db) => putPrizeList(db, list));
      return ok(list);
    });
  }

  deleteList(id: string): void {
    this.storage.database.write((db) => deletePrizeList(db, id));
  }

  /** A page past the end gives the last one. */
  pastGames(wanted: number): Result<PastHostedPage, Message> {
    return this.storage.readHistory((db) => {
      const pages = Math.ceil(countHosted(db) / PAGE_SIZE);
      const page = Math.max(0, Math.min(wanted, pages - 1));
      return {
        page,
        pages,
        games: hostedGames(db, PAGE_SIZE, page * PAGE_SIZE).flatMap((game) => pastOf(game) ?? []),
      };
    });
  }

  deleteGame(id: string): void {
    this.storage.database.write((db) => deleteHosted(db, id));
  }
}
