import { MediaQuery } from 'svelte/reactivity';
import type { DealView } from '../../engine/deal/view';
import type { PracticeOptions } from '../../engine/millionaire/options';
import type { Setup, Show } from '../../engine/record';
import type { Result } from '../../engine/result';
import type { MenuCommand, MenuDialog, Source } from '../../preload/contract';
import type { Lobby, Notices, OpenGame, Replay, ShownGame } from '../../preload/replies';
import type { Settings } from '../../preload/settings';
import { playCue, type Cue } from './sound';

export type Screen =
  | { name: 'home' | 'history' | 'progress' }
  | { name: 'play-on'; game: ShownGame; view: DealView }
  | { name: 'scores'; setup?: Setup }
  | { name: 'game'; game: ShownGame }
  | { name: 'review'; replay: Replay };

export type OpenDialog =
  | { name: MenuDialog }
  | { name: 'options'; show: Show }
  | { name: 'open-games'; games: OpenGame[] }
  | { name: 'start-over'; source: Source; inTheWay: OpenGame };

const booted = await window.api.call('boot');
if (!booted.ok) throw new Error(booted.reason);
const boot = booted.value;
const prefersStill = new MediaQuery('prefers-reduced-motion: reduce');

/** Which screen is up, and the latest that main has said. */
class App {
  lobby: Lobby = $state.raw(boot.lobby);
  notices: Notices = $state.raw(boot.notices);
  screen: Screen = $state.raw(boot.game ? { name: 'game', game: boot.game } : { name: 'home' });
  dialog: OpenDialog | null = $state.raw(null);
  /** A refusal that has no field of its own to stand beside. */
  problem: string | null = $state(null);
  announcement = $state('');

  readonly isStill: boolean = $derived(this.lobby.settings.reducedMotion || prefersStill.current);
  readonly isQuick: boolean = $derived(this.lobby.settings.pace === 'quick');

  /** The reply's value, or null once the refusal has been shown. */
  async accept<T>(reply: Promise<Result<T>>): Promise<T | null> {
    const result = await reply;
    if (!result.ok) this.problem = result.reason;
    return result.ok ? result.value : null;
  }

  /** For calls that give a new lobby. Returns the refusal, if any. */
  async update(reply: Promise<Result<Lobby>>): Promise<string | null> {
    const result = await reply;
    if (result.ok) this.lobby = result.value;
    return result.ok ? null : result.reason;
  }

  /** Leaves any game, which stays saved. */
  async go(screen: Screen): Promise<void> {
    await this.update(window.api.call('leave'));
    this.enter(screen);
  }

  /** Returns the refusal, if any. */
  async tryStart(source: Source, replace?: string): Promise<string | null> {
    const reply = await window.api.call('start', { source: $state.snapshot(source), replace });
    if (!reply.ok) return reply.reason;
    if ('game' in reply.value) this.enter({ name: 'game', game: reply.value.game });
    else this.dialog = { name: 'start-over', source, inTheWay: reply.value.inTheWay };
    return null;
  }

  async start(source: Source, replace?: string): Promise<void> {
    this.problem = await this.tryStart(source, replace);
  }

  async showGame(gameId: string): Promise<void> {
    const game = await this.accept(window.api.call('show', { gameId }));
    // A result shows the streak, which its game may have just changed.
    if (game?.result) await this.update(window.api.call('lobby'));
    if (game) this.enter({ name: 'game', game });
  }

  practise(choice: Omit<PracticeOptions, 'mode'>): Promise<void> {
    return this.start({
      from: 'random',
      setup: { show: 'millionaire', options: { mode: 'practice', ...choice } },
    });
  }

  async playOn(game: ShownGame): Promise<void> {
    const view = await this.accept(window.api.call('playOn', { gameId: game.id, moves: [] }));
    if (view) this.enter({ name: 'play-on', game, view });
  }

  async review(gameId: string): Promise<void> {
    const replay = await this.accept(window.api.call('replay', { gameId }));
    if (replay) await this.go({ name: 'review', replay });
  }

  changeSettings(change: Partial<Settings>): Promise<unknown> {
    return this.update(window.api.call('changeSettings', change));
  }

  cue(cue: Cue): void {
    const { muted, volume } = this.lobby.settings;
    playCue(cue, muted ? 0 : volume);
  }

  obey(command: MenuCommand): void {
    if (command === 'home' || command === 'scores' || command === 'history' || command === 'progress')
      void this.go({ name: command });
    else this.dialog = { name: command };
  }

  private enter(screen: Screen): void {
    this.screen = screen;
    this.dialog = null;
    this.problem = null;
    this.announcement = '';
  }
}

export const app = new App();

window.api.on('notices', (notices) => (app.notices = notices));
window.api.on('menu', (command) => app.obey(command));
window.api.on('launch', (source) => void app.start(source));
if (boot.launch) await app.start(boot.launch);
