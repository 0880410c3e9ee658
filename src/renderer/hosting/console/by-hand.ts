import type { ShownHosted } from '../../../contract/hosting';
import type { SeatId } from '../../../engine/hosting/seat';

/** Those among these seats that the host enters for, because they have no phone. If every link is down, that is all of them. */
export function enteredByHand({ door }: ShownHosted, seats: readonly SeatId[]): SeatId[] {
  if (!door?.seats.some(({ phone }) => phone === 'here')) return [...seats];
  const held = new Set(door.seats.flatMap(({ id, phone }) => (phone === 'none' ? [] : id)));
  return seats.filter((id) => !held.has(id));
}

/** The seats that the host has still to enter a response for. */
export const awaitedByHand = (hosted: ShownHosted): SeatId[] =>
  enteredByHand(hosted, hosted.controls.awaited);
