import type { HostAction, HostMove, SeatResponse } from '../../../engine/hosting/events';

/** As much of a move as it takes to tell of it. */
export type MadeMove = Extract<HostMove, { kind: 'enter' }> | { kind: HostAction | 'next' };

/** How the host works the scene. The projector's copy of the scene has none. */
export interface HostInput {
  /** An action or a case that is waiting to be confirmed. */
  readonly selected: HostAction | number | null;
  /** The team that the next response is for. */
  readonly team: number | null;
  allows(action: HostAction): boolean;
  canEnterFor(team: number): boolean;
  select(action: HostAction): void;
  chooseTeam(team: number): void;
  enter(response: SeatResponse): void;
  openCase(number: number): void;
}
