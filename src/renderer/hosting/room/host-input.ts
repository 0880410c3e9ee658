import type { Entry, HostAction, HostMove } from '../../../engine/hosting/events';

/** The part of a host's move that is needed to announce it and to choose its sound. */
export type MadeMove = Extract<HostMove, { kind: 'enter' }> | { kind: HostAction | 'next' | 'enter-rest' };

/** Lets the host click on the scene. The projector draws the scene without it. A team is given by its seat's `position`. */
export interface HostInput {
  /** An action or a case that is waiting to be confirmed. */
  readonly selected: HostAction | number | null;
  /** The team that the next response is for. */
  readonly team: number | null;
  /** The contestant's number or order, while the host is entering it. */
  readonly draft: string | null;
  allows(action: HostAction): boolean;
  canEnterFor(team: number): boolean;
  select(action: HostAction): void;
  chooseTeam(team: number): void;
  enter(response: Entry): void;
  setDraft(draft: string): void;
  toggleEnlarged(): void;
  openCase(number: number): void;
}
