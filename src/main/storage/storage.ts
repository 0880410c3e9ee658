// Everything that the app stores: one SQLite database, and three small JSON files for the settings, the high scores and
// the window's position. Each action is saved before its reply is sent. If a file cannot be used, play goes on in
// memory, the player is told why, and saving is tried again until it works. docs/storage.md explains the rest.

import { isDeepStrictEqual } from 'node:util';
import { topTens } from '../../engine/records/scores';
import { ok, refuse, type Result } from '../../engine/result';
import type { Notices } from '../../contract/replies';
import { EARLIER_SETTINGS } from '../../contract/settings';
import { message, type Message } from '../../messages/message';
import type { Clock } from '../clock';
import { Database } from './database';
import { OpenFile } from './open-file';
import {
  HighScoresSchema,
  StoredSettingsSchema,
  WindowPlaceSchema,
  type PlayersScore,
  type StoredSettings,
  type WindowPlace,
} from './schemas';
import type { Connection } from './sql/connection';
import { findPlayer, playerList } from './sql/players';
import { topScoresOf } from './sql/standings';
import { StoreFile } from './store-file';
import { causeOf, fromNewerRelease } from './file-errors';

const RETRY_MS = 500;
/**
 * A lock that ends within this many retries gets no notice. It was probably a backup, or another copy of the app
 * saving.
 */
const QUIET_RETRIES = 2;
/**
 * At most this many unreadable things get a notice, because more would cover the screen. Export lists the others too.
 */
const MOST_UNREADABLE_NAMED = 3;

/** Holds the stored files, saves them, and keeps the notices that tell the player about any problem. */
export class Storage {
  readonly database: Database;
  readonly settings: StoreFile<StoredSettings>;
  readonly window: StoreFile<WindowPlace>;
  readonly scores: StoreFile<{ top: PlayersScore[] }>;
  notices: Notices = { notSaving: null, repairs: [], missingWork: null };
  onNotices: (notices: Notices) => void = () => {};
  /** Called when something other than this window's own calls has changed the stored data. */
  onOutsideChange: () => void = () => {};
  /** Called when another file, such as a backup, has taken the database's place. */
  onReplaced: () => void = () => {};
  private suspensions = 0;
  private retries = 0;
  private retry: NodeJS.Timeout | undefined;
  private seenGeneration = -1;
  private readonly namedAsUnreadable = new Set<string>();

  constructor(
    readonly folder: string,
    clock: Clock,
    private readonly onFailure: (error: unknown) => void = () => {},
  ) {
    const onRepair = (notice: Message): void => this.addRepairNotice(notice);
    this.settings = new StoreFile(folder, 'settings', StoredSettingsSchema, onRepair, EARLIER_SETTINGS);
    this.window = new StoreFile(folder, 'window', WindowPlaceSchema, onRepair);
    this.scores = new StoreFile(folder, 'scores', HighScoresSchema, onRepair);
    const file = new OpenFile(folder, this.settings.value.playerId !== undefined, (notice) => {
      if (notice.id === 'repair.replaced') this.stores.forEach((store) => store.forget());
      onRepair(notice);
      this.onReplaced();
    });
    this.database = new Database(file, clock, {
      onDropped: (error) => {
        onFailure(error);
        onRepair(message('saving.dropped'));
      },
      onUnreadable: (item) => this.nameUnreadable(item),
    });
    this.blockNewerFolder();
  }

  /** Whether the app could quit now without losing anything that the player did. */
  get isSaved(): boolean {
    return this.database.isSaved && this.settings.isSaved;
  }

  get isSuspended(): boolean {
    return this.suspensions > 0;
  }

  /** This computer's top ten in every table. */
  get highScores(): PlayersScore[] {
    return this.scores.value.top ?? [];
  }

  /** Runs one of the player's actions in a transaction, and then saves every file. */
  async act<T>(work: () => T): Promise<Awaited<T>> {
    try {
      return await this.database.act(work);
    } finally {
      this.save();
    }
  }

  /**
   * Reads past games or progress. It refuses if they exist but cannot be read, because an empty history would look like
   * lost data.
   */
  readHistory<T>(query: (db: Connection) => T): Result<T, Message> {
    const answer = this.database.read(query);
    const isEmpty = this.database.lacksHistory && this.database.memory?.source === 'nothing';
    return isEmpty ? refuse({ id: 'history.notNow' }) : ok(answer);
  }

  /**
   * Rebuilds the high scores. Given a player, it normally reads only that player's scores, so that a game's last move
   * costs the same in a school as at home.
   */
  updateHighScores(playerId?: string): void {
    const top = this.database.read((db) =>
      topTens(
        playerId && findPlayer(db, playerId) && this.seenGeneration === this.database.generation
          ? [...this.highScores.filter((score) => score.playerId !== playerId), ...topScoresOf(db, playerId)]
          : playerList(db).flatMap(({ id }) => topScoresOf(db, id)),
      ),
    );
    this.scores.change({ top });
  }

  /** Rebuilds the high scores if another copy of the app, or a job, has written since they were last saved. */
  catchUpScores(): void {
    if (this.seenGeneration !== this.database.generation) this.updateHighScores();
  }

  /** Writes everything that is waiting to be saved. If any of it fails, a timer tries again until it works. */
  save(): void {
    if (this.isSuspended) return;
    const [settings, seenBefore] = [this.settings.value, this.seenGeneration];
    const [failure] = this.saveFiles();
    if (seenBefore !== this.seenGeneration || !isDeepStrictEqual(settings, this.settings.value))
      this.onOutsideChange();
    if (!failure && this.database.isOnFile) return this.reportNotSaving(null);

    this.retry ??= setTimeout(() => this.tryAgain(), RETRY_MS).unref();
    if (!failure) return;
    const cause = causeOf(failure.error, failure.file);
    if (cause.id === 'cause.locked' && this.retries < QUIET_RETRIES) return;
    if (!this.notices.notSaving) this.onFailure(failure.error);
    this.reportNotSaving(cause);
  }

  /**
   * Closes the database and stops saving, so that a job can have the files. Returns a function that resumes saving, and
   * picks up whatever the job wrote.
   */
  suspend(): () => void {
    this.suspensions++;
    this.database.close();
    return () => {
      this.suspensions--;
      this.save();
    };
  }

  reportNotSaving(cause: Message | null): void {
    if (!cause) this.retries = 0;
    const willResume = cause && cause.id !== 'cause.newerRelease';
    this.updateNotices({ notSaving: willResume ? message('saving.paused', { cause }) : cause });
  }

  addRepairNotice(notice: Message): void {
    const others = this.notices.repairs.filter((other) => !isDeepStrictEqual(other, notice));
    this.updateNotices({ repairs: [...others, notice] });
  }

  updateNotices(change: Partial<Notices>): void {
    const before = this.notices;
    this.notices = { ...before, ...change };
    if (!isDeepStrictEqual(before, this.notices)) this.onNotices(this.notices);
  }

  get stores(): StoreFile<object>[] {
    return [this.settings, this.scores, this.window];
  }

  private nameUnreadable(item: Message): void {
    const [name, named] = [
      JSON.stringify(item),
      this.notices.repairs.filter(({ id }) => id === 'repair.unreadable'),
    ];
    if (this.namedAsUnreadable.has(name) || named.length >= MOST_UNREADABLE_NAMED) return;
    this.namedAsUnreadable.add(name);
    this.addRepairNotice(message('repair.unreadable', { item }));
  }

  private tryAgain(): void {
    this.retry = undefined;
    this.retries++;
    this.save();
  }

  private blockNewerFolder(): void {
    const newer = this.stores.find(({ state }) => state === 'newer');
    this.database.file.blockedBy = newer ? fromNewerRelease(newer.file) : null;
  }

  /**
   * Saves each file, and returns the failures. One failure does not stop the other files, unless it shows that a newer
   * release uses the folder.
   */
  private saveFiles(): { file: string; error: unknown }[] {
    const failures: { file: string; error: unknown }[] = [];
    const attempt = (part: { file: string; save(): void }): void => {
      try {
        part.save();
      } catch (error) {
        failures.push({ file: part.file, error });
      }
    };
    this.stores.filter(({ state }) => state === 'newer').forEach(attempt);
    this.blockNewerFolder();
    attempt({ file: this.database.file.path, save: () => this.database.save() });
    this.catchUpScores();
    this.seenGeneration = this.database.generation;
    const isNewer = failures.some(({ error, file }) => causeOf(error, file).id === 'cause.newerRelease');
    if (!isNewer) this.stores.forEach(attempt);
    return failures;
  }
}
