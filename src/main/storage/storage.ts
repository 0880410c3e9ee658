import { isDeepStrictEqual } from 'node:util';
import { topTens } from '../../engine/records/scores';
import { ok, refuse, type Result } from '../../engine/result';
import type { Notices } from '../../contract/replies';
import { DEFAULT_SETTINGS } from '../../contract/settings';
import { message, type Message } from '../../messages/message';
import { localeFor, wordsIn, type Voice } from '../../messages/translations';
import { english } from '../../messages/words';
import { Database } from './database';
import {
  HighScoresSchema,
  StoredSettingsSchema,
  WindowPlaceSchema,
  type PlayersScore,
  type StoredSettings,
  type WindowPlace,
} from './schemas';
import type { Connection } from './sql/connection';
import { topScoresOf } from './sql/games';
import { playerList } from './sql/players';
import { StoreFile } from './store-file';
import { causeOf } from './trouble';

const RETRY_MS = 500;
/** A lock that goes within this many retries was a backup's or another copy's, and is not worth a notice. */
const QUIET_RETRIES = 2;

/** All stored data, and the notices about it. Play goes on when `save` cannot write. */
export class Storage {
  readonly database: Database;
  readonly settings: StoreFile<StoredSettings>;
  readonly window: StoreFile<WindowPlace>;
  readonly scores: StoreFile<{ top: PlayersScore[] }>;
  notices: Notices = { notSaving: null, repairs: [] };
  onNotices: (notices: Notices) => void = () => {};
  /** What is stored has changed, other than by this window's own calls. */
  onOutsideChange: () => void = () => {};
  /** For what main itself says: menus, files and the clipboard. */
  words = english;
  private loans = 0;
  private retries = 0;
  private retry: NodeJS.Timeout | undefined;
  private seenGeneration = 0;

  constructor(
    readonly folder: string,
    private readonly onFailure: (error: unknown) => void = () => {},
    private readonly systemLanguages: readonly string[] = [],
  ) {
    const tell = (notice: Message): void => this.tell(notice);
    this.settings = new StoreFile(folder, 'settings', StoredSettingsSchema, tell);
    this.window = new StoreFile(folder, 'window', WindowPlaceSchema, tell);
    this.scores = new StoreFile(folder, 'scores', HighScoresSchema, tell);
    const wasUsed = this.settings.value.playerId !== undefined;
    this.database = new Database(folder, wasUsed, tell);
  }

  get voice(): Voice {
    const { language, moneySign = DEFAULT_SETTINGS.moneySign } = this.settings.value;
    return { locale: localeFor(language, this.systemLanguages), moneySign };
  }

  /** Brings `words` into step with the settings. */
  async loadWords(): Promise<void> {
    const { voice } = this;
    const words = await wordsIn(voice);
    if (isDeepStrictEqual(voice, this.voice)) this.words = words;
  }

  /** False if quitting now would lose something that the player did. */
  get isSaved(): boolean {
    return this.database.isSaved && this.settings.isSaved;
  }

  get isLent(): boolean {
    return this.loans > 0;
  }

  /** This computer's top ten in every table. */
  get highScores(): PlayersScore[] {
    return this.scores.value.top ?? [];
  }

  /** A part of the history, shown as though it were all, would look like a loss. */
  readHistory<T>(query: (db: Connection) => T): Result<T, Message> {
    const answer = this.database.read(query);
    return this.database.lacksHistory ? refuse({ id: 'history.notNow' }) : ok(answer);
  }

  /** Given a player, it reads only theirs, so that a game's last move costs the same in a school as at home. */
  updateHighScores(playerId?: string): void {
    const top = this.database.read((db) =>
      topTens(
        playerId
          ? [...this.highScores.filter((score) => score.playerId !== playerId), ...topScoresOf(db, playerId)]
          : playerList(db).flatMap(({ id }) => topScoresOf(db, id)),
      ),
    );
    this.scores.change({ top });
  }

  /** Writes whatever is waiting. Whatever it cannot, it tries again until it can. */
  save(): void {
    if (this.isLent) return;
    const settings = this.settings.value;
    const [failure] = this.saveFiles();
    const hasChanged = this.seenGeneration !== this.database.generation;
    this.seenGeneration = this.database.generation;
    if (hasChanged || !isDeepStrictEqual(settings, this.settings.value)) this.onOutsideChange();
    if (!failure) return this.reportTrouble(null);

    this.retry ??= setTimeout(() => this.tryAgain(), RETRY_MS).unref();
    const cause = causeOf(failure.error, failure.file);
    if (cause.id === 'cause.locked' && this.retries < QUIET_RETRIES) return;
    if (!this.notices.notSaving) this.onFailure(failure.error);
    this.reportTrouble(cause);
  }

  /** Keeps off the files while a job has them. Calling the result takes them back, with whatever the job wrote. */
  lend(): () => void {
    this.loans++;
    this.database.close();
    return () => {
      this.loans--;
      this.save();
    };
  }

  reportTrouble(cause: Message | null): void {
    if (!cause) this.retries = 0;
    const willResume = cause && cause.id !== 'cause.newerRelease';
    this.notify({ notSaving: willResume ? message('saving.paused', { cause }) : cause });
  }

  tell(notice: Message): void {
    if (notice.id === 'repair.replaced') this.stores.forEach((store) => store.forget());
    const others = this.notices.repairs.filter((other) => !isDeepStrictEqual(other, notice));
    this.notify({ repairs: [...others, notice] });
  }

  notify(change: Partial<Notices>): void {
    const before = this.notices;
    this.notices = { ...before, ...change };
    if (!isDeepStrictEqual(before, this.notices)) this.onNotices(this.notices);
  }

  get stores(): StoreFile<object>[] {
    return [this.settings, this.scores, this.window];
  }

  private tryAgain(): void {
    this.retry = undefined;
    this.retries++;
    this.save();
    if (this.notices.notSaving && !this.database.isOnFile && !this.isLent) void this.database.copyHistory();
  }

  /** Gives what failed. One file's trouble holds up no other, unless it shows that a newer release has the folder. */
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
    if (failures.length === 0) attempt(this.database);
    if (failures.length > 0) this.database.makeDo();
    if (this.seenGeneration !== this.database.generation) this.updateHighScores();
    const isNewer = failures.some(({ error, file }) => causeOf(error, file).id === 'cause.newerRelease');
    if (!isNewer) this.stores.forEach(attempt);
    return failures;
  }
}
