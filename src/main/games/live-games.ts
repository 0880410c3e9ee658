// Main's side of solo play. `LiveGames` starts games, plays their moves and measures their playing time. Each move is
// stored before its reply is sent. The other files here turn stored games into what the screens show: the game itself,
// Home's lobby, the history and the scores.

import type { Source } from '../../contract/calls';
import type { ShownGame, Started } from '../../contract/replies';
import type { Learner } from '../../engine/learning/planner';
import { BILL, firstRecordOf, firstSetupFor } from '../../engine/records/double-bill';
import type { Player } from '../../engine/records/player';
import { setupOf, withMove } from '../../engine/records/record';
import { isFinished, slotOf, type FinishedGame, type SavedGame } from '../../engine/records/saved-game';
import type { Setup } from '../../engine/records/setup';
import { andThen, ok, present, refuse, type Result } from '../../engine/result';
import { rulesOf, type Move, type View } from '../../engine/shows';
import type { Message } from '../../messages/message';
import { momentAt, type Clock } from '../clock';
import type { Library } from '../packs/library';
import type { Players } from '../players/players';
import { findGame, openGamesOf, saveGame } from '../storage/sql/games';
import { scoresOf } from '../storage/sql/standings';
import type { Storage } from '../storage/storage';
import { withDrawnQuestions } from './drawn-questions';
import { learnerOf, practiceFor } from '../learning/learning';
import { leadsToBanker, secondHalfOf } from './double-bill';
import { newGame, randomSeed } from './new-game';
import { openGameOf, shownGameOf } from './shown-game';

export class LiveGames {
  /**
   * The game on screen. It is kept so that a reloaded window returns to it, and so that its result can be shown even if
   * the history cannot be read.
   */
  private onScreen: SavedGame | null = null;
  /**
   * The player of that game. They are kept so that the game can be saved even if they are no longer in the database.
   */
  private player: Player | null = null;
  /** What the player knew when the Practice on screen was begun or resumed. It saves reading that at every move. */
  private practice: { gameId: string; learner: Learner } | null = null;
  private awaitingSince: number | null = null;

  constructor(
    private readonly storage: Storage,
    private readonly players: Players,
    private readonly library: Library,
    private readonly clock: Clock,
  ) {}

  get current(): ShownGame | null {
    const game = this.onScreen;
    const shown = game && (leadsToBanker(game) ? this.showSecondHalf(game) : this.shown(game));
    return shown?.ok ? shown.value : null;
  }

  /** The game as the window sees it. Pass the view if it is known, to save replaying the game. */
  shown(game: SavedGame, view?: View): Result<ShownGame, Message> {
    return shownGameOf(game, this.storage, this.clock, view && ok(view));
  }

  find(gameId: string): Result<SavedGame, Message> {
    const game =
      this.onScreen?.id === gameId ? this.onScreen : this.storage.database.read((db) => findGame(db, gameId));
    return game ? ok(game) : refuse({ id: 'game.gone' });
  }

  /**
   * Starts a game. If the player has an open game in the same slot, it is abandoned only if `replace` names it. An open
   * challenge is resumed instead.
   */
  start(source: Source, replace?: string): Result<Started, Message> {
    const player = this.players.current;
    const begun = this.begin(source, player);
    const made = andThen(begun, (game) => withDrawnQuestions(game, this.library));
    if (!made.ok) return made;
    const { origin, record, playerId } = made.value;
    const { database } = this.storage;
    const open = database
      .read((db) => openGamesOf(db, playerId))
      .find((other) => slotOf(other) === slotOf(made.value));
    const isDaily = origin.kind === 'daily';
    const { challenges } = database.read((db) => scoresOf(db, playerId));
    if (isDaily && challenges.some(({ date, show }) => date === origin.date && show === record.show)) {
      return refuse({ id: 'challenge.played' });
    }
    if (open && !isDaily && open.id !== replace) return ok({ inTheWay: openGameOf(open) });

    this.leave();
    const resumed = isDaily ? open : undefined;
    if (!resumed) {
      if (open) this.store(open, player, 'abandoned');
      this.store(made.value, player);
    }
    const shown = this.show((resumed ?? made.value).id);
    return shown.ok ? ok({ game: shown.value }) : shown;
  }

  /** Puts a double bill's second half on screen. It is stored the first time, and resumed after that. */
  private showSecondHalf(first: FinishedGame): Result<ShownGame, Message> {
    const second = secondHalfOf(first);
    if (!this.find(second.id).ok)
      this.store(second, this.players.find(first.playerId) ?? present(this.player));
    return this.show(second.id);
  }

  /** Starts a game for a player's turn in a night. No other game can be in its way. */
  startInNight(nightId: string, player: Player, setup: Setup, isBill: boolean): Result<ShownGame, Message> {
    const begun = isBill ? this.beginBill(setup, player) : this.begin({ from: 'random', setup }, player);
    const made = andThen(begun, (game) => withDrawnQuestions(game, this.library));
    if (!made.ok) return made;
    this.leave();
    this.store({ ...made.value, nightId }, player);
    return this.show(made.value.id);
  }

  show(gameId: string): Result<ShownGame, Message> {
    this.stopClock();
    const game = this.find(gameId);
    if (!game.ok) return game;
    if (leadsToBanker(game.value)) return this.showSecondHalf(game.value);
    this.onScreen = game.value;
    this.players.giveTurnTo(game.value.nightId && !isFinished(game.value) ? game.value.playerId : null);
    this.player = this.players.find(game.value.playerId) ?? this.player;
    return this.shown(game.value);
  }

  /** Starts or stops the clock. Playing time counts only while the board is waiting for the player. */
  awaitMove(gameId: string, awaiting: boolean): void {
    if (this.onScreen?.id !== gameId || isFinished(this.onScreen)) return;
    if (awaiting) this.awaitingSince ??= this.clock.elapsed();
    else this.stopClock();
  }

  move(gameId: string, turn: number, move: Move): Result<ShownGame, Message> {
    const game = this.onScreen;
    if (game?.id !== gameId) return refuse({ id: 'game.notOnScreen' });
    if (turn !== game.record.moves.length) return refuse({ id: 'game.turnPlayed' });
    const played = withMove(game.record, move, this.learnerIn(game));
    if (!played.ok) return played;

    const { record, view, winnings } = played.value;
    const next = { ...game, record, playingMs: game.playingMs + this.takeElapsed() };
    const ending = view.ending && { finishedAt: this.clock.now(), winnings: present(winnings) };
    this.store({ ...next, ...ending });
    this.onScreen = { ...next, ...ending };
    // The second half is stored with the first's last move, so that no restart can come between them.
    if (leadsToBanker(this.onScreen)) this.store(secondHalfOf(this.onScreen));
    if (view.ending) this.storage.updateHighScores(game.playerId);
    return this.shown(this.onScreen, view);
  }

  leave(): void {
    this.stopClock();
    this.onScreen = null;
    this.players.giveTurnTo(null);
  }

  stopClock(): void {
    const elapsed = this.takeElapsed();
    if (!this.onScreen || elapsed === 0) return;
    this.onScreen = { ...this.onScreen, playingMs: this.onScreen.playingMs + elapsed };
    this.store(this.onScreen);
  }

  private store(game: SavedGame, player = present(this.player), state: 'open' | 'abandoned' = 'open'): void {
    this.players.writeFor(player, (db, now) => saveGame(db, game, state, () => momentAt(now)));
  }

  /** Makes a new game. To play a Practice again is to ask for the same things, from what the player knows now. */
  private begin(source: Source, player: Player): Result<SavedGame, Message> {
    if (source.from === 'practice') {
      const now = momentAt(this.clock.now());
      const learner = this.storage.database.read((db) => learnerOf(db, player.id, now));
      const setup = practiceFor(player, source, learner, randomSeed());
      const game = newGame({ from: 'random', setup }, player, this.clock);
      if (game.ok) this.practice = { gameId: game.value.id, learner };
      return game;
    }
    if (source.from === BILL) return this.beginBill(firstSetupFor(player.remembered), player);
    if (source.from !== 'again') return newGame(source, player, this.clock);
    return andThen(this.find(source.gameId), (game) => {
      if (game.bill) return this.beginBill(setupOf(firstRecordOf(game)), player);
      const { record } = game;
      const request = rulesOf(record.show).practice?.requestIn(record.options);
      return this.begin(
        request ? { from: 'practice', ...request } : { from: 'random', setup: setupOf(record) },
        player,
      );
    });
  }

  private beginBill(setup: Setup, player: Player): Result<SavedGame, Message> {
    const first = newGame({ from: 'random', setup }, player, this.clock);
    return andThen(first, (game) => ok({ ...game, bill: { half: 1 } }));
  }

  private learnerIn({ id, playerId, record }: SavedGame): Learner | undefined {
    if (!rulesOf(record.show).practice?.requestIn(record.options)) return undefined;
    const now = momentAt(this.clock.now());
    // What is due depends on the day, so a game that is taken up on another day reads again.
    if (this.practice?.gameId !== id || this.practice.learner.now.date !== now.date) {
      const learner = this.storage.database.read((db) => learnerOf(db, playerId, now, id));
      this.practice = { gameId: id, learner };
    }
    return this.practice.learner;
  }

  private takeElapsed(): number {
    const since = this.awaitingSince;
    this.awaitingSince = null;
    return since === null ? 0 : Math.round(this.clock.elapsed() - since);
  }
}
