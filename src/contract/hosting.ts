import type { HostedModeName } from '../engine/hosting/limits';
import type { Plan } from '../engine/hosting/plan';
import type { PrizeList } from '../engine/hosting/prize-lists';
import type { Report, RoomView, Standing } from '../engine/hosting/view';
import type { Controls, Secrets } from '../engine/hosting/mode';
import type { Unit } from '../engine/prize';
import type { Value } from '../messages/message';
import type { LanguageChoice } from '../messages/translations';
import type { Settings } from './settings';

export interface HostedHeading {
  id: string;
  way: HostedModeName;
  /** Its level, pack or board. */
  subject: Value;
}

/** All that the projector's window is ever sent. */
export interface Projection {
  /** Null between games. */
  room: RoomView | null;
  /** How long the scene's clock has been running. */
  clockMs: number;
  isBlank: boolean;
  settings: Settings;
  language: LanguageChoice;
}

/** A display that the projector's window could fill. */
export interface DisplayChoice {
  id: number;
  /** As the system calls it. It may be empty. */
  name: string;
  /** Where it stands, seen from the host's display. */
  side: 'left' | 'right' | 'above' | 'below';
  width: number;
  height: number;
}

/** A hosted game, for the host's own window. */
export interface ShownHosted extends HostedHeading {
  turn: number;
  room: RoomView;
  clockMs: number;
  /** Whether the host has blanked the room's screen. */
  isBlank: boolean;
  controls: Controls;
  /** Null while the room may be able to see this window. */
  secrets: Secrets | null;
  report: Report | null;
}

export interface PastHosted extends HostedHeading {
  playedAt: number;
  /** The number of its question or round. */
  place: number;
  unit: Unit;
  /** Null if it is not over. */
  winners: Standing[] | null;
}

export interface PastHostedPage {
  /** Counted from 0, with the latest games. */
  page: number;
  pages: number;
  games: PastHosted[];
}

export interface HostLobby {
  plan: Plan;
  lists: PrizeList[];
  /** The latest game, if it is not over. */
  unfinished: PastHosted | null;
}
