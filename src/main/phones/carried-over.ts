// A lesson or a party often has a second show. If the same people play it, their phones walk straight in, with the same
// code and in the same seats.
import type { HostedState } from '../../engine/hosting/state';
import type { Seat } from '../../engine/hosting/seat';
import { present } from '../../engine/result';
import type { StoredDoor } from '../storage/sql/doors';
import { Door, takesGuests, type DoorParts } from './door';
import { newRoomCode } from './room-code';

/** The door of the show that the host has just left. */
export interface ClosedDoor {
  door: StoredDoor;
  state: HostedState;
  /** When it closed, by the clock's elapsed time. */
  at: number;
  /** The hashes of the phones that were connected then. Another guest may have gone home, and is only offered their name again. */
  connected: readonly string[];
}

/** The phone's page stops trying after about this long. */
const CARRIED_MS = 30 * 60_000;

const carriesOver = ({ state: before, at }: ClosedDoor, { record }: HostedState, now: number): boolean =>
  now - at < CARRIED_MS && before.record.schoolClass?.id === record.schoolClass?.id;

const isSameSeat = (a: Seat, b: Seat): boolean =>
  a.playerId ? a.playerId === b.playerId : a.name === b.name;

/** Seats each of the earlier show's phones again. One whose seat this show lacks is asked to choose. */
function reseat(door: Door, closed: ClosedDoor, state: HostedState): void {
  for (const device of door.devices.all) device.seat = null;
  for (const { hash, seat: id } of closed.door.seated) {
    const [device, before] = [door.devices.withHash(hash), closed.state.seats.find((seat) => seat.id === id)];
    if (!device || !before) continue;
    const same = state.seats.find((seat) => isSameSeat(before, seat));
    const isGuest = takesGuests(closed.state) && takesGuests(state);
    if (same) door.devices.sit(device, same.id);
    else if (isGuest && closed.connected.includes(hash)) door.seatGuest(before.name, device);
    else if (isGuest) device.spunName = before.name;
  }
}

/** Makes the door of the show on screen, which has none stored. */
export function firstDoor(parts: DoorParts, showId: string, closed: ClosedDoor | null, now: number): Door {
  const { state } = present(parts.hosted.current);
  if (closed && carriesOver(closed, state, now)) {
    const door = new Door(parts, showId, { ...closed.door, isLocked: false });
    reseat(door, closed, state);
    return door;
  }
  const settings = { code: newRoomCode(), isLocked: false, mayType: false, listenedAt: null };
  const chosenAddress = closed?.door.chosenAddress;
  return new Door(parts, showId, { ...settings, chosenAddress, seated: [], removed: [] });
}
