// The screens and dialogs that the app's window can show, each with the data that it opens with.

import type { MenuDialog } from '../../contract/menu';
import type { Source } from '../../contract/calls';
import type { MergeReport } from '../../contract/data';
import type { DisplayChoice, ShownHosted } from '../../contract/hosting';
import type { ShownNight } from '../../contract/night';
import type { OpenPack, PackSummary, Preview } from '../../contract/packs';
import type { GameResult, OpenGame, Replay, ShownGame, VariantChoice } from '../../contract/replies';
import type { PrizeList } from '../../engine/hosting/prize-lists';
import type { Show } from '../../engine/show-ids';
import type { Message } from '../../messages/message';

export const LEARN_PAGES = ['learn', 'progress', 'trophies', 'class'] as const;
export type LearnPage = (typeof LEARN_PAGES)[number];

export type HostPage = 'new' | 'classes' | 'past';

export type Screen =
  | { name: 'home' | 'history' | 'quick-fire' | LearnPage }
  | { name: 'night'; night: ShownNight | null }
  | { name: 'scores'; choice?: Pick<VariantChoice, 'variant' | 'pack'> | 'bill' }
  | { name: 'host'; page?: HostPage; packId?: string }
  | { name: 'questions'; packId?: string }
  | { name: 'editor'; pack: OpenPack; search: string; opensOnLacking: boolean }
  | { name: 'import'; first: Preview | null; refusal: Message | null; isPasted: boolean }
  | { name: 'board'; game: ShownGame }
  | { name: 'result'; game: ShownGame; result: GameResult }
  | { name: 'hosted'; hosted: ShownHosted }
  | { name: 'report'; gameId: string }
  | { name: 'class-report'; classId: string; playerId?: string; fromShow?: string }
  | { name: 'review'; replay: Replay };

/** A finished game is shown as its result, and any other game on its board. */
export const screenFor = (game: ShownGame): Screen =>
  game.result ? { name: 'result', game, result: game.result } : { name: 'board', game };

/** The hosted show that a screen belongs to. While its report is open, the projector keeps the podium. */
export function hostedIdOf(screen: Screen): string | null {
  if (screen.name === 'hosted') return screen.hosted.id;
  return screen.name === 'report' ? screen.gameId : null;
}

export type OpenDialog =
  | { name: Exclude<MenuDialog, 'worksheet'> | 'paste' | 'challenge' }
  // The hosting screens draw the dialogs on the next line themselves.
  | { name: 'hands' | 'no-answers' | 'unmarked' | 'no-guesses' | 'repairs' | 'contestant' | 'phones' }
  | {
      name:
        | 'host-topics'
        | 'host-pick'
        | 'host-away'
        | 'host-classes'
        | 'host-new-class'
        | 'host-subjects'
        | 'host-teams'
        | 'host-look';
    }
  | { name: 'displays'; displays: DisplayChoice[] }
  | { name: 'prizes'; kind: PrizeList['kind']; list?: PrizeList }
  // A report's screen draws these itself.
  | { name: 'save-report' | 'report-worksheet' | 'report-seat' }
  // Play together draws this one itself.
  | { name: 'end-night' }
  | { name: 'backups' | 'recently-deleted' }
  | { name: 'merge'; preview: MergeReport; isBackup: boolean }
  | { name: 'level'; then: () => void }
  | { name: 'worksheet'; packId?: string; topics?: string[] }
  | { name: 'export-pack'; packId?: string }
  | { name: 'rename-pack'; pack: PackSummary }
  | { name: 'options'; show: Show }
  | { name: 'open-games'; games: OpenGame[] }
  | { name: 'start-over'; source: Source; inTheWay: OpenGame };
