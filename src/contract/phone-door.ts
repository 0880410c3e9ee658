// What main tells the host's window and the projector about phones, and what the host can change.
import * as v from 'valibot';
import type { SeatId, SeatLabel } from '../engine/hosting/seat';
import { IdSchema } from '../engine/records/id';

export interface NetworkAddress {
  address: string;
  /** The system's name for the adapter, such as "Wi-Fi". */
  adapter: string;
  /** Whether it seems to belong to a VPN or a virtual machine. */
  isVirtual: boolean;
}

export interface Network {
  /** What people type: the address and the port. It is null while nothing listens. */
  host: string | null;
  address: string | null;
  /** The addresses that the host can choose from. The list is empty if `--phones-at` has fixed one. */
  addresses: NetworkAddress[];
  problem: 'no-network' | 'cannot-listen' | null;
  /** Whether the address has changed during this show, so that phones must scan the code again. */
  hasMoved: boolean;
}

/** What the room may see about joining. */
export interface RoomDoor {
  host: string | null;
  code: string;
  isLocked: boolean;
  /** Whether the host has brought the QR code back, in front of the show. */
  showsCode: boolean;
  /** The seats that a phone holds, in the order of arriving. Pupils have their short names. */
  arrived: SeatLabel[];
  /** How many seats there are to fill. It is null for guests, who bring their own. */
  expected: number | null;
}

export interface HostDoor extends RoomDoor {
  network: Network;
  /** Whether half a minute has passed with no other device reaching the app. */
  isUnreached: boolean;
  /** Whether guests may type their names. */
  mayType: boolean;
  /** Every seat in the show. A phone is `away` if it holds the seat but its link is down. */
  seats: (SeatLabel & { id: SeatId; phone: 'none' | 'here' | 'away' })[];
  /** The phones that wait to be let in. Their names are unchecked, so draw them only where the room cannot see, or on request. */
  waiting: { id: string; name: string }[];
}

const name = v.pipe(v.string(), v.maxLength(10_000));

export const DoorChangeSchema = v.variant('kind', [
  v.object({ kind: v.literal('lock'), isLocked: v.boolean() }),
  v.object({ kind: v.literal('show-code'), showsCode: v.boolean() }),
  v.object({ kind: v.literal('typed-names'), mayType: v.boolean() }),
  v.object({ kind: v.literal('address'), address: name }),
  v.object({ kind: v.literal('admit'), id: IdSchema, isLetIn: v.boolean() }),
  // A seat for a guest with no phone, whose answers the host enters.
  v.object({ kind: v.literal('add'), name }),
  v.object({ kind: v.literal('rename'), seat: IdSchema, name }),
  // The seat stays in the show, and any phone can take it.
  v.object({ kind: v.literal('free'), seat: IdSchema }),
  // The seat leaves the show, and its phone stays out.
  v.object({ kind: v.literal('remove'), seat: IdSchema }),
]);
export type DoorChange = v.InferOutput<typeof DoorChangeSchema>;
