import { randomUUID } from 'node:crypto';
import type { Projection, ShownHosted } from '../../contract/hosting';
import type { HostMove } from '../../engine/hosting/moves';
import type { HostedGame, HostedRecord } from '../../engine/hosting/record';
import {
  controlsOf,
  isOver,
  playHosted,
  replayHosted,
  hostedModeOf,
  type HostedState,
} from '../../engine/hosting/rules';
import { missedAgain, reportOf, roomView } from '../../engine/hosting/view';
import { andThen, ok, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import type { Clock } from '../clock';
import { findHosted, saveShowStep } from '../storage/sql/shows';
import type { Storage } from '../storage/storage';
import { hostedHeadingOf } from './summaries';

/** Which game a call is for, and after how many moves. A repeated call names an old turn. */
export interface AtTurn {
  gameId: string;
  turn: number;
}

interface OnScreen {
  game: HostedGame;
  state: HostedState;
  /** The scene's clock, and when it started. */
  clock: { key: string | undefined; since: number };
  /** Whether the host has blanked the room's screen. Any move brings it back. */
  isBlank: boolean;
}

/** The hosted game that is on screen: takes its moves, stores each, and gives each window its view. */
export class LiveShow {
  private onScreen: OnScreen | null = null;

  constructor(
    private readonly storage: Storage,
    private readonly clock: Clock,
  ) {}

  get forRoom(): Pick<Projection, 'room' | 'clockMs' | 'isBlank'> {
    const { onScreen, clockMs } = this;
    return { room: onScreen && roomView(onScreen.state), clockMs, isBlank: onScreen?.isBlank ?? false };
  }

  get isUnderWay(): boolean {
    return this.onScreen !== null && !isOver(this.onScreen.state);
  }

  /** Secrets are only for a console, which the room cannot see. */
  forHost(isConsole: boolean): ShownHosted | null {
    if (!this.onScreen) return null;
    const { game, state, isBlank } = this.onScreen;
    return {
      ...hostedHeadingOf(game),
      turn: state.record.moves.length,
      room: roomView(state),
      clockMs: this.clockMs,
      isBlank,
      controls: controlsOf(state),
      secrets: isConsole ? hostedModeOf(state).secrets(state.play) : null,
      report: reportOf(state),
    };
  }

  start(record: HostedRecord): Result<null, Message> {
    return andThen(replayHosted(record), (state) => this.store(randomUUID(), state));
  }

  show(gameId: string): Result<null, Message> {
    const game = this.storage.database.read((db) => findHosted(db, gameId));
    if (!game) return refuse({ id: 'game.gone' });
    const state = replayHosted(game.record);
    if (!state.ok) return refuse(message('game.cannotReplay', { cause: state.reason }));
    this.putOnScreen(game, state.value);
    return ok(null);
  }

  stateAt({ gameId, turn }: AtTurn): Result<HostedState, Message> {
    if (this.onScreen?.game.id !== gameId) return refuse({ id: 'game.notOnScreen' });
    const { state } = this.onScreen;
    return turn === state.record.moves.length ? ok(state) : refuse({ id: 'game.turnPlayed' });
  }

  move(at: AtTurn, move: HostMove): Result<null, Message> {
    const next = andThen(this.stateAt(at), (state) => playHosted(state, move));
    return andThen(next, (state) => this.store(at.gameId, state));
  }

  undo(at: AtTurn): Result<null, Message> {
    const earlier = andThen(this.stateAt(at), ({ record }) =>
      replayHosted({ ...record, moves: record.moves.slice(0, -1) }),
    );
    return andThen(earlier, (state) => this.store(at.gameId, state));
  }

  playMissed(at: AtTurn): Result<null, Message> {
    return andThen(this.stateAt(at), (state) => {
      const record = missedAgain(state);
      return record ? this.start(record) : refuse({ id: 'host.notNow' });
    });
  }

  setBlank(isBlank: boolean): Result<null, Message> {
    if (!this.onScreen) return refuse({ id: 'game.notOnScreen' });
    this.onScreen.isBlank = isBlank;
    return ok(null);
  }

  leave(gameId: string): void {
    if (this.onScreen?.game.id === gameId) this.onScreen = null;
  }

  private get clockMs(): number {
    return this.onScreen?.clock.key ? this.clock.elapsed() - this.onScreen.clock.since : 0;
  }

  private store(id: string, state: HostedState): Result<null, never> {
    const game = { id, playedAt: this.clock.now(), record: state.record };
    const before = this.onScreen?.game.id === id ? this.onScreen.game : null;
    this.storage.database.write((db) => saveShowStep(db, before, game, isOver(state)));
    this.putOnScreen(game, state);
    return ok(null);
  }

  private putOnScreen(game: HostedGame, state: HostedState): void {
    const key = hostedModeOf(state).scene(state.play).clock?.key;
    const running = this.onScreen?.game.id === game.id ? this.onScreen.clock : null;
    const clock = running && running.key === key ? running : { key, since: this.clock.elapsed() };
    this.onScreen = { game, state, clock, isBlank: false };
  }
}
