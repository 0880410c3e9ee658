import type { HostedModeName } from '../engine/hosting/limits';
import type { Look } from '../engine/hosting/look';
import type { Plan } from '../engine/hosting/plan';
import type { PrizeList } from '../engine/hosting/prize-lists';
import type { Person } from '../engine/hosting/seat';
import type { RoomView, SeatInRoom } from '../engine/hosting/view';
import type { Secrets } from '../engine/hosting/modes/mode';
import type { Controls } from '../engine/hosting/controls';
import type { Value } from '../messages/message';
import type { LanguageChoice } from '../messages/translations';
import type { ShownClass } from './classes';
import type { PastShow } from './reports';
import type { HostDoor, RoomDoor } from './phone-door';
import type { Settings } from './settings';

export interface HostedHeading {
  id: string;
  way: HostedModeName;
  /** The name of the show's level, pack or board. */
  subject: Value;
}

/** How the scene's countdown stood when a view was made. `seconds` is the time that its whole ring stands for. */
export interface TimerReading {
  seconds: number;
  leftMs: number;
  isPaused: boolean;
}

export const TIMER_CHANGES = ['pause', 'resume', 'restart', 'extend'] as const;
export type TimerChange = (typeof TIMER_CHANGES)[number];

/** Everything that the projector's window is ever sent. */
export interface Projection {
  /** The view is null between shows. */
  room: RoomView | null;
  /** The look of the show on screen. Between shows, it is the look on the set-up screen. */
  look: Look;
  timer: TimerReading | null;
  isBlank: boolean;
  isEnlarged: boolean;
  /** How to join, in a show that takes phones. */
  door: RoomDoor | null;
  settings: Settings;
  language: LanguageChoice;
}

/** A display that the projector's window could fill. */
export interface DisplayChoice {
  id: number;
  /** The system's name for the display. It may be empty. */
  name: string;
  /** Where the display stands, seen from the host's display. */
  side: 'left' | 'right' | 'above' | 'below';
  width: number;
  height: number;
}

/** A hosted game, for the host's own window. */
export interface ShownHosted extends HostedHeading {
  turn: number;
  room: RoomView;
  timer: TimerReading | null;
  /** Whether the host has blanked the room's screen. */
  isBlank: boolean;
  /** Whether the host has enlarged the question's picture for the room. */
  isEnlarged: boolean;
  controls: Controls;
  /** The door is null if the show takes no phones, and for a moment while their server starts. */
  door: HostDoor | null;
  /** Every seat that plays. The room's view leaves individuals out. */
  roll: SeatInRoom[];
  /** The pupils whom the host could seat now: those with no turn yet in the hot seat, or else absent individuals. */
  pupilsToSeat: Required<Person>[];
  /** The secrets are null while the room may be able to see this window. */
  secrets: Secrets | null;
}

export interface HostLobby {
  plan: Plan;
  lists: PrizeList[];
  classes: ShownClass[];
  /** The classes that had a show lately, with the latest first. */
  recentClassIds: string[];
  /** The ids of the pupils who are away today, by their class's id. */
  absences: Record<string, string[]>;
  /** The latest show, if it is not over. */
  unfinished: PastShow | null;
}
