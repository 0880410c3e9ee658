import type { ShownClass } from '../contract/classes';
import type { TrashEntry, TrashKind, MergeChoices } from '../contract/data';
import type { Lobby, ShownGame } from '../contract/replies';
import { topicsOf, type Progress, type TopicProgress } from '../engine/learning/progress';
import { parseClassList } from '../engine/classes/class-list';
import { DEAL_TV } from '../engine/records/played.test-support';
import type { SavedGame } from '../engine/records/saved-game';
import type { Setup } from '../engine/records/setup';
import { ok, present, unwrap } from '../engine/result';
import { english } from '../messages/words';
import { Classes } from './classes/classes';
import { momentAt, today, type Clock } from './clock';
import { AppLanguage } from './language';
import { progressOf } from './learning/learning';
import { LiveGames } from './games/live-games';
import { lobbyOf } from './games/lobby';
import { HostSetup } from './hosting/host-setup';
import { LiveShow } from './hosting/live-show';
import { Media } from './media/media';
import { Nights } from './night/nights';
import { Library } from './packs/library';
import { Players } from './players/players';
import { Quiz } from './quiz/quiz';
import { saveGame } from './storage/sql/games';
import { knowledgeOfSteps } from './storage/sql/knowledge';
import { Storage } from './storage/storage';
import { FileError } from './storage/file-errors';
import { BackupManager } from './maintenance/backup-manager';
import { runHere } from './maintenance/jobs/table';
import { RecentlyDeleted } from './maintenance/recently-deleted';
import { Tasks } from './maintenance/tasks';
import { exportTo, importFrom } from './maintenance/transfer';
import { needsUpgrade, upgrade } from './maintenance/upgrade';

/** Main's parts running on a real folder, with no window. Like the gateway, it saves after each action. */
export class RunningCopy {
  now = new Date('2027-03-01T12:00').getTime();
  elapsed = 0;
  readonly clock: Clock = { now: () => this.now, elapsed: () => this.elapsed };
  readonly storage: Storage;
  readonly language: AppLanguage;
  readonly players: Players;
  readonly classes: Classes;
  readonly library: Library;
  readonly media: Media;
  readonly tasks: Tasks;
  readonly games: LiveGames;
  readonly nights: Nights;
  readonly backups: BackupManager;
  readonly recentlyDeleted: RecentlyDeleted;
  readonly desk: HostSetup;
  readonly hosted: LiveShow;
  /** The errors that the real app would have written to the log. */
  readonly failures: unknown[] = [];
  readonly ready: Promise<void>;

  constructor(readonly folder: string) {
    this.storage = new Storage(folder, this.clock, (error) => this.failures.push(error));
    this.language = new AppLanguage(this.storage.settings);
    this.players = new Players(this.storage, this.language);
    this.classes = new Classes(this.storage, this.players, this.language);
    // There is no page here to redraw a picture, so each one keeps its pixels. e2e/media.spec.ts tests the redrawing.
    this.media = new Media(this.storage, this.clock, (bytes) => Promise.resolve(ok(bytes)));
    this.tasks = new Tasks(this.storage, this.clock, runHere);
    this.recentlyDeleted = new RecentlyDeleted(this);
    this.library = new Library(this.storage, this.language, new Quiz(this, 'out/quiz'));
    this.hosted = new LiveShow(this.storage, this.clock);
    this.desk = new HostSetup(this);
    this.games = new LiveGames(this.storage, this.players, this.library, this.clock);
    this.nights = new Nights(this.storage, this.players, this.games, this.clock);
    this.backups = new BackupManager(this, this.recentlyDeleted, (error) => this.failures.push(error));
    if (needsUpgrade(this.storage)) void upgrade(this);
    else this.storage.save();
    this.ready = this.backups.lookForLostWork();
  }

  get lobby(): Lobby {
    return this.act(() => lobbyOf(this, today(this.clock)));
  }

  get progress(): Progress {
    const { id } = this.players.current;
    return this.storage.database.read((db) => progressOf(db, id));
  }

  get topics(): TopicProgress[] {
    const { id } = this.players.current;
    return topicsOf(this.storage.database.read((db) => knowledgeOfSteps(db, id)));
  }

  /** Each player's name, with how many games they have. */
  get gamesByName(): Record<string, number> {
    return Object.fromEntries(this.lobby.players.map(({ name, games }) => [name, games]));
  }

  get notSaving(): string | null {
    const { notSaving } = this.storage.notices;
    return notSaving && english.say(notSaving);
  }

  get repairs(): string[] {
    return this.storage.notices.repairs.map((notice) => english.say(notice));
  }

  stored(state: string): SavedGame[] {
    const sql = 'SELECT game FROM games WHERE state = ? ORDER BY place, id';
    const rows = this.storage.database.read((db) => db.all<{ game: string }>(sql, state));
    return rows.map(({ game }) => JSON.parse(game) as SavedGame);
  }

  act<T>(action: () => T): T {
    try {
      return this.storage.database.actNow(action);
    } finally {
      this.storage.save();
    }
  }

  addPlayer(name: string): void {
    this.act(() => unwrap(this.players.add(name)));
  }

  /** Adds a class from a pasted list, or from its lines. */
  addClass(name: string, list: string | string[], samePeople: string[] = []): ShownClass {
    const pupils = unwrap(parseClassList([list].flat().join('\n'), this.classes.teamNames(undefined)));
    return this.act(() => unwrap(this.classes.add(name, pupils, samePeople)));
  }

  /** Stores the games for the current player, in one action. */
  store(...games: SavedGame[]): void {
    const player = this.players.current;
    this.act(() => {
      this.players.writeFor(player, (db) => {
        for (const game of games)
          saveGame(db, { ...game, playerId: player.id }, 'open', () => momentAt(game.startedAt));
      });
      this.storage.updateHighScores();
    });
  }

  /** Starts a game, abandoning any open game that would block it. */
  start(setup: Setup = DEAL_TV, replace?: string): ShownGame {
    const started = this.act(() => unwrap(this.games.start({ from: 'random', setup }, replace)));
    return 'game' in started ? started.game : this.start(setup, started.inTheWay.id);
  }

  /** Starts Practice, and returns the game as it is stored, with its secrets. */
  practise(topics: string[], replace?: string): SavedGame {
    const started = this.act(() => unwrap(this.games.start({ from: 'practice', topics }, replace)));
    return 'game' in started
      ? unwrap(this.games.find(started.game.id))
      : this.practise(topics, started.inTheWay.id);
  }

  /** Makes the first legal move, or the one at `choice`, until the game ends or that many moves are made. */
  play(moves = Infinity, choice = 0): ShownGame {
    let game = present(this.games.current);
    for (let made = 0; made < moves && !game.result; made++) {
      const { id, turn, view } = game;
      game = this.act(() => unwrap(this.games.move(id, turn, present(view.legalMoves[choice]))));
    }
    return game;
  }

  delete(kind: TrashKind, id: string): TrashEntry {
    return this.act(() => unwrap(this.recentlyDeleted.delete({ kind, id })));
  }

  /** Every line of Recently deleted, in words. */
  get deleted(): (TrashEntry & { words: string })[] {
    const pages = Array.from({ length: this.recentlyDeleted.page(0).pages }, (_, page) =>
      this.recentlyDeleted.page(page),
    );
    return pages
      .flatMap(({ entries }) => entries)
      .map((entry) => ({ ...entry, words: english.say(entry.label) }));
  }

  exportTo(file: string): ReturnType<typeof exportTo> {
    return exportTo(file, this).finally(() => this.storage.save());
  }

  importFrom(file: string, choices: MergeChoices | 'preview' = {}): ReturnType<typeof importFrom> {
    return importFrom(file, choices, this).finally(() => this.storage.save());
  }

  /** Stops using the files without making a backup, as if the app had been killed. */
  stop(): void {
    this.storage.suspend();
    this.storage.database.file.blockedBy = new FileError({ id: 'cause.diskFull' });
  }
}
