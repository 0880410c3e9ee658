// The phones that have given the room code. Each is known by a random token, which it sends whenever it comes back.
import { createHash, randomBytes } from 'node:crypto';
import type { SeatId } from '../../engine/hosting/seat';
import type { Message } from '../../messages/message';
import type { StoredDoor } from '../storage/sql/doors';
import { Allowance } from './allowance';
import { MOST_UNSEATED } from './limits';
import type { Link } from './link';

export interface Device {
  /** The hash of the token. It names the device in the database. */
  readonly hash: string;
  /** The network address that it last came from. */
  address: string;
  link: Link | null;
  allowance?: Allowance;
  seat: SeatId | null;
  isRemoved: boolean;
  /** Whether the server has moved since the phone was last here. A browser keeps its token only for the old address. */
  isStranded?: boolean;
  spunName?: string;
  /** What it has asked for, while it waits for the host. With no seat, it asks for a new one. */
  request?: { id: string; name: string; seat?: SeatId };
  /** Why its last request failed. */
  problem?: Message;
}

const TOKEN_BYTES = 16;
const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

export class Devices {
  /** Seated devices keep the order in which they sat down. */
  private readonly byHash = new Map<string, Device>();
  private readonly byLink = new WeakMap<Link, Device>();

  constructor({ seated, removed }: Pick<StoredDoor, 'seated' | 'removed'>) {
    const blank = { address: '', link: null, seat: null, isRemoved: false };
    for (const device of seated) this.byHash.set(device.hash, { ...blank, ...device });
    for (const device of removed) this.byHash.set(device.hash, { ...blank, ...device, isRemoved: true });
  }

  get all(): Device[] {
    return [...this.byHash.values()];
  }

  /** The phones that hold a seat and can come back to it, in the order of sitting down. */
  get holders(): Device[] {
    return this.all.filter(({ seat, isStranded }) => seat && !isStranded);
  }

  get stored(): Pick<StoredDoor, 'seated' | 'removed'> {
    return {
      seated: this.all.flatMap(({ hash, seat }) => (seat ? { hash, seat } : [])),
      removed: this.all.flatMap(({ hash, address, isRemoved }) => (isRemoved ? { hash, address } : [])),
    };
  }

  withToken(token: string): Device | undefined {
    return this.byHash.get(hashOf(token));
  }

  withHash(hash: string): Device | undefined {
    return this.byHash.get(hash);
  }

  on(link: Link): Device | undefined {
    const device = this.byLink.get(link);
    return device?.link === link ? device : undefined;
  }

  inSeat(seat: SeatId): Device | undefined {
    return this.all.find((device) => device.seat === seat);
  }

  issue(): { device: Device; token: string } {
    const unseated = this.all.filter(({ seat, isRemoved }) => !seat && !isRemoved);
    const forgotten = unseated.length >= MOST_UNSEATED && unseated.find(({ link }) => !link);
    if (forgotten) this.byHash.delete(forgotten.hash);
    const token = randomBytes(TOKEN_BYTES).toString('base64url');
    const device = { hash: hashOf(token), address: '', link: null, seat: null, isRemoved: false };
    this.byHash.set(device.hash, device);
    return { device, token };
  }

  connect(device: Device, link: Link): void {
    device.link?.replace();
    Object.assign(device, { link, address: link.address, isStranded: false });
    link.admit((device.allowance ??= new Allowance()));
    this.byLink.set(link, device);
  }

  sit(device: Device, seat: SeatId): void {
    const stranded = this.inSeat(seat);
    if (stranded) stranded.seat = null;
    Object.assign(device, { seat, request: undefined, problem: undefined });
    this.byHash.delete(device.hash);
    this.byHash.set(device.hash, device);
  }

  /**
   * A removed phone can forget its token and come again. Its address stays the same, but a router may give that address
   * to a whole room. So a newcomer from it is not refused, but must be let in by the host.
   */
  isSuspect({ address }: Device): boolean {
    return this.all.some((other) => other.isRemoved && other.address === address);
  }
}
