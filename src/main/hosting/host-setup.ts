import { randomUUID } from 'node:crypto';
import type { PickableQuestion } from '../../contract/host-setup';
import type { HostLobby } from '../../contract/hosting';
import type { Plan } from '../../engine/hosting/plan';
import { parsePrizeList, type PrizeDraft, type PrizeList } from '../../engine/hosting/prize-lists';
import type { ShowRequest } from '../../engine/hosting/show-request';
import { parseName } from '../../engine/records/player';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import type { Classes } from '../classes/classes';
import type { Clock } from '../clock';
import type { AppLanguage } from '../language';
import type { Library } from '../packs/library';
import { classesOfLatestShows } from '../storage/sql/class-shows';
import { isDeleted } from '../storage/sql/deletions';
import { editPlan, findPlan } from '../storage/sql/host-plan';
import { editPrizeList, prizeLists } from '../storage/sql/prize-lists';
import { findHosted, unfinishedHosted } from '../storage/sql/shows';
import type { Storage } from '../storage/storage';
import { Absences } from './absences';
import { askedQuestions } from './asked-questions';
import type { LiveShow } from './live-show';
import { recordFor } from './new-show';
import { pickableIn } from './pickable';
import { pastShowOf } from './summaries';

/** The recent classes are looked for in this many of the latest shows. */
const RECENT_SHOWS = 60;

interface SetupParts {
  storage: Storage;
  language: AppLanguage;
  library: Library;
  classes: Classes;
  clock: Clock;
  hosted: LiveShow;
}

/** What a host keeps between games: their set-up, their boards and ladders, and their past games. */
export class HostSetup {
  readonly absences: Absences;
  private readonly storage: Storage;

  constructor(private readonly parts: SetupParts) {
    this.storage = parts.storage;
    this.absences = new Absences(parts.storage, parts.clock);
  }

  get lists(): PrizeList[] {
    return this.storage.database.read(prizeLists);
  }

  get lobby(): HostLobby {
    const { database } = this.storage;
    const latest = database.read((db) => findHosted(db, unfinishedHosted(db)?.id ?? ''));
    const classes = this.parts.classes.list;
    return {
      plan: database.read(findPlan),
      lists: this.lists,
      classes,
      recentClassIds: database.read((db) => classesOfLatestShows(db, RECENT_SHOWS)),
      absences: Object.fromEntries(classes.map(({ id }) => [id, this.absences.today(id)])),
      unfinished: latest ? pastShowOf(latest) : null,
    };
  }

  /** `was` is the plan before the host's change. Only the difference is stored, so that another computer's change is kept. */
  remember(was: Plan, plan: Plan): void {
    this.storage.database.write((db, now) => editPlan(db, was, plan, now));
  }

  pickable(packId: string, classId: string | null): Result<PickableQuestion[], Message> {
    const askedAt = this.storage.database.read((db) => askedQuestions(db, classId, packId));
    return andThen(this.parts.library.open(packId), (pack) => ok(pickableIn(pack, askedAt)));
  }

  /** Starts a show, and remembers its lesson in its class. */
  start(request: ShowRequest, seed: number): Result<null, Message> {
    const { library, language, classes, hosted } = this.parts;
    const { way, from, packId, classId } = request;
    const found = classId === null ? ok(undefined) : classes.find(classId);
    if (!found.ok) return found;
    const askedAt =
      way !== 'deal' && from === 'pack'
        ? this.storage.database.read((db) => askedQuestions(db, classId, packId))
        : undefined;
    const sources = { lists: this.lists, library, words: language.words, schoolClass: found.value, askedAt };
    const started = andThen(recordFor(request, seed, sources), (record) => hosted.start(record));
    if (started.ok && classId !== null) classes.rememberLesson(classId, request);
    return started;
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
}
