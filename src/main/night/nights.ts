// Main's side of Play together. `Nights` starts a night, times Fastest Finger, and starts or resumes each turn's games,
// which `LiveGames` then plays like any others. Only the latest night is stored. It is read afresh for every call, so a
// restart, or a player who is deleted meanwhile, needs no special care.

import { randomUUID } from 'node:crypto';
import type { NightLobby, NightRequest, ShownNight, TurnChange } from '../../contract/night';
import type { ShownGame } from '../../contract/replies';
import type { CurrentQuestion } from '../../engine/millionaire/view';
import { fingerQuestionOf, shownQuestionOf } from '../../engine/night/finger-question';
import { newNight, withFastestFirst, withTurn, withTurnLast, type Night } from '../../engine/night/night';
import { firstSetupOf, rememberingLevel } from '../../engine/night/setups';
import { andThen, ok, present, refuse, type Result } from '../../engine/result';
import type { Message } from '../../messages/message';
import { momentAt, type Clock } from '../clock';
import type { LiveGames } from '../games/live-games';
import { randomSeed } from '../games/new-game';
import { turnsSoFar, type TurnSoFar } from '../games/night-turns';
import type { Players } from '../players/players';
import { openGamesOf, saveGame } from '../storage/sql/games';
import { findNight, putNight } from '../storage/sql/night';
import type { Storage } from '../storage/storage';
import { nextOf, nightLobbyOf, shownNightOf } from './shown-night';

const MOVED_ON = refuse({ id: 'night.movedOn' });

export class Nights {
  /** When the Fastest Finger question on screen was sent. */
  private asked: { playerId: string; at: number } | null = null;

  constructor(
    private readonly storage: Storage,
    private readonly players: Players,
    private readonly games: LiveGames,
    private readonly clock: Clock,
  ) {}

  get lobby(): NightLobby {
    const choosable = this.players.list.filter(({ id }) => id !== this.players.placeholder?.id);
    return this.storage.database.read((db) => nightLobbyOf(db, choosable));
  }

  /** Returns the unfinished night, if there is one. If its last turn has been played, this is what ends it. */
  carryOn(): ShownNight | null {
    const night = this.unfinished;
    const shown = night && this.advance(night);
    return shown?.turns.length ? shown : null;
  }

  start({ plan, lineUp }: NightRequest): Result<ShownNight, Message> {
    const knownIds = lineUp.flatMap((entry) => ('playerId' in entry ? entry.playerId : []));
    if (knownIds.some((id) => !this.players.find(id))) return refuse({ id: 'players.gone' });
    if (new Set(knownIds).size < knownIds.length) return refuse({ id: 'name.taken' });
    const newcomers = lineUp.filter((entry) => 'name' in entry);
    const added = this.players.addSeveral(
      newcomers.map(({ name, level }) => ({ name, remember: (usual) => rememberingLevel(usual, level) })),
    );
    if (!added.ok) return added;
    const entries = lineUp.map((entry) =>
      'name' in entry ? { ...entry, playerId: present(added.value[newcomers.indexOf(entry)]) } : entry,
    );
    const earlier = this.unfinished;
    if (earlier) this.close(earlier);
    return ok(this.change(newNight(randomUUID(), plan, entries, randomSeed())));
  }

  /** Shows the next player their question, and starts the clock. */
  askFinger(playerId: string): Result<CurrentQuestion, Message> {
    return andThen(this.turnOf(playerId, 'finger'), ({ night, next: { turn } }) => {
      const asking = { ...turn, fingersAsked: turn.fingersAsked + 1 };
      this.store(withTurn(night, playerId, asking));
      this.asked = { playerId, at: this.clock.elapsed() };
      return ok(shownQuestionOf(fingerQuestionOf(night, asking)));
    });
  }

  answerFinger(playerId: string, response: string): Result<ShownNight, Message> {
    const { asked } = this;
    if (asked?.playerId !== playerId) return MOVED_ON;
    return andThen(this.turnOf(playerId, 'finger'), ({ night, next: { turn } }) => {
      this.asked = null;
      const isRight = response === fingerQuestionOf(night, turn).answer;
      const ms = Math.round(this.clock.elapsed() - asked.at);
      return ok(this.change(withTurn(night, playerId, { finger: { isRight, ms } })));
    });
  }

  /** Puts the next player's game on screen: the one that they left, or else a new one. */
  playTurn(playerId: string): Result<ShownGame, Message> {
    return andThen(this.turnOf(playerId, 'turns'), ({ night, next: { turn, player, begun } }) => {
      // Showing a double bill's finished first half gives its second.
      if (begun) return this.games.show(begun.id);
      const { id, plan } = night;
      const started = this.games.startInNight(
        id,
        player,
        firstSetupOf(plan, turn.level),
        plan.show === 'bill',
      );
      return andThen(started, (game) => {
        this.store(withTurn(night, playerId, { gameId: game.id }));
        return ok(game);
      });
    });
  }

  /** A player who sits out keeps any game that they have begun, in case they come back before the night is over. */
  changeTurn(playerId: string, change: TurnChange): Result<ShownNight, Message> {
    const night = this.unfinished;
    if (!night) return MOVED_ON;
    if (change === 'go-last') return ok(this.change(withTurnLast(night, playerId)));
    return ok(this.change(withTurn(night, playerId, { isSittingOut: change === 'sit-out' })));
  }

  end(): Result<ShownNight, Message> {
    const night = this.unfinished;
    return night ? ok(this.shown(this.close(night))) : MOVED_ON;
  }

  private get unfinished(): Night | null {
    const night = this.storage.database.read(findNight);
    return night && night.phase !== 'over' ? night : null;
  }

  private next(night: Night): TurnSoFar | undefined {
    return this.storage.database.read((db) => nextOf(night, turnsSoFar(db, night)));
  }

  /** Refuses unless that player is next, so that a repeated call cannot act for the player after them. */
  private turnOf(
    playerId: string,
    phase: Night['phase'],
  ): Result<{ night: Night; next: TurnSoFar }, Message> {
    const night = this.unfinished;
    const next = night?.phase === phase ? this.next(night) : undefined;
    return night && next?.player.id === playerId ? ok({ night, next }) : MOVED_ON;
  }

  private change(night: Night): ShownNight {
    return this.advance(this.store(night));
  }

  /** Goes on to the next phase, if nobody is left to play in this one. */
  private advance(night: Night): ShownNight {
    if (this.next(night)) return this.shown(night);
    return night.phase === 'finger' ? this.change(withFastestFirst(night)) : this.shown(this.close(night));
  }

  /** Ends a night. Its unfinished games are abandoned, so their answers still count. */
  private close(night: Night): Night {
    this.games.leave();
    this.storage.database.write((db, now) => {
      const games = night.turns.flatMap(({ playerId }) => openGamesOf(db, playerId));
      for (const game of games)
        if (game.nightId === night.id) saveGame(db, game, 'abandoned', () => momentAt(now));
    });
    return this.store({ ...night, phase: 'over' });
  }

  private store(night: Night): Night {
    this.storage.database.write((db) => putNight(db, night));
    return night;
  }

  private shown(night: Night): ShownNight {
    return this.storage.database.read((db) => shownNightOf(db, night));
  }
}
