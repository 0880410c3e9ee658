import { randomUUID } from 'node:crypto';
import type { HostLobby, PastHostedPage } from '../../contract/hosting';
import type { Plan } from '../../engine/hosting/plan';
import { parsePrizeList, type PrizeDraft, type PrizeList } from '../../engine/hosting/prize-lists';
import { parseName } from '../../engine/records/player';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import { isDeleted } from '../storage/sql/deletions';
import { editPlan, findPlan } from '../storage/sql/host-plan';
import { editPrizeList, prizeLists } from '../storage/sql/prize-lists';
import { countHosted, findHosted, hostedGames, unfinishedHosted } from '../storage/sql/shows';
import type { Storage } from '../storage/storage';
import { pastShowOf } from './summaries';

const PAGE_SIZE = 10;

/** What a host keeps between games: their set-up, their boards and ladders, and their past games. */
export class HostSetup {
  constructor(private readonly storage: Storage) {}

  get lists(): PrizeList[] {
    return this.storage.database.read(prizeLists);
  }

  get lobby(): HostLobby {
    const { database } = this.storage;
    const latest = database.read((db) => findHosted(db, unfinishedHosted(db)?.id ?? ''));
    return {
      plan: database.read(findPlan),
      lists: this.lists,
      unfinished: latest ? pastShowOf(latest) : null,
    };
  }

  /** `was` is the plan before the host's change. Only the difference is stored, so that another computer's change is kept. */
  remember(was: Plan, plan: Plan): void {
    this.storage.database.write((db, now) => editPlan(db, was, plan, now));
  }

  /** `opened` is the list as its editor opened it. If there is none, or it has been deleted since, a new list is saved. */
  saveList(draft: PrizeDraft, opened?: PrizeList): Result<PrizeList, Message> {
    const isGone =
      opened && this.storage.database.read((db) => isDeleted(db, { kind: 'prizeList', id: opened.id }));
    const was = isGone ? undefined : opened;
    const id = was?.id ?? randomUUID();
    const others = this.lists.filter((list) => list.kind === draft.kind && list.id !== id);
    const name = parseName(draft.name, others);
    if (!name.ok) return refuse(name.reason.id === 'name.taken' ? message('prizes.nameTaken') : name.reason);
    return andThen(parsePrizeList({ ...draft, name: name.value }, id), (list) => {
      this.storage.database.write((db, now) => editPrizeList(db, was, list, now));
      return ok(list);
    });
  }

  /** Asking for a page past the end gives the last page. */
  pastGames(wanted: number): Result<PastHostedPage, Message> {
    return this.storage.readHistory((db) => {
      const pages = Math.ceil(countHosted(db) / PAGE_SIZE);
      const page = Math.max(0, Math.min(wanted, pages - 1));
      return {
        page,
        pages,
        games: hostedGames(db, PAGE_SIZE, page * PAGE_SIZE).flatMap((game) => pastShowOf(game) ?? []),
      };
    });
  }
}
