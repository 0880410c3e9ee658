// The state of the app's window: which screen and dialog are open, and the latest data that main has sent. Main owns
// everything that is stored, so a change is a call to main whose reply replaces the copy here. The other files in this
// folder hold the actions that several screens share. Boards and controls must not import this folder, because the
// projector's window draws them too and has no app state.

import { MediaQuery } from 'svelte/reactivity';
import type { TrashEntry } from '../../contract/data';
import type { ShownHosted } from '../../contract/hosting';
import type { Lobby, Notices } from '../../contract/replies';
import type { Settings } from '../../contract/settings';
import type { Remembered } from '../../engine/records/player';
import type { Result } from '../../engine/result';
import type { Message, Value } from '../../messages/message';
import type { Cue, Presentation, Tension } from '../board/presentation';
import { playCue } from '../sound/play';
import { setLanguage } from '../words/words.svelte';
import { booting } from './boot';
import { task } from './task.svelte';
import { hostedIdOf, screenFor, type OpenDialog, type Screen } from './screen';

const booted = await booting;
if (!booted.ok) throw new Error(booted.reason.id);
export const boot = booted.value;
await setLanguage(boot.language);
const prefersStill = new MediaQuery('prefers-reduced-motion: reduce');

/** Chooses the screen to start on. A window that was reloaded returns to its game. */
function firstScreen(): Screen {
  if (boot.hosted) return { name: 'hosted', hosted: boot.hosted };
  return boot.game ? screenFor(boot.game) : { name: 'home' };
}

class App implements Presentation {
  lobby: Lobby = $state.raw(boot.lobby);
  notices: Notices = $state.raw(boot.notices);
  dialog: OpenDialog | null = $state.raw(null);
  /** A refusal to show as a notice, because it does not belong to any one input field. */
  problem: Message | null = $state.raw(null);
  /** The item that was deleted last, for as long as its Undo button is on screen. */
  deletion: { entry: TrashEntry; afterUndo: () => unknown } | null = $state.raw(null);
  /** The sentences that a screen reader is to read out. */
  announcement: Value[] = $state.raw([]);
  tension: Tension | null = $state(null);
  isProjecting = $state(boot.isProjecting);
  /** The host's console sets this listener, because its view changes with the projector, and with what phones do. */
  onHosted: ((hosted: ShownHosted) => void) | null = null;

  readonly usualPaper = boot.usualPaper;
  readonly isStill: boolean = $derived(this.lobby.settings.reducedMotion || prefersStill.current);
  readonly isQuick: boolean = $derived(this.lobby.settings.pace === 'quick');
  readonly isCovered: boolean = $derived(this.dialog !== null || task.current !== null);

  private current: Screen = $state.raw(firstScreen());

  get screen(): Screen {
    return this.current;
  }

  /** Takes a hosted show off the projector when the new screen does not belong to it. */
  set screen(screen: Screen) {
    const gameId = hostedIdOf(this.current);
    if (gameId && gameId !== hostedIdOf(screen)) void window.api.call('leaveHosted', { gameId });
    this.current = screen;
  }

  /** Returns the value of a reply from main. If main refused, it shows the refusal and returns null. */
  async accept<T>(reply: Promise<Result<T, Message>>): Promise<T | null> {
    const result = await reply;
    if (!result.ok) this.problem = result.reason;
    return result.ok ? result.value : null;
  }

  /** Stores the lobby that a call to main replies with. Returns the refusal, if any. */
  async update(reply: Promise<Result<Lobby, Message>>): Promise<Message | null> {
    const result = await reply;
    if (result.ok) this.lobby = result.value;
    return result.ok ? null : result.reason;
  }

  /** Opens a screen, after telling main that the player has left the current game. That game stays saved. */
  async go(screen: Screen): Promise<void> {
    await this.update(window.api.call('leave'));
    this.enter(screen);
  }

  async showHosted(gameId: string): Promise<void> {
    const hosted = await this.accept(window.api.call('showHosted', { gameId }));
    if (hosted) this.enter({ name: 'hosted', hosted });
  }

  changeSettings(change: Partial<Settings>): Promise<unknown> {
    return this.update(window.api.call('changeSettings', change));
  }

  remember(change: Partial<Omit<Remembered, 'badge'>>): Promise<unknown> {
    return this.update(window.api.call('remember', change));
  }

  announce(...sentences: Value[]): void {
    this.announcement = sentences;
  }

  cue(cue: Cue): void {
    const { muted, volume } = this.lobby.settings;
    playCue(cue, muted ? 0 : volume);
  }

  setTension(tension: Tension | null): void {
    this.tension = tension;
  }

  closeDialog = (): void => {
    this.dialog = null;
  };

  /** Opens a screen without leaving the current game, and clears what belonged to the last one. See also `go`. */
  enter(screen: Screen): void {
    this.screen = screen;
    this.dialog = null;
    this.problem = null;
    this.deletion = null;
    this.announcement = [];
  }
}

export const app = new App();
