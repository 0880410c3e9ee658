import { MediaQuery } from 'svelte/reactivity';
import { MENU_SCREENS, type MenuCommand, type MenuDialog, type MenuScreen } from '../../contract/menu';
import type { Request, Source } from '../../contract/calls';
import type { TrashEntry, MergeReport } from '../../contract/data';
import type { DisplayChoice, ShownHosted } from '../../contract/hosting';
import type { OpenPack, PackSummary, Preview } from '../../contract/packs';
import type {
  GameResult,
  Lobby,
  Notices,
  OpenGame,
  Replay,
  ShownGame,
  VariantChoice,
} from '../../contract/replies';
import type { Settings } from '../../contract/settings';
import type { PrizeList } from '../../engine/hosting/prize-lists';
import type { Remembered } from '../../engine/records/player';
import type { Result } from '../../engine/result';
import type { Show } from '../../engine/show-ids';
import type { Message, Value } from '../../messages/message';
import type { Cue, Presentation, Tension } from '../board/presentation';
import { playCue } from '../sound/play';
import { setLanguage } from '../words/words.svelte';
import { booting } from './boot';
import { task } from './task.svelte';

export type LearnPage = 'learn' | 'progress' | 'class';

export type Screen =
  | { name: 'home' | 'history' | 'host' | LearnPage }
  | { name: 'scores'; choice?: VariantChoice }
  | { name: 'questions'; packId?: string }
  | { name: 'editor'; pack: OpenPack; search: string }
  | { name: 'import'; first: Preview | null; refusal: Message | null; isPasted: boolean }
  | { name: 'board'; game: ShownGame }
  | { name: 'result'; game: ShownGame; result: GameResult }
  | { name: 'hosted'; hosted: ShownHosted; opensOnReport?: boolean }
  | { name: 'review'; replay: Replay };

const screenFor = (game: ShownGame): Screen =>
  game.result ? { name: 'result', game, result: game.result } : { name: 'board', game };

type OpenDialog =
  | { name: Exclude<MenuDialog, 'worksheet'> | 'paste' | 'class-list' }
  // The hosting screens draw these themselves.
  | { name: 'host-names' | 'host-topics' | 'hands' | 'no-answers' }
  | { name: 'displays'; displays: DisplayChoice[] }
  | { name: 'prizes'; kind: PrizeList['kind']; list?: PrizeList }
  | { name: 'backups' | 'recently-deleted' }
  | { name: 'merge'; preview: MergeReport; isBackup: boolean }
  | { name: 'level'; then: () => void }
  | { name: 'worksheet' | 'export-pack'; packId?: string }
  | { name: 'rename-pack'; pack: PackSummary }
  | { name: 'options'; show: Show }
  | { name: 'open-games'; games: OpenGame[] }
  | { name: 'start-over'; source: Source; inTheWay: OpenGame };

const isScreen = (command: MenuCommand): command is MenuScreen =>
  MENU_SCREENS.some((name) => name === command);

const booted = await booting;
if (!booted.ok) throw new Error(booted.reason.id);
const boot = booted.value;
await setLanguage(boot.language);
const prefersStill = new MediaQuery('prefers-reduced-motion: reduce');

/** A window that was reloaded comes back to its game. */
function firstScreen(): Screen {
  if (boot.hosted) return { name: 'hosted', hosted: boot.hosted };
  return boot.game ? screenFor(boot.game) : { name: 'home' };
}

/** Which screen is up, and the latest that main has said. */
class App implements Presentation {
  lobby: Lobby = $state.raw(boot.lobby);
  notices: Notices = $state.raw(boot.notices);
  screen: Screen = $state.raw(firstScreen());
  dialog: OpenDialog | null = $state.raw(null);
  /** A refusal that has no field of its own to stand beside. */
  problem: Message | null = $state.raw(null);
  /** What was deleted last, for as long as its Undo is on screen. */
  deletion: { entry: TrashEntry; afterUndo: () => unknown } | null = $state.raw(null);
  announcement: Value[] = $state.raw([]);
  isProjecting = $state(boot.isProjecting);
  /** Set by a hosted game, whose view changes when the projector opens or closes. */
  onHosted: ((hosted: ShownHosted) => void) | null = null;

  readonly usualPaper = boot.usualPaper;
  readonly isStill: boolean = $derived(this.lobby.settings.reducedMotion || prefersStill.current);
  readonly isQuick: boolean = $derived(this.lobby.settings.pace === 'quick');
  readonly isCovered: boolean = $derived(this.dialog !== null || task.current !== null);

  /** The reply's value, or null once the refusal has been shown. */
  async accept<T>(reply: Promise<Result<T, Message>>): Promise<T | null> {
    const result = await reply;
    if (!result.ok) this.problem = result.reason;
    return result.ok ? result.value : null;
  }

  /** For calls that give a new lobby. Returns the refusal, if any. */
  async update(reply: Promise<Result<Lobby, Message>>): Promise<Message | null> {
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
  async tryStart(source: Source, replace?: string): Promise<Message | null> {
    const reply = await window.api.call('start', { source: $state.snapshot(source), replace });
    if (!reply.ok) return reply.reason;
    if ('game' in reply.value) this.enter(screenFor(reply.value.game));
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
    if (game) this.enter(screenFor(game));
  }

  async showHosted(gameId: string, opensOnReport = false): Promise<void> {
    const hosted = await this.accept(window.api.call('showHosted', { gameId }));
    if (hosted) this.enter({ name: 'hosted', hosted, opensOnReport });
  }

  /** A new player is first asked which level suits them. */
  atOwnLevel(play: () => Promise<void>): void {
    if (this.lobby.level) void play();
    else this.dialog = { name: 'level', then: () => void play() };
  }

  /** With no topic, on the player's level. */
  practise(topics: string[]): void {
    const play = (): Promise<void> => this.start({ from: 'practice', topics });
    if (topics.length > 0) void play();
    else this.atOwnLevel(play);
  }

  playPack(packId: string, mode: 'pack' | 'pack-practice'): Promise<void> {
    return this.start({ from: 'random', setup: { show: 'millionaire', options: { mode, packId } } });
  }

  async editPack(packId: string, search = ''): Promise<void> {
    const pack = await this.accept(window.api.call('openPack', { packId }));
    if (pack) await this.go({ name: 'editor', pack, search });
  }

  async review(gameId: string): Promise<void> {
    const replay = await this.accept(window.api.call('replay', { gameId }));
    if (replay) await this.go({ name: 'review', replay });
  }

  /** `refresh` brings the screen up to date, after the deletion and again after an Undo. */
  async delete(item: Request<'deleteItem'>, refresh: (isBack: boolean) => unknown): Promise<void> {
    const entry = await this.accept(window.api.call('deleteItem', item));
    await this.update(window.api.call('lobby'));
    await refresh(false);
    this.dialog = null;
    this.deletion = entry && { entry, afterUndo: () => refresh(true) };
  }

  async undoDeletion(): Promise<void> {
    const { deletion } = this;
    this.deletion = null;
    if (!deletion) return;
    this.problem = await this.update(window.api.call('restoreDeleted', { key: deletion.entry.key }));
    if (!this.problem) await deletion.afterUndo();
  }

  /** Shows what importing a file, or bringing back a backup, would do. Returns the refusal, if any. */
  async previewMerge(backup?: number): Promise<Message | null> {
    const reply = await window.api.call('previewImport', { backup });
    if (reply.ok && reply.value)
      this.dialog = { name: 'merge', preview: reply.value, isBackup: backup !== undefined };
    return reply.ok ? null : reply.reason;
  }

  /** For after the stored data has changed under whatever is behind a dialog. */
  async resetScreen(): Promise<void> {
    await this.update(window.api.call('leave'));
    this.screen = { name: 'home' };
    this.deletion = null;
  }

  changeSettings(change: Partial<Settings>): Promise<unknown> {
    return this.update(window.api.call('changeSettings', change));
  }

  remember(change: Partial<Remembered>): Promise<unknown> {
    return this.update(window.api.call('remember', change));
  }

  announce(...sentences: Value[]): void {
    this.announcement = sentences;
  }

  cue(cue: Cue): void {
    const { muted, volume } = this.lobby.settings;
    playCue(cue, muted ? 0 : volume);
  }

  tension: Tension | null = $state(null);

  setTension(tension: Tension | null): void {
    this.tension = tension;
  }

  closeDialog = (): void => {
    this.dialog = null;
  };

  runMenuCommand(command: MenuCommand): void {
    if (isScreen(command)) void this.go({ name: command });
    else if (command === 'practice') this.practise(this.lobby.ticked);
    else this.dialog = { name: command };
  }

  enter(screen: Screen): void {
    this.screen = screen;
    this.dialog = null;
    this.problem = null;
    this.deletion = null;
    this.announcement = [];
  }
}

export const app = new App();

window.api.on('notices', (notices) => (app.notices = notices));
window.api.on('language', (language) => void setLanguage(language));
window.api.on('changed', () => void app.update(window.api.call('lobby')));
window.api.on('menu', (command) => task.current ?? app.runMenuCommand(command));
window.api.on('projector', ({ isOpen, hosted }) => {
  app.isProjecting = isOpen;
  if (hosted) app.onHosted?.(hosted);
});
window.api.on('launch', (source) => void app.start(source));
if (boot.launch) await app.start(boot.launch);
