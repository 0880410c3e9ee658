// Decides which phone sits in which seat of one show. Call its methods inside an action, and `save` before that ends, so
// that a new seat and the token that holds it reach the disk together.
import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import type { DoorChange, HostDoor, RoomDoor } from '../../contract/phone-door';
import type { DoorView, PhoneMessage } from '../../contract/phones';
import { LONGEST_TEAM_NAME, MOST_SEATS } from '../../engine/hosting/limits';
import { initialOf, labelAt } from '../../engine/hosting/ranking';
import { canJoin } from '../../engine/hosting/rules';
import type { HostedState } from '../../engine/hosting/state';
import type { SeatId, SeatLabel } from '../../engine/hosting/seat';
import { ShortTextSchema } from '../../engine/prize';
import { parseName } from '../../engine/records/player';
import { andThen, ok, present, refuse, type Result } from '../../engine/result';
import { message, type Message } from '../../messages/message';
import type { LiveShow } from '../hosting/live-show';
import type { AppLanguage } from '../language';
import { isSame } from '../storage/sql/json';
import { putDoor, type StoredDoor } from '../storage/sql/doors';
import type { Storage } from '../storage/storage';
import { Devices, type Device } from './devices';
import type { FixedAddress } from './fixed-address';
import { shortNames } from './short-names';
import { spinName } from './spun-names';

export interface DoorParts {
  storage: Storage;
  language: AppLanguage;
  hosted: LiveShow;
}

type Listed = SeatLabel & { id: SeatId };

/** Where individuals play and there is no class, each phone brings a seat of its own. */
export const takesGuests = ({ record }: HostedState): boolean =>
  record.options.isIndividual === true && !record.schoolClass;

export class Door {
  readonly devices: Devices;
  readonly settings: Omit<StoredDoor, 'seated' | 'removed'>;
  private showsCode = false;
  private saved: StoredDoor | null = null;
  private listed: { of: HostedState['seats']; removed: number; seats: Listed[] } | null = null;

  constructor(
    private readonly parts: DoorParts,
    private readonly showId: string,
    { seated, removed, ...settings }: StoredDoor,
  ) {
    this.devices = new Devices({ seated, removed });
    this.settings = settings;
    // A seat is gone if another computer's copy of the show has replaced this one.
    for (const device of this.devices.all)
      if (!this.seats.some(({ id }) => id === device.seat)) device.seat = null;
  }

  get stored(): StoredDoor {
    return { ...this.settings, ...this.devices.stored };
  }

  /** The seats in the show, as phones may see them: pupils by their short names, and no photograph. */
  get seats(): Listed[] {
    const { state } = this;
    if (this.listed?.of === state.seats && this.listed.removed === state.removed.length)
      return this.listed.seats;
    const short = shortNames(state.seats.map(({ name }) => name));
    const seats = state.seats.flatMap((seat, position) => {
      const { id, name, playerId } = seat;
      const { emblem } = labelAt(state, position);
      const shown = 'picture' in emblem ? { initial: initialOf(seat) } : emblem;
      if (state.removed.includes(position)) return [];
      return { id, position, name: playerId ? present(short[position]) : name, emblem: shown };
    });
    this.listed = { of: state.seats, removed: state.removed.length, seats };
    return seats;
  }

  get forRoom(): Omit<RoomDoor, 'host'> {
    const seats = new Map(this.seats.map(({ id, ...label }) => [id, label]));
    return {
      code: this.settings.code,
      isLocked: this.settings.isLocked,
      showsCode: this.showsCode,
      arrived: this.devices.holders.flatMap(({ seat }) => seats.get(seat ?? '') ?? []),
      expected: takesGuests(this.state) ? null : seats.size,
    };
  }

  get forHost(): Omit<HostDoor, 'host' | 'network' | 'isUnreached'> {
    const holders = new Map(this.devices.holders.map((device) => [device.seat, device]));
    return {
      ...this.forRoom,
      mayType: this.settings.mayType,
      seats: this.seats.map(({ id, position }) => {
        const holder = holders.get(id);
        return {
          id,
          ...labelAt(this.state, position),
          phone: !holder ? 'none' : holder.link ? 'here' : 'away',
        };
      }),
      waiting: this.devices.all.flatMap(({ request }) =>
        request ? { id: request.id, name: request.name } : [],
      ),
    };
  }

  /** What a phone with no seat is shown. */
  viewFor(device: Device): DoorView {
    const reason = this.whyClosedTo(device);
    if (reason) return { screen: 'closed', reason };
    if (device.request) return { screen: 'waiting', name: device.request.name };
    const { freeSeats, state } = this;
    if (!takesGuests(state))
      return { screen: 'seats', isIndividual: state.record.options.isIndividual === true, seats: freeSeats };
    const problem = device.problem ? this.parts.language.words.say(device.problem) : null;
    return {
      screen: 'guest',
      spunName: device.spunName ?? this.spin(device),
      mayType: this.settings.mayType,
      problem,
      freeSeats,
    };
  }

  /** Plays a message from a phone with no seat. One that waits for the host cannot change what the host is reading. */
  knock(device: Device, said: Extract<PhoneMessage, { kind: 'take-seat' | 'spin' | 'join' }>): void {
    if (device.request || this.whyClosedTo(device)) return;
    if (said.kind === 'take-seat') return this.takeSeat(device, said.seat);
    if (!takesGuests(this.state)) return;
    if (said.kind === 'spin') this.spin(device);
    else this.join(device, said.typedName);
  }

  /** Notes where the server listens. If it has moved, each seat can be taken again until its own phone comes back. */
  moveTo(place: FixedAddress): void {
    const { listenedAt } = this.settings;
    if (listenedAt && !isSame(listenedAt, place))
      for (const device of this.devices.all) device.isStranded = true;
    this.settings.listenedAt = place;
  }

  /** Adds a seat for a guest, with or without a phone. */
  seatGuest(name: string, device?: Device): Result<null, Message> {
    const joined = { id: randomUUID(), name, members: [] };
    const outcome = this.parts.hosted.atDoor(this.showId, { by: 'door', joined });
    if (outcome.ok && device) this.devices.sit(device, joined.id);
    return outcome;
  }

  change(change: Exclude<DoorChange, { kind: 'address' }>): Result<null, Message> {
    const { hosted } = this.parts;
    switch (change.kind) {
      case 'lock':
        this.settings.isLocked = change.isLocked;
        return ok(null);
      case 'show-code':
        this.showsCode = change.showsCode;
        return ok(null);
      case 'typed-names':
        this.settings.mayType = change.mayType;
        return ok(null);
      case 'admit':
        return this.admit(change.id, change.isLetIn);
      case 'add':
        if (!this.state.record.options.isIndividual) return refuse({ id: 'host.notNow' });
        return andThen(this.readName(change.name), (name) => this.seatGuest(name));
      case 'rename':
        return andThen(this.readName(change.name, change.seat), (name) => {
          const { playerId } = this.state.seats.find(({ id }) => id === change.seat) ?? {};
          return hosted.atDoor(this.showId, {
            by: 'door',
            renamed: { id: change.seat, name, ...(playerId && { playerId }) },
          });
        });
      case 'free':
        return this.unseat(change.seat, false);
      case 'remove':
        return andThen(hosted.atDoor(this.showId, { by: 'door', removed: change.seat }), () =>
          this.unseat(change.seat, true),
        );
    }
  }

  save(): void {
    const { stored, showId } = this;
    if (!isSame(stored, this.saved))
      this.parts.storage.database.write((db, now) => putDoor(db, showId, stored, now));
    this.saved = stored;
  }

  private get state(): HostedState {
    return present(this.parts.hosted.current).state;
  }

  private get freeSeats(): Listed[] {
    const held = new Set(this.devices.holders.map(({ seat }) => seat));
    return this.seats.filter(({ id }) => !held.has(id));
  }

  private spin(device: Device): string {
    const taken = new Set(this.seats.map(({ name }) => name));
    const offered = new Set(this.devices.all.map(({ spunName }) => spunName));
    device.problem = undefined;
    return (device.spunName = spinName(this.parts.language.words, taken, offered));
  }

  private takeSeat(device: Device, id: SeatId): void {
    const seat = this.freeSeats.find((each) => each.id === id);
    if (!seat) return;
    if (this.devices.isSuspect(device)) device.request = { id: randomUUID(), name: seat.name, seat: id };
    else this.devices.sit(device, id);
  }

  private join(device: Device, typedName: string | undefined): void {
    const isTyped = typedName !== undefined;
    if (isTyped && !this.settings.mayType) return;
    const name = this.readName(typedName ?? device.spunName ?? '');
    if (!name.ok) {
      // The host may have given the spun name to another guest meanwhile.
      if (!isTyped) this.spin(device);
      device.problem = name.reason;
    } else if (isTyped || this.devices.isSuspect(device))
      device.request = { id: randomUUID(), name: name.value };
    else this.seatGuest(name.value, device);
  }

  private whyClosedTo(device: Device): Extract<DoorView, { screen: 'closed' }>['reason'] | null {
    const { state } = this;
    if (device.isRemoved) return 'removed';
    if (this.settings.isLocked && !device.request) return 'locked';
    if (this.freeSeats.length > 0 || (takesGuests(state) && canJoin(state))) return null;
    return takesGuests(state) && this.seats.length < MOST_SEATS ? 'ended' : 'full';
  }

  private readName(text: string, own?: SeatId): Result<string, Message> {
    const others = this.seats
      .filter(({ id }) => id !== own)
      .map(({ position }) => present(this.state.seats[position]));
    const name = parseName(text, others, LONGEST_TEAM_NAME);
    // One letter can carry any number of accents, and a seat with a longer name could not be read back.
    if (name.ok && !v.is(ShortTextSchema, name.value))
      return refuse(message('name.tooLong', { most: LONGEST_TEAM_NAME }));
    return !name.ok && name.reason.id === 'name.taken' ? refuse(message('guest.nameTaken')) : name;
  }

  private admit(requestId: string, isLetIn: boolean): Result<null, Message> {
    const device = this.devices.all.find(({ request }) => request?.id === requestId);
    if (!device?.request) return ok(null);
    const { name, seat } = device.request;
    device.request = undefined;
    device.problem = message('guest.notLetIn');
    if (!isLetIn) return ok(null);
    if (!seat) return andThen(this.readName(name), (free) => this.seatGuest(free, device));
    if (!this.freeSeats.some(({ id }) => id === seat)) return refuse(message('guest.nameTaken'));
    this.devices.sit(device, seat);
    return ok(null);
  }

  private unseat(seat: SeatId, isRemoved: boolean): Result<null, never> {
    const device = this.devices.inSeat(seat);
    if (device) Object.assign(device, { seat: null, spunName: undefined, isRemoved });
    return ok(null);
  }
}
