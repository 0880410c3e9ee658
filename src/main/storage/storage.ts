import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { distinctName, newPlayer, PlayerSchema, type Player } from '../../engine/records/player';
import {
  isFinished,
  SavedGameSchema,
  type FinishedGame,
  type SavedGame,
} from '../../engine/records/saved-game';
import { noScores, ScoresSchema, withGame, type Scores } from '../../engine/records/scores';
import type { Notices } from '../../contract/replies';
import { message, type Message } from '../../messages/message';
import { Words } from '../../messages/words';
import { errorCode, type Reporter } from './file-copy';
import {
  OpenGameSchema,
  StoredSettingsSchema,
  WindowPlaceSchema,
  type StoredSettings,
  type WindowPlace,
} from './schemas';
import { HistoryFile } from './history-file';
import { RecordFile } from './record-file';

const RETRY_MS = 2000;

function whyNotSaved(error: unknown): Message {
  const code = errorCode(error);
  if (code === 'ENOSPC' || code === 'EDQUOT') return { id: 'saving.diskFull' };
  if (['EROFS', 'EACCES', 'EPERM'].includes(code)) return { id: 'saving.readOnly' };
  return message('saving.failed', { code });
}

/** All stored data. Changes are made in memory, so play goes on when `save` cannot write them. */
export class Storage {
  readonly players: RecordFile<Player>;
  readonly settings: RecordFile<StoredSettings>;
  readonly openGames: RecordFile<SavedGame>;
  /** Millionaire games that were started over: their answers still count towards progress. */
  readonly abandoned: RecordFile<SavedGame>;
  readonly scores: RecordFile<Scores>;
  readonly window: RecordFile<WindowPlace>;
  readonly history: HistoryFile;
  notices: Notices = { notSaving: null, repairs: [] };
  onNotices: (notices: Notices) => void = () => {};
  private isForbidden = false;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly folder: string,
    private readonly onFailure: (error: unknown) => void = () => {},
  ) {
    const reporter: Reporter = {
      repaired: (notice) => {
        const { repairs } = this.notices;
        if (!repairs.some((other) => isDeepStrictEqual(other, notice)))
          this.notify({ repairs: [...repairs, notice] });
      },
      forbidWriting: (reason) => {
        if (!this.isForbidden) this.notify({ notSaving: reason });
        this.isForbidden = true;
      },
    };
    this.players = new RecordFile(folder, 'players', PlayerSchema, reporter);
    this.settings = new RecordFile(folder, 'settings', StoredSettingsSchema, reporter);
    this.openGames = new RecordFile(folder, 'open-games', OpenGameSchema, reporter);
    this.abandoned = new RecordFile(folder, 'abandoned-games', SavedGameSchema, reporter);
    this.scores = new RecordFile(folder, 'scores', ScoresSchema, reporter);
    this.window = new RecordFile(folder, 'window', WindowPlaceSchema, reporter);
    this.history = new HistoryFile(folder, reporter);

    const wasInterrupted = this.openGames.all().some(isFinished);
    if (wasInterrupted || this.openGames.origin === 'restored' || this.scores.origin !== 'whole')
      this.reconcile();
    this.ensurePlayers();
    this.save();
  }

  /** In the language of the settings, for what main itself says: menus, files and the clipboard. */
  get words(): Words {
    return new Words(this.settings.get('settings')?.language);
  }

  scoresOf(playerId: string): Scores {
    return this.scores.get(playerId) ?? noScores(playerId);
  }

  finish(game: FinishedGame): void {
    this.openGames.put(game);
    this.history.add(game);
    this.scores.put(withGame(this.scoresOf(game.playerId), game));
  }

  abandon(game: SavedGame): void {
    if (game.record.show === 'millionaire' && game.record.moves.length > 0) this.abandoned.put(game);
    this.openGames.delete(game.id);
  }

  /** Makes the history the authority: it gains any game caught finishing, and the scores are rebuilt from it. */
  reconcile(): void {
    for (const game of this.openGames.all()) {
      if (this.history.get(game.id)) this.openGames.delete(game.id);
      else if (isFinished(game)) this.history.add(game);
    }
    const rebuilt = new Map<string, Scores>();
    for (const game of this.history.all()) {
      rebuilt.set(game.playerId, withGame(rebuilt.get(game.playerId) ?? noScores(game.playerId), game));
    }
    for (const scores of rebuilt.values()) this.scores.put(scores);
  }

  /** There is always a player, and one for every stored game even if the list of players was lost. */
  ensurePlayers(): void {
    const ids = [
      ...this.scores.all().map(({ id }) => id),
      ...[...this.openGames.all(), ...this.abandoned.all()].map(({ playerId }) => playerId),
    ];
    if (ids.length === 0 && this.players.all().length === 0) ids.push(randomUUID());
    for (const id of ids) {
      if (!this.players.get(id))
        this.players.put(
          newPlayer(id, distinctName(this.words.t('players.defaultName'), this.players.all())),
        );
    }
  }

  save(): void {
    // In this order a kill at any point loses nothing: a game leaves the open ones last.
    const { players, settings, abandoned, openGames, history, scores, window } = this;
    const files = [players, settings, abandoned, openGames, history, scores, window];
    if (this.isForbidden || (files.every((file) => file.isSaved) && !this.notices.notSaving)) return;
    clearTimeout(this.retry);
    try {
      fs.mkdirSync(this.folder, { recursive: true });
      // The store would retry a refused write for a second, and hold up every move.
      fs.accessSync(this.folder, fs.constants.W_OK);
      for (const file of files) file.save();
      for (const game of openGames.all().filter(isFinished)) openGames.delete(game.id);
      openGames.save();
      if (this.notices.notSaving) this.notify({ notSaving: null });
    } catch (error) {
      const notSaving = whyNotSaved(error);
      if (!isDeepStrictEqual(notSaving, this.notices.notSaving)) {
        this.notify({ notSaving });
        this.onFailure(error);
      }
      this.retry = setTimeout(() => this.save(), RETRY_MS).unref();
    }
  }

  notify(change: Partial<Notices>): void {
    this.notices = { ...this.notices, ...change };
    this.onNotices(this.notices);
  }
}
